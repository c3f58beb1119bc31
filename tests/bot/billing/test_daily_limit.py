"""WHATSAPP_DAILY_LIMIT: which games are admitted, and what happens when it is reached all the same."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.billing import bill, waiting
from bot.table.model import Phase
from storage import spending
from storage.database import Database
from tests.bot.games.street.rigging import go_out, start
from tests.bot.tournament.rigging import heats, quick_stage
from tests.players import by_button, play_round, prompt

LIMIT = 1000
TOO_FEW, RAN_OUT = "Too few of today's WhatsApp messages", "I ran out of WhatsApp messages"


@pytest.fixture
def capped(open_world):
    return open_world("twilio", "telegram", WHATSAPP_DAILY_LIMIT=str(LIMIT))


def sent(world):
    """What the providers would bill."""
    return sum(each.kind == "send" for p in world.platforms.values() if p is not world.telegram for each in p.traffic)


def leave(world, messages):
    """As if other tables had used the rest of the day's."""
    world.sql("UPDATE spending SET messages = :spent WHERE account = 'total'", spent=LIMIT - messages)


def skip_to_midnight(world):
    while (left := waiting.midnight(world.clock()) - world.clock()) > 1800:
        world.skip(1800)
    world.skip(left + 1)


def mixed(world):
    return world.person("Lex", on="telegram"), world.person("Dee")


# The cap


def test_the_cap_holds_across_providers_and_restarts_and_admin_agrees(open_world, database_url):
    world = open_world("twilio", "cloud", "telegram", WHATSAPP_DAILY_LIMIT="150")
    owner, people = world.person("Lex", on="telegram"), [world.person("Dee"), world.person("Mo", on="cloud")]
    world.deal(people, "9d 4s", "9h 4h", settings=["timer off"])
    world.restart(WHATSAPP_DAILY_LIMIT="20", OWNERS=str(owner.id))
    for number in range(20):
        people[number % 2].say("/hand")
        if number % 8 == 0:
            world.restart()
    owner.say("/admin")
    assert sent(world) == 20
    assert "Today (UTC): 20 paid messages" in owner.last.text


def test_copies_that_race_for_the_last_messages_get_exactly_those(database_url):
    copies, charge = [Database(database_url) for _ in range(4)], bill.Charge(1, 1, {spending.TOTAL: 25})
    with ThreadPoolExecutor(8) as pool:
        full = list(pool.map(lambda copy: copy.write(lambda db: bill.take(db, charge)), copies * 15))
    for copy in copies:
        copy.close()
    assert full.count(None) == 25


@pytest.mark.wire
@pytest.mark.parametrize(("failure", "counted"), [(503, 1), ("hangup", 2)])
def test_a_refused_send_is_not_counted_but_an_unclear_one_is(open_world, failure, counted):
    world = open_world("cloud")
    world.platform.fail_next(failure)
    [dee] = world.people(1)
    world.wait(30)
    assert len(dee.messages) == 1
    assert world.app.transactions.run(bill.spent) == counted


@pytest.mark.wire
def test_a_groups_message_counts_for_each_person_in_it_and_goes_only_if_all_fit(open_world):
    world = open_world("official", WHATSAPP_DAILY_LIMIT=str(LIMIT))
    dee, mo = world.people(2)
    dee.say("/host")
    [group] = world.platform.groups
    for person in (dee, mo):
        person.join_group(group.link)
    world.settle()
    group.messages.clear()
    leave(world, 3)
    for _ in range(2):
        dee.say("/table", group)
    assert len(group.messages) == 1
    assert world.app.transactions.run(bill.spent) == LIMIT - 1


def test_strangers_share_a_tenth_and_cannot_lock_players_out(open_world):
    world = open_world("twilio", WHATSAPP_DAILY_LIMIT="150")
    for number in range(10):
        stranger = world.person(f"S{number}")
        stranger.say("help")
    assert sent(world) == 15
    people = world.people(2)
    world.deal(people, "9d 4s", "9h 4h")
    play_round(world, people)
    assert people[0].find(" wins")


