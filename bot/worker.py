"""How a thinking process starts. It is apart from the rest so that the process imports little but the engine."""

import multiprocessing
import os
import signal
import threading


def prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
