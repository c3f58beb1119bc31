"""The bot's two times: a steady one for durations, and the calendar's for dates and hours of the day."""

import logging
import sys
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

log = logging.getLogger(__name__)

SLEW = 0.01
JUMP_AFTER = 30.0  # a smaller gap to the machine's clock is closed by slewing
BELIEVED_AFTER = 900.0  # a step forward that is undone sooner rings nothing and deletes nothing


class Reading(NamedTuple):
    steady: float
    calendar: float  # the machine's clock, but never ahead of the steady time


def _uptime() -> float:
    """Return seconds that nobody can set. On Linux they include a laptop's sleep."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.monotonic()


class SteadyClock:
    """Gives Unix time that never goes back.

    It closes a gap to the machine's clock by running 1% slow or fast, and jumps only when it has long been far behind.
    """

    def __init__(self, wall: Callable[[], float] = time.time, monotonic: Callable[[], float] = _uptime) -> None:
        self._wall, self._monotonic = wall, monotonic
        self._lock = threading.Lock()
        self._time, self._read_at = wall(), monotonic()
        self._lead = 0.0
        self._behind_since = self._read_at
        self.steps_forward = 0  # of the machine's clock. Each may have been a pause in which no move could arrive

    def __call__(self) -> float:
        return self.read().steady

    def read(self) -> Reading:
        with self._lock:
            wall, read_at = self._wall(), self._monotonic()
            elapsed, self._read_at = max(0, read_at - self._read_at), read_at
            steady, slack = self._time + elapsed, elapsed * SLEW
            step = wall - steady + self._lead
            if step > JUMP_AFTER:
                self.steps_forward += 1
            if step > JUMP_AFTER or wall - steady <= JUMP_AFTER:
                self._behind_since = read_at
            if read_at - self._behind_since >= BELIEVED_AFTER:
                now = wall
            else:
                now = min(max(wall, steady - slack), steady + slack)
            self._time, self._lead = now, now - wall
        if step < -JUMP_AFTER and now - wall > JUMP_AFTER:
            log.warning("%s", ahead_by(now - wall))
        elif step > JUMP_AFTER and wall - now > JUMP_AFTER:
            log.warning(
                "This machine's clock has jumped %.0f seconds ahead. The bot will follow if that lasts %.0f minutes.",
                wall - now,
                BELIEVED_AFTER / 60,
            )
        return Reading(now, min(now, wall))

    def catch_up(self, stored: float) -> None:
        """Move on to a time that an earlier process or another copy has already reached."""
        if stored > self():
            with self._lock:
                self._time = max(self._time, stored)


def ahead_by(seconds: float) -> str:
    return (
        f"This machine's clock is {seconds:.0f} seconds behind the bot's: it was set back, or another copy's is ahead. "
        "Nights, seasons and days follow the machine's clock, so check that it is right. Turn clocks are not affected."
    )
