"""The keys of guests who were just made, for a retry whose first answer was lost, and its cookie with it."""

import threading
from collections.abc import Callable

_SECONDS = 120
_SHORTEST_ID = 16  # a shorter one could be guessed by someone else at that address


class NewKeys:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now, self._lock = now, threading.Lock()
        self._keys: dict[tuple[str, str], tuple[str, float]] = {}

    def keep(self, address: str, request_id: str, key: str) -> None:
        with self._lock:
            now = self._now()
            self._keys = {each: kept for each, kept in self._keys.items() if kept[1] > now}
            if len(request_id) >= _SHORTEST_ID:
                self._keys[address, request_id] = key, now + _SECONDS

    def get(self, address: str, request_id: str) -> str:
        key, until = self._keys.get((address, request_id), ("", 0))
        return key if until > self._now() else ""
