import pytest

from bot.commands import options
from bot.crews.access import Person

PEOPLE = [Person(1, "Al", 1), Person(2, "Alice", 2), Person(3, "Alicia", 3), Person(4, "#1", 4)]


@pytest.mark.parametrize(("name", "ids"), [("al", [1]), ("ali", [2, 3]), ("#2", [2]), ("bob", [])])
def test_a_whole_name_picks_before_one_that_only_begins_so(name, ids):
    assert [each.id for each in options.called(name, PEOPLE)] == ids


def test_nobody_can_shield_a_player_by_taking_their_id_for_a_name():
    assert options.called("#1", PEOPLE) == [PEOPLE[0]]
