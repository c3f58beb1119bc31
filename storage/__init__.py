"""Tables, queries and migrations. Knows no chat platform."""
