import random
from zoneinfo import ZoneInfo

from bot.crews import seasons
from bot.games.ratings import Bests, Finisher, count_round
from bot.table.model import Phase
from storage import careers, crews
from storage import seasons as results
from tests.bot.crews.rigging import at, found, play_for_the_crew, tap
from tests.players import play_round

AUCKLAND = ZoneInfo("Pacific/Auckland")


def cards(chat):
    return [each.text for each in chat.messages if "is champion" in each.text]


def test_a_season_ends_by_the_crews_clock_with_one_post_and_then_stays(world):
    dee, mo = world.people(2)
    group = world.telegram.group("Friday Lot", admins=[dee])
    dee.say("/crew zone auckland", group)
    play_for_the_crew(world, dee, mo, group)
    world.sql("UPDATE results SET fire_eaten = 9 WHERE NOT won")
    world.skip_to(at(18, 12, zone=AUCKLAND) - 1)
    assert (cards(group), world.sql("SELECT ended FROM titles")) == ([], [(at(18, 0, zone=AUCKLAND),)])
    world.restart(after=60)
    world.together(*[world.app.scheduler.sweep] * 3)
    [card] = cards(group)
    assert (
        "👑 Mo is champion\nFriday Lot · Jan 11 to Jan 17\n🥇 Mo · won 1 of 1\n2. Dee · won 0 of 1\n⭐ Dee ate 9"
        in card
    )
    assert group.last.labels == ["Host a table"]
    world.skip(30 * 86_400)
    dee.say("/top", group)
    assert "This week\nNo rounds yet." in group.last.text
    assert "👑 Mo · Jan 11 to Jan 17" in group.last.text
    tap(dee, "Past seasons", "Jan 11", group=group)
    assert cards(group) == [card, card]
    mo.say("/stats")
    assert "👑 1 season won" in mo.last.text


def test_on_whatsapp_one_member_who_can_be_reached_gets_it_to_forward(open_world):
    world = open_world("twilio")
    dee, mo, nia = people = world.people(3)
    found(*people)
    dee.say("/crew season month")
    play_for_the_crew(world, dee, mo)
    world.skip_to(at(31, 20))
    for person in (mo, nia):
        person.say("/chips")
    world.skip_to(at(1, 7, 59, month=2))
    assert cards(mo) + cards(nia) == []
    world.skip_to(at(1, 8, 5, month=2))  # with no zone, it comes at the hour when they played
    [card] = cards(mo) + cards(nia)
    assert "Jan 1 to Jan 31" in card
    assert (mo if cards(mo) else nia).last.labels == ["Host a table"]


def test_a_change_of_length_is_announced_and_applies_from_the_next_season(anywhere):
    dee, mo = anywhere.people(2)
    found(dee, mo)
    play_for_the_crew(anywhere, dee, mo)
    dee.say("/crew season month")
    for person in (dee, mo):
        assert "This one still ends on Mon, Jan 18, 12:00 AM." in person.find("Dee changed the calendar").text
    for when, season in (
        (at(17, 23, 55), "This week · Jan 11 to Jan 17"),
        (at(18, 0, 5), "This month · Jan 18 to Jan 31"),
    ):
        anywhere.skip_to(when)
        dee.say("/crew")
        assert season in dee.last.text
    assert anywhere.sql("SELECT name, ended FROM titles JOIN players ON players.id = player_id") == [("Mo", at(18, 0))]


def test_moving_the_zone_west_each_hour_makes_no_more_titles(telegram):
    dee, mo = telegram.people(2)
    found(dee, mo)
    play_for_the_crew(telegram, dee, mo)
    for hour, city in enumerate(("Azores", "Noronha", "Sao Paulo")):
        telegram.skip_to(at(18, hour, 5))
        dee.say(f"/crew zone {city}")
        play_for_the_crew(telegram, mo, dee)
    telegram.skip_to(at(24, 12))
    assert len(telegram.sql("SELECT * FROM titles")) == 1


def test_a_calendar_cannot_be_changed_again_and_again_to_message_everyone(telegram):
    dee, mo = telegram.people(2)
    found(dee, mo)
    play_for_the_crew(telegram, dee, mo)
    for length in ("month", "week") * 2 + ("month",):
        dee.say(f"/crew season {length}")
    assert "That's a lot of changes" in dee.last.text
    assert sum("changed the calendar" in each.text for each in mo.messages) == 4


