import gc
import threading
import weakref
from contextlib import suppress
from queue import Empty, SimpleQueue

import pytest

from bot.support import garbage


class Cycle:
    def __init__(self):
        self.own = self


def watch(cycle):
    """Returns a queue that gets the thread which collects it."""
    collected = SimpleQueue()
    weakref.finalize(cycle, lambda: collected.put(threading.current_thread()))
    return collected


def step():
    """Waits for young garbage to be collected, and returns the thread that did it."""
    for _ in range(20):  # a step that comes while the cycle is being made makes it old
        with suppress(Empty):
            return watch(Cycle()).get(timeout=0.5)
    pytest.fail("nothing was collected")


@pytest.fixture(autouse=True)
def quick_steps(monkeypatch):
    monkeypatch.setattr(garbage, "_EVERY", 0.001)


def test_young_garbage_goes_at_once_and_old_garbage_in_the_end(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(garbage, "monotonic", lambda: now[0])
    with garbage.collecting():
        kept = Cycle()
        old = watch(kept)
        step()
        del kept
        step()
        assert old.empty()
        now[0] += 3600
        assert old.get(timeout=10)
    assert gc.isenabled()


def test_no_finalizer_runs_on_the_main_thread_where_it_would_swallow_a_signal():
    with garbage.collecting():
        assert step() is not threading.main_thread()
