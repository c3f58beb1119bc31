"""What people see. All of the wording lives here."""
