"""The chat bot: its channels, its tables and games, and what runs them."""
