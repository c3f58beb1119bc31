"""The stream that `streetjack doctor` opens, to learn whether PUBLIC_URL reaches this bot and passes a stream.

The doctor leaves a random word in the database and asks for it by way of PUBLIC_URL. Only a bot that uses that database
knows the word: not even one that was restored from its backup does.
"""

import asyncio
import re
import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from enum import Enum

from bot.runtime.asgi import Receive, Scope, Send
from storage import memos
from storage.database import Database, Unavailable

PATH = "/api/events?doctor="  # the pages' own route, so that a proxy's rules for them apply
OPEN_SECONDS = 5.0
_WORD_SECONDS = 60.0
_LOOKUPS_A_SECOND = 20
_QUERY = re.compile(rb"doctor=([0-9a-f]{32})")
_HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store"), (b"x-accel-buffering", b"no")]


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


def word_in(scope: Scope) -> str | None:
    found = _QUERY.fullmatch(scope["query_string"])
    return found[1].decode() if found else None


class Probe:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._second, self._lookups = 0, 0

    async def stream(self, word: str, receive: Receive, send: Send, threads: Executor) -> None:
        """Answer at once. The doctor's own stream then stays open, so that a proxy that buffers it is seen to."""
        answer = await self._answer(word, threads)
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        await send({"type": "http.response.body", "body": answer.value, "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(OPEN_SECONDS):
                while answer is Answer.THIS_BOT and (await receive())["type"] != "http.disconnect":
                    pass
        await send({"type": "http.response.body", "body": b""})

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