def test_a_round_on_a_free_channel_asks_the_database_nothing_about_the_bill(capped):
    people, statements = capped.people(2, on="telegram"), []
    capped.seat(people)
    capped.app.database.write(lambda db: db.connection.driver_connection.set_trace_callback(statements.append))
    people[0].say("/deal")
    play_round(capped, people)
    assert any("UPDATE tables" in each for each in statements)
    assert [each for each in statements if "spending" in each or "allowance" in each] == []


# Admission


@pytest.mark.parametrize("line", ["/host", "/solo", "/tutorial", "/classic", "/tournament"])
def test_no_table_opens_for_a_game_that_would_not_fit(capped, line):
    [dee] = capped.people(1)
    leave(capped, 102)
    dee.say(line)
    assert TOO_FEW in dee.last.text
    assert capped.tables() == []
    skip_to_midnight(capped)
    dee.say(line)
    assert len(capped.tables()) == 1


def test_a_telegram_host_cannot_deal_to_whatsapp_but_can_without(capped):
    (lex, dee), joy = mixed(capped), capped.person("Joy", on="telegram")
    capped.seat([lex, dee, joy])
    leave(capped, 110)
    lex.say("/deal")
    assert TOO_FEW in lex.last.text
    assert capped.table.phase is Phase.LOBBY
    dee.say("/leave")
    lex.say("/deal")
    assert capped.table.phase is Phase.PLAYING


def test_games_in_play_keep_what_they_are_likely_to_need(capped):
    dee, mo, nia, sam = capped.people(4)
    capped.seat([dee, mo])
    capped.seat([nia, sam])
    leave(capped, 200)
    dee.say("/deal")
    nia.say("/deal")
    assert TOO_FEW in nia.last.text
    mo.say("/leave yes")
    nia.say("/deal")
    assert [table.phase for table in capped.tables()] == [Phase.FINISHED, Phase.PLAYING]


@pytest.mark.parametrize("first", [0, 1])
def test_no_rematch_begins_whoever_says_yes_last(capped, first):
    people = mixed(capped)
    start(capped, people)
    go_out(capped, people)
    people[first].say("/rematch")
    leave(capped, 110)
    people[1 - first].say("/rematch")
    capped.wait(130)
    assert people[1 - first].find(TOO_FEW)
    assert capped.table.round.number == 1


def test_a_rematch_that_was_counting_down_is_called_off(capped):
    people = [*mixed(capped), capped.person("Joy", on="telegram")]
    start(capped, people)
    go_out(capped, people)
    for person in people[:2]:
        person.say("/rematch")
    leave(capped, 110)
    capped.wait(30)
    assert people[0].find(TOO_FEW)
    assert capped.table.round.number == 1


def test_a_matchs_next_round_waits_for_midnight_with_no_stake_taken(capped):
    lex, dee = mixed(capped)
    capped.restart(OWNERS=str(lex.id))
    start(capped, [lex, dee], "match 2", "stake 100")
    leave(capped, 110)
    go_out(capped, [lex, dee])
    capped.wait(200)
    assert sum(RAN_OUT in each.text for each in lex.messages) == 1
    assert capped.table.phase is Phase.BETWEEN
    assert capped.chips(dee) == 1100
    assert lex.find("turning WhatsApp games away")
    skip_to_midnight(capped)
    capped.wait(200)
    assert capped.table.round.number == 2
    assert capped.moves == []


def test_a_tournament_starts_only_if_it_fits_and_a_later_stage_waits(capped):
    people = [capped.person("Lex", on="telegram"), *(capped.person(f"P{number}") for number in range(7))]
    capped.seat(people, command="/tournament pro")
    leave(capped, 330)
    people[0].say("/deal")
    assert TOO_FEW in people[0].last.text
    leave(capped, 380)
    people[0].say("/deal")
    quick_stage(capped, people)
    leave(capped, 100)
    capped.wait(100)
    assert heats(capped) == []
    skip_to_midnight(capped)
    assert [each.is_final for each in heats(capped)] == [True]


