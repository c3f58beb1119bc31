"""How fast one channel may be written to. A send is counted when it ends, so network delay can't bunch them up."""

import math
from collections import deque

from bot.traits import Pace, Traits

AT_ONCE = 16
_SPARE_AT_ONCE = 12
_SPARE_SHARE = 0.9  # of the ceiling; the rest is kept for prompts and answers
_TIDY_ABOVE = 20_000


class Budget:
    """Not thread-safe. It starts empty, because the last process may have spent everything a moment ago."""

    def __init__(self, traits: Traits, now: float) -> None:
        self._traits, self._born = traits, now
        self._paid_until: dict[tuple[str, Pace], float] = {}
        self._held_until: dict[str, float] = {}
        self._ended = deque([now] * (traits.ceiling.count if traits.ceiling else 0))
        self._in_flight = 0

    def channel_ready_at(self, *, urgent: bool) -> float:
        ceiling = self._traits.ceiling
        if self._in_flight >= (AT_ONCE if urgent else _SPARE_AT_ONCE):
            return math.inf
        if ceiling is None:
            return 0
        room = (ceiling.count if urgent else math.ceil(ceiling.count * _SPARE_SHARE)) - self._in_flight
        return self._ended[-room] + ceiling.seconds if room > 0 else math.inf

    def chat_ready_at(self, address: str, is_group: bool) -> float:
        paced = (self._paid(address, pace) - (pace.burst - 1) * pace.every for pace in self._paces(is_group))
        return max([self._held_until.get(address, 0), *paced])

    def begin(self) -> None:
        self._in_flight += 1

    def end(self, address: str, is_group: bool, now: float, *, spent: bool, hold: float) -> None:
        self._in_flight -= 1
        if hold:
            self._held_until[address] = now + hold
        if not spent:
            return
        if self._ended:
            self._ended.popleft()
            self._ended.append(now)
        for pace in self._paces(is_group):
            self._paid_until[address, pace] = max(self._paid(address, pace), now) + pace.every
        if len(self._paid_until) + len(self._held_until) > _TIDY_ABOVE:
            self._paid_until = {key: until for key, until in self._paid_until.items() if until > now}
            self._held_until = {key: until for key, until in self._held_until.items() if until > now}

    def _paces(self, is_group: bool) -> tuple[Pace, ...]:
        return self._traits.group_pace if is_group else self._traits.private_pace

    def _paid(self, address: str, pace: Pace) -> float:
        return self._paid_until.get((address, pace), self._born + pace.burst * pace.every)
