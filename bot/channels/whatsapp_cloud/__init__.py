"""WhatsApp through Meta's Cloud API."""

from bot.channels.whatsapp_cloud.channel import CloudChannel

__all__ = ["CloudChannel"]
