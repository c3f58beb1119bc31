"""A prompt that can't be delivered: its retries end, it costs its player nothing, and the table moves on."""

import pytest

from bot.table.model import Phase
from tests.bot.games.classic import rigging
from tests.bot.tournament.rigging import heats
from tests.players import prompt

pytestmark = pytest.mark.slow  # each waits out many minutes of retries

HOUR = 3600
ALWAYS_FAILS = {"twilio": 63012, "cloud": 131000}


@pytest.fixture(params=ALWAYS_FAILS)
def whatsapp(request, open_world):
    world = open_world(request.param)
    world.code = ALWAYS_FAILS[request.param]
    return world


def staked(world, number, *settings):
    """Dee is on turn, and then Mo."""
    people = world.people(number)
    world.deal(people, *["7h 9d Ks", "4d 5s", "6h 6s"][:number], settings=["stake 500", *settings])
    return people


def sends(world):
    return world.platform.calls.count("message")


def hours(world, number):
    for _ in range(number * 2):
        world.skip(HOUR / 2)


def timeouts(world):
    return [move for move in world.moves if move.endswith("timeout")]


def warnings(person):
    return [shown for shown in person.messages if "Still in?" in shown.text]


def test_a_prompt_that_always_fails_is_sent_seven_times_and_the_others_play_on(whatsapp, database_url):
    dee, mo, nia = staked(whatsapp, 3)
    mo.fails_with, before = whatsapp.code, sends(whatsapp)
    dee.say("7h")
    whatsapp.wait(170)
    assert "I can't reach Mo, so their clock is stopped" in dee.last.text
    assert nia.find("In 3 min we play on without them.")
    assert sends(whatsapp) - before == 7 + 2 + 1  # and Nia hears that she is next
    whatsapp.wait(25)
    assert "I couldn't get Mo's turn to them" in prompt(nia).text
    assert "Mo's stake went back to them." in prompt(nia).text
    assert timeouts(whatsapp) == []
    assert whatsapp.chips(mo) == 1000
    assert whatsapp.table.pot.amount == 1000
    mo.fails_with = None
    mo.say("/hand")
    assert "Mo's stake went back to them." in mo.last.text
    assert mo.last.labels == ["I'm back"]


def test_when_nothing_can_be_delivered_to_anyone_sending_ends_and_nobody_loses_a_chip(whatsapp):
    people = staked(whatsapp, 3)
    before = sends(whatsapp)
    for person in people:
        person.fails_with = whatsapp.code
    people[0].say("7h")
    whatsapp.wait(600)
    assert whatsapp.table.phase is Phase.FINISHED
    assert [whatsapp.chips(each) for each in people] == [1000] * 3
    assert whatsapp.sql("SELECT count(*) FROM results") == [(0,)]
    assert whatsapp.sql("SELECT count(*) FROM outbox WHERE priority IS NOT NULL") == [(0,)]
    assert sends(whatsapp) - before < 50


@pytest.mark.parametrize("writes", [True, False])
def test_a_prompt_that_gets_through_in_the_end_has_a_whole_turn(whatsapp, writes):
    dee, mo = staked(whatsapp, 2)
    mo.fails_with = whatsapp.code
    dee.say("7h")
    whatsapp.wait(100)
    mo.fails_with = None
    if writes:
        mo.say("hello?")
    while not prompt(mo):
        whatsapp.wait(1)
    whatsapp.wait(33)
    assert timeouts(whatsapp) == []
    whatsapp.wait(3)
    assert timeouts(whatsapp) == ["1 timeout"]


def test_writing_does_not_make_the_table_wait_longer(whatsapp):
    dee, mo = staked(whatsapp, 2)
    mo.fails_with = whatsapp.code
    dee.say("7h")
    for _ in range(4):
        whatsapp.wait(50)
        mo.say("/hand")
    assert whatsapp.table.phase is Phase.FINISHED


def test_a_lone_player_is_waited_for_and_not_written_to_for_ever(whatsapp):
    [dee] = whatsapp.people(1)
    dee.fails_with, before = whatsapp.code, sends(whatsapp)
    with whatsapp.at_once():
        dee.say("/solo")
        whatsapp.rig("7h 9d", "4d 5s")
    whatsapp.wait(600)
    assert sends(whatsapp) - before == 7
    dee.fails_with = None
    dee.say("hi")
    assert prompt(dee)


@pytest.mark.parametrize(("fault", "tries"), [("hangup", 9), ("can't parse entities", 8), (500, 44)])
def test_a_prompt_that_is_refused_at_once_ends_too(telegram, fault, tries):
    dee, mo = staked(telegram, 2)
    telegram.telegram.fail_next("send", fault, times=tries, chat=mo)
    dee.say("7h")
    telegram.wait(900)
    assert timeouts(telegram) == []
    assert "Dee wins!" in mo.find("wins!").text
    assert telegram.chips(mo) == 1000
    assert telegram.sql("SELECT channel FROM faults") == [("telegram",)]


