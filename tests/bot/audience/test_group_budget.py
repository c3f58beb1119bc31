"""Hands inside a group share that group's budget of messages."""

import pytest

from tests.in_group import MOS_CARDS, deal_in_group, sent_to
from tests.players import hand_in, prompt


def six_tap_at_once(world, *, admin):
    """Returns whose hands arrived, in order. Dee is on turn, and taps last."""
    crew, people = world.telegram.group("Crew"), world.people(6)
    crew.bot_is_admin = admin
    world.deal(people, "7h 9d", "8h 5s", "4h 6d", "Js Qs", "2d 2h", "3h 3s", group=crew, settings=["timer off"])
    world.wait(15)
    since = len(world.telegram.traffic)
    with world.at_once():
        for person in reversed(people):
            person.tap("My hand", crew)
    hands = [each for each in world.telegram.traffic[since:] if each.kind == "edit" and hand_in(each.text)]
    return crew, people, [each.chat.reader.name for each in hands if each.chat.id == crew.id]


def test_of_six_taps_at_once_the_player_on_turn_is_answered_first(telegram):
    _, _, served = six_tap_at_once(telegram, admin=True)
    assert served == ["Dee", "Joy", "Lex", "Sam", "Nia", "Mo"]


def test_someone_whose_tap_expires_in_the_queue_stays_in_private_until_they_tap_again(telegram):
    crew, (dee, mo, *_), served = six_tap_at_once(telegram, admin=False)
    assert "Mo" not in served
    dee.say("/play 7h", crew)
    assert not prompt(mo).silent
    mo.tap("My hand", crew)
    assert prompt(mo.only_in(crew))


def test_the_next_players_hand_and_call_go_before_the_last_players_hand(telegram):
    crew, dee, mo = deal_in_group(telegram)
    dee.tap("My hand", crew)
    since = len(telegram.telegram.traffic)
    dee.tap("7♥", dee.only_in(crew))
    spent = [each for each in telegram.telegram.traffic[since:] if each.kind in ("send", "edit")]
    assert [each.chat for each in spent if each.chat.id == crew.id] == [mo.only_in(crew), crew, dee.only_in(crew)]


def test_the_clock_starts_only_once_the_hand_and_the_call_have_gone(telegram):
    crew, dee, _ = deal_in_group(telegram)
    dee.say("7h")
    [clock] = telegram.table.clocks.values()
    assert clock.started_at == pytest.approx(sent_to(telegram, crew)[-1].at)


def test_tapping_again_and_again_gets_toasts_and_leaves_the_budget_alone(telegram):
    crew, _, mo = deal_in_group(telegram)
    since = len(telegram.telegram.traffic)
    assert {mo.tap("My hand", crew) for _ in range(10)} == {MOS_CARDS}
    assert sent_to(telegram, mo.only_in(crew), since) == []
