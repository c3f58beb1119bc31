"""Deciding what is sent next: the most urgent thing that its chat's budget allows, one at a time in each chat."""

import logging
import math
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

from bot.delivery.budget import Budget
from bot.delivery.errands import Errands, Trip
from bot.traits import Traits
from storage import outbox
from storage.database import Database, Unavailable
from storage.outbox import Priority, Waiting

log = logging.getLogger(__name__)

AT_ONCE = 16
_LOOK_AHEAD = 150
_LOOK_EVERY = 0.2  # for what other processes have left in the outbox
_REST_AFTER_TROUBLE = 3.0


class Courier:
    def __init__(
        self, database: Database, traits: Mapping[str, Traits], errands: Errands, now: Callable[[], float]
    ) -> None:
        self._database, self._traits, self._errands, self._now = database, traits, errands, now
        self._pool = ThreadPoolExecutor(AT_ONCE, "send")
        self._changed = threading.Condition()
        self._in_flight: set[tuple[str, str]] = set()
        self._budgets: dict[str, Budget] = {}
        self._wake = threading.Event()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        self.forget_budgets()

    def forget_budgets(self) -> None:
        self._budgets = {name: Budget(traits, self._now()) for name, traits in self._traits.items()}

    def start(self) -> None:
        self._stopping.clear()
        self._thread = threading.Thread(target=self._run, name="courier", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Lets the sends in flight finish."""
        self._stopping.set()
        self._wake.set()
        if self._thread:
            self._thread.join()
        self.drain()

    def close(self) -> None:
        self._pool.shutdown()

    def nudge(self) -> None:
        self._wake.set()

    def drain(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._in_flight)

    def let_land(self, channel: str, address: str, patience: float) -> None:
        """Give a send to this chat the moment that it needs to be recorded, since its answer can be that quick."""
        if (channel, address) in self._in_flight:
            with self._changed:
                self._changed.wait_for(lambda: (channel, address) not in self._in_flight, patience)

    def dispatch(self) -> tuple[int, float]:
        """Start every send that may start. Returns how many, and when a budget next lets something go."""
        now = self._now()
        with self._changed:
            ready_at = {name: budget.channel_ready_at(urgent=True) for name, budget in self._budgets.items()}
            # A send that lands while the outbox is being read may still show there as owed.
            busy = set(self._in_flight)
        channels = [name for name, at in ready_at.items() if at <= now]
        started, next_at = 0, min((at for at in ready_at.values() if at > now), default=math.inf)
        if not channels or len(busy) >= AT_ONCE:
            return started, next_at
        waiting = self._database.read(lambda db: outbox.waiting(db, channels, now, _LOOK_AHEAD))
        with self._changed:
            for each in waiting:
                chat, budget = (each.channel, each.address), self._budgets[each.channel]
                if chat in busy or len(self._in_flight) >= AT_ONCE:
                    continue
                busy.add(chat)
                urgent = each.priority <= Priority.ANSWER
                at = max(budget.channel_ready_at(urgent=urgent), budget.chat_ready_at(each.address, each.is_group))
                if at > now:
                    next_at = min(next_at, at)
                    continue
                budget.begin()
                self._in_flight.add(chat)
                self._pool.submit(self._carry, each, budget)
                started += 1
        return started, next_at

    def _carry(self, waiting: Waiting, budget: Budget) -> None:
        trip = Trip(spent=True, hold=_REST_AFTER_TROUBLE)
        try:
            trip = self._errands.run(waiting.id)
        except Unavailable as error:
            log.warning("A send couldn't be recorded, and may be repeated: %s", error)
        except Exception:
            log.exception("A send hit a bug")
        finally:
            with self._changed:
                budget.end(waiting.address, waiting.is_group, self._now(), spent=trip.spent, hold=trip.hold)
                self._in_flight.discard((waiting.channel, waiting.address))
                self._changed.notify_all()
            self._wake.set()

    def _run(self) -> None:
        while not self._stopping.is_set():
            self._wake.clear()
            try:
                _, next_at = self.dispatch()
            except Unavailable:
                self._stopping.wait(1)
            except Exception:
                log.exception("The courier hit a bug")
                self._stopping.wait(_REST_AFTER_TROUBLE)
            else:
                self._wake.wait(min(max(next_at - self._now(), 0.001), _LOOK_EVERY))
