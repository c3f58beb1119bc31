"""Which plain words go to the table as talk, and what their writer is told."""

import pytest

from tests.bot.runtime.reading.rigging import HAND, heard

AWAY = "Thanks for your message. We're closed now, and will reply in the morning."


@pytest.mark.parametrize(
    "line", ["not the 7c again", "back in 10", "2 mins", "gg", "😂😂", "7c 😭", "kick off is at 8", "stay", "❤️"]
)
def test_plain_words_go_to_the_table(telegram, pair, line):
    dee, mo = pair
    dee.say(line)
    assert mo.last.text == f"💬 Dee: “{line}”"
    assert telegram.moves == []


@pytest.mark.parametrize(
    "line",
    ["7j", "7h 8j", "ah pls", "7 if hearts", "7 of hurts", "7 jearts", "quuen", "have this 7h", "7h or 9c", "jc 🔥"],
)
@pytest.mark.parametrize("on_turn", [True, False])
def test_a_mistyped_or_early_move_is_never_passed_on(telegram, pair, line, on_turn):
    pair[not on_turn].say(line)
    assert heard(telegram) == []


def test_only_the_first_talk_costs_an_answer(open_world):
    world = open_world("twilio")
    dee, mo = world.people(2)
    world.deal([dee, mo], HAND, "4d 5s")
    mo.say("hurry up")
    assert mo.last.text.startswith("💬 That went to the table.")
    sent = len(mo.messages)
    mo.say("come on")
    assert len(mo.messages) == sent
    assert heard(world) == ["hurry up", "come on"]


def test_plain_words_are_no_way_round_a_mute(telegram, pair):
    dee, mo = pair
    dee.say("/mute Mo")
    mo.say("you lot are useless")
    assert "You're muted" in mo.last.text
    assert heard(telegram) == []


@pytest.mark.parametrize(
    ("away", "passed_on"), [(AWAY, 0), ("Je suis absent pour le moment, merci.", 1), ("Salut ! " * 30, 0)]
)
def test_an_away_message_at_a_table_comes_to_rest(open_world, away, passed_on):
    world = open_world("twilio", "telegram")
    dee, mo = world.person("Dee", on="telegram"), world.person("Mo")
    world.seat([dee, mo])
    mo.messages.clear()
    for _ in range(10):
        mo.say(away)
        world.wait(30)
    assert len(heard(world)) == passed_on
    assert len(mo.messages) == 3 + passed_on
    assert "I'll keep quiet until" in mo.last.text


def test_moves_that_are_read_but_refused_do_not_silence_the_bot(open_world):
    world = open_world("twilio")
    dee, mo = world.people(2)
    world.deal([dee, mo], HAND, "4d 5s", settings=["timer off"])
    for _ in range(4):
        dee.say("red queen pls")
    assert dee.last.text.startswith("You don't hold Q♦ or Q♥")


def test_please_stays_in_what_is_said(telegram, pair):
    pair[0].say("/say hurry up please")
    assert heard(telegram) == ["hurry up please"]


@pytest.mark.parametrize(("muted", "answer"), [(False, "Give the others a turn"), (True, "You're muted")])
def test_a_burst_of_refused_talk_costs_one_answer(open_world, muted, answer):
    world = open_world("twilio")
    dee, mo = world.people(2)
    world.deal([dee, mo], HAND, "4d 5s")
    mo.say("evening all")
    if muted:
        dee.say("/mute Mo")
    mo.messages.clear()
    with world.at_once():
        for line in ["oi", "dee", "come on", "wake up", "lol", "bruv", "anyone"]:
            mo.say(line)
    assert [answer in shown.text for shown in mo.messages] == [True]


@pytest.mark.parametrize("line", ["can i play 9c", "why wont it let me play 9c", "wait no 9c"])
def test_asking_to_play_a_card_does_not_show_it_to_the_table(telegram, pair, line):
    dee, _ = pair
    dee.say(line)
    assert heard(telegram) == []
    assert dee.last.labels == ["Play 9♣", "Say it to the table"]


def test_someone_who_plays_alone_is_not_told_how_to_talk(telegram):
    [dee] = telegram.people(1)
    dee.say("teach me")
    dee.say("ok")
    assert dee.last.text.endswith("draw or a button.")
