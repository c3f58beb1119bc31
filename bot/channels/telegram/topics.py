"""Which topic each of the bot's messages went to, since a tap on an old one doesn't say."""

import logging

from bot.channels.base import Memory
from bot.messages import Chat, TryAgain

log = logging.getLogger(__name__)

_KEEP_FOR = 14 * 24 * 3600


class Topics:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def note(self, chat: Chat, message_id: str) -> None:
        try:
            self._memory.put(_key(chat.address, message_id), chat.topic.encode(), _KEEP_FOR)
        except Exception as error:  # the message has gone out, and a failure now would have it sent twice
            log.warning("A message's topic could not be stored (%s).", type(error).__name__)

    def recall(self, address: str, message_id: str) -> str:
        try:
            return (self._memory.get(_key(address, message_id)) or b"").decode()
        except Exception as error:
            raise TryAgain from error


def _key(address: str, message_id: str) -> str:
    return f"topic:{address}:{message_id}"
