class FakeClock:
    """Unix time that moves only when a test says so. Call it to read it, like `time.time`."""

    def __init__(self, now=1_800_000_000.0):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds
