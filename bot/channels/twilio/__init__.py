"""WhatsApp through Twilio."""

from bot.channels.twilio.channel import TwilioChannel

__all__ = ["TwilioChannel"]
