"""Getting in: who is given which link, and how long it lasts."""

import pytest

from tests.bot.games.street.rigging import go_out, start
from tests.bot.tournament.rigging import heats, shorten
from tests.pages import Page, token_in


def status(page):
    return page.http.get("/view").status_code


@pytest.mark.parametrize("platform", ["telegram", "twilio"])
def test_the_lobby_offers_a_players_own_link_and_the_first_hand_carries_it(live, platform):
    dee, mo = live.people(2, on=platform)
    live.seat([dee, mo])
    mo.tap("Live table")
    in_the_lobby = token_in(mo.last)
    dee.say("/deal")
    live.rig("7h 8h", "9d 4s")
    assert token_in(dee.last) != in_the_lobby
    assert Page(live.url, token_in(dee.last)).view["hand"] == ["7h", "8h"]
    assert Page(live.url, in_the_lobby).view["hand"] == ["9d", "4s"]


def test_later_hands_do_not_repeat_the_link(live):
    dee, mo = live.people(2, on="twilio")
    live.deal([dee, mo], "7h 8h 5s", "9d 4s")
    dee.say("draw")
    mo.say("draw")
    assert dee.last.text.startswith("Your turn")
    assert "/table#" not in dee.last.text


def test_a_group_gets_only_the_watch_link(live):
    crew, people = live.telegram.group("Crew"), live.people(2)
    live.deal(people, "7h 8h", "9d 4s", group=crew)
    people[0].say("/live", crew)
    links = {url for each in live.telegram.traffic if each.chat is crew for url in each.data if "/table#" in url}
    assert links == {live.page(people[0]).view["watch"]}


def test_a_watcher_sees_the_board_and_how_to_join(live):
    code = live.seat(live.people(2))
    watcher = live.page(live.person("Nia"), f"/watch {code}")
    view = watcher.view
    assert view["me"] is None
    assert view["choices"] == view["menu"] == []
    assert [seat["name"] for seat in view["seats"]] == ["Dee", "Mo"]
    assert [way["label"] for way in view["join"] if code in way["url"]] == ["Telegram", "WhatsApp"]
    assert watcher.send("/deal").status_code == 403
    assert watcher.post("/preview", cards=[]).status_code == 403


def test_turning_watching_off_kills_the_link_for_good(live):
    dee, mo = live.people(2)
    live.deal([dee, mo], "7h 8h", "9d 4s")
    watcher = live.page(nia := live.person("Nia"), f"/watch {live.table.code}")
    dee.say("/settings watching off")
    nia.say(f"/watch {live.table.code}")
    assert nia.last.text == "That table's host has turned watching off."
    assert live.page(mo).view["watch"] is None
    dee.say("/settings watching on")
    assert status(watcher) == 401
    assert status(live.page(nia, f"/watch {live.table.code}")) == 200


def test_guessing_codes_to_watch_is_limited_like_guessing_them_to_join(live):
    nia = live.person("Nia")
    with live.at_once():
        for _ in range(7):
            nia.say("/watch 2222")
    assert nia.find("Too many")


def test_a_new_link_kills_the_old_one(live):
    dee, mo = live.people(2)
    live.deal([dee, mo], "7h 8h", "9d 4s")
    forwarded = live.page(dee)
    dee.tap("New link")
    assert status(forwarded) == 401
    assert forwarded.send("7h", stamp=None).status_code == 401
    assert Page(live.url, token_in(dee.last)).view["hand"] == ["7h", "8h"]


@pytest.mark.parametrize("way", ["leaves", "is kicked", "is erased"])
def test_a_link_dies_with_the_seat(live, way):
    dee, mo, nia = live.people(3)
    code = live.seat([dee, mo, nia])
    page = live.page(mo)
    if way == "is kicked":
        dee.say("/kick Mo yes")
    elif way == "leaves":
        mo.say("/leave")
        mo.say(f"/join {code}")
    else:
        mo.say("/forgetme")
        mo.tap("Erase me")
    assert status(page) == 401


def test_a_link_lasts_through_a_rematch_and_a_restart(live):
    people = live.people(2)
    start(live, people)
    page = live.page(people[0])
    go_out(live, people)
    people[1].say("/rematch")
    live.restart()
    page.say("/rematch")
    assert page.view["round"] == 2
    assert len(page.view["hand"]) == 7


def test_a_closed_table_says_so_for_an_hour(live):
    dee, _ = people = live.people(2)
    live.seat(people)
    page = live.page(dee)
    dee.say("/close yes")
    assert page.view["phase"] == "closed"
    assert page.view["choices"] == []
    assert page.send("/deal").status_code == 400
    live.skip(3601)
    assert status(page) == 401


def test_a_link_to_an_old_table_does_nothing_at_the_next(live):
    dee, mo = live.people(2)
    live.seat([dee, mo])
    old = live.page(dee)
    dee.say("/close yes")
    live.deal([dee, mo], "7h 8h", "9d 4s")
    assert old.view["hand"] == []
    assert old.send("7h", stamp=None).status_code == 400
    assert old.http.get("/view", params={"table": live.table.code}).status_code == 403
    assert live.moves == []


def test_a_link_follows_its_player_through_a_tournament(live):
    people = [live.person(f"P{n}") for n in range(5)]
    code = live.seat(people, command="/tournament pro")
    pages = {person.name: live.page(person) for person in people}
    people[0].say("/deal")
    first, second = heats(live)
    page = pages[first.humans[0].name]
    assert page.view["code"] == first.code
    looking_on = page.http.get("/view", params={"table": second.code}).json()
    assert looking_on["you"] is None
    assert looking_on["hand"] == looking_on["choices"] == []
    bracket = page.http.get("/view", params={"table": code}).json()["bracket"]
    assert [[each["code"] for each in stage] for stage in bracket] == [[first.code, second.code], [None]]

    versions = {name: each.view["version"] for name, each in pages.items()}
    for heat in (first, second):
        shorten(live, heat)
        while heat.code in [each.code for each in heats(live)]:
            view = pages[heat.humans[0].name].view
            pages[view["seats"][view["turn"]]["name"]].play_best()
    live.wait(15)
    [final] = heats(live)
    for name, page in pages.items():
        assert page.view["code"] == (final.code if name in [each.name for each in final.humans] else code)
        assert page.view["version"] > versions[name]


def test_without_an_address_there_are_no_links(fresh_world):
    with fresh_world("telegram-in-process") as world:
        dee, _ = people = world.people(2)
        world.deal(people, "7h 8h", "9d 4s")
        dee.say("/live")
    assert "has to set PUBLIC_URL" in dee.last.text
    assert not [url for each in world.telegram.traffic for url in each.data if "/table#" in url]


@pytest.mark.wire
def test_an_address_that_telegram_would_refuse_costs_only_its_button(open_world):
    world = open_world("telegram", PUBLIC_URL="http://localhost:8000")
    world.telegram.webhook_targets = [f"{world.url}/telegram"]
    dee = world.person("Dee")
    dee.say("/host")
    assert "Deal" in dee.find("seats free").labels


def test_erasing_kills_a_link_to_a_closed_table_too(live):
    dee, _ = people = live.people(2)
    live.seat(people)
    page = live.page(dee)
    dee.say("/close yes")
    dee.say("/forgetme yes")
    assert status(page) == 401
