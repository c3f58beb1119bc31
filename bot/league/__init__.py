"""What outlives a table: chips and ratings."""
