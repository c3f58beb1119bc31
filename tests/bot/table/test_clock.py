import pytest

from bot.table.clock import ClockState, TurnClock, Undeliverable


def asked(seconds=35):
    return TurnClock("1.0", member=1, chat=1, ask=1, asked_at=100, seconds=seconds)


def running(seconds=35):
    clock = asked(seconds)
    clock.start(110, "7", taken_at=109)
    return clock


def test_it_runs_from_the_prompt_and_not_from_the_start_of_the_turn():
    assert (asked().state, asked().deadline) == (ClockState.PROMPTING, None)
    assert (running().state, running().deadline) == (ClockState.RUNNING, 145)


def test_a_prompt_that_only_the_page_has_can_move_to_the_chat():
    clock = asked()
    clock.offer(3, on_page_until=105)
    assert (clock.state, clock.deadline) == (ClockState.ON_PAGE, None)
    clock.move_to_chat()
    assert clock.state is ClockState.PROMPTING


@pytest.mark.parametrize(("receipt_at", "deadline"), [(112, 147), (200, 160)])
def test_it_runs_from_the_receipt_or_from_the_end_of_the_wait_for_one(receipt_at, deadline):
    clock = asked()
    clock.start(110, wait=15)
    clock.confirm(receipt_at)
    assert clock.deadline == deadline


def test_a_receipt_does_not_start_a_stopped_clock():
    clock = asked()
    clock.confirm(110)
    assert clock.deadline is None


@pytest.mark.parametrize(("whole_turn", "used", "left"), [(35, 15, 20), (35, 33, 10), (35, 99, 10), (5, 4, 5)])
def test_a_stop_keeps_the_time_left_and_at_least_ten_seconds_of_it(whole_turn, used, left):
    clock = running(whole_turn)
    clock.stop(110 + used, ask=2, whole_turn=whole_turn)
    assert clock.deadline is None
    clock.start(1000)
    assert clock.deadline == 1000 + left


def test_a_stop_before_the_wait_for_a_receipt_is_over_adds_no_time():
    clock = asked()
    clock.start(110, wait=15)
    clock.stop(111, ask=2, whole_turn=35)
    assert clock.seconds == 35


def test_a_reset_gives_a_whole_turn():
    clock = running()
    clock.reset(140, ask=2, whole_turn=35)
    assert (clock.state, clock.seconds, clock.ask) == (ClockState.PROMPTING, 35, 2)


def test_a_lost_prompt_stops_it_and_is_overdue_two_minutes_after_it_was_first_owed():
    clock = running()
    clock.lose_prompt(35)
    assert (clock.deadline, clock.overdue_at) == (None, 220)
    clock.mark_overdue()
    assert clock.overdue_at is None


def test_only_a_player_with_no_timer_becomes_slow():
    assert running().overdue_at is None
    clock = running(seconds=None)
    assert (clock.deadline, clock.overdue_at, clock.is_slow) == (None, 230, False)
    clock.mark_overdue()
    assert clock.is_slow


def test_a_held_clock_neither_runs_out_nor_becomes_overdue():
    clock = running()
    clock.hold(5000)
    assert (clock.state, clock.deadline, clock.overdue_at) == (ClockState.HELD, None, None)
    clock.release()
    assert clock.state is ClockState.RUNNING


def test_an_outage_puts_the_deadline_off_and_is_tested_by_only_three_prompts():
    clock = running()
    assert not clock.wait_out_outage(145)
    assert clock.deadline == 155
    waits = (119, 120, 599, 600, 3599, 3600, 99_999)
    assert [each for each in waits if clock.wait_out_outage(110 + each)] == [120, 600, 3600]


def test_a_failing_prompt_is_tried_three_more_times_and_the_last_leaves_time_to_answer():
    clock = asked()
    clock.give_up_on_prompt(200, wait=50)
    assert (clock.state, clock.undeliverable) == (ClockState.UNDELIVERABLE, Undeliverable(250, [205, 220, 240]))
    clock.note_resend(240)
    assert clock.undeliverable == Undeliverable(258, [])


def test_a_restart_buys_a_failing_prompt_no_new_tries():
    clock = asked()
    clock.give_up_on_prompt(200, wait=50)
    clock.note_resend(220)
    clock.reset(300, ask=2, whole_turn=35)
    assert clock.undeliverable == Undeliverable(315, [240])


def test_a_failing_prompt_is_cleared_by_its_receipt_and_not_by_being_taken():
    clock = asked()
    clock.give_up_on_prompt(200, wait=50)
    clock.start(205, wait=15)
    assert clock.undeliverable
    clock.confirm(206)
    assert (clock.undeliverable, clock.overdue) == (None, False)


def test_typed_moves_are_dated_from_the_first_prompt_and_then_from_the_last_that_counted():
    clock = running()
    clock.start(120, taken_at=119)
    assert clock.prompted_at == 109
    clock.doubt("7h")
    clock.accept(125)
    clock.accept(115)
    assert (clock.prompted_at, clock.late_line) == (125, "")
