"""The commands that run a room."""
