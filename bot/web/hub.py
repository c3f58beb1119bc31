"""Keeping open pages up to date. Each view is built once, however many streams show it.

A commit in this process marks its room at once. Other copies' commits are found by polling the rooms' versions, which
needs no connection of its own and can't miss one.
"""

import asyncio
import logging
import threading
import time
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.json import encode

from bot.support.i18n import N_
from bot.support.metrics import Metrics
from bot.table.model import Phase, Table
from bot.table.tokens import Token
from bot.table.transaction import Transactions
from bot.web import limits
from bot.web.access import RoomSnapshot
from bot.web.errors import ApiError, bug, server_full, too_many_pages
from bot.web.view import Built, Frame, Views
from storage import tables
from storage.database import Unavailable

log = logging.getLogger(__name__)

_POLL_POSTGRES, _POLL_SQLITE = 0.2, 1.0  # on SQLite, only the command line writes from outside
_RECHECK_EVERY = 60.0  # a token can expire with no change to its room


class Subject(NamedTuple):
    """What a stream shows. Streams with the same subject get the same bytes."""

    token: Token
    code: str
    locale: str


@dataclass(eq=False, slots=True)
class Stream:
    """One open page. It holds only the newest frame, so a slow reader skips ahead and holds up nobody."""

    subject: Subject
    loop: asyncio.AbstractEventLoop
    page: str = ""  # what the page calls itself, if anything, so that its next request can take this one's place
    frame: Frame | None = None
    ended: bool = False
    waiter: asyncio.Future[None] | None = None

    def wake(self) -> None:
        """End its wait, if it is in one. Only its own loop may call this."""
        if self.waiter and not self.waiter.done():
            self.waiter.set_result(None)


@dataclass
class _Audience:
    streams: set[Stream] = field(default_factory=set)
    frame: Frame | None = None
    built: Built | None = None


@dataclass
class _Room:
    audiences: dict[Subject, _Audience] = field(default_factory=dict)
    snapshot: RoomSnapshot | None = None  # as last built
    views: Views | None = None
    updaters: int = 0  # threads that have promised to update its pages themselves


