"""What belongs to a player rather than to a table."""
