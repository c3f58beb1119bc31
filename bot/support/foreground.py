"""Putting the work between a tap and the next prompt first, since the interpreter serves threads in no order."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_HAND_OVER = 0.002  # for the next thread on the way to take up the work
_STUCK_AFTER = 10  # times the patience; then a job no longer waits for those ahead of it


class ForegroundGate:
    def __init__(self, patience: float = 0.05) -> None:
        self.patience = patience  # the longest that the next job in line stands aside, so nothing starves
        self._lock, self._one_at_a_time = threading.Lock(), threading.Lock()
        self._holders, self._clear_at, self._job_began = 0, 0.0, 0.0

    @contextmanager
    def foreground(self) -> Iterator[None]:
        """Hold the foreground. It never waits, and any number of threads can hold it."""
        with self._lock:
            self._holders += 1
        try:
            yield
        finally:
            with self._lock:
                self._clear_at = time.monotonic() + _HAND_OVER
                self._holders -= 1

    @contextmanager
    def background(self) -> Iterator[None]:
        """Run a short job that nobody is waiting on. They go one at a time, so a tap meets one at most."""
        longest = _STUCK_AFTER * self.patience
        stuck = self._one_at_a_time.locked() and time.monotonic() - self._job_began > longest
        if alone := not stuck and self._one_at_a_time.acquire(timeout=longest):
            self._job_began = time.monotonic()
        until = time.monotonic() + self.patience
        try:
            while wait := self.wait_left(until):
                time.sleep(wait)
            yield
        finally:
            if alone:
                self._one_at_a_time.release()

    def wait_left(self, until: float) -> float:
        """Return the seconds to stand aside before asking again, for one whose patience ends at that monotonic time."""
        now = time.monotonic()
        return max(0, min(_HAND_OVER if self._holders else self._clear_at - now, until - now))
