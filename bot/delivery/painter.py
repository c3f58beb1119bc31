"""Painting pictures, on a thread of its own. Most of the work is done without holding the GIL."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from bot.registry import pictures
from bot.support.foreground import ForegroundGate
from bot.support.scenes import Scene

_KEPT = 16  # a Classic table or a bracket is the same in every chat


class Painter:
    """The thread that paints. It holds the foreground, so screens that can wait stay in the outbox to be replaced."""

    def __init__(self, gate: ForegroundGate) -> None:
        self._gate = gate
        self._thread = ThreadPoolExecutor(1, "paint")
        self._cached = lru_cache(maxsize=_KEPT)(pictures.paint)

    def submit(self, scene: Scene, locale: str) -> Future[bytes]:
        return self._thread.submit(self._paint, scene, locale)

    def close(self) -> None:
        self._thread.shutdown()

    def _paint(self, scene: Scene, locale: str) -> bytes:
        with self._gate.foreground():
            return self._cached(scene, locale)
