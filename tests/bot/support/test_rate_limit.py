from bot.support.rate_limit import RateLimit
from tests.fakes.clock import FakeClock


def test_a_burst_is_allowed_and_then_one_each_interval():
    clock = FakeClock()
    limit = RateLimit(every=2, burst=3, now=clock)
    assert [limit.spend("dee") for _ in range(5)] == [True, True, True, False, False]
    assert limit.allows("mo")
    clock.advance(2)
    assert [limit.spend("dee") for _ in range(2)] == [True, False]


def test_one_that_starts_spent_makes_everyone_wait_an_interval():
    clock = FakeClock()
    assert RateLimit(every=2, burst=3, now=clock, start_spent=True).ready_at("dee") == clock() + 2


def test_what_is_counted_past_the_limit_is_waited_off():
    clock = FakeClock()
    limit = RateLimit(every=2, burst=1, now=clock)
    for _ in range(3):
        limit.count("dee")
    assert limit.ready_at("dee") == clock() + 6


def test_it_forgets_those_who_are_no_longer_held_back_and_sifts_a_crowd_seldom():
    clock = FakeClock()
    limit, sifted = RateLimit(every=2, burst=1, now=clock), 0
    for who in range(5000):
        before = limit._full_at
        limit.count(who)
        sifted += limit._full_at is not before
    assert (sifted, limit.allows(0)) == (3, False)
    for who in range(5000, 10_000):
        clock.advance(1)
        limit.count(who)
    assert len(limit._full_at) <= 1001