class Hub:
    def __init__(self, transactions: Transactions, metrics: Metrics) -> None:
        self._transactions, self._metrics = transactions, metrics
        metrics.streams.set_function(lambda: self.streams)
        self._changed = threading.Condition()
        self._rooms: dict[int, _Room] = {}
        self._counts: dict[Token, int] = {}
        self._named: dict[tuple[Token, str], Stream] = {}
        self._streams = 0
        self._dirty: dict[int, RoomSnapshot | None] = {}  # None where it has to be read
        self._outside_writes: Hashable | None = None  # as of the last poll
        self._building = threading.Lock()
        self._thread: threading.Thread | None = None
        self.closed = False
        self.is_only_copy = bool(transactions.database.file)

    def subscribe(self, stream: Stream) -> None:
        """Add a stream. It replaces any that its page has already, which may be a poll or have died unnoticed."""
        token = stream.subject.token
        own = limits.STREAMS_A_WATCH_LINK if token.is_for_watching else limits.STREAMS_A_PLAYER
        reserved = limits.KEPT_FOR_PLAYERS if token.is_for_watching else 0
        with self._changed:
            replaced = self.stream_of(token, stream.page)
            if self.closed:
                raise ApiError(503, N_("The bot is restarting. The table will be back in a moment."))
            if not replaced and self._counts.get(token, 0) >= own:
                raise too_many_pages(token)
            if not replaced and self._streams >= limits.STREAMS_IN_ALL - reserved:
                raise server_full()
            self._counts[token], self._streams = self._counts.get(token, 0) + 1, self._streams + 1
            audience = self._rooms.setdefault(token.room_id, _Room()).audiences.setdefault(stream.subject, _Audience())
            audience.streams.add(stream)
            if replaced:
                self.unsubscribe(replaced)
                replaced.ended = True
                _wake([replaced])
            if stream.page:
                self._named[token, stream.page] = stream
            if audience.frame:
                stream.frame = audience.frame
            else:
                self._mark([token.room_id])
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="live", daemon=True)
                self._thread.start()

    def stream_of(self, token: Token, page: str) -> Stream | None:
        return self._named.get((token, page))

    def unsubscribe(self, stream: Stream) -> bool:
        """Remove a stream, unless another has replaced it. Return whether it was its token's last."""
        token = stream.subject.token
        with self._changed:
            if stream.page:
                if self.stream_of(token, stream.page) is not stream:
                    return False
                del self._named[token, stream.page]
            room = self._rooms[token.room_id].audiences
            room[stream.subject].streams.remove(stream)
            if not room[stream.subject].streams:
                del room[stream.subject]
            if not room:
                del self._rooms[token.room_id]
            self._counts[token], self._streams = self._counts[token] - 1, self._streams - 1
            if not self._counts[token]:
                del self._counts[token]
            return token not in self._counts

    def take(self, stream: Stream) -> Frame | None:
        """Take a stream's newest frame, if it has one that is not yet sent."""
        with self._changed:
            frame, stream.frame = stream.frame, None
        return frame

    def snapshot(self, room_id: int) -> RoomSnapshot | None:
        """Return a room as its open pages last saw it. It may be a moment old."""
        room = self._rooms.get(room_id)
        return room.snapshot if room else None

    @contextmanager
    def updating(self, room_id: int) -> Iterator[None]:
        """Update a room's pages on this thread when the block ends, which saves waking the hub's."""
        with self._changed:
            room = self._rooms.get(room_id) or _Room()
            room.updaters += 1
        try:
            yield
        finally:
            with self._changed:
                room.updaters -= 1
            with suppress(Unavailable):
                self._flush(room_id)

    def frame_of(self, subject: Subject) -> Frame | None:
        """Return a viewer's frame, if they have a stream and it is up to date."""
        room_id = subject.token.room_id
        room = None if room_id in self._dirty else self._rooms.get(room_id)
        audience = room.audiences.get(subject) if room else None
        return audience.frame if audience else None

    @property
    def streams(self) -> int:
        return self._streams

    def hear_of(self, saved: Iterable[tuple[int, Table]]) -> None:
        """Note a commit in this process, given its tables and their new versions."""
        with self._changed:
            for version, table in saved:
                if room := self._rooms.get(table.room_id):
                    before = self._dirty.get(table.room_id, room.snapshot)
                    self._dirty[table.room_id] = before and before.after(version, table)
                    if not room.updaters:
                        self._changed.notify()

    def _mark(self, room_ids: Iterable[int]) -> None:
        with self._changed:
            self._dirty |= dict.fromkeys(room_ids)
            self._changed.notify()

    def close(self) -> None:
        """End every stream at once."""
        with self._changed:
            self.closed = True
            self._changed.notify()
            audiences = [each for room in self._rooms.values() for each in room.audiences.values()]
            streams = [stream for audience in audiences for stream in audience.streams]
        for stream in streams:
            stream.ended = True
        _wake(streams)
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        every = _POLL_SQLITE if self.is_only_copy else _POLL_POSTGRES
        poll_at = recheck_at = time.monotonic()
        while not self.closed:
            with self._changed:
                self._changed.wait_for(lambda: self._dirty or self.closed, max(0, poll_at - time.monotonic()))
                dirty = list(self._dirty)
            try:
                for room_id in dirty:
                    self._flush(room_id)
                if time.monotonic() >= poll_at:
                    poll_at = time.monotonic() + every
                    self._mark(self._changed_elsewhere())
                if poll_at >= recheck_at:
                    recheck_at = poll_at + _RECHECK_EVERY
                    self._mark(self._closed())
            except Unavailable:
                time.sleep(every)
            except Exception:
                log.exception("Updating pages hit a bug")
                time.sleep(every)

    def _closed(self) -> list[int]:
        with self._changed:
            shown = [each.snapshot.room for each in self._rooms.values() if each.snapshot]
        return [room.id for room in shown if room and room.phase is Phase.CLOSED]

    def _changed_elsewhere(self) -> list[int]:
        database = self._transactions.database
        outside = database.outside_writes() if self._rooms else None
        if not self._rooms or (outside is not None and outside == self._outside_writes):
            return []
        with self._changed:
            watched = list(self._rooms)
        counts, self._outside_writes = database.read(lambda db: tables.changes(db, watched)), outside
        return [each for each in watched if not (known := self.snapshot(each)) or known.changes != counts[each]]

    def _flush(self, room_id: int) -> None:
        """Update a changed room's pages. If the database is away, the room is left to be tried again."""
        with self._building:
            with self._changed:
                if room_id not in self._dirty:
                    return
                snapshot, room = self._dirty.pop(room_id), self._rooms.get(room_id)
                if room is None:
                    return
                audiences = list(room.audiences.items())
            if snapshot and room.snapshot and snapshot.changes < room.snapshot.changes:
                snapshot = None  # word of this commit came while a later one was being read
            try:
                snapshot = snapshot or RoomSnapshot(
                    room_id, self._transactions.database.read(lambda db: tables.family(db, room_id))
                )
            except Unavailable:
                self._mark([room_id])
                raise
            self._refresh(room, snapshot, audiences)

    def _refresh(self, room: _Room, snapshot: RoomSnapshot, audiences: list[tuple[Subject, _Audience]]) -> None:
        views = room.views = Views(self._transactions.config, self._transactions.now(), room.views)
        frames = [self._frame(snapshot, views, subject, audience) for subject, audience in audiences]
        if views.built:
            self._metrics.views.inc(views.built)
        updated = []
        with self._changed:
            room.snapshot = snapshot
            for (_, audience), frame in zip(audiences, frames, strict=True):
                if audience.frame is None or audience.frame.body != frame.body:
                    for stream in audience.streams:
                        stream.frame = frame
                        updated.append(stream)
                audience.frame = frame
        _wake(updated)

    def _frame(self, snapshot: RoomSnapshot, views: Views, subject: Subject, audience: _Audience) -> Frame:
        try:
            grant = snapshot.grant(subject.token.secret, subject.code, views.now)
            frame, audience.built = views.frame(grant, subject.locale, audience.built)
            return frame
        except ApiError as error:
            return Frame(0, encode(error.body(subject.locale)), is_error=True)
        except Exception:
            log.exception("A view hit a bug")
            return Frame(0, encode(bug().body()), is_error=True)


def _wake(streams: Iterable[Stream]) -> None:
    """Wake the streams, with one call to each event loop."""
    by_loop = defaultdict(list)
    for stream in streams:
        by_loop[stream.loop].append(stream)
    for loop, own in by_loop.items():
        with suppress(RuntimeError):  # a poll's place can outlast its server's loop
            loop.call_soon_threadsafe(_wake_here, own)


def _wake_here(streams: list[Stream]) -> None:
    for stream in streams:
        stream.wake()
