"""Serves streams and polls outside Flask, where each would hold a thread."""

import asyncio
import math
import zlib
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl

from bot.runtime.asgi import Receive, Scope, Send, respond
from bot.table.tokens import Token
from bot.web.asgi_http import EVENT_HEADERS, browser_locale, refusal, token_of, whole
from bot.web.errors import ApiError, database_away, too_many
from bot.web.hub import Hub, Stream, Subject
from bot.web.limits import Limits
from bot.web.probe import Probe
from bot.web.service import LiveTable
from bot.web.view import Frame
from storage.database import Unavailable

# A page that hears nothing for 4.5 s takes the network to be down.
KEEP_ALIVE_SECONDS = 3.0
POLL_SECONDS = 2.5  # less, since the next poll has to get here
BETWEEN_POLLS_SECONDS = 5.0  # for which a page keeps its place
STALL_SECONDS = 15.0  # a reader that takes nothing for this long, or at most twice that, gives up its place
_TICK_SECONDS = 0.1  # waits end together, since waking for each costs more than its keep-alive
_LONGEST_PAGE_NAME = 40


class _Query(NamedTuple):
    code: str
    page: str
    after: str  # the id of the view that the page has
    is_poll: bool


class Events:
    def __init__(self, live: LiveTable, hub: Hub, limits: Limits, now: Callable[[], float], probe: Probe) -> None:
        self._live, self._hub, self._limits, self._now = live, hub, limits, now
        self._probe = probe

    async def stream(self, scope: Scope, receive: Receive, send: Send, threads: Executor) -> None:
        if await self._probe.serve(scope, receive, send, threads, lambda: self._hub.closed):
            return
        loop, query = asyncio.get_running_loop(), _query(scope)
        try:
            stream = Stream(await self._subject(scope, query, threads), loop, query.page)
            self._hub.subscribe(stream)
        except ApiError as error:
            await respond(send, refusal(error, scope))
            return
        listening = asyncio.create_task(_end_on_disconnect(stream, receive))
        will_ask_again = False
        try:
            if query.is_poll:
                will_ask_again = await self._poll(stream, query.after, send)
            else:
                with suppress(TimeoutError):
                    await self._pump(stream, query.after, send)
        finally:
            listening.cancel()
            if will_ask_again:
                loop.call_later(BETWEEN_POLLS_SECONDS if stream.page else 0, self._give_up_on, stream, threads)
            elif self._hub.unsubscribe(stream) and not self._hub.closed:
                await loop.run_in_executor(threads, self._mark_gone, stream.subject.token)

    def _give_up_on(self, poll: Stream, threads: Executor) -> None:
        """Free a page's place if it hasn't polled again. Where there may be other copies, it may be polling one."""
        if self._hub.unsubscribe(poll) and poll.page and self._hub.is_only_copy and not self._hub.closed:
            threads.submit(self._mark_gone, poll.subject.token)

    def _mark_gone(self, token: Token) -> None:
        if not token.is_for_watching:
            with suppress(ApiError, Unavailable):
                self._live.seen(token, 0, visible=False)

    async def _subject(self, scope: Scope, query: _Query, threads: Executor) -> Subject:
        """Find what a request is to show. A page that has a place needs no thread, and the hub checks its token."""
        token = token_of(scope)
        if (before := self._hub.stream_of(token, query.page)) and before.subject.code == query.code:
            return before.subject
        if not self._limits.allows_request(token):
            raise too_many("requests")
        try:
            _, locale = await asyncio.get_running_loop().run_in_executor(
                threads, self._live.look, token, query.code, browser_locale(scope)
            )
        except Unavailable:
            raise database_away() from None
        return Subject(token, query.code, locale)

    async def _pump(self, stream: Stream, after: str, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": EVENT_HEADERS})
        async with asyncio.timeout(None) as stall:
            while not stream.ended:
                now = stream.loop.time()
                if (stall.when() or 0) < now + STALL_SECONDS:  # far enough that it seldom has to be moved
                    stall.reschedule(now + 2 * STALL_SECONDS)
                frame, after = await self._next(stream, after, now + KEEP_ALIVE_SECONDS), ""
                await send({"type": "http.response.body", "body": self._event(frame), "more_body": not stream.ended})

    async def _poll(self, stream: Stream, after: str, send: Send) -> bool:
        """Answer with one event, which no proxy can hold back. Return whether the page is still there."""
        frame, until = None, stream.loop.time() + POLL_SECONDS
        while frame is None and not stream.ended and stream.loop.time() < until:
            frame = await self._next(stream, after, until)
        is_there, body = not stream.ended, self._event(frame)
        if frame and not frame.is_error:
            body = b"id: %s\n%s" % (_id_of(frame).encode(), body)
        await respond(send, whole(body, EVENT_HEADERS))
        return is_there

    async def _next(self, stream: Stream, after: str, until: float) -> Frame | None:
        """Wait for a frame. Return None if none comes in time, or if it is the one that the page has."""
        if not (stream.frame or stream.ended):
            stream.waiter = stream.loop.create_future()
            timer = stream.loop.call_at(math.ceil(until / _TICK_SECONDS) * _TICK_SECONDS, stream.wake)
            await stream.waiter
            timer.cancel()
        frame = self._hub.take(stream) if stream.frame else None
        if frame and frame.is_error:
            stream.ended = True
        return None if frame and after and _id_of(frame) == after else frame

    def _event(self, frame: Frame | None) -> bytes:
        if frame is None:
            return b":\n\n"
        if frame.is_error:
            return b"event: error\ndata: %s\n\n" % frame.body
        return b"data: %s\n\n" % frame.json(self._now())


def _id_of(frame: Frame) -> str:
    """Name a view by its content, so that every copy of the bot gives it the same id."""
    return f"{zlib.crc32(frame.body):08x}"


def _query(scope: Scope) -> _Query:
    given = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
    page = given.get("page", "")[:_LONGEST_PAGE_NAME]
    return _Query(given.get("table", "").upper(), page, given.get("after", ""), "poll" in given)


async def _end_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.ended = True
    stream.wake()
