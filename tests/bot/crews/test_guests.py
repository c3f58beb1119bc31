"""Guests in crews, and what a farmer can gain from making them."""

import pytest

from bot.games.ratings import NEWCOMER
from tests.bot.crews.rigging import at
from tests.bot.lobby.guests import (
    choose,
    crew_invite,
    first_seat_wins,
    link,
    names_at,
    offered,
    refusal,
    seated,
    text_of,
)


@pytest.fixture
def world(open_world):
    return open_world("telegram", pages=True)


def crew_id(world):
    return world.sql("SELECT max(id) FROM crews")[0][0]


def season(world):
    query = (
        "SELECT name, sum(points) FROM results JOIN players ON id = player_id WHERE crew_id IS NOT NULL GROUP BY name"
    )
    return dict(world.sql(query))


def test_a_farmer_with_twenty_guests_gains_no_more_than_from_a_second_account(world):
    fay = world.person("Fay")
    fay.say("/crew new Farm")
    for batch in "ABCD":
        world.seat([fay], "preset switch", "stake 1000", command=f"/host @{crew_id(world)}")
        for guest in seated(world, *(batch + each for each in "bcdef")):
            guest.say(f"/join {world.table.code} 1000")
            fay.say(f"/letin {guest.name}")
        fay.say("/deal")
        first_seat_wins(world, fay)
        fay.say("/close")
    assert world.chips(fay) == 2000
    assert fay.find("so 5,000 of this pot went back")
    assert world.sql("SELECT DISTINCT mu, sigma FROM careers") == [NEWCOMER[:2]]
    assert season(world)["Fay"] == 100 + 80 + 64 + 51
    fay.say("/top")
    assert "No standings yet" in fay.last.text


def test_guests_count_in_someone_elses_season_only_once_let_in(world):
    dee, fay = world.people(2)[0], world.person("Fay")
    dee.say("/crew new Friday")
    fay.say(crew_invite(world))
    world.seat([fay], "preset switch", command=f"/host @{crew_id(world)}")
    [al] = seated(world, "Al")
    al.say(f"/join {crew_invite(world)}")
    fay.say("/letin Al")
    assert "organiser" in fay.last.text
    fay.say("/deal")
    first_seat_wins(world, fay)
    assert season(world) == {}
    dee.tap("Let Al in")
    fay.say("/rematch")
    al.say("/rematch")
    first_seat_wins(world, fay)
    assert season(world) == {"Fay": 80, "Al": 0}


def test_with_no_crew_the_host_lets_a_guest_play_for_a_stake(world):
    dee = world.guest("Dee")
    dee.host("/host switch")
    dee.page.say("/settings stake 600")
    [mo] = seated(world, "Mo")
    choose(mo.page, "I'm in for 600")
    assert "once the host has let them in" in refusal(dee, "/deal")
    assert "once the host has let them in" in refusal(dee, "/deal now")
    choose(dee.page, "Let Mo in")
    dee.page.say("/deal")
    first_seat_wins(world, dee)
    assert (world.chips(dee), world.chips(mo)) == (1600, 400)


def test_a_tournament_filled_with_guests_gives_no_title(world):
    fay = world.person("Fay")
    world.seat([fay], command="/tournament switch")
    guests = seated(world, "Al", "Bo", "Cy")
    fay.say("/deal")
    first = world.table.at_seat(0).name
    first_seat_wins(world, next(each for each in (fay, *guests) if each.name == first))
    world.wait(3)
    assert fay.find(f"{first} is the champion")
    assert world.sql("SELECT * FROM titles") == []


def test_after_a_ban_a_new_guest_waits_for_an_organiser(world):
    dee, mo, again, poser = (world.guest(name) for name in ("Dee", "Mo", "Moe", "d e e"))
    dee.say("/crew new Friday")
    join = f"/join {crew_invite(world)}"
    assert "a name like that" in refusal(poser, join)
    mo.say(join)
    dee.say("/crew ban Mo yes")
    assert "banned" in refusal(mo, join)
    assert "has to let you in" in text_of(again.say(join))
    dee.host(f"/host @{crew_id(world)}")
    again.sit(link(world))
    assert (names_at(world), "Seat Moe" in offered(dee.page)) == (["Dee"], True)
    assert "Let guests in" in str(dee.say("/crew"))
    dee.say("/crew letin Moe")
    assert "You've been let into Friday" in text_of(again.say(f"/join {world.table.code}"))
    assert names_at(world) == ["Dee", "Moe"]
    assert "Seat Moe" not in offered(dee.page)


def test_a_crew_of_guests_holds_a_night_and_is_itself_eight_days_later(world):
    dee, mo = world.guest("Dee"), world.guest("Mo")
    for line in ("/crew new Friday", "/crew zone London", "/crew rules switch", "/night every friday 8pm"):
        dee.say(line)
    for line in (f"/join {crew_invite(world)}", "/night in"):
        mo.say(line)
    world.skip_to(at(15, 19, 30))
    world.restart()
    world.skip_to(at(15, 20, 1))
    assert "Take my seat" in str(mo.say("/chips"))
    for guest in (dee, mo):
        guest.say("/night in")
    choose(dee.page, "Let Mo in")
    dee.page.say("/deal")
    world.restart()
    first_seat_wins(world, dee)
    for day in (16, 22, 23):
        world.skip_to(at(day, 21))
    home = text_of(mo.say("/crew"))
    assert "Friday · 2 members" in home
    assert "29" in home
    assert "Dee" in text_of(mo.say("/crew titles"))
    assert world.sql("SELECT * FROM outbox") == []


def test_a_losing_guest_cannot_take_the_winners_points_away(world):
    dee = world.guest("Dee")
    dee.say("/crew new Friday")
    dee.host(f"/host @{crew_id(world)} switch")
    mo, _ = seated(world, "Mo", "Al")
    dee.page.say("/letin Mo")
    dee.page.say("/deal")
    mo.say("/crew leave yes")
    first_seat_wins(world, dee)
    assert season(world)["Dee"] == 100


def test_erased_guests_hold_no_place_at_a_crews_door(world, monkeypatch):
    monkeypatch.setattr("bot.crews.door.MOST_WAITING", 1)
    dee, mo, again, al = (world.guest(name) for name in ("Dee", "Mo", "Moe", "Al"))
    dee.say("/crew new Friday")
    mo.say(join := f"/join {crew_invite(world)}")
    dee.say("/crew ban Mo yes")
    again.say(join)
    assert "Too many guests" in refusal(al, join)
    again.say("/forgetme yes")
    assert "has to let you in" in text_of(al.say(join))
