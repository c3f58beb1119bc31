"""Telegram, through python-telegram-bot."""

from bot.channels.telegram.channel import TelegramChannel
from bot.channels.telegram.limits import Timeouts

__all__ = ["TelegramChannel", "Timeouts"]
