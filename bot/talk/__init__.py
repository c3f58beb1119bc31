"""What players say to their table, and what they are called there."""
