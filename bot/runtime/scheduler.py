"""Waking tables, nights and seasons. The database holds every deadline; a job here is only an alarm."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.jobstores.base import ConflictingIdError
from apscheduler.schedulers.background import BackgroundScheduler
from sqlalchemy import Connection

from bot.account import erasing
from bot.channels.base import Channel
from bot.crews import ringing, standings
from bot.delivery import receipts
from bot.messages import Trouble
from bot.owner import alerts, announcing
from bot.runtime import deadlines
from bot.support.clock import JUMP_AFTER, Reading
from bot.table.chips import day_of
from bot.table.transaction import Transactions, UnitOfWork
from storage import announcements, clock_steps, crews, faults, guests, heartbeats, nights, pruning, tables
from storage.database import Unavailable

log = logging.getLogger(__name__)

SWEEP_EVERY = 1.0
HEARTBEAT_EVERY = 5.0
PRUNE_EVERY = 600.0
_ALARM_WITHIN = 2 * SWEEP_EVERY
_FIRST_RUN_AFTER = 0.5
_BATCH = 500
_APPOINTMENTS = (
    (nights.due, ringing.ring),
    (crews.seasons_due, standings.end_season),
    (crews.posts_due, standings.post_champion),
)
_APPOINTMENTS_A_SWEEP = 20  # of each kind, so that every crew's Monday holds up no turn clock
_RETRY_AFTER_BUG = 60.0
_OUTAGE_AFTER = 60.0
_OUTAGE = Trouble(
    "outage", "For over a minute the platform was down, or its messages didn't reach the bot. The log says which."
)


class Scheduler:
    def __init__(self, transactions: Transactions, channels: Mapping[str, Channel]) -> None:
        self._transactions, self._channels, self._now = transactions, channels, transactions.now
        self._scheduler: BackgroundScheduler | None = None
        self._stopped = threading.Event()
        self._interruptions = (0, 0)
        self._lead = 0.0  # of the steady time over the calendar, at the last sweep
        self._failed: dict[str, float] = {}  # appointments that hit a bug, and when to try each again
        self._heartbeat_locks = {name: threading.Lock() for name in channels}
        self._last_heartbeats = dict.fromkeys(channels, (0.0, False))
        self._outage_at: dict[str, float] = {}  # when an unhealthy channel becomes the owner's business

    def start(self) -> None:
        scheduler = BackgroundScheduler(
            executors={"default": ThreadPoolExecutor(4)},
            job_defaults={"misfire_grace_time": None, "coalesce": True},
            timezone=UTC,
        )
        scheduler.start()
        self._scheduler, self._stopped = scheduler, threading.Event()
        heartbeat_jobs = [
            (partial(self.heartbeat_if_due, name), _FIRST_RUN_AFTER, SWEEP_EVERY) for name in self._channels
        ]
        # The first pruning waits, since a machine that has just started may not have set its clock yet.
        for job, first, every in [
            *heartbeat_jobs,
            (self.sweep, _FIRST_RUN_AFTER, SWEEP_EVERY),
            (self.prune, PRUNE_EVERY, PRUNE_EVERY),
        ]:
            arguments = (job, first, every, self._stopped)
            threading.Thread(target=_repeat, args=arguments, name="periodic", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        scheduler, self._scheduler = self._scheduler, None
        if scheduler:
            # Its shutdown holds the lock that a running job needs to set an alarm, so it must not wait for jobs.
            scheduler.shutdown(wait=False)

    def set_alarm(self, table_id: int, version: int, due_at: float) -> None:
        self._set_alarm(f"{table_id}:{version}", partial(self.wake, table_id), due_at)

    def _set_alarm(self, key: str, job: Callable[[], None], due_at: float) -> None:
        scheduler, wait = self._scheduler, due_at - self._now()
        if scheduler and wait <= _ALARM_WITHIN:
            when = datetime.now(UTC) + timedelta(seconds=max(0, wait) + 0.001)
            with suppress(ConflictingIdError):
                scheduler.add_job(_run_job, "date", [job], id=key, run_date=when)

    def sweep(self) -> int:
        """Wake what is overdue and set alarms for what is nearly due. Returns how many it woke."""
        reading, woken = self._now.read(), 0
        now, lead = reading.steady, reading.steady - reading.calendar
        if lead - self._lead > JUMP_AFTER:
            self._transactions.run_in_background(_follow_calendar_back)
        self._lead = lead
        for key, job, due_at in self._transactions.database.read(lambda db: self._nearly_due(db, reading)):
            if due_at <= now:
                job()
                woken += 1
            else:
                self._set_alarm(key, job, due_at)
        self._pass_on_news(now)
        return woken

    def _nearly_due(self, db: Connection, reading: Reading) -> list[tuple[str, Callable[[], None], float]]:
        now, calendar = reading
        found: list[tuple[str, Callable[[], None], float]] = [
            (f"{table_id}:{version}", partial(self.wake, table_id), due_at)
            for table_id, version, due_at in tables.due(db, now + _ALARM_WITHIN, _BATCH)
        ]
        self._failed = {key: until for key, until in self._failed.items() if until > now}
        for due, ring in _APPOINTMENTS:
            for each, due_at in due(db, calendar + _ALARM_WITHIN, _APPOINTMENTS_A_SWEEP + len(self._failed)):
                if (key := f"{ring.__name__} {each} {due_at}") not in self._failed:
                    found.append((key, partial(self._ring, key, ring, each), now + (due_at - calendar)))
        return found

    def _ring(self, key: str, ring: Callable[[UnitOfWork, int], None], each: int) -> None:
        try:
            self._transactions.run_in_background(lambda uow: ring(uow, each))
        except Unavailable:
            raise
        except Exception as error:
            log.exception("%s hit a bug", key)
            self._failed[key] = self._now() + _RETRY_AFTER_BUG
            alerts.record_bug(self._transactions, error)

    def _pass_on_news(self, now: float) -> None:
        if self._transactions.database.read(lambda db: faults.untold(db, now)):
            self._transactions.run_in_background(alerts.tell_of_faults)
        if self._transactions.database.read(lambda db: announcements.any_due(db, list(self._channels), now)):
            self._transactions.run_in_background(announcing.feed)

    def wake(self, table_id: int) -> None:
        try:
            checks = self._transactions.run_in_background(lambda uow: deadlines.wake(uow, table_id))
            if checks.channels:
                asked_at = self._now()
                for name in checks.channels:
                    self.heartbeat(name, unless_since=asked_at)
                checks = self._transactions.run_in_background(lambda uow: deadlines.wake(uow, table_id))
            if looked_up := receipts.look_up(self._transactions, self._channels, checks.prompts):
                self._transactions.run_in_background(lambda uow: deadlines.wake(uow, table_id, looked_up))
        except Unavailable:
            raise
        except Exception as error:
            log.exception("Waking table %s hit a bug", table_id)
            alerts.record_bug(self._transactions, error)
            self._transactions.database.write(lambda db: tables.put_off(db, table_id, self._now() + _RETRY_AFTER_BUG))

    def reset_health(self) -> None:
        """Mark every channel as interrupted, since nobody can say what was missed before now."""
        self._last_heartbeats = dict.fromkeys(self._channels, (0.0, False))
        self._transactions.database.write(heartbeats.interrupt)

    def note_refused_writes(self) -> None:
        """Count a refused write, or a step of the machine's clock, as an outage: either may have lost a move."""
        if (seen := (self._transactions.database.refused_writes, self._now.steps_forward)) != self._interruptions:
            self.reset_health()
            self._interruptions = seen

    def heartbeat_if_due(self, name: str) -> None:
        _, healthy = self._last_heartbeats[name]
        self.heartbeat(name, unless_since=self._now() - (HEARTBEAT_EVERY if healthy else 0) + 0.001)

    def heartbeat(self, name: str, unless_since: float) -> None:
        self.note_refused_writes()
        with self._heartbeat_locks[name]:
            last, was_healthy = self._last_heartbeats[name]
            if last >= unless_since:
                return
            asked_at, healthy = self._now(), self._channels[name].is_healthy()
            self._transactions.database.write(lambda db: heartbeats.beat(db, name, asked_at, healthy))
            self._last_heartbeats[name] = (asked_at, healthy)
            if was_healthy and not healthy:
                log.warning("%s is unhealthy, so nobody there will be timed out for now", name)
            if healthy:
                self._outage_at.pop(name, None)
            elif self._outage_at.setdefault(name, asked_at + _OUTAGE_AFTER) <= asked_at:
                cause = self._channels[name].locked_out or _OUTAGE
                self._transactions.database.write(
                    lambda db: faults.record(db, asked_at, name, cause.code, cause.advice)
                )
                self._outage_at[name] = math.inf

    def prune(self) -> None:
        """Delete all that has had its time, in short transactions that each give way to taps."""
        stopped = self._stopped
        for job in self._pruning_jobs(self._now.read().calendar):
            if stopped.is_set():
                return
            job()

    def _pruning_jobs(self, now: float) -> Iterator[Callable[[], object]]:
        database = self._transactions.database
        for batch in pruning.batches(database, now):
            yield partial(self._write_in_background, batch)
        if self._transactions.run_in_background(erasing.may_erase_the_lapsed):
            for guest_id in database.read(lambda db: guests.lapsed(db, now)):
                yield partial(self._ring, f"Erasing guest {guest_id}", erasing.erase_if_lapsed, guest_id)

    def _write_in_background(self, batch: pruning.Batch) -> None:
        self._transactions.run_in_background(lambda uow: batch(uow.db))


def _follow_calendar_back(uow: UnitOfWork) -> None:
    """Undo what can be undone of a time when the machine's clock was fast."""
    ringing.restore(uow)
    standings.reopen_seasons(uow)
    clock_steps.return_to_day(uow.db, day_of(uow.calendar))


def _repeat(job: Callable[[], object], wait: float, every: float, stopped: threading.Event) -> None:
    """Run a job again and again. APScheduler's would stand still for as long as the machine's clock was set back."""
    while not stopped.wait(wait):
        began = time.monotonic()
        try:
            _run_job(job)
        except Exception:
            log.exception("A periodic job hit a bug")
        wait = began + every - time.monotonic()


def _run_job(job: Callable[[], object]) -> None:
    with suppress(Unavailable):  # the next sweep finds whatever this missed
        job()
