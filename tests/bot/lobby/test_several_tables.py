"""A group with several tables, queues, alerts and watching."""

import pytest

from bot.lobby import queueing
from bot.table.model import Phase
from tests.bot.crews.rigging import crowd, found, tap
from tests.bot.games.street.rigging import go_out
from tests.players import play_round, prompt


def names(table):
    return [each.name for each in table.present]


def two_tables(world, admins=()):
    group, people = world.telegram.group("Crew", admins=admins), world.people(4)
    world.deal(people[:2], "7h 9d 3s", "4h 5s", group=group)
    world.deal(people[2:], "7s 9h", "4d 5c", group=group)
    return group, people


def test_two_tables_share_one_overview_and_moves_cost_the_group_nothing(world):
    group, (dee, mo, nia, _) = two_tables(world)
    assert [each.text.split("\n")[0] for each in group.messages if "Top " in each.text or "tables" in each.text] == [
        "2 tables"
    ]
    world.telegram.traffic.clear()
    dee.say("7h")
    nia.say("7s")
    assert prompt(mo)
    assert not [each for each in world.telegram.traffic if each.chat is group]


def test_a_command_acts_on_the_senders_own_table_and_an_admin_is_asked_which(telegram):
    boss = telegram.person("Boss")
    group, (dee, _, nia, _) = two_tables(telegram, admins=[boss])
    nia.say("/pause", group)
    dee.say("/play 7h", group)
    first, second = telegram.tables()
    assert (first.paused, second.paused, first.round.record["moves"][0]) == (False, True, "0 play 7h")
    boss.say("/close", group)
    tap(boss, second.code, "Close it", group=group)
    assert [each.phase for each in telegram.tables()] == [Phase.PLAYING, Phase.CLOSED]


def test_the_last_table_gets_the_board_back(world):
    group, (dee, mo, nia, sam) = two_tables(world)
    for person in (dee, mo):
        person.say("/leave yes")
    assert not group.find("2 tables")
    play_round(world, [nia, sam])
    assert group.find(" wins!")


def test_someone_who_can_only_play_in_the_group_keeps_the_board(telegram):
    group, dee, mo = telegram.telegram.group("Crew"), telegram.person("Dee", started=False), telegram.person("Mo")
    dee.say("/classic@StreetjackBot", group)
    mo.say("/host", group)
    dee.say("/bet 100", group)
    dee.say("/deal", group)
    assert group.find("2 tables")
    assert group.find("Dealer")


def test_a_new_table_does_not_end_one_that_has_just_finished_for_others(telegram):
    group, (dee, mo, nia) = telegram.telegram.group("Crew"), telegram.people(3)
    telegram.deal([dee, mo], "9d", "4h", settings=["preset pro"], group=group)
    go_out(telegram, [dee, mo])
    nia.say("/host", group)
    assert telegram.tables()[0].phase is Phase.FINISHED
    telegram.skip(301)
    assert group.last.text.startswith(f"Room {telegram.table.code}")


def test_the_queue_fills_a_seat_in_order_and_asks_about_the_stake(anywhere):
    dee, mo, nia, sam = anywhere.people(4)
    code = anywhere.seat([dee, mo], "seats 2", "stake 100")
    for person in (nia, sam):
        person.say(f"/join {code} 100")
    assert "You're number 2 in the queue" in sam.last.text
    mo.say("/leave")
    assert names(anywhere.table) == ["Dee", "Nia"]
    assert anywhere.table.member(3).agreed == 0
    assert nia.find("A seat came free")
    sam.say("/leave")
    assert anywhere.table.queue == []


def test_the_queue_passes_over_whoever_has_gone_elsewhere_or_been_erased(world):
    dee, mo, nia, sam, lex = world.people(5)
    code = world.seat([dee, mo], "seats 2")
    for person in (nia, sam, lex):
        person.say(code)
    nia.say("/solo")
    sam.say("/forgetme yes")
    mo.say("/leave")
    assert names(world.tables()[0]) == ["Dee", "Lex"]


def test_a_queue_has_a_limit(telegram, monkeypatch):
    monkeypatch.setattr(queueing, "LONGEST", 1)
    dee, mo, nia, sam = telegram.people(4)
    code = telegram.seat([dee, mo], "seats 2")
    for person in (nia, sam):
        person.say(code)
    assert "so is its queue of 1" in sam.last.text


def test_winner_stays_on_rotates_the_worst_loser_out(anywhere):
    dee, mo, nia, sam = anywhere.people(4)
    anywhere.seat([dee, mo, nia], "preset pro", "seats 3")
    tap(dee, "Settings", "Seats", "Winner stays on", "Deal")
    sam.say(anywhere.table.code)
    dee.say("/settings stays off")
    go_out(anywhere, [dee, mo, nia])
    assert names(anywhere.table) == ["Mo", "Nia", "Sam"]
    assert "you're off. You're number 1 in the queue" in dee.find("Winner stays on, so").text
    sam.tap("I'm in")
    for person in (mo, nia):
        person.say("/rematch")
    assert anywhere.table.round.number == 2


