"""Whether what players send on WhatsApp can reach the bot: the provider is up, and its webhooks arrive."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

from bot.channels.base import Memory
from bot.messages import Chat, Fault, Outgoing, SendFailed, TryAgain

PROBE_TIMEOUT_SECONDS = 3.0
REST_WHEN_LIMITED = 600.0
WATCHED_SECONDS = 150.0  # the end of a timed turn, during which the provider is watched
LONGEST_SILENCE = 20.0  # from a send to the first webhook of any kind

log = logging.getLogger(__name__)


class Health:
    """A provider's health. A send that is taken shows that it is up, so its API is asked only if that isn't enough."""

    def __init__(self, probe: Callable[[], object], every: float, memory: Memory, now: Callable[[], float]) -> None:
        self.webhooks = Webhooks(memory, now)
        self._probe, self._every, self._memory, self._now = probe, every, memory, now
        self._probing = threading.Lock()
        self._up, self._in_doubt = True, False
        self._taken_at = -inf
        self._expiries: dict[str, float] = {}  # of each chat's latest timed prompt

    @contextmanager
    def sending(self, chat: Chat, out: Outgoing) -> Iterator[None]:
        try:
            with self.webhooks.expecting():
                yield
        except SendFailed as failure:
            self._in_doubt |= failure.fault in (Fault.DOWN, Fault.UNCLEAR)
            raise
        self._up, self._in_doubt, self._taken_at = True, False, self._now()
        if out.expires_in is not None:
            self._expiries[chat.address] = self._now() + out.expires_in

    def is_up(self) -> bool:
        try:
            # While one thread waits on the provider, the others take the last answer.
            if self._probing.acquire(blocking=False):
                try:
                    if self._needs_probe() and not self._memory.get("probed"):
                        self._ask()
                finally:
                    self._probing.release()
            return self.webhooks.are_arriving() and self._up
        except TryAgain:
            return False

    def _needs_probe(self) -> bool:
        now = self._now()
        for address, expiry in self._expiries.copy().items():
            if expiry < now:
                self._expiries.pop(address, None)
        watching = any(expiry - now < WATCHED_SECONDS for expiry in self._expiries.copy().values())
        return not self._up or self._in_doubt or (watching and abs(now - self._taken_at) >= self._every)

    def _ask(self) -> None:
        self._memory.put("probed", b"1", self._every)  # in the database, so that the pace holds across copies
        try:
            self._probe()
        except SendFailed as failure:
            self._up = failure.fault is Fault.SLOW_DOWN
            if self._up:
                self._memory.put("probed", b"1", REST_WHEN_LIMITED)
        else:
            self._up = True
        self._in_doubt = False


class Webhooks:
    """A watch on the webhooks. Each message draws a status report, even with the phone off, so silence is an outage."""

    def __init__(self, memory: Memory, now: Callable[[], float]) -> None:
        self.leading = False  # this copy sends, so it is the one that listens for silence
        self._memory, self._now = memory, now
        self._lock = threading.Lock()
        self._count = 0
        self._waiting_since: float | None = None
        self._mark: bytes | None = None  # what another copy last wrote on hearing one
        self._silent = False

    def heard(self) -> None:
        self._end_wait()
        if not self.leading:
            self._mark = secrets.token_bytes(8)
            self._memory.put("heard", self._mark)

    @contextmanager
    def expecting(self) -> Iterator[None]:
        count = self._count  # a report can come before the send's own answer
        yield
        with self._lock:
            if count == self._count and self._waiting_since is None:
                self._waiting_since = self._now()

    def are_arriving(self) -> bool:
        if (mark := self._memory.get("heard")) != self._mark:
            self._mark = mark
            self._end_wait()
        since = self._waiting_since
        silent = since is not None and self._now() - since >= LONGEST_SILENCE
        if silent and not self._silent:
            log.warning(
                "WhatsApp takes messages, but no webhook comes back: check PUBLIC_URL and the provider's console."
            )
        elif self._silent and not silent:
            log.warning("WhatsApp's webhooks are arriving again.")
        self._silent = silent
        return not silent

    def _end_wait(self) -> None:
        with self._lock:
            self._count, self._waiting_since = self._count + 1, None
