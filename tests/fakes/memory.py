class FakeMemory:
    """A channel's `Memory`, for tests of a channel on its own."""

    def __init__(self, clock):
        self._clock = clock
        self._kept = {}

    def get(self, key):
        value, until = self._kept.get(key, (None, None))
        return value if until is None or self._clock() < until else None

    def put(self, key, value, keep_for=None):
        self._kept[key] = (value, None if keep_for is None else self._clock() + keep_for)
