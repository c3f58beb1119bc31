"""What commands do at a table. Everything here runs inside one transaction, and makes no network call."""