def test_someone_called_up_who_never_answers_makes_way_again(telegram):
    dee, mo, nia = telegram.people(3)
    telegram.deal([dee, mo], "9d", "4h", settings=["preset pro", "seats 2", "stays on"])
    nia.say(telegram.table.code)
    go_out(telegram, [dee, mo])
    mo.say("/rematch")
    telegram.wait(125)
    assert sorted(names(telegram.table)) == ["Dee", "Mo"]


def test_alerts_go_to_those_who_asked_and_not_too_often(world):
    group, (dee, mo, nia) = world.telegram.group("Crew"), world.people(3)
    nia.say("/crew", group)
    assert "at most once in 60 min" in mo.tap("Tell me when", group)
    for _ in range(2):
        dee.say("/close", group)
        dee.say("/host", group)
    assert [sum("🔔" in each.text for each in person.messages) for person in (mo, nia)] == [1, 0]
    world.skip(3600)
    dee.say("/host", group)
    mo.tap("Join ")
    assert names(world.table) == ["Dee", "Mo"]


def test_paid_alerts_keep_to_the_window_and_to_a_part_of_the_limit(open_world):
    world = open_world("twilio")
    dee, asleep, *awake = people = crowd(world, 8)
    found(*people)
    for person in (asleep, *awake):
        person.say("/crew alerts on")
    world.skip(15 * 3600)
    for person in awake:
        person.say("/chips")
    world.restart(after=10 * 3600, WHATSAPP_DAILY_LIMIT="100")
    dee.tap("Host a table", on=dee.find("1 member"))
    assert [bool(each.find("🔔")) for each in (asleep, *awake)] == [False] + [True] * 5 + [False]


def test_anyone_in_the_crew_can_watch_even_with_no_page(anywhere):
    dee, mo, nia, stranger = anywhere.people(4)
    found(dee, mo, nia)
    anywhere.seat([dee, mo], command="/host @5")
    dee.say("/deal")
    anywhere.rig("7h 9d", "4h 5s")
    nia.say("/crew")
    tap(nia, "Tables", "Watch ")
    assert "Dee · 2 cards" in nia.last.text
    assert "7♥" not in nia.last.text
    stranger.say(f"/watch {anywhere.table.code}")
    assert "Dee · 2 cards" not in stranger.last.text


def test_a_lobby_can_be_watched_where_there_is_no_page(fresh_world):
    with fresh_world("telegram-in-process") as world:
        dee, mo = world.people(2)
        group = world.telegram.group("Crew")
        mo.say(f"/watch {world.seat([dee], group=group)}", group)
        assert "Dee" in mo.last.text


def test_a_lock_does_not_save_a_loser_from_the_queue(telegram):
    dee, mo, nia = telegram.people(3)
    telegram.deal([dee, mo], "9d", "4h", settings=["preset pro", "seats 2", "stays on"])
    nia.say(telegram.table.code)
    dee.say("/lock")
    go_out(telegram, [dee, mo])
    assert names(telegram.table) == ["Mo", "Nia"]


@pytest.mark.parametrize("cheat", ["/kick Nia yes", "/kick Mo yes", "/settings stake 5000"])
def test_a_losing_host_cannot_save_their_seat(telegram, cheat):
    dee, mo, nia = telegram.people(3)
    telegram.deal([dee, mo], "9d", "4h", settings=["preset pro", "seats 2", "stays on", "match 2"])
    nia.say(telegram.table.code)
    go_out(telegram, [dee, mo])
    dee.say(cheat)
    telegram.wait(11)
    go_out(telegram, [dee, mo])
    assert names(telegram.table) == ["Mo", "Nia"]


def test_the_computer_is_the_first_to_make_way(telegram):
    dee, mo, nia = telegram.people(3)
    code = telegram.seat([dee, mo], "preset pro", "seats 3", "stays on")
    for line in ("/addbot", "/deal"):
        dee.say(line)
    nia.say(code)
    play_round(telegram, [dee, mo])
    [winner] = [each for each in telegram.table.members if each.wins]
    assert "Nia" in names(telegram.table)
    assert len(telegram.table.humans) == 2 + winner.is_human


def test_whoever_waits_knows_where_they_stand(anywhere):
    dee, mo, nia, sam, lex = anywhere.people(5)
    anywhere.deal([dee, mo], "9d", "4h", settings=["seats 2", "timer 12"])
    for person in (nia, sam, lex):
        person.say(anywhere.table.code)
    nia.say("/host")
    lex.say("/table")
    assert "number 2 in the queue" in lex.last.text
    dee.say("/kick Sam yes")
    assert "You were removed" in sam.last.text
    anywhere.skip(queueing.KEEPS_SECONDS + 1)
    mo.say("/leave yes")
    lex.tap("Join", on=lex.find("Still want it?"))
    assert names(anywhere.tables()[0]) == ["Dee", "Lex"]
