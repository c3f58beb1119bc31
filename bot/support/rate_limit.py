import threading
from collections.abc import Callable, Hashable
from math import inf

_FEW_KEYS = 1000


class RateLimit:
    """Lets each key do something `burst` times at once, and then once `every` so many seconds."""

    def __init__(self, every: float, burst: int, now: Callable[[], float], *, start_spent: bool = False) -> None:
        self._every, self._burst, self._now = every, burst, now
        self._full_at: dict[Hashable, float] = {}  # when each key has its whole burst again
        self._unseen_full_at = now() + burst * every if start_spent else -inf
        self._prune_above = _FEW_KEYS
        self._lock = threading.RLock()

    def ready_at(self, who: Hashable) -> float:
        return self._full_at.get(who, self._unseen_full_at) - (self._burst - 1) * self._every

    def allows(self, who: Hashable) -> bool:
        return self.ready_at(who) <= self._now()

    def spend(self, who: Hashable) -> bool:
        """Count an action if it is allowed, and say whether it was."""
        with self._lock:
            if allowed := self.allows(who):
                self.count(who)
            return allowed

    def count(self, who: Hashable) -> None:
        """Count an action that has happened, allowed or not."""
        with self._lock:
            now = self._now()
            if len(self._full_at) > self._prune_above:
                self._full_at = {key: at for key, at in self._full_at.items() if at > now}
                self._prune_above = max(_FEW_KEYS, 2 * len(self._full_at))  # or a crowd would be sifted on every call
            self._full_at[who] = max(self._full_at.get(who, self._unseen_full_at), now) + self._every
