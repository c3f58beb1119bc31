import pytest

from bot.table import pauses
from bot.table.clock import TurnClock
from bot.table.events import Changed, Resumed
from bot.table.model import News
from storage.chats import FOREVER


@pytest.fixture
def table(unit):
    return unit.dealt(3, stake=100)


def pause_for(unit, table, seconds, *, resumed_by=None):
    """The host pauses."""
    pauses.pause(unit.uow, table, table.members[0].person_id)
    unit.wait(seconds)
    if resumed_by:
        pauses.resume(unit.uow, table, resumed_by.id)


def free(unit, table):
    return [pauses.is_free(unit.uow, table, member) for member in table.members]


def test_a_pause_stops_the_clock_and_puts_off_the_countdown(unit, table):
    now = unit.uow.now
    clock = table.clocks[1] = TurnClock("1.0", 1, 1, ask=0, asked_at=now, seconds=35, started_at=now - 15)
    table.next_at = now + 5
    pause_for(unit, table, 100, resumed_by=table.members[0])
    assert (clock.deadline, clock.seconds, table.next_at) == (None, 20, now + 105)
    assert [type(event) for event in unit.events] == [Changed, Resumed]


def test_five_minutes_are_shared_by_all_the_pauses_of_a_deal(unit, table):
    pause_for(unit, table, 200, resumed_by=table.members[0])
    assert pauses.may_pause(table)
    pause_for(unit, table, 60)
    assert pauses.budget_left(table, unit.uow.now) == 40
    unit.wait(40)
    pauses.resume(unit.uow, table, None)
    assert not pauses.may_pause(table)


def test_a_deal_has_three_pauses_and_the_next_has_its_own(unit, table):
    for _ in range(3):
        assert pauses.may_pause(table)
        pause_for(unit, table, 1, resumed_by=table.members[0])
    assert not pauses.may_pause(table)
    pauses.renew_budget(table, unit.uow.now)
    assert pauses.may_pause(table)


def test_a_lone_player_pauses_as_they_like(unit):
    table = unit.lobby(1)
    for _ in range(4):
        pause_for(unit, table, 1000, resumed_by=table.members[0])
    assert pauses.may_pause(table)


def test_a_long_pause_is_announced_once(unit, table):
    pause_for(unit, table, 0)
    due_at, announce = pauses.deadline(unit.uow, table)
    assert due_at == unit.uow.now + 600
    announce()
    assert unit.news == [News.LONG_PAUSE]
    assert pauses.deadline(unit.uow, table)[0] is None


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize(("seconds", "expected"), [(599, [False] * 3), (600, [False, True, True])])
def test_only_a_long_pause_frees_anyone_and_never_whoever_made_it(unit, table, seconds, expected, resumed):
    pause_for(unit, table, seconds, resumed_by=table.members[0] if resumed else None)
    assert free(unit, table) == expected


@pytest.mark.parametrize("resumed", [False, True])
def test_nor_does_it_free_whoever_handed_over_the_table(unit, table, resumed):
    pauses.hand_over(table, table.members[1].person_id)
    pause_for(unit, table, 600, resumed_by=table.members[0] if resumed else None)
    assert free(unit, table) == [False, False, True]


def test_afterwards_clocks_wait_for_the_absent_but_only_half_an_hour_for_whoever_paused(unit, table):
    pause_for(unit, table, 600, resumed_by=table.members[1])
    assert [each.absence.away_until for each in table.members] == [unit.uow.now + 1800, 0, FOREVER]


def test_playing_on_gives_up_the_way_out_once_nobody_is_away(unit, table):
    host, second, third = table.members
    pause_for(unit, table, 600, resumed_by=host)
    pauses.come_back(second)
    pauses.played_on(table, second, unit.uow.now)
    assert second.absence.may_go
    pauses.come_back(third)
    pauses.played_on(table, second, unit.uow.now)
    assert not second.absence.may_go


def test_someone_who_is_free_takes_their_stake_and_is_not_rated(unit, table):
    host, second, _ = table.members
    pause_for(unit, table, 600)
    for member in (host, second):
        pauses.let_go(unit.uow, table, member)
    assert (unit.chips(table), table.round.excused, unit.news) == ([900, 1000, 900], [second.id], [News.TOOK_STAKE])
