from collections import Counter

import pytest

from tests.bot.tournament.rigging import heats, play_stage, quick_stage, shorten
from tests.players import by_button


def open_event(world, number, command="/tournament pro 100", admins=()):
    crew, people = world.telegram.group("Crew", admins=admins), [world.person(f"P{n}") for n in range(number)]
    world.seat(people, group=crew, command=command)
    people[0].tap("Deal", crew)
    return crew, people


@pytest.mark.slow
def test_36_players_across_platforms_reach_a_champion_through_restarts(open_world, database_url):
    world = open_world("telegram", "twilio", "cloud")
    crew = world.telegram.group("Crew")
    with world.at_once():
        people = [world.person(f"P{n}", on=("telegram", "twilio", "cloud")[n % 3]) for n in range(37)]
        people[0].say("/tournament pro 100", crew)
    with world.at_once():
        for number, person in enumerate(people[1:], 1):
            person.tap("Join", crew) if number % 3 == 0 else person.say(f"/join {world.table.code} 100")
    assert len(world.table.present) == 36
    world.restart()
    people[0].tap("Deal", crew)
    for tables in (9, 3, 1):
        world.restart()
        world.settle()
        assert len(heats(world)) == tables
        if tables == 1:
            assert crew.find("The final\nTop ")
        quick_stage(world, people)
        world.restart()
        world.wait(3)
        world.restart()
        world.wait(11)
    event = world.tables()[0]
    champion = next(person for person in people if person.name == event.member(event.bracket.stages[-1][0].winner).name)
    assert crew.find(f"{champion.name} is the champion")
    assert all(person.find("is the champion") for person in people[:36])
    assert Counter(world.chips(person) for person in people[:36]) == {4500: 1, 900: 35}
    assert world.sql("SELECT count(*), count(DISTINCT round) FROM results") == [(36 + 9 + 3, 13)]
    assert world.sql("SELECT sum(wins), max(wins) FROM careers") == [(13, 3)]


def test_a_tournament_of_real_deals_runs_to_its_end(telegram):
    crew, people = open_event(telegram, 5, "/tournament")
    for _ in range(2):
        play_stage(telegram, people)
        telegram.wait(13)
    assert crew.find("is the champion")


@pytest.mark.parametrize(("number", "sizes"), [(4, [4]), (5, [3, 2]), (9, [3, 3, 3]), (14, [4, 4, 3, 3])])
def test_tables_are_as_even_as_can_be(telegram, number, sizes):
    open_event(telegram, number)
    assert sorted((len(table.members) for table in heats(telegram)), reverse=True) == sizes


def test_it_takes_four(telegram):
    open_event(telegram, 3)
    assert heats(telegram) == []
    assert telegram.telegram.traffic[-1].text == "It takes 4 players who are ready to deal."


def test_the_group_sees_the_bracket_and_each_player_what_they_wait_for(open_world):
    world = open_world("telegram", pictures=True)
    crew, people = open_event(world, 5)
    by_name, table = {person.name: person for person in people}, heats(world)[0]
    loser, winner = (by_name[member.name] for member in table.members[:2])
    shorten(world, table)
    world.settle()
    loser.say("draw")
    winner.say("7h")
    world.wait(6)
    assert f"{winner.name} ✅" in crew.last.text
    assert crew.last.picture
    assert "You’re through! Waiting for 1 table to finish." in winner.last.text
    assert loser.find("You're out of the tournament")
    winner.say("/host")
    assert "already have a seat" in winner.last.text
    loser.say("/solo")
    assert world.table.game == "street"


def test_a_stalemate_is_replayed(telegram):
    _, people = open_event(telegram, 4)
    [table] = heats(telegram)
    shorten(telegram, table, ("9d", "4s", "10h", "6s"), deck=())
    telegram.settle()
    for member in table.members:
        next(person for person in people if person.name == member.name).say("draw")
    assert people[0].find("A stalemate is played again.")
    telegram.wait(12)
    assert heats(telegram)[0].round.number == 2


def test_a_table_that_everyone_abandons_does_not_hold_up_the_rest(world):
    crew, people = open_event(world, 5)
    active, deserted = heats(world)
    by_name = {person.name: person for person in people}
    shorten(world, active)
    world.settle()
    for member in active.members[:2]:
        by_button(by_name[member.name])
    world.wait(36 * 3 * len(deserted.members))
    assert crew.find(f"{active.members[1].name} is the champion")
    assert sorted(map(world.chips, people)) == [900] * 4 + [1400]


def test_with_nobody_left_playing_the_buy_ins_go_back(telegram):
    crew, people = open_event(telegram, 4)
    telegram.wait(37 * 12)
    assert crew.find("has no champion")
    assert set(map(telegram.chips, people)) == {1000}


def test_an_admins_cancelling_refunds_and_frees_everyone(world):
    admin = world.person("Sam")
    crew, people = open_event(world, 6, admins=[admin])
    admin.say("/close", crew)
    admin.tap("Close it", crew)
    assert all(person.find("was closed") for person in people)
    assert set(map(world.chips, people)) == {1000}
    assert world.sql("SELECT * FROM seats WHERE seated") == []


def test_the_organiser_pauses_every_table_and_a_leaver_forfeits(world):
    crew, people = open_event(world, 6)
    people[0].say("/pause")
    world.wait(100)
    assert [table.round.record["moves"] for table in heats(world)] == [[], []]
    people[0].say("/resume", crew)
    people[1].say("/leave yes")
    people[2].say("/forgetme yes")
    people[1].say(world.tables()[0].code)
    assert "already started" in people[1].last.text
    assert len(world.tables()[0].present) == 4
    assert sum(move.endswith("leave") for table in world.tables()[1:] for move in table.round.record["moves"]) == 2


def test_an_organiser_cannot_kick_their_way_to_the_pot(world):
    crew, people = open_event(world, 4)
    for person in people[1:]:
        people[0].say(f"/kick {person.name} yes")
    people[0].say("/leave yes")
    assert len(heats(world)[0].humans) == 3
    play_stage(world, people)
    world.wait(6)
    assert crew.find("is the champion")
    assert sorted(map(world.chips, people)) == [900, 900, 900, 1300]
    assert world.tables()[0].humans == []


def test_history_verify_and_report_find_a_players_latest_table(telegram):
    crew, people = open_event(telegram, 4)
    people[1].say("/history", crew)
    assert "First card up" in crew.last.text
    quick_stage(telegram, people)
    telegram.wait(3)
    for line, words in [
        ("/history", "is safe"),
        ("/verify", "The final\nSeed"),
        ("/report hm", "with the round's record"),
    ]:
        people[0].say(line)
        assert words in people[0].last.text.replace("You're safe", "is safe")


@pytest.mark.parametrize(
    ("who", "line"), [("loser", "/pause"), ("winner", "/leave yes"), ("admin", "/close yes"), ("admin", "/kick {} yes")]
)
def test_nothing_done_just_after_the_final_takes_the_prize_away(telegram, who, line):
    admin = telegram.person("Admin")
    crew, people = open_event(telegram, 4, admins=[admin])
    [final] = heats(telegram)
    first, winner = (next(each for each in people if each.name == final.at_seat(seat).name) for seat in (0, 1))
    people[0].say(f"/makehost {first.name}")
    shorten(telegram, final)
    telegram.settle()
    with telegram.at_once():
        first.say("draw")
        telegram.step()
        winner.say("7h")
        {"loser": first, "winner": winner, "admin": admin}[who].say(line.format(first.name), crew)
    telegram.wait(3)
    assert telegram.chips(winner) == 1300
