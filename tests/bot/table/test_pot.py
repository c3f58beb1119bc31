import pytest

from bot.table import pauses, pot


@pytest.fixture
def table(unit):
    return unit.dealt(3, stake=101)


def test_the_winner_is_paid_once_and_the_pot_stays_on_show(unit, table):
    assert unit.chips(table) == [899] * 3
    for winner in table.members:
        pot.award(unit.uow, table, winner)
    assert (unit.chips(table), table.pot.amount) == ([1202, 899, 899], 303)


def test_with_no_winner_the_stakes_go_back(unit, table):
    pot.award(unit.uow, table, None)
    assert unit.chips(table) == [1000] * 3


def test_a_pot_that_was_won_cannot_be_refunded_too(unit, table):
    pot.award(unit.uow, table, table.members[0])
    pot.refund(unit.uow, table)
    assert unit.chips(table) == [1202, 899, 899]


def test_a_stake_is_taken_back_once_and_the_others_play_for_the_rest(unit, table):
    first, second, _ = table.members
    assert [pot.take_back(unit.uow, table, first.id) for _ in range(2)] == [101, 0]
    pot.award(unit.uow, table, second)
    assert unit.chips(table) == [1000, 1101, 899]


@pytest.mark.parametrize("closing", [False, True])
def test_a_refund_empties_the_pot_and_remembers_whether_closing_caused_it(unit, table, closing):
    assert pot.refund(unit.uow, table, closing=closing)
    assert (unit.chips(table), table.pot.amount, table.pot.refunded) == ([1000] * 3, 0, closing)


def test_a_table_with_no_stake_has_nothing_to_refund(unit):
    table = unit.dealt(2)
    assert not pot.refund(unit.uow, table, closing=True)
    assert not table.pot.refunded


def test_a_forfeited_stake_is_shared_out_to_the_last_chip(unit, table):
    pauses.forfeit(table, table.members[0])
    pot.refund(unit.uow, table)
    assert unit.chips(table) == [899, 1051, 1050]


def test_the_dealer_makes_up_a_payment_that_is_more_than_the_pot(unit, table):
    first, second, _ = table.members
    pot.add(unit.uow, table, first.id, 99)
    pot.pay(unit.uow, table, {first.id: 400, second.id: 202}, "winnings")
    assert unit.chips(table) == [1200, 1101, 899]
