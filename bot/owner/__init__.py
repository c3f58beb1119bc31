"""What the bot's owner can see and do."""
