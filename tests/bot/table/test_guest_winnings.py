from bot.table import lifecycle, pot
from storage.players import GUESTS
from storage.pruning import DAY


def table_with_guests(unit):
    """The first has a chat, and the other three are guests."""
    table = unit.lobby(4)
    for member in table.members[1:]:
        member.channel = GUESTS
    return table


def stake(unit, table, amount):
    lifecycle.deal(unit.uow, table, table.members, {}, {})
    pot.collect(unit.uow, table, {each.id: amount for each in table.members})


def test_losses_to_guests_can_be_won_back_and_the_limit_is_daily(unit):
    table = table_with_guests(unit)
    for winner, amount in ((1, 200), (0, 500)):
        stake(unit, table, amount)
        pot.award(unit.uow, table, table.members[winner])
    assert unit.chips(table) == [2000, 1200, 400, 400]
    unit.wait(DAY)
    stake(unit, table, 100)
    pot.award(unit.uow, table, table.members[0])
    assert unit.chips(table) == [2300, 1100, 300, 300]


def test_a_forfeited_stake_is_no_way_round_it(unit):
    table = table_with_guests(unit)
    stake(unit, table, 400)
    pot.award(unit.uow, table, table.members[0])
    stake(unit, table, 300)
    table.pauses.forfeited = table.members[3].id
    pot.refund(unit.uow, table)
    assert unit.chips(table) == [2000, 767, 767, 466]
