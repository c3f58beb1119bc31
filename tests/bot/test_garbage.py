import gc
import weakref

from bot.support import garbage


class Cycle:
    def __init__(self):
        self.own = self


def test_young_garbage_goes_at_once_and_old_garbage_in_the_end(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(garbage, "monotonic", lambda: now[0])
    with garbage.collecting() as collect:
        kept = Cycle()
        young, old = weakref.ref(Cycle()), weakref.ref(kept)
        collect()
        del kept
        collect()
        assert (young() is None, old() is None) == (True, False)
        now[0] += 3600
        collect()
        assert old() is None
    assert gc.isenabled()
