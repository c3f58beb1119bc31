"""Background work that ends with the soak, and whose own bugs fail it."""

import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor


class Chores:
    def __init__(self):
        self.crashes = []
        self.longest_wait = 0  # of a job for a thread, in seconds
        self._over = threading.Event()
        self._pool = ThreadPoolExecutor(512, "soak")  # made as needed; a tap holds one while the bot is away

    def soon(self, job, *arguments, after=0):
        asked_at = time.monotonic()

        def run():
            self.longest_wait = max(self.longest_wait, time.monotonic() - asked_at)
            if not self._over.wait(after):
                job(*arguments)

        self._submit(run)

    def every(self, seconds, job):
        def run():
            while not self._over.wait(seconds):
                job()

        self._submit(run)

    def apart(self, job):
        """One that ends by itself, and would hold a place in the pool until then."""
        threading.Thread(target=self._guarded, args=(job,), daemon=True).start()

    def close(self):
        self._over.set()
        self._pool.shutdown(cancel_futures=True)

    def _guarded(self, run):
        try:
            run()
        except Exception:
            self.crashes.append(traceback.format_exc())

    def _submit(self, run):
        try:
            self._pool.submit(self._guarded, run)
        except RuntimeError:
            if not self._over.is_set():
                raise
