"""Typed moves that WhatsApp delivers late or out of order."""

import pytest

from tests.repeats import PROVIDERS, repeat

FIRST_TURNS = ["0 timeout", "1 play 7s", "1 end"]


@pytest.fixture(params=PROVIDERS)
def whatsapp(request, open_world):
    return open_world(request.param)


def deal(world, hand, other="7s 9s 4d 5d"):
    dee, mo = world.people(2)
    world.deal([dee, mo], hand, other, settings=["hints off"])
    world.wait(2)
    return dee, mo


def arrive(world, *late):
    world.wait(2)
    for message in late:
        message()
        world.settle()


@pytest.mark.parametrize("line", ["9c", "7h", "Kd", "draw"], ids=["legal then", "legal twice", "never legal", "draw"])
def test_a_move_that_arrives_after_its_turn_timed_out_does_nothing(whatsapp, line):
    dee, mo = deal(whatsapp, "7h 9c Kd 4h")
    late = dee.say_slowly(line)
    whatsapp.wait(36)
    mo.say("7s")
    arrive(whatsapp, late)
    assert whatsapp.moves == FIRST_TURNS


@pytest.mark.parametrize("line", ["9c", "7h"], ids=["legal then", "legal twice"])
def test_a_move_that_arrives_after_its_player_gave_up_and_drew_does_nothing(whatsapp, line):
    dee, mo = deal(whatsapp, "7h 9c Kd 4h")
    late = dee.say_slowly(line)
    whatsapp.wait(5)
    dee.tap("Draw 1")
    mo.say("7s")
    arrive(whatsapp, late)
    assert whatsapp.moves == ["0 draw", "1 play 7s", "1 end"]


@pytest.mark.parametrize(("provider", "times"), [("twilio", 2), repeat("cloud", 1)])
def test_a_fresh_move_after_a_timeout_is_asked_for_again_only_if_it_has_no_date(open_world, provider, times):
    world = open_world(provider)
    dee, mo = deal(world, "7h 9c Kd 4h")
    world.wait(36)
    mo.say("7s")
    world.wait(2)
    for _ in range(times):
        assert world.moves == FIRST_TURNS
        dee.say("7h")
    assert world.moves == [*FIRST_TURNS, "0 play 7h", "0 end"]


def test_the_end_of_a_run_that_overtakes_its_start_costs_nothing(whatsapp):
    dee, _ = deal(whatsapp, "7h 6h Kd 4s")
    start = dee.say_slowly("7h...")
    dee.say("6h")
    assert "out of order, so no harm done" in dee.last.text
    arrive(whatsapp, start)
    dee.say("6h")
    assert whatsapp.moves == ["0 play 7h", "0 play 6h", "0 end"]


def test_the_start_of_a_run_is_not_played_a_turn_after_its_end(whatsapp):
    dee, mo = deal(whatsapp, "5c 6c Kd 4s", other="9c 9s 4d 5d")
    start = dee.say_slowly("5c...")
    whatsapp.wait(1)
    dee.say("6c")
    mo.say("9c")
    arrive(whatsapp, start)
    assert whatsapp.moves == ["0 play 6c", "0 end", "1 play 9c", "1 end"]


def test_a_line_that_was_overtaken_within_a_turn_is_not_punished(whatsapp):
    dee, _ = deal(whatsapp, "4c 7h Kd 4s")
    first = dee.say_slowly("4c...")
    whatsapp.wait(1)
    dee.say("7h...")
    arrive(whatsapp, first)
    assert whatsapp.moves == ["0 play 7h"]


def test_a_move_that_is_wrong_at_any_moment_is_punished(whatsapp):
    dee, mo = deal(whatsapp, "9c 7h Kd 4h")
    dee.say("9c")
    mo.say("9s")
    whatsapp.wait(2)
    dee.say("Kd")
    assert "Wrong move" in dee.last.text


def test_a_dated_wrong_move_is_punished_though_it_was_legal_a_turn_ago(open_world):
    world = open_world("cloud")
    dee, mo = deal(world, "9c 7h Kd 4h")
    dee.say("9c")
    mo.say("9s")
    world.wait(2)
    dee.say("7h")
    assert "Wrong move" in dee.last.text


def test_a_classic_decision_is_not_made_a_round_late(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.seat([dee, mo], command="/classic")

    def bet_until_dee_can_hit():
        for _ in range(20):
            dee.say("bet 10")
            mo.say("bet 10")
            if any("Hit" in label for label in dee.last.labels):
                return
            whatsapp.wait(80)
        raise AssertionError("no hand to hit")

    bet_until_dee_can_hit()
    late = dee.say_slowly("hit")
    whatsapp.wait(40)
    bet_until_dee_can_hit()
    arrive(whatsapp, late)
    assert whatsapp.moves == []
    assert "I didn't play it" in dee.last.text
