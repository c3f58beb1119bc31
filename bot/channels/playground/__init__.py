"""A group chat and a few pretend phones, in a browser on this machine."""

from bot.channels.playground.channel import PlaygroundChannel

__all__ = ["PlaygroundChannel"]
