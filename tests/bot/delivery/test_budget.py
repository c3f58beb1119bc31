import random

import pytest

from bot.delivery.budget import Budget
from bot.traits import Ceiling, Pace, Traits
from tests.fakes.clock import FakeClock

TRAITS = Traits("t", "T", 1, 1, 1, private_pace=(Pace(1),), group_pace=(Pace(1), Pace(3.53, 3)), ceiling=Ceiling(30, 1))


def most_in(times, seconds):
    return max(sum(start <= time < start + seconds - 1e-6 for time in times) for start in times)


@pytest.mark.parametrize("restarts", [0, 0.1])
def test_a_group_never_gets_more_than_twenty_a_minute_even_across_restarts(restarts):
    dice, clock, sent = random.Random(1), FakeClock(), []
    budget = Budget(TRAITS, clock)
    for _ in range(300):
        clock.now = max(clock() + dice.choice([0] * 20 + [15]), budget.chat_ready_at("crew", True))
        budget.begin()
        budget.end("crew", True, spent=True, hold=0)
        sent.append(clock())
        if dice.random() < restarts:
            budget = Budget(TRAITS, clock)
    assert most_in(sent, 1) == 1
    assert most_in(sent, 60) == 19


def test_boards_leave_part_of_the_ceiling_for_prompts():
    clock, counts = FakeClock(), []
    budget = Budget(TRAITS, clock)
    clock.advance(5)
    for urgent in (False, True):
        counts.append(0)
        while budget.channel_ready_at(urgent=urgent) <= clock():
            budget.begin()
            budget.end(str(sum(counts)), False, spent=True, hold=0)
            counts[-1] += 1
    assert counts == [27, 3]
    assert budget.channel_ready_at(urgent=True) == clock() + 1


def test_a_hold_keeps_only_its_own_chat_waiting():
    clock = FakeClock()
    budget = Budget(TRAITS, clock)
    clock.advance(5)
    for address, hold in (("dee", 30), ("mo", 10)):
        budget.begin()
        budget.end(address, False, spent=True, hold=hold)
    assert budget.chat_ready_at("dee", False) == clock() + 30
    assert budget.chat_ready_at("nia", False) <= clock()
