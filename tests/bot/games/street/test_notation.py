from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands.parsing import MOVE, parse
from bot.games.street.notation import Turn, Unreadable, Wanted, pack_run, read_turn, unpack_run
from bot.games.street.screens.choices import LONGEST_RUN
from bot.support.text import clean
from bot.ui.actions import Stamp, button_data
from engine.cards import PACK
from tests.bot.commands.lines import LINES


def spelled(turn):
    return " ".join(wanted.rank + (wanted.suit or "") for wanted in turn.cards)


@pytest.mark.parametrize(
    "line",
    [
        "7h",
        "7H",
        "7 H",
        " 7h. ",
        "7♥",
        "7♥️",
        "♥7",
        "♥️ 7",
        "7❤️",
        "h7",
        "seven of hearts",
        "Seven Hearts",
        "7hearts",
        "７ｈ",
    ],
)
def test_a_card_can_be_typed_many_ways(line):
    assert parse(line).name == MOVE
    assert read_turn(line).cards == (Wanted("7", "h"),)


@pytest.mark.parametrize(
    ("line", "cards", "rest"),
    [
        ("10h", "10h", {}),
        ("Th", "10h", {}),
        ("jack spades", "Js", {}),
        ("7h,8h , 8s", "7h 8h 8s", {}),
        ("7h8h10s", "7h 8h 10s", {}),
        ("♥7 ♥8", "7h 8h", {}),
        ("7 ♥ 8 ♥", "7h 8h", {}),
        ("play 7h and 8h", "7h 8h", {}),
        ("as hearts", "As", {"suit": "h"}),
        ("ace of spades, ♦", "As", {"suit": "d"}),
        ("9d last", "9d", {"last": True}),
        ("Last card! 9d", "9d", {"last": True}),
        ("draw last", "", {"draw": True, "last": True}),
        ("pick up 7", "", {"draw": True}),
        ("end turn", "", {"end": True}),
        ("7h…", "7h", {"more": True}),
        ("2", "2", {"could_be_chatter": True}),
        ("ah", "Ah", {"could_be_chatter": True}),
    ],
)
def test_a_line_is_a_turn(line, cards, rest):
    turn = read_turn(line)
    assert spelled(turn) == cards
    assert turn == Turn(turn.cards, **rest)


@pytest.mark.parametrize("line", ["", "1h", "11s", "7x", "draw 7h", "hearts spades", "lol", "ah ok", "that"])
def test_anything_else_is_unreadable(line):
    with pytest.raises(Unreadable):
        read_turn(line)


@given(st.lists(st.sampled_from(PACK), min_size=1, max_size=LONGEST_RUN, unique=True), st.booleans(), st.booleans())
def test_any_run_on_offer_fits_a_button_and_comes_back_the_same(cards, last, more):
    stamp = Stamp("7K9L", "999.1000.50")
    data = button_data(f"run {pack_run(cards, last=last, more=more, suit='h')}", stamp)
    command = parse(data, tapped=True)
    assert len(data.encode()) <= 64
    assert command.stamp == stamp
    assert unpack_run(command.args) == Turn(tuple(Wanted(c.rank, c.suit) for c in cards), "h", last=last, more=more)


@given(LINES, st.booleans())
def test_any_line_is_unreadable_or_asks_for_something(line, tapped):
    for read in (read_turn, unpack_run):
        with suppress(Unreadable):
            assert read(parse(clean(line), tapped=tapped).args) != Turn()