def test_nobody_is_left_behind_during_an_outage(open_world):
    world = open_world("twilio")
    dee, mo = staked(world, 2)
    mo.fails_with = 63012
    dee.say("7h")
    world.wait(160)
    world.restart(after=600)
    world.wait(50)
    assert world.table.phase is Phase.PLAYING
    world.wait(20)
    assert world.table.phase is Phase.FINISHED


def test_an_outage_does_not_start_the_wait_or_the_tries_again(open_world):
    world = open_world("twilio")
    dee, mo = staked(world, 2)
    mo.fails_with = 63012
    dee.say("7h")
    world.wait(100)
    world.platform.webhooks_down = True
    world.wait(120)
    world.platform.webhooks_down, before = False, sends(world)
    dee.say("/chips")
    world.wait(90)
    assert world.moves[-1] == "1 leave"
    assert sends(world) - before == 3  # Dee's answer, one more prompt, and her result


def test_a_classic_hand_is_played_by_the_book_with_no_more_chips(open_world):
    world = open_world("twilio")
    dee, mo = world.people(2)
    world.seat([dee, mo], command="/classic")
    dee.say("/bet 100")
    mo.say("/bet 100")
    mo.fails_with = 63012
    rigging.deal(world, "10h 6d 6c 10s 5s 10c 9s 2d", (dee, None), (mo, None))
    dee.say("stand")
    world.wait(200)
    assert world.moves == ["0 stand", "1 hit", "1 stand"]
    assert world.chips(mo) == 1100


def test_an_entrant_who_cannot_be_reached_gets_their_buy_in_back(open_world):
    world = open_world("twilio")
    people = world.people(4)
    world.seat(people, command="/tournament 100")
    for person in people:
        person.fails_with = 63012
    people[0].say("/deal")
    [heat] = heats(world)
    lost = next(each for each in people if each.name == heat.at_seat(heat.round.state["turn"]).name)
    for person in people:
        person.fails_with = 63012 if person is lost else None
    world.wait(195)
    assert world.chips(lost) == 1000
    assert world.tables()[0].pot.amount == 300


def test_a_player_is_warned_once_before_their_window_shuts_and_a_tap_keeps_it_open(whatsapp, database_url):
    dee, mo, nia = staked(whatsapp, 3, "timer 12h")
    for person in (dee, mo):
        hours(whatsapp, 11)
        person.say("draw")
    assert warnings(dee) == []
    [warning] = warnings(nia)
    assert "WhatsApp lets me write for only 24 hours" in warning.text
    assert "within 4 hours" in warning.text
    nia.tap("I'm still in")
    hours(whatsapp, 3)
    nia.say("/hand")
    assert "I can't reach" not in " ".join(shown.text for shown in dee.messages)
    assert len(warnings(nia)) == 1


def with_nias_window_shut_before_her_turn(world):
    dee, mo, nia = staked(world, 3, "timer 12h")
    nia.wrote_at -= 3 * HOUR
    world.sql("UPDATE chats SET open_until = open_until - :by WHERE id = 3", by=3 * HOUR)
    for person in (dee, mo):
        hours(world, 11)
        person.say("draw")
    return dee, nia


def test_a_shut_window_times_nobody_out_and_gives_their_stake_back(whatsapp):
    dee, nia = with_nias_window_shut_before_her_turn(whatsapp)
    assert "In 12 hours we play on without them." in dee.last.text
    dee.say("/hand")
    hours(whatsapp, 11)
    assert whatsapp.chips(nia) == 500
    hours(whatsapp, 2)
    assert timeouts(whatsapp) == []
    assert whatsapp.chips(nia) == 1000
    assert prompt(dee)


def test_any_message_through_a_shut_window_brings_the_turn(whatsapp):
    _, nia = with_nias_window_shut_before_her_turn(whatsapp)
    hours(whatsapp, 11)
    nia.say("sorry")
    hours(whatsapp, 2)
    nia.tap("Draw 1")
    assert whatsapp.moves == ["0 draw", "1 draw", "2 draw"]


def test_a_window_that_the_provider_says_is_shut_times_nobody_out(whatsapp):
    dee, mo = staked(whatsapp, 2)
    mo.wrote_at -= 24 * HOUR
    dee.say("7h")
    whatsapp.wait(200)
    assert whatsapp.moves == ["0 play 7h", "0 end", "1 leave"]
    assert whatsapp.chips(mo) == 1000


def test_ignoring_a_turn_and_the_warning_is_no_way_out_of_a_bad_hand(whatsapp):
    dee, mo = staked(whatsapp, 2, "timer 12h")
    hours(whatsapp, 2)
    dee.say("draw")
    hours(whatsapp, 13)
    dee.say("/hand")
    hours(whatsapp, 10)
    dee.say("draw")
    hours(whatsapp, 13)
    assert len(warnings(mo)) == 1
    assert timeouts(whatsapp) == ["1 timeout"]
    assert "Mo let our chat shut" in dee.find("Dee wins!").text
    assert whatsapp.chips(dee) == 1500
