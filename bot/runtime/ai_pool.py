"""Computer players choose their moves in other processes, so that a search never holds up a person's tap."""

import logging
import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

from bot.runtime import ai_worker
from bot.table.transaction import AiJob, Transactions
from storage.database import Unavailable

log = logging.getLogger(__name__)

PROCESSES = 2 if (os.cpu_count() or 1) > 2 else 1  # so that a core is left for taps
PATIENCE = 0.7  # seconds from asking until a job's fallback is used; the pause before a move has the rest of 3
TIME_TO_THINK = 0.2  # with less than this left, starting a search would only delay the next one


class _Processes(ProcessPoolExecutor):
    """A pool that shuts down without waiting for a job, which at idle priority on a busy machine could take minutes."""

    def __init__(self) -> None:
        started: list[SpawnProcess] = []

        def start(*args: Any, **kwargs: Any) -> SpawnProcess:
            started.append(multiprocessing.get_context("spawn").Process(*args, **kwargs))
            return started[-1]

        context = SpawnContext()
        context.Process = start  # type: ignore[assignment, misc]
        super().__init__(PROCESSES, context, ai_worker.prepare)
        self._started = started

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for process in self._started:
            if process.is_alive():
                process.kill()
        super().shutdown(wait, cancel_futures=cancel_futures)


def process_pool() -> Executor:
    return _Processes()


class _Lane:
    """A queue with processes of its own."""

    def __init__(self, new_pool: Callable[[], Executor], width: int) -> None:
        self.waiters = ThreadPoolExecutor(width, "ai")
        self._new_pool, self._width = new_pool, width
        self._pool: Executor | None = None  # made when first needed, since even an idle one costs a process
        self._running: list[Future[Any]] = []
        self._lock = threading.Lock()
        self._closed = False

    @property
    def is_full(self) -> bool:
        """Say whether every process is busy. A search that was given up on keeps its process until it is done."""
        with self._lock:
            return sum(not each.done() for each in self._running) >= self._width

    def think(self, job: AiJob, timeout: float | None) -> Any:
        pool = None
        try:
            with self._lock:
                if self._closed:
                    raise BrokenExecutor
                pool = self._pool = self._pool or self._new_pool()
                future = pool.submit(job.think)
                self._running = [future, *(each for each in self._running if not each.done())]
            return future.result(timeout)
        except BrokenExecutor:
            with self._lock:
                if self._pool is pool and not self._closed:
                    log.warning("A computer player's process died; starting another")
                    self._pool = None
            raise

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self.waiters.shutdown(wait=False, cancel_futures=True)
        if self._pool:
            self._pool.shutdown()
        self.waiters.shutdown()


class AiPool:
    """The computer's processes. A job with a fallback is always done in time. The rest queue apart, and may be lost."""

    def __init__(
        self, transactions: Transactions, new_pool: Callable[[], Executor], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._transactions, self._clock = transactions, clock
        self._urgent, self._slow = _Lane(new_pool, PROCESSES), _Lane(new_pool, 1)
        self._changed = threading.Condition()
        self._pending: set[str] = set()
        self._closed = False

    def submit(self, job: AiJob) -> None:
        with self._changed:
            if not self._closed and job.about not in self._pending:
                self._pending.add(job.about)
                lane = self._urgent if job.fallback else self._slow
                lane.waiters.submit(self._run, job, self._clock() + PATIENCE)

    def drain(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._pending)

    def close(self) -> None:
        with self._changed:
            self._closed = True  # an alarm may still fire
        self._urgent.close()
        self._slow.close()

    def _run(self, job: AiJob, deadline: float) -> None:
        try:
            outcome = self._outcome(job, deadline)
            self._transactions.run_in_background(lambda uow: job.act(uow, outcome))
        except BrokenExecutor:
            pass  # the lane has said so
        except Unavailable as error:
            log.warning("A computer's move has to wait for the database: %s", error)
        except Exception:
            log.exception("A computer player hit a bug")
        finally:
            with self._changed:
                self._pending.discard(job.about)
                self._changed.notify_all()

    def _outcome(self, job: AiJob, deadline: float) -> Any:
        if job.fallback is None:
            return self._slow.think(job, None)
        left = deadline - self._clock()
        if left < TIME_TO_THINK or self._urgent.is_full:
            return job.fallback()
        try:
            return self._urgent.think(job, left)
        except (TimeoutError, BrokenExecutor):
            return job.fallback()
