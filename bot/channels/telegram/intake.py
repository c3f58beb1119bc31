"""The way in for an update, however it came: read it, hand it over, and answer it if it is a tap."""

import logging
import threading
from concurrent.futures import Future, wait

from bot.channels.base import Inbox
from bot.channels.telegram.api import Api, Lane
from bot.channels.telegram.inbound import Fields, read
from bot.channels.telegram.limits import Timeouts
from bot.channels.telegram.outbound import answer_call
from bot.channels.telegram.topics import Topics
from bot.messages import Ack

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, api: Api, topics: Topics, timeouts: Timeouts) -> None:
        self.username = ""
        self._api = api
        self._topics = topics
        self._timeouts = timeouts
        self._lock = threading.Lock()
        self._answers: set[Future[bool]] = set()

    def take(self, update: Fields, inbox: Inbox) -> None:
        """Raises `TryAgain`, leaving a tap to be answered when it comes again. Never waits for Telegram."""
        incoming = read(update, self.username, self._topics.recall)
        ack = inbox(incoming) if incoming else Ack()
        if query_id := update["callback_query"].text("id"):
            answer = self._api.submit(answer_call(query_id, ack), Lane.ANSWER)
            with self._lock:
                self._answers.add(answer)
            answer.add_done_callback(self._answered)

    def flush(self) -> None:
        with self._lock:
            answers = list(self._answers)
        wait(answers, self._timeouts.quick)

    def _answered(self, answer: Future[bool]) -> None:
        with self._lock:
            self._answers.discard(answer)
        if not answer.cancelled() and (error := answer.exception()):
            log.info("A tap went unanswered: %s", error)
