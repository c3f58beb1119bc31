"""Answers that are kept for a few seconds, so that however many ask, each is worked out rarely."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

KEPT_SECONDS = 5.0

T = TypeVar("T")


class Recent(Generic[T]):
    """It holds only what was worked out in the last few seconds. Threads may share it, since it is replaced whole."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[float, T]] = {}

    def get(self, key: Hashable, now: float, work_out: Callable[[], T]) -> T:
        kept = {each: entry for each, entry in self._kept.items() if 0 <= now - entry[0] < KEPT_SECONDS}
        if key not in kept:
            self._kept = kept = kept | {key: (now, work_out())}
        return kept[key][1]
