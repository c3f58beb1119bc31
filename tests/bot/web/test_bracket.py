"""What a tournament's pages are sent."""

import pytest

from bot.tournament.state import into_tables
from bot.web.changes import source_of
from tests.bot.tournament.rigging import heats, shorten
from tests.pages import Page


@pytest.mark.parametrize(("players", "sizes"), [(4, [4]), (5, [3, 2]), (9, [3, 3, 3]), (14, [4, 3, 4, 3])])
def test_players_are_shared_evenly_among_tables(players, sizes):
    tables = into_tables(range(players))
    assert [len(each) for each in tables] == sizes
    assert [player for each in tables for player in each] == list(range(players))


@pytest.mark.wire
def test_the_bracket_follows_each_move_and_the_menu_is_about_the_table_on_show(live):
    people = {person.name: person for person in live.people(5)}
    live.seat(list(people.values()), command="/tournament pro")
    people["Dee"].say("/deal")
    first, second = heats(live)
    shorten(live, first, hands=("9d 10s", "7h", "10h 6s"))
    live.wait(3)
    drawer, winner = (people[first.at_seat(seat).name] for seat in range(2))
    elsewhere = live.page(people[second.at_seat(0).name])
    tv = Page(live.url, elsewhere.view["watch"].partition("#")[2])

    def at_first():
        shown = tv.view
        seats = [shown["seats"][at] for at in shown["bracket"][0][0]["seats"]]
        return {seat["name"]: (seat["cards"], seat["clock"] is not None) for seat in seats}

    def sources():
        return [source_of(table, None) for table in live.tables() if table.id != first.id]

    def from_the_menu(page, code):
        menu = page.http.get("/view", params={"table": code}).json()["menu"]
        return {each["label"]: each["line"] for each in menu}

    assert [[heat["leads_to"] for heat in stage] for stage in tv.view["bracket"]] == [[0, 0], [None]]
    assert at_first()[drawer.name] == (2, True)
    version, built_from = tv.view["version"], sources()
    drawer.say("draw")
    assert (at_first()[drawer.name], at_first()[winner.name]) == ((3, False), (1, True))
    assert tv.view["version"] > version
    assert not [card for card in ("9d", "10s", "3c", "7h") if card in tv.http.get("/view").text.replace(tv.token, "")]
    live.wait(3)
    assert sources() == built_from

    [history] = elsewhere.say(from_the_menu(elsewhere, first.code)["History"])
    assert "Stage 1, table 1" in history["text"]
    assert drawer.name in history["text"]
    assert "3♣" not in history["text"]
    [own] = elsewhere.say(from_the_menu(elsewhere, second.code)["History"])
    assert "Stage 1, table 2" in own["text"]

    winner.say("7h")
    live.wait(3)
    assert "Review" not in from_the_menu(elsewhere, first.code)
    assert from_the_menu(live.page(drawer), first.code)["Review"] == f"/review #{first.id}-1"
    [proof] = elsewhere.say(f"/verify #{first.id}-1")
    assert first.dealt.record["seed"] in proof["text"]
    [proof] = elsewhere.say(f"/verify #{second.id}-1")
    assert second.dealt.record["seed"] not in proof["text"]


@pytest.mark.wire
def test_a_token_that_is_altered_to_name_one_of_the_tables_opens_nothing(live):
    people = live.people(4)
    live.seat(people, command="/tournament")
    people[0].say("/deal")
    [heat], secret = heats(live), live.page(people[0]).token.partition("-")[2]
    assert secret in [member.secret for member in heat.members]
    assert Page(live.url, f"{heat.id}-{secret}").http.get("/view").status_code == 401
