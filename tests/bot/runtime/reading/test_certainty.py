"""A typed line does nothing irreversible unless it is certain."""

import csv
from pathlib import Path

import pytest

from bot.commands.vocabulary import vocabulary_of
from bot.games.street.mentions import hidden_cards
from bot.games.street.notation import Wanted
from bot.games.street.phrasing import TurnContext, read_line
from bot.table.model import Phase
from bot.talk.commands import HELD_SECONDS
from tests.bot.games.classic import rigging as classic
from tests.bot.games.street import rigging as street
from tests.bot.runtime.reading.rigging import heard

with (Path(__file__).parents[3] / "data/typing_certainty.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
HAND = "7h 8h 10c 10h Jc Jh 2c 2d Kc Ah Ad As"
SAY_IT = "Say it to the table"
ALSO_TOLD = {"with the reason": "10♥ doesn't go on 7♣", "with its power": "J♣ = pick up 5"}


def rows(*means):
    return [row for row in ROWS if row[2].startswith(means)]


def dealt(world, where="turn", hand=HAND):
    """Returns the writer and the other player."""
    dee, mo = world.people(2)
    top = "7h" if "7h on the pile" in where else "7c"
    world.deal([dee, mo], hand.replace("7h ", "") if top == "7h" else hand, "4d 5s", top=top)
    return (dee, mo) if where == "turn" or "host" in where else (mo, dee)


def finished(world, *settings):
    people = world.people(2)
    street.start(world, people, *settings)
    street.go_out(world, people)
    return people


def test_every_row_has_a_test():
    assert rows("answer only", "hold it", "talk", "play", "ask", "agree", "that zone", "offer a table") == ROWS


@pytest.mark.parametrize(("where", "line", "means"), rows("answer only", "hold it"))
def test_a_line_that_names_a_hidden_card_reaches_the_table_only_on_a_tap(telegram, where, line, means):
    writer, other = dealt(telegram, where)
    before = len(other.messages)
    writer.say(line)
    assert (heard(telegram), telegram.moves, len(other.messages)) == ([], [], before)
    assert ALSO_TOLD.get(means.rpartition(", ")[2], "only you saw it") in writer.last.text
    writer.tap(SAY_IT)
    assert heard(telegram) == [line]


@pytest.mark.parametrize(("where", "line", "means"), rows("talk"))
def test_talk_is_passed_on_whole_and_does_nothing_else(telegram, where, line, means):
    writer, _ = dealt(telegram, where)
    writer.say(line)
    assert (heard(telegram), telegram.moves) == ([line], [])
    assert telegram.sql("SELECT count(*) FROM reports") == [(0,)]


@pytest.mark.parametrize(("where", "line", "means"), rows("play"))
def test_a_certain_move_is_made(telegram, where, line, means):
    dealt(telegram)[0].say(line)
    assert telegram.moves == [f"0 play {means.split()[1]}", "0 suit h" if "hearts" in means else "0 end"]


@pytest.mark.parametrize("line", [row[1] for row in rows("ask")] + ["ok 7h", "ad", "no go", "last one"])
def test_a_move_that_is_also_speech_waits_for_one_tap(telegram, line):
    dee, _ = dealt(telegram)
    dee.say(line)
    assert (heard(telegram), telegram.moves) == ([], [])
    dee.tap(dee.last.labels[0])
    assert telegram.moves


def test_the_suit_picker_is_the_question_about_an_ace(telegram):
    dee, _ = dealt(telegram)
    dee.say("ah...")
    dee.say("spades")
    assert telegram.moves == ["0 play Ah", "0 suit s"]


def test_a_doubted_line_can_be_said_instead(telegram):
    dee, _ = dealt(telegram)
    dee.say("two")
    dee.tap(SAY_IT)
    assert (heard(telegram), telegram.moves) == (["two"], [])


@pytest.mark.parametrize("line", [row[1] for row in rows("agree")] + ["ok", "I'm in"])
def test_you_in_is_answered_in_words(telegram, line):
    dee, mo = finished(telegram)
    dee.say("/rematch")
    mo.say("gg")
    mo.say(line)
    assert (telegram.table.phase, heard(telegram)) == (Phase.PLAYING, ["gg"])


@pytest.mark.parametrize("raised", [False, True])
def test_a_yes_agrees_only_to_the_amount_that_was_asked(telegram, raised):
    dee, mo = telegram.people(2)
    telegram.seat([dee, mo])
    dee.say("/settings stake 100")
    telegram.wait(15)
    mo.say("👍")
    if raised:
        telegram.wait(1)
        dee.say("/settings stake 900")
        mo.say("👍")
    assert telegram.table.humans[1].agreed == 100


def test_ok_is_no_yes_to_what_cannot_be_undone(telegram):
    dee, _ = dealt(telegram)
    dee.say("/forgetme")
    dee.say("ok")
    assert heard(telegram) == ["ok"]


@pytest.mark.parametrize(("where", "line", "means"), rows("that zone"))
def test_which_city_is_answered_in_words(telegram, where, line, means):
    [dee] = telegram.people(1)
    for each in ("/crew new Lot", "/night friday 8pm", line):
        dee.say(each)
    assert telegram.sql("SELECT zone FROM crews") == [(f"Europe/{line}",)]
    assert telegram.sql("SELECT count(*) FROM nights") == [(1,)]


@pytest.mark.parametrize(("where", "line", "means"), rows("offer a table"))
def test_a_pasted_rules_line_offers_a_table(telegram, where, line, means):
    dee, mo = telegram.people(2)
    dee.say(line)
    assert telegram.tables() == []
    dee.say("yes")
    mo.say(line[line.index("/host") :])
    first, second = telegram.tables()
    assert first.setup == second.setup


@pytest.mark.parametrize("hand", [HAND, "3d 4s 6s"])
def test_whether_a_line_is_held_does_not_depend_on_the_hand(telegram, hand):
    dee, _ = dealt(telegram, hand=hand)
    for line in ("can i go 7h", "is my king ok", "back in 10"):
        dee.say(line)
    assert heard(telegram) == ["back in 10"]


def test_a_held_line_is_said_once_by_its_writer_and_only_while_it_is_the_newest(telegram):
    mo, dee = dealt(telegram, "table")
    mo.say("who has the 9c")
    [first] = mo.last.buttons
    dee.say(f"/{first.data.partition('|')[0]}")
    mo.say("who has the 9d " + "é" * 100)
    [second] = mo.last.buttons
    for button in (first, second, second):
        mo.say(f"/{button.data.partition('|')[0]}")
    assert heard(telegram) == ["who has the 9d " + "é" * 100]
    assert mo.last.text == "That button is old, so nothing happened."


def test_a_held_line_is_dropped_after_a_while(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], HAND, "4d 5s", settings=["timer off"])
    mo.say("who has the 9c")
    telegram.wait(HELD_SECONDS)
    mo.tap(SAY_IT)
    assert heard(telegram) == []


