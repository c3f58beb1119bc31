"""The two requests that every move brings: the command, and the next player's report that they have seen it.

The bot's own server answers them before Flask would, which is cheaper.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.runtime.asgi import Scope
from bot.runtime.wsgi import Answer
from bot.table.tokens import Token
from bot.web.asgi_http import refusal, token_of, whole
from bot.web.errors import ApiError, bug, database_away, too_many
from bot.web.http import Body, RequestId, parse_body
from bot.web.limits import Limits
from bot.web.service import LiveTable
from storage.database import Database, Unavailable

log = logging.getLogger(__name__)

Work = Callable[[], bytes]
LONGEST_WAIT = 5.0  # seconds; a page waits 8


class _Command(Body):
    line: Annotated[str, Field(min_length=1)]
    stamp: str | None = None
    id: RequestId | None = None


class _Seen(Body):
    version: int
    visible: bool = True


class Posts:
    def __init__(self, live: LiveTable, limits: Limits, now: Callable[[], float], database: Database) -> None:
        """Have a thread for each writer that the database takes at once. More would only pass the interpreter about."""
        self._live, self._limits, self._now, self._database = live, limits, now, database
        self._threads = ThreadPoolExecutor(database.writers, "move")
        self._routes: dict[str, Callable[[Token, bytes], bytes | Work]] = {
            "/api/command": self._command,
            "/api/seen": self._seen,
        }

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def accept(self, path: str, token: Token, body: bytes) -> bytes | Work:
        """Check a request. Return its answer if that needs no database, or else the work that gives it."""
        if not self._limits.allows_request(token):
            raise too_many("requests")
        return self._routes[path](token, body)

    async def answer(self, scope: Scope, body: bytes) -> Answer | None:
        """Answer a request, or return None if it is for Flask."""
        if scope["method"] != "POST" or scope["path"] not in self._routes:
            return None
        try:
            work, loop = self.accept(scope["path"], token_of(scope), body), asyncio.get_running_loop()
            if callable(work):
                work = await loop.run_in_executor(self._threads, self._unless_late, work, time.monotonic())
            return whole(work)
        except ApiError as error:
            return refusal(error, scope)
        except Unavailable:
            return refusal(database_away(), scope)
        except Exception:
            log.exception("POST %s hit a bug", scope["path"])
            return refusal(bug(), scope)

    def _unless_late(self, work: Work, queued_at: float) -> bytes:
        """Do the work, unless its page is about to give up and ask again, which would only lengthen the queue."""
        if time.monotonic() - queued_at > LONGEST_WAIT:
            self._database.refused_writes += 1  # so that nobody is timed out for it
            raise Unavailable("too many requests are waiting for it")
        return work()

    def _command(self, token: Token, body: bytes) -> Work:
        command = parse_body(_Command, body)
        if not self._limits.allows_command(token):
            raise too_many("commands")
        return partial(self._live.command, token, command.line, command.stamp, command.id)

    def _seen(self, token: Token, body: bytes) -> bytes | Work:
        def record() -> bytes:
            self._live.seen(token, report.version, visible=report.visible)
            return self._time()

        report = parse_body(_Seen, body)
        return self._time() if report.visible and self._live.changes_nothing(token, report.version) else record

    def _time(self) -> bytes:
        return b'{"now":%.3f}' % self._now()
