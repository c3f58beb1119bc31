import pytest

from bot.billing.estimates import messages_a_seat
from bot.table.model import Member, Setup, Table
from bot.table.parts import Board


@pytest.mark.parametrize(
    ("game", "seats", "link", "quiet", "in_all"),
    [
        ("street", 1, "", 32, 48),
        ("street", 2, "", 32, 48),
        ("street", 4, "", 16, 24),
        ("street", 6, "", 16, 24),
        ("street", 4, "a group", 16, 34),
        ("classic", 4, "a group", 6, 9),
        ("tournament", 36, "", 24, 36),
    ],
)
def test_a_seat_costs_its_prompts_and_unless_quiet_its_talk_and_boards(game, seats, link, quiet, in_all):
    members = [Member(number + 1, "Dee") for number in range(seats)] + [Member(99, "Mo", gone=True)]
    table = Table(1, "ABCD", game, "paid", 0, 0, Setup(), members=members, board=Board(link=link))
    assert (messages_a_seat(table, quiet=True), messages_a_seat(table, quiet=False)) == (quiet, in_all)