def test_an_away_message_that_names_a_card_comes_to_rest(open_world):
    world = open_world("twilio")
    dee, mo = world.people(2)
    world.deal([dee, mo], HAND, "4d 5s", settings=["timer off"])
    mo.messages.clear()
    for _ in range(10):
        mo.say("Jack is away from his phone today")
    assert len(mo.messages) == 4


def test_a_player_who_is_alone_is_answered_too(telegram):
    [dee] = telegram.people(1)
    dee.say("teach me")
    dee.say("what does my jack do")
    assert "pick up 5" in dee.last.text
    assert SAY_IT not in dee.last.labels


def test_the_pages_talk_box_holds_a_card_back(open_world):
    world = open_world("telegram", pages=True)
    page = world.page(dealt(world)[0])
    [reply] = page.send("/say can i go As").json()["replies"]
    assert heard(world) == []
    page.send(reply["buttons"][-1][0]["line"])
    assert heard(world) == ["can i go As"]
    page.send(reply["buttons"][0][0]["line"])
    assert world.moves == ["0 play As"]


def test_a_move_that_a_program_sends_is_never_taken_for_speech(open_world):
    world = open_world("telegram", pages=True)
    world.page(dealt(world)[0]).send("As")
    assert world.moves == ["0 play As"]


@pytest.mark.parametrize(("line", "move"), [("another one", "0 hit"), ("im good", "0 stand")])
def test_a_classic_decision_that_is_also_speech_waits_for_a_yes(telegram, line, move):
    [dee] = telegram.people(1)
    dee.say("/classic")
    dee.say("100")
    classic.deal(telegram, "2c 6h 3d 10s 4c 5c 9d 9h", (dee, None))
    telegram.settle()
    dee.say(line)
    assert telegram.moves == []
    dee.say("yes")
    assert telegram.moves == [move]


def test_a_bet_that_is_also_speech_waits_for_a_tap(telegram):
    dee, _ = people = telegram.people(2)
    telegram.seat(people, command="/classic")
    dee.say("twenty")
    assert telegram.table.humans[0].slip.boxes == []
    dee.tap("Yes, do it")
    assert telegram.table.humans[0].slip.boxes == [20]


@pytest.mark.parametrize(
    ("locale", "line"),
    [
        ("de", "noch 2h"), ("de", "zwei"), ("de", "kp"), ("fr", "ok 7h"), ("fr", "7h mdr"), ("fr", "as"), ("fr", "qd"),
        ("es", "dos"), ("es", "rey"), ("pt_BR", "dez"), ("ru", "два"), ("ar", "ولد"), ("en", "put two"),
        ("en", "ah 7h"), ("en", "blackjack!"),
    ],
)  # fmt: skip
def test_speech_that_spells_a_card_is_asked_about_in_every_language(locale, line):
    assert read_line(line, vocabulary_of(locale), TurnContext()).unsure


@pytest.mark.parametrize(
    ("locale", "line", "is_held"),
    [
        ("en", "is 9 ok", True), ("en", "can i go ad", True), ("en", "i meant th", True), ("en", "lol · 9d", True),
        ("en", "is 🂡 ok", True), ("en", "i have no hearts", True), ("en", "my 7 is stuck", True),
        ("en", "nice 7", False), ("en", "see you at 9", False), ("en", "slow as hell", False), ("en", "ah ok", False),
        ("es", "puedo tirar el 9p", True), ("es", "llego a las 9", False), ("pt_BR", "meu valete serve?", True),
        ("pt_BR", "volto em 5", False), ("pt_BR", "e meu rei", True),
        ("fr", "je peux mettre 9c", True), ("fr", "dans cinq minutes", False),
        ("de", "geht mein Bube", True), ("de", "um acht", False), ("ru", "можно 9ч", True),
        ("ru", "через 5 минут", False), ("ar", "عندي ولد", True), ("ar", "بعد خمس دقايق", False),
    ],
)  # fmt: skip
def test_what_may_give_away_a_card_in_every_language(locale, line, is_held):
    assert (hidden_cards(line, vocabulary_of(locale), TurnContext(pile=(Wanted("7", "c"),))) is not None) is is_held
