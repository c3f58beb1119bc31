import os
import queue
import signal
from concurrent.futures import BrokenExecutor, Executor, Future

import pytest

from bot.runtime.ai_pool import PATIENCE, PROCESSES, AiPool, process_pool
from bot.table.transaction import AiJob

STUCK = 30  # seconds, reached only if a test fails


class NoRooms:
    def run_in_background(self, job):
        return job(None)


class Unfinished(Future):
    """A wait with a limit runs out at once."""

    def result(self, timeout=None):
        return super().result(None if timeout is None else 0)


class Workers(Executor):
    """They finish a job at once, unless it thinks "slow" or "crash"."""

    def __init__(self, stalled):
        self.stalled, self.mine = stalled, []

    def submit(self, think):
        future = Unfinished()
        if think() == "crash":
            future.set_exception(BrokenExecutor())
        elif think() == "slow" or not all(each.done() for each in self.mine[-PROCESSES:]):
            self.mine.append(future)
            self.stalled.put(future)
        else:
            future.set_result(think())
        return future

    def shutdown(self):
        for future in self.mine:
            if not future.done():
                future.set_exception(BrokenExecutor())


class Rig:
    def __init__(self, new_pool=None, clock=lambda: 0.0):
        self.stalled, self.outcomes, self.asked = queue.Queue(), queue.Queue(), 0
        self.pool = AiPool(NoRooms(), new_pool or (lambda: Workers(self.stalled)), clock)

    def ask(self, think, fallback=None):
        self.asked += 1
        self.pool.submit(AiJob(str(self.asked), think, lambda _, outcome: self.outcomes.put(outcome), fallback))

    def move(self, thought):
        self.ask(lambda: thought, lambda: "cheap")
        return self.outcomes.get(timeout=STUCK)


@pytest.fixture
def rig():
    made = Rig()
    yield made
    made.pool.close()


def test_a_search_that_ends_in_time_is_played(rig):
    assert rig.move("deep") == "deep"


def test_a_late_search_gives_way_to_the_fallback_and_is_never_played(rig):
    assert rig.move("slow") == "cheap"
    rig.stalled.get_nowait().set_result("late")
    assert rig.move("deep") == "deep"
    assert rig.outcomes.empty()


def test_no_search_is_queued_behind_those_given_up_on(rig):
    assert {rig.move("slow") for _ in range(PROCESSES + 3)} == {"cheap"}
    assert rig.stalled.qsize() == PROCESSES


def test_time_spent_in_the_queue_counts():
    rig = Rig(clock=iter([0.0, PATIENCE]).__next__)
    assert rig.move("deep") == "cheap"
    rig.pool.close()


def test_reviews_neither_hold_up_a_move_nor_take_its_process(rig):
    for _ in range(PROCESSES + 1):
        rig.ask(lambda: "slow")
    review = rig.stalled.get(timeout=STUCK)
    assert rig.move("deep") == "deep"
    review.set_result("reviewed")
    assert rig.outcomes.get(timeout=STUCK) == "reviewed"


def test_a_move_outlives_its_process(rig, caplog):
    assert rig.move("crash") == "cheap"
    assert "process died" in caplog.text
    assert rig.move("deep") == "deep"


@pytest.mark.slow
def test_closing_does_not_wait_for_a_real_process_to_finish():
    rig = Rig(process_pool)
    rig.ask(os.getpid)
    worker = rig.outcomes.get(timeout=STUCK)
    rig.ask(signal.pause)
    rig.pool.close()
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)
