"""Serving a Flask site and a few asynchronous routes on one port, under uvicorn."""

import asyncio
import json
import socket
import threading
from collections.abc import Awaitable, Callable, MutableMapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

import uvicorn

from bot.runtime import wsgi
from bot.runtime.http import MAX_API_BODY, MAX_BODY
from bot.runtime.proxies import LOOPBACK
from bot.runtime.wsgi import Answer, Application

Scope = MutableMapping[str, Any]
Event = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]

_STREAM_PATH = "/api/events"
_PAGE_PATHS = (
    *(f"/api/{name}" for name in ("view", "command", "preview", "seen", "telegram", "words", "crew")),
    "/live/",
    "/table",
    "/crew",
)  # the playground has routes under /api too
_GUEST_PATHS = ("/api/sit", "/api/host", "/api/guest", "/api/phone", "/t/", "/c/", "/m/", "/previews/", "/home")
_PAGE_THREADS = _GUEST_THREADS = 2
_BODY_SECONDS = 10.0
_BACKLOG = 2048  # after a restart, every page comes back at once


class AsyncRoutes(NamedTuple):
    """The routes that are served outside Flask."""

    stream: Callable[[Scope, Receive, Send, Executor], Awaitable[None]]
    post: Callable[[Scope, bytes], Awaitable[Answer | None]]  # given the body; None leaves the request to Flask


class Site:
    """The ASGI application. Tables' pages, guests and webhooks have separate threads, so none holds up another."""

    def __init__(self, flask: Application, routes: AsyncRoutes, threads: int) -> None:
        self._flask, self._routes = flask, routes
        self._streams, self._pages = (ThreadPoolExecutor(_PAGE_THREADS, name) for name in ("stream", "page"))
        self._guests, self._others = ThreadPoolExecutor(_GUEST_THREADS, "guest"), ThreadPoolExecutor(threads, "hook")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(asyncio.CancelledError):  # by a shutdown that has run out of patience
            await self._serve(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (scope["method"], scope["path"]) == ("GET", _STREAM_PATH):
            await self._routes.stream(scope, receive, send, self._streams)
            return
        threads = self._lane(scope["path"])
        limit = MAX_BODY if threads is self._others else MAX_API_BODY
        # The body is read here, or a slow client would hold a thread.
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                body = await _whole_body(scope, receive, limit)
        except TimeoutError:
            await _refuse(send, 408, "The body took too long.")
            return
        except ConnectionError:
            return
        if body is None:
            await _refuse(send, 413, f"The body is over {limit} bytes.")
            return
        answer = await self._routes.post(scope, body)
        await respond(send, answer or await wsgi.call(self._flask, scope, body, threads))

    def _lane(self, path: str) -> Executor:
        if path.startswith(_PAGE_PATHS):
            return self._pages
        return self._guests if path == "/" or path.startswith(_GUEST_PATHS) else self._others

    def close(self) -> None:
        for threads in (self._streams, self._pages, self._guests, self._others):
            threads.shutdown(wait=False, cancel_futures=True)


class Server:
    """Uvicorn on a thread of its own, so that signals stay with the main one."""

    def __init__(self, site: Site, host: str, port: int, *, grace: int, proxies: Sequence[str] = LOOPBACK) -> None:
        """Open the port. `grace` is how many seconds a request in hand gets to finish."""
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self._site = site
        self._socket = socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6()
        )
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
        self.port: int = self._socket.getsockname()[1]
        config = uvicorn.Config(
            site,
            interface="asgi3",
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=list(proxies),
            backlog=_BACKLOG,
            timeout_keep_alive=120,
            timeout_graceful_shutdown=grace,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), name="http", daemon=True)

    def start(self) -> None:
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        self._server.should_exit = True
        if self.is_running:
            self._thread.join()
        self._socket.close()
        self._site.close()


async def _whole_body(scope: Scope, receive: Receive, limit: int) -> bytes | None:
    """Read a request's body, or return None if it is too big."""
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        return None
    body, more = bytearray(), True
    while more and len(body) <= limit:
        event = await receive()
        if event["type"] == "http.disconnect":
            raise ConnectionError
        body += event.get("body", b"")
        more = event.get("more_body", False)
    return bytes(body) if len(body) <= limit else None


async def respond(send: Send, answer: Answer) -> None:
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    await send({"type": "http.response.body", "body": answer.body})


async def _refuse(send: Send, status: int, why: str) -> None:
    headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
    await respond(send, Answer(status, headers, json.dumps({"error": why, "by": "streetjack"}).encode()))
