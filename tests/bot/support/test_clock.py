import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.support.clock import BELIEVED_AFTER, JUMP_AFTER, SteadyClock
from storage.heartbeats import LONGEST_GAP
from tests.fakes.clock import FakeClock


class Machine:
    def __init__(self):
        self.wall, self.monotonic = FakeClock(), FakeClock(0)
        self.clock = SteadyClock(self.wall, self.monotonic)

    def passes(self, seconds, step=0):
        """Returns how far the bot's time moved."""
        before = self.clock()
        self.wall.advance(seconds + step)
        self.monotonic.advance(seconds)
        return self.clock() - before


@given(st.lists(st.tuples(st.floats(0, 100), st.floats(-40, 40) | st.floats(-1e6, 1e6))))
def test_time_runs_within_a_hundredth_of_true_or_jumps_far_enough_to_count_as_an_outage(history):
    machine = Machine()
    for seconds, step in history:
        moved = machine.passes(seconds, step)
        if moved <= LONGEST_GAP:
            assert moved == pytest.approx(seconds, rel=0.01, abs=1e-5 + seconds / 100)


@pytest.mark.parametrize("step", [-3600, -1, JUMP_AFTER - 1, 3600])
def test_it_comes_back_into_step(step):
    machine = Machine()
    machine.passes(0, step)
    machine.passes(101 * abs(step))
    assert machine.clock() == machine.wall()


def test_a_step_that_is_undone_leaves_no_trace():
    machine = Machine()
    machine.passes(1, -3600)
    machine.passes(1, 3600)
    machine.passes(2)
    assert machine.clock() == machine.wall()


def test_a_step_forward_is_believed_only_once_it_has_lasted():
    machine = Machine()
    machine.passes(0, 7200)
    assert machine.passes(BELIEVED_AFTER - 1) < BELIEVED_AFTER * 1.01
    machine.passes(1)
    assert machine.clock.read() == (machine.wall(), machine.wall())


def test_the_calendar_follows_a_correction_at_once_while_steady_time_runs_on():
    machine = Machine()
    machine.passes(0, 7200)
    machine.passes(BELIEVED_AFTER)
    assert machine.passes(10, -7200) == pytest.approx(9.9)
    assert machine.clock.read().calendar == machine.wall()
