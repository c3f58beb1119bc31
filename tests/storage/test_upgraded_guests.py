"""An evening goes on after an upgrade, with the cookies, links and buttons that its release gave out."""

import pytest

from tests.bot.crews.rigging import at, live_through
from tests.bot.lobby.guests import choose
from tests.dump import DUMPS, GUESTS, NAMES, held_in
from tests.fakes.base import Choice
from tests.pages import Page

WITH_GUESTS = [each for each in DUMPS if each.stem not in ("format-1", "format-2", "format-3")]


@pytest.mark.parametrize("dump", WITH_GUESTS, ids=lambda path: path.stem)
def test_an_evening_by_link_goes_on_and_so_does_its_weekly_night(restored, dump):
    world, held = restored, held_in(dump)
    organiser, _, on_turn, *_ = [world.person(name, started=False) for name in NAMES]
    world.telegram.group("Crew")
    organiser.started = on_turn.started = True
    world.clock.now = max(table.touched_at for table in world.tables()) + 1
    world.sql("DELETE FROM updates")  # a new stand-in numbers its updates from the start
    gus, hal, ivy, jo = guests = [world.guest(name) for name in GUESTS]
    for guest in guests:
        guest.http.cookies.update(held["cookies"][guest.name])
    first, second = (Page(world.url, held["tokens"][name], world) for name in ("Gus", "Hal"))

    assert [gus.http.get("/api/guest").json()["token"], second.view["hand"]] == [first.token, ["9h"]]
    assert "Gus&#39;s table" in world.guest("Kit").http.get(held["invite"]).text
    assert "Gus" in jo.http.get(held["shared"]).raise_for_status().text
    assert "FREQ=WEEKLY" in jo.http.get(held["calendar"]).text

    on_turn.say("/chips")  # the stand-in has none of the old messages, so the button is put on a new one
    on_turn.press(on_turn.last, Choice("An old button", held["button"]))
    assert "0 play 8h" in world.tables()[1].round.record["moves"]

    first.say("7h")
    second.say("9h last")
    assert {each["name"]: each["wins"] for each in first.view["tonight"]} == {"Gus": 1, "Hal": 1}
    assert {row["name"]: row["points"] for row in first.send("/roomtop").json()["season"]["rows"]} == {
        "Gus": 100,
        "Hal": 80,
    }

    second.say("/leave")
    first.say("/settings seats 3")
    choose(first, "Seat Jo")
    assert [each["name"] for each in first.view["people"] if not each["gone"]] == ["Gus", "Ivy", "Jo"]
    assert ivy.http.get("/api/guest").json()["token"]

    other_phone = world.guest("")
    other_phone.http.post("/api/phone", json={"secret": held["phone"]}).raise_for_status()
    assert other_phone.http.get("/api/guest").json()["name"] == hal.name

    organiser.say("/night")
    assert "2 in: P0, Gus\nNot this week: Hal" in organiser.last.text
    live_through(world, at(17, 20))
    organiser.tap("Take my seat")
    live_through(world, at(17, 23))
    organiser.say("/night")
    assert "Sun, Jan 24, 8:00 PM" in organiser.last.text
    assert "3 in: P0, Gus, Hal" in organiser.last.text
    world.check()
