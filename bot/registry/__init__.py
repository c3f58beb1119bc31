"""Every game, command and kind of picture. Importing this makes them known to the layers below."""

from bot.registry import commands, games

__all__ = ["commands", "games"]
