"""Serves streams outside Flask, where each would hold a thread, and also the reports that change nothing."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from urllib.parse import parse_qs

from pydantic import ValidationError

from bot.runtime.asgi import Event, Receive, Scope, Send
from bot.table.tokens import Token
from bot.web import access
from bot.web.errors import ApiError, database_away, too_many
from bot.web.http import HEADERS
from bot.web.hub import Hub, Stream, Subject
from bot.web.limits import Limits
from bot.web.probe import Probe, word_in
from bot.web.routes import Seen
from bot.web.service import LiveTable
from bot.web.view import Frame
from storage.database import Unavailable

KEEP_ALIVE_SECONDS = 15.0
STALL_SECONDS = 30.0  # a reader that takes nothing for this long gives up its place


class Events:
    def __init__(self, live: LiveTable, hub: Hub, limits: Limits, now: Callable[[], float], probe: Probe) -> None:
        self._live, self._hub, self._limits, self._now = live, hub, limits, now
        self._probe = probe

    async def shortcut(self, scope: Scope, body: bytes, send: Send) -> bool:
        """Answer a report that changes nothing, and return whether it was one.

        Every page reports every view. Through Flask, that would cost more than the views do.
        """
        if (scope["method"], scope["path"]) != ("POST", "/api/seen"):
            return False
        try:
            token, report = _token(scope), Seen.model_validate_json(body)
        except (ApiError, ValidationError):
            return False
        if not (
            report.visible and self._live.changes_nothing(token, report.version) and self._limits.allows_request(token)
        ):
            return False
        await _answer(send, 200, {"now": self._now()}, {})
        return True

    async def stream(self, scope: Scope, receive: Receive, send: Send, threads: Executor) -> None:
        if word := word_in(scope):
            await self._probe.stream(word, receive, send, threads)
            return
        loop = asyncio.get_running_loop()
        try:
            stream = Stream(await self._subject(scope, threads), loop)
            self._hub.subscribe(stream)
        except ApiError as error:
            await _answer(send, error.status, error.body(_browser_locale(scope)), error.headers)
            return
        listening = asyncio.create_task(_end_on_disconnect(stream, receive))
        try:
            await send(_start(200, "text/event-stream", {"X-Accel-Buffering": "no"}))
            with suppress(TimeoutError):
                await self._pump(stream, send)
        finally:
            listening.cancel()
            token = stream.subject.token
            if self._hub.unsubscribe(stream) and not token.is_for_watching and not self._hub.closed:
                with suppress(ApiError, Unavailable):
                    await loop.run_in_executor(threads, partial(self._live.seen, token, 0, visible=False))

    async def _subject(self, scope: Scope, threads: Executor) -> Subject:
        token = _token(scope)
        if not self._limits.allows_request(token):
            raise too_many("requests")
        code = parse_qs(scope["query_string"].decode("latin-1")).get("table", [""])[0].upper()
        try:
            _, locale = await asyncio.get_running_loop().run_in_executor(
                threads, self._live.look, token, code, _browser_locale(scope)
            )
        except Unavailable:
            raise database_away() from None
        return Subject(token, code, locale)

    async def _pump(self, stream: Stream, send: Send) -> None:
        while not stream.ended:
            keep_alive = stream.loop.call_later(KEEP_ALIVE_SECONDS, stream.ready.set)
            await stream.ready.wait()
            keep_alive.cancel()
            stream.ready.clear()
            frame = self._hub.take(stream)
            stream.ended |= bool(frame and frame.is_error)
            async with asyncio.timeout(STALL_SECONDS):
                await send({"type": "http.response.body", "body": self._event(frame), "more_body": not stream.ended})

    def _event(self, frame: Frame | None) -> bytes:
        if frame is None:
            return b":\n\n"
        if frame.is_error:
            return b"event: error\ndata: %s\n\n" % frame.body
        return b"data: %s\n\n" % frame.json(self._now())


async def _end_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.ended = True
    stream.ready.set()


def _browser_locale(scope: Scope) -> str | None:
    return access.preferred_locale(dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1"))


def _token(scope: Scope) -> Token:
    return access.bearer(dict(scope["headers"]).get(b"authorization", b"").decode("latin-1"))


async def _answer(send: Send, status: int, data: object, headers: dict[str, str]) -> None:
    body = json.dumps(data).encode()
    await send(_start(status, "application/json", headers | {"Content-Length": str(len(body))}))
    await send({"type": "http.response.body", "body": body})


def _start(status: int, kind: str, extra: dict[str, str]) -> Event:
    headers = {**HEADERS, "Content-Type": kind, **extra}
    return {
        "type": "http.response.start",
        "status": status,
        "headers": [(k.lower().encode(), v.encode()) for k, v in headers.items()],
    }
