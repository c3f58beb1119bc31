"""Deciding what delivery does next: prompts and answers at once, and all else in the gaps between taps.

One thread reads, renders, paints and records for every chat, since threads that share the interpreter only slow each
other. It never waits for a platform, or for long on another process: whatever might is left to the pool.
"""

import logging
import threading
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from bot.delivery.batch import Batch, read_batch
from bot.delivery.budget import AT_ONCE
from bot.delivery.in_flight import InFlight
from bot.delivery.send import Send, Sends
from bot.table.transaction import Transactions
from bot.traits import Traits
from storage import heartbeats, outbox
from storage.database import Unavailable

log = logging.getLogger(__name__)

_READ_EVERY = 0.2  # for retries, and changes that nobody told of
_RECORD_EVERY = 0.03  # at most, so that when sends come fast one transaction does for several
_ENOUGH_TO_RECORD = AT_ONCE // 2  # sends; waiting for more would leave no room to begin others
_PAUSE_AFTER_ERROR = 3.0


class _Deferred(Exception):
    """A tap came while a background send was being drawn, so the send is to be begun again."""


class OutboxSender:
    def __init__(self, transactions: Transactions, traits: Mapping[str, Traits], sends: Sends) -> None:
        self._database, self._now, self._gate, self._sends = (
            transactions.database,
            transactions.now,
            transactions.gate,
            sends,
        )
        self.in_flight = InFlight(traits, transactions.now, sends.is_locked_out)
        self._pool = ThreadPoolExecutor(AT_ONCE * len(traits), "send")
        self._changed = threading.Condition()
        self._answered: list[tuple[outbox.Waiting, Send]] = []
        self._batch = Batch()
        self._begun = 0
        self._has_deferred = False  # never twice running, or taps that leave only short gaps would starve the rest
        self._stale = self._stale_urgently = False  # the outbox has changed since it was read
        self._read_at = self._recorded_at = 0.0
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        self._stopping.clear()
        self._batch, self._read_at = Batch(), time.monotonic() - _READ_EVERY
        self._thread = threading.Thread(target=self._run, name="sender", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Begins no more sends. Those in flight are left for `drain`."""
        self._stopping.set()
        self.notify(urgent=True)
        if self._thread:
            self._thread.join()

    @property
    def stalled(self) -> bool:
        """It should be sending, but has long not so much as read the outbox."""
        running = self._thread is not None and not self._stopping.is_set()
        return running and time.monotonic() - self._read_at > heartbeats.LONGEST_GAP

    def close(self) -> None:
        self._pool.shutdown()

    def notify(self, *, urgent: bool) -> None:
        """The outbox has changed."""
        with self._changed:
            self._stale, self._stale_urgently = True, self._stale_urgently or urgent
            self._changed.notify_all()

    def dispatch(self) -> tuple[int, float]:
        """Takes the thread's own steps in the caller's thread until nothing more can start. `drain` records the sends.

        Returns how many began, and when a budget next lets something go.
        """
        before = self._begun
        self.notify(urgent=True)
        while self._send_urgent() or self._send_in_background():
            pass
        return self._begun - before, self._batch.next_at

    def drain(self) -> None:
        """Waits for the sends in flight, and records them. The thread must not be running."""
        while self.in_flight.by_chat():
            with self._changed:
                self._changed.wait_for(lambda: self._answered or not self.in_flight.by_chat())
            self._record()

    def _run(self) -> None:
        defer_until = time.monotonic() + self._gate.patience
        while not self._stopping.is_set():
            try:
                if self._do_urgent_work():
                    continue
                if not self._has_background_work():
                    self._wait_for_work()
                elif wait := self._gate.wait_left(defer_until):
                    with self._changed:
                        self._changed.wait_for(lambda: self._stale_urgently, wait)
                    continue
                else:
                    self._do_background_work(defer_until)
                defer_until = time.monotonic() + self._gate.patience
            except _Deferred:
                continue
            except Unavailable:
                self._recover(after=1)
            except Exception:
                log.exception("The sender hit a bug")
                self._recover(after=_PAUSE_AFTER_ERROR)

    def _do_urgent_work(self) -> bool:
        """Returns whether there was any."""
        if not (self._answered and self.in_flight.is_full()):
            return self._send_urgent()
        self._record()  # they take up the room that a prompt needs
        self.notify(urgent=True)
        return True

    def _send_urgent(self) -> bool:
        """Tries the next urgent item, or looks for one. Returns whether there was reason to."""
        if self._batch.urgent:
            with self._gate.foreground():
                self._advance()
        elif self._stale_urgently or self._read_in() <= 0:
            with self._gate.foreground() if self._stale_urgently else nullcontext():
                self._read(deep=False)
        else:
            return False
        return True

    def _has_background_work(self) -> bool:
        return self._stale or bool(self._batch) or self._record_in() <= 0

    def _do_background_work(self, defer_until: float) -> None:
        """Each one gets something done, and an overdue one something of each kind: taps may leave room for few."""
        is_overdue = time.monotonic() >= defer_until
        if self._record_in() <= 0:
            self._record()
            if not is_overdue:
                return
        self._send_in_background(defer_until)

    def _send_in_background(self, defer_until: float = 0) -> bool:
        """Begins the first send that may begin. Returns whether there was one."""
        if self._stale:
            self._read(deep=False)
        while self._batch:
            if self._advance(defer_until):
                return True
        return False

    def _wait_for_work(self) -> None:
        with self._changed:
            if not self._stale:
                self._changed.wait(min(self._read_in(), self._record_in()))

    def _recover(self, after: float) -> None:
        self._record()
        self._batch = Batch()
        self._stopping.wait(after)

    def _read_in(self) -> float:
        return min(self._read_at + _READ_EVERY - time.monotonic(), self._batch.next_at - self._now())

    def _record_in(self) -> float:
        if len(self._answered) >= _ENOUGH_TO_RECORD:
            return 0
        return self._recorded_at + _RECORD_EVERY - time.monotonic() if self._answered else _READ_EVERY

    def _read(self, *, deep: bool) -> None:
        with self._changed:
            self._stale = self._stale_urgently = False
        self._batch = read_batch(self._database, self.in_flight, self._now(), deep=deep)
        self._read_at = time.monotonic()

    def _advance(self, defer_until: float = 0) -> bool:
        """Try the first of the batch, or read more. Returns whether a send began."""
        batch = self._batch
        if not batch.waiting:
            self._read(deep=True)
            return False
        waiting, send = batch.waiting.popleft(), None
        if (ready_at := self.in_flight.try_begin(waiting)) is not None:
            batch.next_at = min(batch.next_at, ready_at)
            return False
        try:
            if item := batch.items.get(waiting.id) or self._database.read(lambda db: outbox.item(db, waiting.id)):
                send = self._sends.begin(item, self._pool, 0 if waiting.urgent or self._has_deferred else defer_until)
                if not waiting.urgent:
                    self._has_deferred = send is None
                if send is None:
                    batch.waiting.appendleft(waiting)
                    raise _Deferred
        finally:
            if send is None:
                self.in_flight.end(waiting, spent=False)
        if send:
            send.answer.add_done_callback(lambda _: self._on_answer(waiting, send))
        self._begun += 1
        return True

    def _on_answer(self, waiting: outbox.Waiting, send: Send) -> None:
        with self._changed:
            self._answered.append((waiting, send))
            if len(self._answered) in (1, _ENOUGH_TO_RECORD):
                self._changed.notify_all()

    def _record(self) -> None:
        with self._changed:
            answered, self._answered, self._stale = self._answered, [], True
        self._sends.record_together([send for _, send in answered])
        self._recorded_at = time.monotonic()
        for waiting, send in answered:
            if send.is_finished:
                self.in_flight.end(waiting, spent=send.spent)
            else:
                self._pool.submit(self._finish, waiting, send)

    def _finish(self, waiting: outbox.Waiting, send: Send) -> None:
        hold = _PAUSE_AFTER_ERROR
        try:
            hold = self._sends.finish(send)
        except Unavailable as error:
            log.warning("A send has to wait for the database: %s", error)
        except Exception:
            log.exception("A send hit a bug")
        finally:
            self.in_flight.end(waiting, spent=send.spent, hold=hold)
            self.notify(urgent=False)