def test_a_days_wins_over_one_opponent_are_worth_less_than_six_fresh_ones(world):
    dee, *others = world.people(4)
    found(dee, *others)
    [(crew_id,)] = world.sql("SELECT id FROM crews")

    def win(winner, loser, number, when):
        both = [Finisher(each, place, place == 1, Bests(1, 0, 0)) for place, each in ((1, winner), (2, loser))]
        world.app.database.write(lambda db: count_round(db, when, number, crew_id, both, among_strangers=False))
        world.app.database.write(lambda db: seasons.count_round(db, crews.of_chat(db, crew_id), when, winner))

    for number, (loser, day) in enumerate((loser, day) for loser in (2, 4) for day in (11, 12, 13)):
        win(3, loser, f"fresh {number}", at(day, day - 10))
    for number in range(20):
        win(1, 2, f"farmed {number}", world.clock())
    world.skip_to(at(18, 12))
    [card] = cards(dee)
    assert "🥇 Nia · won 6 of 6 · 600 points\n🥈 Dee · won 20 of 20 · 494 points" in card


def test_playing_on_never_costs_a_place_to_anyone_but_the_winner(telegram):
    found(*telegram.people(5))
    [(crew_id,)], dice, now = telegram.sql("SELECT id FROM crews"), random.Random(27), telegram.clock()
    ids = [each for (each,) in telegram.sql("SELECT id FROM players")]

    def play(db):
        before = []
        for number in range(40):
            winner, loser = dice.sample(ids, 2)
            both = [Finisher(each, place, place == 1, Bests(1, 0, 0)) for place, each in ((1, winner), (2, loser))]
            count_round(db, now + number * 2 * 86_400, f"round {number}", crew_id, both, among_strangers=False)
            table = results.standings(db, crew_id)
            after = [each.player_id for each in table]
            for player in {winner, loser}.intersection(before):
                assert set(after[: after.index(player)]) - {winner} <= set(before[: before.index(player)])
            before = after
        return table, careers.standings(db, 0, careers.circle(db, ids[0]))

    crews_table, own_table = telegram.app.database.write(play)
    assert crews_table == own_table


def test_an_erased_champion_loses_their_name_and_nobody_inherits_the_title(world):
    dee, mo = world.people(2)
    found(dee, mo)
    play_for_the_crew(world, dee, mo)
    world.skip_to(at(18, 1))
    mo.say("/forgetme yes")
    dee.say("/crew titles")
    assert "👑 Someone" in dee.last.text
    assert world.sql("SELECT player_id FROM titles") == [(None,)]


def test_a_tournament_title_stays(telegram):
    group, people = telegram.telegram.group("Crew"), telegram.people(4)
    telegram.seat(people, group=group, command="/tournament")
    people[0].say("/deal")
    play_round(telegram, people)
    telegram.wait(3)
    champion = next(each for each in people if each.name == max(telegram.table.members, key=lambda m: m.wins).name)
    telegram.skip(60 * 86_400)
    champion.say("/stats")
    assert "🏆 1 tournament won" in champion.last.text
    people[1].say("/top", group)
    assert f"🏆 {champion.name} · tournament, Jan 15" in group.last.text


def test_the_solo_record_is_unrated_and_walking_out_is_a_loss(world):
    [dee] = world.people(1)
    for line in ("/tutorial", "/solo hard", "/leave yes", "/solo easy switch"):
        dee.say(line)
    world.rig("7h", "4d 5s")
    play_round(world, [dee])
    dee.say("/stats")
    assert dee.last.text.endswith("unrated\neasy bot · won 1 of 1\nhard bot · won 0 of 1")
    assert world.sql("SELECT * FROM careers") == []
    dee.say("/forgetme yes")
    assert world.sql("SELECT * FROM solo_records") == []


def test_a_tournament_of_walk_overs_earns_no_title(telegram):
    dee, *others = people = telegram.people(4)
    telegram.seat(people, command="/tournament")
    dee.say("/deal")
    for person in others:
        person.say("/leave yes")
    telegram.wait(3)
    assert telegram.tables()[0].phase is Phase.FINISHED
    assert telegram.sql("SELECT * FROM titles") == []
