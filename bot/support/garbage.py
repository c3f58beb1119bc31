"""Collecting garbage in short steps.

Python collects when the number of objects has grown. A busy process replaces objects without growing, so by then
nearly all are new, and looking at them stalls every table for a tenth of a second.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

EVERY = 0.1  # seconds
_ALL_EVERY = 600.0  # this stalls too, and finds little


@contextmanager
def collecting() -> Iterator[Callable[[], None]]:
    """Take over from Python's own collector. The caller must call what this yields `EVERY` so often."""
    all_at = monotonic() + _ALL_EVERY

    def collect() -> None:
        nonlocal all_at
        if monotonic() < all_at:
            gc.collect(1)
        else:
            gc.collect()
            all_at = monotonic() + _ALL_EVERY

    gc.freeze()  # the libraries, which are never garbage
    gc.disable()
    try:
        yield collect
    finally:
        gc.enable()
