import math
from concurrent.futures import ThreadPoolExecutor

from bot.support.foreground import ForegroundGate
from tests.fakes.telegram_rig import eventually


def test_a_job_stands_aside_until_the_last_tap_is_through():
    gate, order, asked = ForegroundGate(patience=60), [], []
    wait_left = gate.wait_left
    gate.wait_left = lambda until: asked.append(until) or wait_left(until)

    def job():
        with gate.background():
            order.append("job")

    with ThreadPoolExecutor(1) as pool, gate.foreground():
        with gate.foreground():
            pool.submit(job)
        asked.clear()
        eventually(lambda: len(asked) > 5)
        order.append("tap")
    assert order == ["tap", "job"]


def test_neither_a_stuck_tap_nor_a_stuck_job_holds_up_a_job_for_ever():
    gate = ForegroundGate(patience=0.01)
    with gate.foreground(), gate.background(), gate.background():
        assert gate.wait_left(until=math.inf) > 0
    eventually(lambda: gate.wait_left(until=math.inf) == 0)
