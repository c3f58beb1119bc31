"""Of the day's 1,000 messages, 100 are kept for people without a seat. Each of two players needs 32, or 48 in all."""

import math

import pytest

from bot.billing import admission, bill, shares
from bot.billing.alerts import Shortage
from bot.table.chips import day_of
from storage import spending
from tests.unit import config


def spend(unit, account, messages):
    spending.count(unit.uow.db, day_of(unit.uow.calendar), {account: messages})


def shortage(unit, table, check=admission.check_daily_limit, who=None):
    try:
        check(unit.uow, table, who or table.humans)
    except admission.TurnedAway as refusal:
        return refusal.shortage
    return None


@pytest.mark.parametrize(
    ("people", "account", "most", "expected"),
    [
        (2, bill.TOTAL, 900 - 2 * 48, Shortage.DAY),
        (1, bill.TOTAL, 900 - 32, Shortage.DAY),
        (2, shares.of_person(1000, 2).account, 150 - 32, Shortage.PERSON),
        (1, shares.of_person_solo(1000, 1).account, 100 - 32, Shortage.PERSON),
        (1, shares.SOLO, 200 - 32, Shortage.SOLO),
    ],
)
def test_a_game_begins_only_if_it_fits_every_account(unit, people, account, most, expected):
    table = unit.lobby(people, channel="paid")
    spend(unit, account, most)
    assert shortage(unit, table) is None
    spend(unit, account, 1)
    assert shortage(unit, table) is expected
    unit.wait(86_400)
    assert shortage(unit, table) is None


def test_players_whose_messages_are_free_are_never_turned_away(unit):
    spend(unit, bill.TOTAL, 1000)
    assert shortage(unit, unit.lobby(2)) is None


def test_friends_and_someone_waiting_for_them_need_none_of_the_solo_share(unit):
    spend(unit, shares.SOLO, 250)
    alone = unit.lobby(1, channel="paid")
    assert shortage(unit, alone, admission.check_seat, alone.members[0]) is None
    assert shortage(unit, unit.lobby(2, channel="paid")) is None


def test_a_match_under_way_may_run_over_a_share_as_far_as_its_ceiling(unit):
    table, account = unit.lobby(2, channel="paid"), shares.of_person(1000, 1).account
    spend(unit, account, 200 - 32)
    assert admission.why_not_deal(unit.uow, table, table.humans)
    assert not admission.why_not_deal(unit.uow, table, table.humans, under_way=True)
    spend(unit, account, 1)
    assert admission.why_not_deal(unit.uow, table, table.humans, under_way=True)


def test_a_round_in_play_holds_messages_back_until_it_is_left_alone_for_ten_minutes(unit):
    table = unit.dealt(2, channel="paid")
    assert admission.spare_messages(unit.uow) == 900 - 2 * 48
    assert admission.spare_messages(unit.uow, apart_from=table.humans) == 900
    unit.wait(600)
    assert admission.spare_messages(unit.uow) == 900


def test_a_bulletin_may_not_take_what_a_round_needs_to_finish(unit):
    table = unit.dealt(2, channel="paid")
    spend(unit, bill.TOTAL, 900 - 2 * 32 - 1)
    assert [admission.can_spare(unit.uow, table.id, messages) for messages in (1, 2)] == [True, False]


def test_with_no_limit_a_person_still_has_a_share(unit):
    unit.uow.config = config(daily_limit=None)
    table = unit.lobby(2, channel="paid")
    spend(unit, shares.of_person(None, 1).account, 500)
    assert admission.spare_messages(unit.uow) == math.inf
    assert shortage(unit, table) is Shortage.PERSON
