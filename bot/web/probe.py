"""The streams that test the way to this bot: whether it is open, and whether it passes a stream. They need no token.

A page asks for `ping` while its network is down, and for `trial` to learn whether it can stop polling.
The doctor leaves a random word in the database and asks for it by way of PUBLIC_URL. Only a bot that uses that database
knows the word: not even one that was restored from its backup does.
"""

import asyncio
import re
import secrets
import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from enum import Enum

from bot.runtime.asgi import Receive, Scope, Send
from bot.web.asgi_http import EVENT_HEADERS
from storage import memos
from storage.database import Database, Unavailable

PATH = "/api/events?doctor="  # the pages' own route, so that a proxy's rules for them apply
OPEN_SECONDS = 5.0
_CHECK_EVERY = 0.25
_WORD_SECONDS = 60.0
_LOOKUPS_A_SECOND = 20
_QUERY = re.compile(rb"doctor=([0-9a-f]{32})")
_COMMENT = b":\n\n"


class Answer(Enum):
    """The stream's only event."""

    THIS_BOT = b"data: this bot\n\n"
    ANOTHER_BOT = b"data: another bot\n\n"
    NO_DATABASE = b"data: no database\n\n"
    BUSY = b"data: busy\n\n"


def leave_word(database: Database, now: float) -> str:
    word = secrets.token_hex(16)
    database.write(lambda db: memos.put(db, f"doctor:{word}", b"1", now + _WORD_SECONDS))
    return word


class Probe:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._second, self._lookups = 0, 0

    async def serve(
        self, scope: Scope, receive: Receive, send: Send, threads: Executor, is_closing: Callable[[], bool]
    ) -> bool:
        """Answer a request if it is a test, and return whether it was."""
        query = scope["query_string"]
        if query in (b"ping", b"trial"):
            event, stays_open = _COMMENT, query == b"trial"
        elif found := _QUERY.fullmatch(query):
            answer = await self._answer(found[1].decode(), threads)
            event, stays_open = answer.value, answer is Answer.THIS_BOT
        else:
            return False
        await send({"type": "http.response.start", "status": 200, "headers": EVENT_HEADERS})
        await send({"type": "http.response.body", "body": event, "more_body": True})
        if stays_open:  # so that a proxy that buffers it is seen to
            await _stay_open(receive, is_closing)
        await send({"type": "http.response.body", "body": b""})
        return True

    async def _answer(self, word: str, threads: Executor) -> Answer:
        if (second := int(self._now())) != self._second:
            self._second, self._lookups = second, 0
        self._lookups += 1
        if self._lookups > _LOOKUPS_A_SECOND:
            return Answer.BUSY
        return await asyncio.get_running_loop().run_in_executor(threads, self._look_up, word)

    def _look_up(self, word: str) -> Answer:
        try:
            is_known = self._database.read(lambda db: memos.get(db, f"doctor:{word}", self._now()))
        except Unavailable:
            return Answer.NO_DATABASE
        return Answer.THIS_BOT if is_known else Answer.ANOTHER_BOT


async def _stay_open(receive: Receive, is_closing: Callable[[], bool]) -> None:
    """Wait for `OPEN_SECONDS`, unless the reader goes or the bot is stopping."""
    until = time.monotonic() + OPEN_SECONDS
    while time.monotonic() < until and not is_closing():
        with suppress(TimeoutError):
            async with asyncio.timeout(_CHECK_EVERY):
                if (await receive())["type"] == "http.disconnect":
                    return
