"""The way in for an update, however it came."""

from typing import Any

from bot.channels.base import Inbox
from bot.channels.telegram.inbound import Fields, read
from bot.channels.telegram.outbound import answer_fields
from bot.channels.telegram.topics import Topics
from bot.messages import Ack


class Intake:
    def __init__(self, topics: Topics) -> None:
        self.username = ""
        self._topics = topics

    def take(self, update: Fields, inbox: Inbox) -> dict[str, Any] | None:
        """Hand an update to the inbox, and return the answer that a tap is owed. After `TryAgain` it comes again."""
        incoming = read(update, self.username, self._topics.recall)
        ack = inbox(incoming) if incoming else Ack()
        query_id = update["callback_query"].text("id")
        return answer_fields(query_id, ack) if query_id else None
