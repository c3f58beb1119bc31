"""Opening a table, joining it, setting it up and getting it ready to deal."""
