"""Moves and bets as people type them. `tests/bot/commands/test_labelled.py` has many more."""

import pytest

from bot.commands import vocabulary
from bot.support import i18n
from tests.bot.games.classic import rigging as classic
from tests.bot.runtime.reading.rigging import HAND


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("i play 7h", "play 7h, end"),
        ("7 of harts", "play 7h, end"),
        ("Jack of clubs 🔥", "play Jc, end"),
        ("7h last card 😂", "last, play 7h, end"),
        ("7h lc", "last, play 7h, end"),
        ("last cards", "last"),
        ("ace change to hearts", "play As, suit h"),
        ("as h", "play As, suit h"),
        ("black jack", "play Jc, end"),
        ("play the nine", "play 9c, end"),
        ("9♣ + more…", "play 9c"),
        ("can't go", "draw"),
        ("k last card", "last"),
    ],
)
def test_a_turn_can_be_typed_in_ones_own_words(telegram, pair, line, moves):
    pair[0].say(line)
    assert telegram.moves == [f"0 {move}" for move in moves.split(", ")]


@pytest.mark.parametrize("line", ["2 of hearts n 3 hearts", "2h & 3h"])
def test_cards_can_be_joined_any_way(anywhere, line):
    dee, mo = anywhere.people(2)
    anywhere.deal([dee, mo], HAND, "4d 5s", top="5h")
    anywhere.wait(20)
    dee.say(line)
    assert anywhere.moves == ["0 play 2h", "0 play 3h", "0 end"]


def test_two_cards_that_fit_the_words_are_asked_about(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], HAND, "4d 5s", top="Jd")
    dee.say("black jack")
    assert dee.last.labels == ["Play J♣", "Play J♠"]


@pytest.mark.parametrize("line", ["k", "K.", "king lol", "kc?", "kingg 😭", "kinh"])
def test_what_may_be_chatter_is_asked_about_and_one_tap_plays_it(telegram, pair, line):
    dee, _ = pair
    dee.say(line)
    assert dee.last.text == "Did you mean to play K♣? Nothing is played yet."
    assert telegram.moves == []
    dee.tap("Play K♣")
    assert telegram.moves == ["0 play Kc", "0 end"]


@pytest.mark.parametrize(
    "line",
    [
        "9/9",
        "9-9",
        "a 9",
        "the last 9",
        "two nines",
        "9 of 9",
        "+9",
        "ace",
        "slow as hell",
        "jack your go",
        "lets play 9",
        "9 to 5",
    ],
)
def test_numbers_in_passing_play_nothing(telegram, pair, line):
    pair[0].say(line)
    assert telegram.moves == []


def test_a_wrong_card_in_ones_own_words_is_not_punished(telegram, pair):
    pair[0].say("oh 9d")
    assert "Nothing played, no harm done" in pair[0].last.text


def test_go_shows_the_choices_and_in_a_run_ends_it(telegram, pair):
    dee, _ = pair
    before = dee.last
    dee.say("go")
    assert dee.last is not before
    assert "Draw 1" in dee.last.labels
    dee.say("9c...")
    dee.say("go")
    assert telegram.moves == ["0 play 9c", "0 end"]


@pytest.mark.wire
def test_a_whatsapp_group_hears_only_an_unmistakable_move(open_world):
    world = open_world("official")
    dee, mo = world.people(2)
    world.deal([dee, mo], HAND, "4d 5s")
    [crew] = world.platform.groups
    crew.members.append(dee)
    world.wait(20)
    for line in ("pass", "nine", "not the 9c", "a spade", "7h pls"):
        dee.say(line, crew)
    assert world.moves == ["0 play 7h", "0 end"]


@pytest.mark.parametrize(
    ("line", "boxes"),
    [
        ("/bet 100,100", [100, 100]),
        ("1,000", [1000]),
        ("bet add 100", [100]),
        ("bet 20 mate", [20]),
        ("stick fifty on it", [50]),
        ("500 lol", []),
        ("not 100", []),
    ],
)
def test_bets_in_words(telegram, line, boxes):
    people = telegram.people(2)
    telegram.seat(people, command="/classic")
    people[0].say(line)
    assert telegram.table.humans[0].slip.boxes == boxes


@pytest.mark.parametrize(("line", "moves"), [("go on hit me", ["0 hit"]), ("hit?", []), ("no", [])])
def test_decisions_in_words(telegram, line, moves):
    [dee] = telegram.people(1)
    dee.say("/classic")
    dee.say("100")
    classic.deal(telegram, "2c 6h 3d 10s 4c 5c 9d 9h", (dee, None))
    telegram.settle()
    dee.say(line)
    assert telegram.moves == moves


RUSSIAN = """
[ranks]
7 = ["семёрка"]
K = ["король"]
[suits]
h = ["червей"]
[kinds]
draw = ["беру"]
negation = ["не"]
"""


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("Семерка червей", ["0 play 7h", "0 end"]),
        ("٧h", ["0 play 7h", "0 end"]),
        ("беру", ["0 draw"]),
        ("не король", []),
    ],
)
def test_another_language_is_one_file_of_words(telegram, pair, tmp_path, monkeypatch, request, line, moves):
    (tmp_path / "en.toml").write_bytes((i18n.CATALOGUES / "en.toml").read_bytes())
    (tmp_path / "ru.toml").write_text(RUSSIAN, "utf-8")
    monkeypatch.setattr(i18n, "CATALOGUES", tmp_path)
    for cached in (i18n.typed_words, vocabulary.vocabularies):
        cached.cache_clear()
        request.addfinalizer(cached.cache_clear)
    telegram.sql("UPDATE chats SET locale = 'ru'")
    pair[0].say(line)
    assert telegram.moves == moves
