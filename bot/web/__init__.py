"""The live table: its API, its streams and its page."""
