"""The commands that only show something."""
