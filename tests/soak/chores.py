"""Background work that ends with the soak, and whose own bugs fail it."""

import threading
import traceback
from concurrent.futures import ThreadPoolExecutor


class Chores:
    def __init__(self):
        self.crashes = []
        self._over = threading.Event()
        self._pool = ThreadPoolExecutor(64, "soak")

    def soon(self, job, *arguments, after=0):
        def run():
            if not self._over.wait(after):
                job(*arguments)

        self._submit(run)

    def every(self, seconds, job):
        def run():
            while not self._over.wait(seconds):
                job()

        self._submit(run)

    def close(self):
        self._over.set()
        self._pool.shutdown(cancel_futures=True)

    def _submit(self, run):
        def guarded():
            try:
                run()
            except Exception:
                self.crashes.append(traceback.format_exc())

        try:
            self._pool.submit(guarded)
        except RuntimeError:
            if not self._over.is_set():
                raise
