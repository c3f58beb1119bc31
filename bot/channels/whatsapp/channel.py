"""What a WhatsApp `Channel` does in the same way through any provider."""

from bot.channels.base import Channel, Inbox
from bot.channels.whatsapp.health import Health
from bot.channels.whatsapp.layout import Provider, can_carry_picture
from bot.messages import Chat, Outgoing


class WhatsAppChannel(Channel):
    _provider: Provider
    _health: Health

    def lead(self, inbox: Inbox) -> None:
        self._health.webhooks.leading = True

    def stand_down(self) -> None:
        self._health.webhooks.leading = False

    def is_healthy(self) -> bool:
        return self._health.is_up()

    def needs_picture(self, chat: Chat, out: Outgoing) -> bool:
        return can_carry_picture(chat, out, self._provider)
