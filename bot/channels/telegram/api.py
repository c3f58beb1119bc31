"""The library's asynchronous `Bot`, made callable from any thread."""

import asyncio
import logging
import re
import threading
import warnings
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError, Future
from enum import Enum, auto
from typing import TypeVar

from telegram import Bot
from telegram.warnings import PTBUserWarning
from uvicorn.loops.auto import auto_loop_factory

from bot.channels.telegram.errors import translate
from bot.channels.telegram.limits import Timeouts
from bot.channels.telegram.transport import Transport
from bot.messages import Fault, SendFailed

T = TypeVar("T")

_TOKEN_IN_URL = re.compile(r"/bot\d+(:|%3A)", re.IGNORECASE)


class Lane(Enum):
    """Each has connections of its own, so that stuck sends can't starve the rest."""

    SEND = auto()
    ANSWER = auto()
    ASK = auto()
    POLL = auto()


_WIDTH = {Lane.SEND: 16, Lane.ANSWER: 8, Lane.ASK: 4, Lane.POLL: 1}


Call = Callable[[Bot], Awaitable[T]]


class Api:
    """Every failure comes out as `SendFailed`, with no token in it or chained to it."""

    def __init__(self, url: str, token: str, timeouts: Timeouts) -> None:
        for name in ("telegram.Bot", "telegram.request.BaseRequest"):
            logging.getLogger(name).addFilter(_holds_no_secret)
        # Sends and polls are plain JSON on purpose: the typed methods fail on any answer that they can't parse.
        warnings.filterwarnings("ignore", r"Please use 'Bot\.\w+' instead of 'Bot\.do_api_request", PTBUserWarning)
        self._token = token
        self._timeouts = timeouts
        self._http = Transport(url, timeouts.quick)
        self._bot = Bot(token, base_url=f"{url}/bot", request=self._http, get_updates_request=self._http)
        self._lanes = {lane: asyncio.Semaphore(width) for lane, width in _WIDTH.items()}
        self._lock = threading.Lock()
        self._running: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None
        self._closed = False

    def call(self, call: Call[T], lane: Lane = Lane.SEND, within: float | None = None) -> T:
        return outcome(self.submit(call, lane, within))

    def submit(self, call: Call[T], lane: Lane, within: float | None = None) -> Future[T]:
        """`within` bounds the wait for a connection, and then the call."""
        with self._lock:
            if self._closed:
                refused: Future[T] = Future()
                refused.set_exception(SendFailed(Fault.DOWN, "the channel has stopped"))
                return refused
            if self._running is None:
                loop = auto_loop_factory()()  # uvloop, where it is installed
                self._running = loop, threading.Thread(target=loop.run_forever, name="telegram-io", daemon=True)
                self._running[1].start()
            work = self._run(call, self._lanes[lane], within or self._timeouts.call)
            return asyncio.run_coroutine_threadsafe(work, self._running[0])

    def close(self) -> None:
        with self._lock:
            running, self._running, self._closed = self._running, None, True
        if running:
            loop, thread = running
            asyncio.run_coroutine_threadsafe(self._shut_down(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    async def _run(self, call: Call[T], lane: asyncio.Semaphore, within: float) -> T:
        try:
            async with asyncio.timeout(within):
                await lane.acquire()
        except TimeoutError:
            raise SendFailed(Fault.DOWN, "every connection is busy") from None
        try:
            async with asyncio.timeout(within):
                return await call(self._bot)
        except Exception as error:
            failure = translate(error, self._token)
        finally:
            lane.release()
        raise failure  # out here, so that the library's exception isn't its context

    async def _shut_down(self) -> None:
        # More than once, since a cancellation that comes while a connection is being made can be swallowed.
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.05)
        await self._http.shutdown()
        await asyncio.get_running_loop().shutdown_asyncgens()


def outcome(future: Future[T]) -> T:
    try:
        return future.result()
    except CancelledError:
        raise SendFailed(Fault.UNCLEAR, "the call was cut short") from None


def _holds_no_secret(record: logging.LogRecord) -> bool:
    """At DEBUG the library logs every message, hands and all, and an error page that it quotes may hold the URL."""
    return record.levelno > logging.DEBUG and not _TOKEN_IN_URL.search(record.getMessage())