def test_classic_deals_on_for_those_whose_messages_are_free(capped):
    lex, dee = mixed(capped)
    capped.seat([lex, dee], command="/classic")
    dee.say("/bet 100")
    leave(capped, 100)
    lex.say("/bet 100")
    assert dee.find(TOO_FEW)
    assert [capped.table.member(each).name for each in capped.table.dealt_in] == ["Lex"]
    assert capped.chips(dee) == 1000
    dee.messages.clear()
    dee.say("/bet 100")
    assert TOO_FEW in dee.last.text


# Reaching it in mid-round


def stalled(world):
    lex, dee = mixed(world)
    world.deal([lex, dee], "7h 9d 9s", "4h 5s 5h", settings=["stake 100"])
    leave(world, 0)
    dee.messages.clear()
    lex.say("7h")
    return lex, dee


def test_the_table_waits_at_no_cost_and_goes_on_at_midnight(capped, database_url):
    lex, dee = stalled(capped)
    moves = capped.moves
    assert RAN_OUT in lex.last.text
    assert dee.messages == []
    skip_to_midnight(capped)
    assert RAN_OUT in prompt(dee).text
    capped.wait(300)  # she is asleep
    assert capped.moves == moves
    assert sum(RAN_OUT in each.text for each in lex.messages) == 1
    by_button(dee)
    capped.wait(300)  # and so is he
    assert "timeout" not in " ".join(capped.moves)
    play_round(capped, [lex, dee])
    assert sorted(map(capped.chips, (lex, dee))) == [900, 1100]


def test_it_goes_on_within_a_minute_of_the_limit_being_raised(capped):
    _, dee = stalled(capped)
    capped.restart(WHATSAPP_DAILY_LIMIT="2000")
    capped.wait(61)
    assert prompt(dee)


def test_whoever_will_not_wait_leaves_with_their_stake(capped):
    lex, dee = stalled(capped)
    lex.say("/leave yes")
    assert capped.chips(lex) == 1000
    skip_to_midnight(capped)
    assert dee.find(" wins")


def test_a_running_clock_stops_if_its_player_cannot_be_answered(capped):
    lex, dee = mixed(capped)
    capped.deal([dee, lex], "7h 7d 9s", "4h 5s")
    leave(capped, 0)
    dee.say("7")  # "Which 7?" can't be sent
    capped.wait(300)
    assert capped.moves == []
    assert lex.find(RAN_OUT)


# The owners


@pytest.mark.parametrize("platform", ["telegram", "twilio"])
def test_an_owner_is_told_once_at_80_and_once_at_100_percent_within_the_cap(capped, platform, caplog):
    owner, people = capped.person("Joy", on=platform), capped.people(2)
    capped.deal(people, "9d 4s", "9h 4h", settings=["timer off"])
    capped.restart(WHATSAPP_DAILY_LIMIT="20", OWNERS=getattr(owner, "number", None) or str(owner.id))
    owner.messages.clear()
    for person in people * 8:
        person.say("/hand")
    near, reached = owner.messages
    assert "80% of today's WhatsApp messages are gone: 16 of 20." in near.text
    assert "limit on WhatsApp messages is reached: 20." in reached.text
    assert 19 <= sent(capped) <= 20
    assert caplog.text.count("WHATSAPP_DAILY_LIMIT (20) is") == 2


def test_an_owner_is_told_once_a_day_that_games_are_turned_away(capped):
    owner, [dee] = capped.person("Joy", on="telegram"), capped.people(1)
    capped.restart(WHATSAPP_DAILY_LIMIT="30", OWNERS=str(owner.id))
    for _ in range(2):
        dee.say("/solo")
    assert sum("turning WhatsApp games away" in each.text for each in owner.messages) == 1


def test_an_announcement_is_counted_and_gives_way_when_room_runs_out(capped):
    owner, readers = capped.person("Joy", on="telegram"), capped.people(3)
    capped.restart(OWNERS=str(owner.id))
    owner.say("/admin announce Back at nine")
    with capped.at_once():
        owner.tap("Send to all")
        leave(capped, 98)  # of which 97 are kept for people without a seat
    capped.wait(30)
    assert sum(bool(each.find("Back at nine")) for each in readers) == 1
    assert capped.app.transactions.run(bill.spent) == LIMIT - 97
    skip_to_midnight(capped)
    capped.wait(5)
    assert sum(bool(each.find("Back at nine")) for each in readers) == 3
