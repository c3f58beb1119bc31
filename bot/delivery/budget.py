"""How fast one channel may be written to. A send is counted when it ends, so network delay can't bunch them up."""

import math
from collections import deque
from collections.abc import Callable

from bot.support.rate_limit import RateLimit
from bot.traits import Traits

AT_ONCE = 16
_NON_URGENT_AT_ONCE = 12
_NON_URGENT_SHARE = 0.9  # of the ceiling; the rest is kept for prompts and answers


class Budget:
    """One channel's rate limits. It isn't thread-safe, and starts spent, as the last process may have used it all."""

    def __init__(self, traits: Traits, now: Callable[[], float]) -> None:
        self._ceiling, self._now = traits.ceiling, now
        self._limits = {
            is_group: [RateLimit(pace.every, pace.burst, now, start_spent=True) for pace in paces]
            for is_group, paces in ((False, traits.private_pace), (True, traits.group_pace))
        }
        self._held_until: dict[str, float] = {}  # by address, as the platform asked
        self._ended = deque([now()] * (traits.ceiling.count if traits.ceiling else 0))
        self._in_flight = 0

    @property
    def is_full(self) -> bool:
        return self._in_flight >= AT_ONCE

    def channel_ready_at(self, *, urgent: bool) -> float:
        ceiling = self._ceiling
        if self._in_flight >= (AT_ONCE if urgent else _NON_URGENT_AT_ONCE):
            return math.inf
        if ceiling is None:
            return 0
        free = (ceiling.count if urgent else math.ceil(ceiling.count * _NON_URGENT_SHARE)) - self._in_flight
        return self._ended[-free] + ceiling.seconds if free > 0 else math.inf

    def chat_ready_at(self, address: str, is_group: bool) -> float:
        return max([self._held_until.get(address, 0), *(limit.ready_at(address) for limit in self._limits[is_group])])

    def begin(self) -> None:
        self._in_flight += 1

    def end(self, address: str, is_group: bool, *, spent: bool, hold: float) -> None:
        now = self._now()
        self._in_flight -= 1
        if hold:
            self._held_until = {key: at for key, at in self._held_until.items() if at > now} | {address: now + hold}
        if not spent:
            return
        if self._ended:
            self._ended.popleft()
            self._ended.append(now)
        for limit in self._limits[is_group]:
            limit.count(address)
