"""What any number of guests can make the operator pay for."""

import pytest

from bot.billing import allowance
from tests.bot.lobby.guests import crew_invite, link


@pytest.fixture
def world(open_world):
    return open_world("twilio", pages=True, WHATSAPP_DAILY_LIMIT="unlimited")


def test_guests_who_come_talk_and_go_share_one_allowance(world, monkeypatch):
    monkeypatch.setattr(allowance, "MOST", 2)
    dee = world.person("Dee")
    world.seat([dee])
    before, sent = len(dee.messages), []
    for number in range(8):
        guest = world.guest(f"G{number}")
        for line in (None, "/say hello", "/leave"):
            guest.say(line) if line else guest.sit(link(world))
            world.skip(15)
        sent.append(len(dee.messages) - before)
    assert 0 < sent[0] < sent[3] == sent[-1] <= 2 * allowance.BULLETINS_A_COMMAND


def test_knocking_at_a_table_and_at_a_crew_costs_five_messages_in_all(world):
    dee, mo = world.person("Dee"), world.guest("Mo")
    dee.say("/crew new Friday")
    before = len(dee.messages)
    mo.say(f"/join {crew_invite(world)}")
    assert len(dee.messages) == before
    dee.say("/crew ban Mo yes")
    code = world.seat([dee])
    before = len(dee.messages)
    for number in range(5):
        for line in (f"/join {code}", f"/join {crew_invite(world)}"):
            world.guest(f"Maximilianusson{number}").say(line)
    assert len(dee.messages) - before == 5


def test_all_guests_share_one_players_reports(world):
    answers = [world.guest(f"G{number}").post("guest", line="/report it broke") for number in range(6)]
    assert [each.status_code for each in answers] == [200] * 5 + [400]
