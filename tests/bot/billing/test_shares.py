"""With nothing set, the bill has a ceiling, and neither one person nor all solo play can take much of it."""

import logging

import pytest

from bot.billing import bill, shares
from bot.settings import SetupError, load
from bot.table.model import Phase
from storage import spending
from tests.bot.billing.rigging import raise_the_stake_until_refused
from tests.players import by_button, play_round, prompt

NO_SOLO = "I can't spare the WhatsApp messages"


@pytest.fixture
def whatsapp(open_world):
    return open_world("twilio", "telegram")


def spend(world, account, messages):
    world.app.transactions.run(lambda uow: spending.count(uow.db, int(uow.now // 86_400), {account: messages}))


def spent(world, account):
    return world.app.transactions.run(lambda uow: bill.spent(uow, account))


def account_of(world, person):
    [(person_id,)] = world.sql("SELECT lineage FROM players WHERE name = :name", name=person.name)
    return shares.of_person(None, person_id).account


@pytest.mark.parametrize(("written", "limit"), [("", 1000), ("Unlimited", None), ("0", 0)])
def test_only_a_word_lifts_the_limit(written, limit):
    assert load({"WHATSAPP_DAILY_LIMIT": written}, None).whatsapp_daily_limit == limit


def test_off_is_refused_since_it_could_mean_no_messages_or_no_limit():
    with pytest.raises(SetupError, match="or the word unlimited"):
        load({"WHATSAPP_DAILY_LIMIT": "off"}, None)


def test_the_start_says_what_it_could_cost_and_that_no_owner_will_hear(whatsapp, caplog):
    caplog.set_level(logging.INFO)
    whatsapp.restart()
    assert "WhatsApp could cost about 30.00 a day, or 900.00 in 30 days" in caplog.text
    assert "OWNERS isn't set" in caplog.text
    whatsapp.restart(WHATSAPP_DAILY_LIMIT="unlimited")
    assert "the bill has no ceiling" in caplog.text


def test_a_stranger_who_keeps_playing_solo_finishes_each_round_and_is_then_dealt_no_more(whatsapp, caplog):
    [dee] = whatsapp.people(1)
    dee.say("/solo")
    while "all your solo play" not in dee.last.text:
        play_round(whatsapp, [dee])
        dee.say("/rematch")
    assert 68 < len(dee.messages) <= 150
    assert "a player has had their share" in caplog.text
    whatsapp.deal([dee, whatsapp.person("Mo")], "9d 4s", "9h 4h")
    assert prompt(dee)


@pytest.mark.parametrize(
    "lines", [["/solo"], ["/tutorial"], ["/quick"], ["/classic", "/bet 10", "/deal"], ["/host", "/addbot", "/deal"]]
)
def test_every_way_to_play_alone_draws_on_one_share_and_stops_when_it_is_gone(whatsapp, lines):
    owner, (dee, mo) = whatsapp.person("Joy", on="telegram"), whatsapp.people(2)
    whatsapp.restart(OWNERS=str(owner.id))
    for line in lines:
        dee.say(line)
    whatsapp.wait(25)
    assert spent(whatsapp, shares.SOLO) > 0
    spend(whatsapp, shares.SOLO, 200)
    for line in lines:
        mo.say(line)
    assert NO_SOLO in mo.last.text
    assert "turning solo games away" in owner.last.text
    assert sum(table.round is not None for table in whatsapp.tables()) == 1


def test_solo_games_begin_only_while_those_in_play_can_finish_and_friends_still_play(whatsapp):
    for stranger in [whatsapp.person(f"S{number}") for number in range(8)]:
        stranger.say("/solo")
    assert len(whatsapp.tables()) == 6
    people = whatsapp.people(2)
    whatsapp.deal(people, "9d 4s", "9h 4h")
    assert prompt(people[0])


def test_a_game_that_friends_began_is_finished_although_they_leave_and_solo_play_is_used_up(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.seat([dee, mo])
    for line in ("/addbot easy", "/deal"):
        dee.say(line)
    spend(whatsapp, shares.SOLO, 250)
    mo.say("/leave yes")
    play_round(whatsapp, [dee])
    assert whatsapp.table.phase is Phase.FINISHED


def test_an_empty_lobby_is_no_way_round_the_share_for_people_without_a_seat(whatsapp):
    dee, mo = whatsapp.people(2)
    spend(whatsapp, bill.UNSEATED, 100)
    dee.messages.clear()
    for line in ["/host", *["/chips"] * 12]:
        dee.say(line)
    assert dee.find("You in?")
    assert len(dee.messages) == 8
    mo.say(whatsapp.table.code)
    dee.say("/chips")
    assert "1,000" in dee.last.text


def test_a_loser_cannot_halt_the_table_by_using_up_their_share(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "9d 4s", "9h 4h", settings=["timer off", "stake 100"])
    spend(whatsapp, account := account_of(whatsapp, dee), 170 - spent(whatsapp, account))
    dee.messages.clear()
    for _ in range(30):
        dee.say("/hand")
    assert ["your share of today's" in each.text for each in dee.messages] == [True]
    dee.say("draw")
    by_button(mo)
    assert prompt(dee) is dee.last
    assert not any(member.absence.may_go for member in whatsapp.table.humans)


def test_a_host_who_keeps_writing_to_several_guests_is_stopped_as_soon_as_with_one(whatsapp):
    host, guests = whatsapp.person("Lex", on="telegram"), whatsapp.people(4)
    whatsapp.seat([host, *guests])
    assert raise_the_stake_until_refused(whatsapp, host, guests) == 52


@pytest.mark.wire
def test_a_groups_messages_count_for_all_who_are_in_it_and_come_out_of_its_players_shares(open_world):
    world = open_world("official")
    dee, mo, nia = world.people(3)
    dee.say("/host")
    [group] = world.platform.groups
    for person in (dee, mo, nia):
        person.join_group(group.link)
    world.settle()
    nia.say("/leave")
    world.wait(30)  # for the bulletins to the host
    accounts = [bill.TOTAL, *(account_of(world, each) for each in (dee, mo, nia))]

    def cost_of(line):
        before = [spent(world, each) for each in accounts]
        dee.say(line, group)
        return [spent(world, each) - was for each, was in zip(accounts, before, strict=True)]

    assert cost_of("/table") == [3, 2, 1, 0]
    nia.leave_group(group)
    world.settle()
    assert cost_of("/table") == [2, 1, 1, 0]


@pytest.mark.wire
def test_incoming_messages_are_in_the_estimate_even_if_ignored_and_a_flood_is_reported(open_world):
    world = open_world("twilio")
    dee, owner = world.people(2)
    world.restart(OWNERS=owner.number)
    spend(world, bill.INBOUND, 996)
    for _ in range(4):
        dee.say("STOP")
    assert sum("have passed 1,000" in each.text for each in owner.messages) == 1
    owner.say("/admin")
    assert "Incoming, which Twilio charges for: 1,003. In all, about 5.09" in owner.last.text
