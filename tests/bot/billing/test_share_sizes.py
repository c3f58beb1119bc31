import pytest

from bot.billing import shares
from bot.table.model import Member, Round, Setup, Table


@pytest.mark.parametrize(
    ("limit", "person", "own_solo", "all_solo"),
    [(200, 100, 50, 50), (1000, 150, 100, 200), (10_000, 500, 500, 2000), (None, 500, 500, float("inf"))],
)
def test_the_shares_follow_the_limit(limit, person, own_solo, all_solo):
    found = shares.of_person(limit, 1), shares.of_person_solo(limit, 1), shares.of_all_solo(limit)
    assert [each.size for each in found] == [person, own_solo, all_solo]


@pytest.mark.parametrize(("limit", "ceiling"), [(200, 150), (1000, 200), (10_000, 625)])
def test_a_game_that_has_begun_may_run_over_by_a_quarter_and_by_at_least_fifty(limit, ceiling):
    assert shares.of_person(limit, 1).ceiling == ceiling


@pytest.mark.parametrize(
    ("dealt_in", "present", "fields", "next_game", "this_game"),
    [
        ([1, -1], [1, -1], {}, True, True),
        ([1, 2], [1, 2], {}, False, False),
        ([1, 2, -1], [1, -1], {}, True, False),
        ([1, -1], [1, -1], {"queue": [2]}, False, False),
        ([1, 2], [1, 2], {"among_strangers": True}, True, True),
    ],
    ids=["alone", "friends", "a friend left", "a friend is waiting", "strangers"],
)
def test_play_is_solo_unless_a_friend_is_part_of_it(dealt_in, present, fields, next_game, this_game):
    members = [Member(each, "Dee") for each in present]
    table = Table(
        1, "ABCD", "street", "paid", 0, 0, Setup(), members=members, round=Round(1, dealt_in, {}, {}), **fields
    )
    assert (shares.deals_solo(table), shares.is_solo(table)) == (next_game, this_game)
