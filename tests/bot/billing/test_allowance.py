"""What one person can make the operator pay for."""

import pytest

from tests.bot.billing.rigging import raise_the_stake_until_refused
from tests.players import by_button, prompt

AWAY = "Thanks for your message. We're closed now, and will reply in the morning."


@pytest.fixture
def whatsapp(open_world):
    return open_world("twilio", "telegram")


def keep_saying(world, person, line, minutes):
    for _ in range(minutes * 10):
        person.say(line)
        world.clock.advance(6)


@pytest.mark.parametrize(("limit", "answers"), [("unlimited", 21), ("2000", 21), ("20", 2)])
def test_a_stranger_typing_help_for_an_hour_draws_few_messages(open_world, limit, answers):
    world = open_world("twilio", WHATSAPP_DAILY_LIMIT=limit)
    stranger = world.person("Sam", started=False)
    for _ in range(60):
        stranger.say("help")
        world.clock.advance(60)
    assert answers <= len(stranger.messages) <= answers + 2


def test_a_stranger_is_told_why_it_goes_quiet_and_can_still_sit_down(whatsapp):
    dee, sam = whatsapp.person("Dee"), whatsapp.person("Sam")
    keep_saying(whatsapp, sam, "help", minutes=3)
    assert "I'll keep quiet for a while" in sam.last.text
    assert sum("keep quiet" in each.text for each in sam.messages) == 1
    sam.say(whatsapp.seat([dee]))
    assert "Dee · host" in sam.last.text


def test_neither_a_restart_nor_erasure_refills_it_but_time_does(whatsapp):
    sam = whatsapp.person("Sam")
    keep_saying(whatsapp, sam, "help", minutes=3)
    sam.messages.clear()
    whatsapp.restart()
    for line in ("/forgetme yes", "help", "help"):
        sam.say(line)
    assert whatsapp.sql("SELECT name FROM players ORDER BY id") == [("",), ("Sam",)]
    assert sam.messages == []
    whatsapp.skip(3600)
    sam.say("help")
    assert len(sam.messages) == 1


@pytest.mark.parametrize("opening", ["/start", "/host", "/solo", "/classic"])
def test_an_away_message_gets_three_replies_and_then_none(whatsapp, opening):
    sam = whatsapp.person("Sam", started=False)
    sam.say(opening)
    sam.messages.clear()
    for _ in range(10):
        sam.say(AWAY)
    assert len(sam.messages) == 3
    assert "I'll keep quiet until" in sam.last.text
    sam.say("/chips")
    sam.say(AWAY)
    assert len(sam.messages) == 5


def test_photos_are_unreadable_too_and_so_is_an_owners_away_message(whatsapp):
    sam = whatsapp.person("Sam")
    whatsapp.restart(OWNERS=sam.number)
    sam.messages.clear()
    for _ in range(3):
        sam.send_photo()
        sam.say(AWAY)
    assert len(sam.messages) == 3


def test_where_messages_are_free_every_one_is_answered(telegram):
    [dee] = telegram.people(1)
    dee.messages.clear()
    for _ in range(45):
        dee.say(AWAY)
    assert len(dee.messages) == 45


def pause_and_resume(world, host):
    for _ in range(60):
        for line in ("/pause", "/resume"):
            host.say(line)
            world.clock.advance(5)


def test_a_telegram_host_pausing_and_resuming_for_ten_minutes_costs_little(whatsapp):
    host, guests = whatsapp.person("Lex", on="telegram"), whatsapp.people(4)
    whatsapp.deal([host, *guests], "7h 9d", "4d 5s", "4h 5h", "4s 6s", "9s 9h", settings=["timer off"])
    before = sum(len(each.messages) for each in guests)
    pause_and_resume(whatsapp, host)
    assert sum(len(each.messages) for each in guests) - before == 4 * (3 + 1)  # three pauses, and that he is slow


def test_pauses_that_have_no_budget_still_end(whatsapp):
    [dee] = whatsapp.people(1)
    dee.say("/solo")
    dee.messages.clear()
    pause_and_resume(whatsapp, dee)
    assert 30 < len(dee.messages) <= 75


def test_a_telegram_host_who_keeps_asking_a_whatsapp_guest_again_is_told_to_stop(open_world):
    whatsapp = open_world("twilio", "telegram", WHATSAPP_DAILY_LIMIT="200")
    host, [dee] = whatsapp.person("Lex", on="telegram"), whatsapp.people(1)
    whatsapp.seat([host, dee])
    dee.messages.clear()
    assert raise_the_stake_until_refused(whatsapp, host, [dee]) == 10 + 10  # his allowance, and its overdraft
    assert "That would send yet more WhatsApp messages" in host.last.text


def test_talk_costs_a_quiet_bot_nothing(open_world):
    whatsapp = open_world("twilio", "telegram", WHATSAPP_QUIET="on")
    host, [dee] = whatsapp.person("Lex", on="telegram"), whatsapp.people(1)
    whatsapp.deal([host, dee], "7h 9d", "4d 5s", settings=["timer off"])
    dee.messages.clear()
    keep_saying(whatsapp, host, "/say hurry up", minutes=1)
    assert dee.messages == []


@pytest.mark.slow
@pytest.mark.parametrize("lines", [("/instead solo",), ("/leave yes", "/tutorial"), ("/bet add 10", "/bet clear")])
def test_starting_over_and_over_ends(whatsapp, lines):
    [dee] = whatsapp.people(1)
    dee.say("/classic")
    for line in lines * (100 // len(lines)):
        dee.say(line)
    assert 20 < len(dee.messages) <= 55


def test_moves_are_always_answered_and_win_the_allowance_back(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "9d 4s", "9h 4h", settings=["timer off"])
    keep_saying(whatsapp, dee, "/chips", minutes=5)
    assert "only your cards" in dee.last.text
    by_button(dee)
    by_button(mo)
    assert prompt(dee) is dee.last
    dee.say("/chips")
    assert "1,000" in dee.last.text
