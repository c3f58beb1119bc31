"""How long a table waits for hard's move after asking, with reviews queued, on an idle machine and a pegged one."""

import os
import queue
import statistics
import subprocess
import sys
import time
from functools import partial
from types import SimpleNamespace

from bot.games.street.computer import choose_quickly, choose_turn
from bot.runtime.ai_pool import AiPool, process_pool
from bot.table.transaction import AiJob
from engine import street
from engine.review import review
from tests.bench.bench_review import play, staller

MOVES = 30
REVIEWS = 5
BETWEEN_MOVES = 0.2  # seconds


def measure(pool, name):
    arrived, waits, fallbacks = queue.Queue(), [], []

    def fall_back(stored):
        fallbacks.append(stored)
        return choose_quickly("hard", stored)

    for number in range(MOVES):
        record = street.new_record(f"{name} {number}", 2, 0, street.Rules())
        stored, started = street.to_json(street.replay(record).state), time.monotonic()
        think = partial(choose_turn, "hard", stored, record)
        pool.submit(AiJob(record["seed"], think, lambda _, moves: arrived.put(moves), partial(fall_back, stored)))
        arrived.get()
        waits.append(time.monotonic() - started)
        time.sleep(BETWEEN_MOVES)
    print(
        f"{name}: median {statistics.median(waits):.2f} s, at most {max(waits):.2f} s;"
        f" {len(fallbacks)} of {MOVES} moves were medium's",
        flush=True,
    )


def main():
    pool, spinners = AiPool(SimpleNamespace(run_in_background=lambda job: job(None)), process_pool), []
    slow = partial(review, play("pool", [staller] * 2), 0)
    try:
        for number in range(REVIEWS):
            pool.submit(AiJob(f"review {number}", slow, lambda *_: None))
        measure(pool, "idle")
        spinners = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2 * os.cpu_count())]
        measure(pool, "pegged")
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()
        pool.close()
