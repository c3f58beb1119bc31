"""Collecting garbage in short steps.

Python collects when the number of objects has grown. A busy process replaces objects without growing, so by then
nearly all are new, and looking at them stalls every table for a tenth of a second.
"""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

_EVERY = 0.1  # seconds
_ALL_EVERY = 600.0  # this stalls too, and finds little


@contextmanager
def collecting() -> Iterator[None]:
    """Take over from Python's own collector."""
    stopping = threading.Event()
    # Not on the main thread, where a finalizer would swallow the exception that a signal raises.
    collector = threading.Thread(target=_collect, args=(stopping,), name="garbage", daemon=True)
    gc.freeze()  # the libraries, which are never garbage
    gc.disable()
    try:
        collector.start()
        yield
    finally:
        stopping.set()
        gc.enable()


def _collect(stopping: threading.Event) -> None:
    all_at = monotonic() + _ALL_EVERY
    while not stopping.wait(_EVERY):
        if monotonic() < all_at:
            gc.collect(1)
        else:
            gc.collect()
            all_at = monotonic() + _ALL_EVERY
