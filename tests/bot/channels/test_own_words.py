"""Forwarded messages and captions, on each platform's own wire."""

import pytest

from tests.repeats import PROVIDERS

FORWARDED = "That's a forwarded message, so I did nothing. If you mean it, type it yourself."


def test_nothing_forwarded_is_a_command_a_move_or_an_opt_out(anywhere):
    dee, mo = anywhere.people(2)
    anywhere.deal([dee, mo], "7h 9d", "4d 5s", settings=["timer off"])
    for line in ("/leave yes", "7h", "draw", "/forgetme yes", "STOP", "start"):
        before = len(dee.messages)
        dee.forward(line)
        assert [shown.text for shown in dee.messages[before:]] == [FORWARDED]
    assert anywhere.moves == []
    assert len(anywhere.table.present) == 2


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_message_forwarded_many_times_has_a_flag_of_its_own(open_world, provider):
    [dee] = open_world(provider).people(1)
    dee.forward("/host", often=True)
    assert dee.last.text == FORWARDED


def test_words_chosen_by_an_inline_bot_are_no_command(telegram):
    [dee] = telegram.people(1)
    dee.post({"text": "/host", "via_bot": {"id": 7, "is_bot": True, "first_name": "Quotes"}})
    telegram.settle()
    assert dee.last.text == FORWARDED


def test_a_forwarded_invite_only_offers_its_join_button(anywhere):
    host, mo = anywhere.person("R2D2"), anywhere.person("Mo")
    host.say("/host")
    mo.forward(host.find("You in?").text)
    assert [button.data for button in mo.last.buttons] == [f"join {anywhere.table.code}"]
    assert len(anywhere.table.present) == 1
    mo.tap("Join")
    assert len(anywhere.table.present) == 2


def test_a_forward_in_a_telegram_group_draws_no_answer(telegram):
    dee, mo = telegram.people(2)
    group = telegram.telegram.group("Crew")
    telegram.seat([dee, mo], group=group)
    start = len(telegram.platform.traffic)
    for line in ("/leave", "/leave@StreetjackBot", f"/join {telegram.table.code}"):
        mo.forward(line, group)
    assert {each.kind for each in telegram.platform.traffic[start:]} == {"say"}
    assert len(telegram.table.present) == 2


def test_a_forward_in_a_whatsapp_group_draws_no_answer(open_world):
    world = open_world("official")
    [dee] = world.people(1)
    dee.say("/host")
    group = dee.join_group(world.table.board.link)
    world.settle()
    start = len(world.platform.traffic)
    dee.forward("/leave", group)
    assert [each.kind for each in world.platform.traffic[start:]] == ["say"]
    assert len(world.table.present) == 1


def test_a_command_under_a_picture_is_read_and_other_captions_are_not(anywhere):
    dee, mo = anywhere.people(2)
    anywhere.deal([dee, mo], "7h 9d", "4d 5s")
    dee.send_photo("7h")
    assert dee.last.text == "Nice, but I can only read text and buttons."
    dee.send_photo("/report my Ace was refused")
    assert "That's report 1" in dee.last.text
