"""The chat bot: channels, commands, rooms, screens and delivery."""
