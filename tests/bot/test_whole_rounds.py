"""Whole rounds, played from what is on the phones."""

import os
import re
from pathlib import Path

import pytest

from bot.ui.parts import card_text
from engine import street
from engine.street import events
from tests.players import by_button, by_typing, play_round, transcript
from tests.repeats import PROVIDERS

pytestmark = pytest.mark.wire

GOLDEN = Path(__file__).parents[1] / "data/a_round_in_a_group.txt"


def check_secrets(world, people):
    """Nobody was shown a card before it was theirs or face up, or the seed."""
    record, names = world.table.round.record, [member.name for member in world.table.members]
    played = street.replay(record)
    public = {played.dealt.top} | {
        each.card for each in played.events if isinstance(each, events.Played | events.WrongMove)
    }
    held = {name: set(hand) for name, hand in zip(names, played.dealt.hands, strict=True)}
    for each in played.events:
        if isinstance(each, events.Drew):
            held[names[each.seat]] |= set(each.cards)
    for each in (each for platform in world.platforms.values() for each in platform.traffic):
        if each.kind in ("send", "edit"):
            shown = " ".join([each.text, *(label for row in each.labels for label in row)])
            assert set(re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", shown)) <= set(
                map(card_text, public | held.get(each.chat.title, set()))
            )
            assert record["seed"] not in shown
            assert not any(person.number[1:] in shown for person in people if hasattr(person, "number"))


@pytest.mark.parametrize("move", [by_button, by_typing])
def test_four_friends_play_a_round_in_a_telegram_group(world, move):
    crew, people = world.telegram.group("Crew"), world.people(4)
    world.seat(people, group=crew)
    people[0].say("/deal", crew)
    play_round(world, people, move)
    assert all(chat.find(" wins!") for chat in (crew, *people))
    assert not any(each.endswith("timeout") for each in world.moves)
    check_secrets(world, people)


@pytest.mark.slow
def test_a_round_by_long_polling_carries_on_through_a_restart_at_every_turn(open_world, database_url):
    world = open_world("telegram", TELEGRAM_POLLING="1")
    people = world.people(2)
    world.deal(people, "7h 8h 4s 5s 9d", "4h 5d 6d Ks", settings=["preset pro"])

    def move_and_die(person):
        with world.at_once(then_settle=False):
            by_button(person)
        world.restart(after=3)
        world.settle()

    play_round(world, people, move_and_die)
    assert people[0].find(" wins!")


@pytest.mark.parametrize("platform", PROVIDERS)
@pytest.mark.parametrize("move", [by_button, pytest.param(by_typing, marks=pytest.mark.slow)])
def test_a_round_on_whatsapp_with_late_and_shuffled_callbacks(open_world, platform, move):
    world = open_world(platform)
    world.receipts, people = False, world.people(3)
    world.seat(people, "preset chaos")
    people[0].say("deal")

    def move_and_report(person):
        move(person)
        if len(world.moves) % 3 == 0:
            world.platform.flush("shuffled")

    play_round(world, people, move_and_report)
    assert all(person.find(" wins!") for person in people)
    check_secrets(world, people)


@pytest.mark.parametrize("hosted_on", ["telegram", "twilio"])
def test_one_table_seats_every_platform(open_world, database_url, hosted_on):
    world = open_world("telegram", "twilio", "cloud")
    people = [
        world.person(name, on)
        for name, on in [("Dee", hosted_on), ("Mo", "telegram"), ("Nia", "twilio"), ("Sam", "cloud")]
    ]
    crew = world.telegram.group("Crew") if hosted_on == "telegram" else None
    people[0].say("/host", crew)
    for person in people[1:]:
        person.say(world.table.code)
    people[0].say("/deal", crew)
    play_round(world, people)
    assert all(person.find(" wins!") for person in people)
    check_secrets(world, people)


def test_a_round_reads_as_the_kept_transcript(open_world):
    """After a change of wording, run with REWRITE_TRANSCRIPT=1 and read the diff."""
    world = open_world("telegram", pictures=True, seed=9)
    crew, dee = world.telegram.group("Crew"), world.person("Dee")
    mo, nia = (world.person(name, started=False) for name in ("Mo", "Nia"))
    dee.say("/host", crew)
    mo.tap("Join", crew)
    nia.say("/join", crew)
    nia.tap("Open the chat", crew)
    dee.tap("Deal", crew)
    play_round(world, [dee, mo, nia])
    told = re.sub(r"http://\S+/t/\S+", "https://cards.example.com/t/KEY", transcript(world.telegram.traffic))
    if os.environ.get("REWRITE_TRANSCRIPT"):
        GOLDEN.write_text(told, encoding="utf-8")
    assert told == GOLDEN.read_text(encoding="utf-8")
