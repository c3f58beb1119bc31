"""Whether a provider is up. Webhooks are silent either way, so its API is asked."""

import threading
from collections.abc import Callable

from bot.messages import Fault, SendFailed

PROBE_EVERY_SECONDS = 5.0
PROBE_TIMEOUT_SECONDS = 3.0


class Health:
    def __init__(self, probe: Callable[[], object], now: Callable[[], float]) -> None:
        self._probe = probe
        self._now = now
        self._probing = threading.Lock()
        self._probed_at = float("-inf")
        self._up = True

    def is_up(self) -> bool:
        # While one thread waits on the provider, the others take the last answer.
        if self._probing.acquire(blocking=False):
            try:
                if abs(self._now() - self._probed_at) >= PROBE_EVERY_SECONDS:
                    self._up = self._answers()
                    self._probed_at = self._now()
            finally:
                self._probing.release()
        return self._up

    def _answers(self) -> bool:
        try:
            self._probe()
        except SendFailed as failure:
            return failure.fault is Fault.SLOW_DOWN
        return True
