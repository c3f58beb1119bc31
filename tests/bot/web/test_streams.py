import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from copy import copy
from urllib.parse import urlsplit

import pytest

from bot.games.street import moves
from bot.web import events, limits, posts
from engine.cards import cards
from engine.street import Action, Move
from storage import tables
from storage.database import Database
from tests.pages import Page, turns_on_pages, views
from tests.processes import wait_for


@pytest.fixture
def people(live):
    people = live.people(2)
    live.deal(people, "7h 8h 5s", "9d 4s 4h")
    return people


@pytest.fixture
def watcher(live, people):
    return live.page(people[0], "/watch")


def views_built(world):
    return float(re.search(r"\nstreetjack_live_views_total (\S+)", world.app.metrics.exposition().decode())[1])


def test_a_stream_gives_a_view_at_once_and_another_for_each_change(live, people):
    with live.page(people[1]).stream() as stream:
        seen = views(stream)
        first = next(seen)
        people[0].say("7h")
        second = next(each for each in seen if each["top"] == "7h")
    assert stream.headers["Content-Type"] == "text/event-stream"
    assert first["top"] == "7c"
    assert second["version"] > first["version"]
    assert second["hand"] == first["hand"]


def test_a_stream_ends_when_its_link_is_revoked(live, people):
    with live.page(people[0]).stream() as stream:
        lines = stream.iter_lines()
        next(lines)
        people[0].tap("New link")
        *_, kind, data = filter(None, lines)
    assert kind == "event: error"
    assert "doesn't work any more" in json.loads(data.removeprefix("data: "))["error"]


def test_closing_the_last_tab_hands_back_to_the_chat(live, people):
    page = live.page(people[1])
    with page.stream() as first:
        next(reading := views(first))
        with page.stream() as second:
            next(views(second))
            page.show()
        wait_for(lambda: live.app.hub.streams == 1, "the second tab to go")
        assert page.view["me"]["on_page"]
        reading.close()
    wait_for(lambda: not page.view["me"]["on_page"], "the chat to take over")


def test_a_crowd_of_watchers_has_its_view_built_once(live, people, watcher):
    with ExitStack() as stack:
        streams = [views(stack.enter_context(watcher.stream())) for _ in range(30)]
        for each in streams:
            next(each)
        built, version = views_built(live), watcher.view["version"]
        with live.at_once(then_settle=False):
            people[0].say("7h")
        assert {next(each)["top"] for each in streams} == {"7h"}
        assert watcher.view["version"] == version + 1
        assert views_built(live) == built + 1


def test_a_reader_that_stalls_holds_up_nobody(live, people, watcher):
    with socket.socket() as stalled, watcher.stream() as stream:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        stalled.connect(("127.0.0.1", urlsplit(live.url).port))
        stalled.sendall(
            f"GET /api/events HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {watcher.token}\r\n\r\n".encode()
        )
        wait_for(lambda: live.app.hub.streams == 2, "both streams")
        seen = views(stream)
        for turn in range(10):
            people[turn % 2].say("draw")
            assert next(each for each in seen if each["turn"] != turn % 2)


def test_one_link_has_only_so_many_streams(live, people):
    page = live.page(people[0])
    with ExitStack() as stack:
        answers = [stack.enter_context(page.stream()) for _ in range(limits.STREAMS_A_PLAYER + 1)]
        assert [each.status_code for each in answers] == [200] * limits.STREAMS_A_PLAYER + [429]
        assert json.loads(answers[-1].read())["error"].startswith("You have this table open in too many tabs")


def test_watchers_cannot_take_the_last_streams_from_players(live, people, watcher, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_IN_ALL", 2)
    monkeypatch.setattr(limits, "KEPT_FOR_PLAYERS", 1)
    pages = [watcher, watcher, *map(live.page, people)]
    with ExitStack() as stack:
        assert [stack.enter_context(each.stream()).status_code for each in pages] == [200, 429, 200, 429]


def test_a_change_made_by_another_copy_reaches_the_page(open_world, database_url):
    one = open_world("telegram", pages=True)
    people = one.people(2)
    one.deal(people, "7h 8h 5s", "9d 4s 4h")
    with one.page(people[0]).stream() as stream:
        seen = views(stream)
        next(seen)
        other = copy(one.app.transactions)
        other.database, other.after_commit = Database(database_url), []
        with closing(other.database):
            for card in cards("7h 8h"):  # the second comes after this process has polled
                other.run(lambda uow, card=card: moves.make(uow, uow.table(one.table.id), [Move(0, Action.PLAY, card)]))
                assert next(each for each in seen if each["top"] == card.name)


def test_word_of_a_commit_that_comes_late_does_not_take_pages_back(live, people, watcher, monkeypatch):
    hub, commits, family = live.app.hub, [], tables.family

    def hear_late(db, room_id):
        monkeypatch.setattr(tables, "family", family)
        hub.hear_of(commits[0].saved.values())
        return family(db, room_id)

    with watcher.stream() as stream:
        next(seen := views(stream))
        unheard, table_id = copy(live.app.transactions), live.table.id
        unheard.after_commit = [commits.append]
        with hub._building:  # so that no poll finds them first
            for card in cards("7h 8h"):
                unheard.run(lambda uow, card=card: moves.make(uow, uow.table(table_id), [Move(0, Action.PLAY, card)]))
            monkeypatch.setattr(tables, "family", hear_late)
            hub.hear_of(commits[1].saved.values())
        assert next(seen)["version"] == commits[1].saved[table_id][0]
        with hub.updating(table_id):
            pass
        assert hub.snapshot(table_id).changes == commits[1].saved[table_id][0]


def test_through_a_round_a_stream_always_comes_to_the_view_that_is_built_afresh(live):
    people = live.people(2)
    live.seat(people, "preset pro")
    pages = [live.page(each) for each in people]

    def timeless(view):
        return view | {"version": 0, "now": 0}

    with pages[1].stream() as stream:
        seen, last = map(timeless, views(stream)), None
        pages[0].say("/deal")
        for turn, _ in enumerate(turns_on_pages(live, pages, think=1)):
            pages[turn % 2].say(f"/say {turn}") if turn < 2 else pages[turn % 2].hide()
            if last != (fresh := timeless(pages[1].view)):
                last = next(each for each in seen if each == fresh)
    assert turn > 4


def test_a_report_starts_the_clock_while_a_stream_is_open_and_builds_no_view(live, people):
    page = live.page(people[1])
    with page.stream() as stream:
        seen = views(stream)
        page.show()
        people[0].say("draw")
        view = next(each for each in seen if each["turn"] == 1)
        assert view["seats"][1]["clock"]["ends_at"] is None
        built = views_built(live)
        page.post("/seen", version=view["version"])
        assert next(each for each in seen if each["seats"][1]["clock"]["ends_at"])
        assert views_built(live) == built


def test_a_report_changes_nothing_until_the_time_that_the_view_gives(live, people):
    page = live.page(people[1])
    assert page.show()["me"]["report_from"] == 0
    view = page.view
    live.clock.now = view["me"]["report_from"] - 1
    page.http.post("/seen", json={"version": view["version"]})
    assert page.view["version"] == view["version"]
    live.clock.now += 2
    page.http.post("/seen", json={"version": view["version"]})
    assert page.view["me"]["report_from"] > live.clock.now + 20


def test_a_move_waits_for_the_disk_though_the_report_before_it_did_not(live, people):
    page, statements = live.page(people[0]), []
    view = page.view
    live.app.database.write(lambda db: db.connection.driver_connection.set_trace_callback(statements.append))
    page.http.post("/seen", json={"version": view["version"]}).raise_for_status()
    page.http.post("/command", json={"line": "draw", "stamp": view["stamp"]}).raise_for_status()
    modes = [each.rpartition(" ")[2] for each in statements if each.startswith("PRAGMA synchronous")]
    assert modes == ["NORMAL", "FULL"]


def test_the_site_takes_moves_and_reports_under_any_wsgi_server(live, people):
    site, headers = live.app.public_site.test_client(), live.page(people[0]).http.headers.items()
    assert site.post("/api/seen", headers=list(headers), json={"version": 1}).json["now"] == round(live.clock.now, 3)
    assert site.post("/api/command", headers=list(headers), json={"line": "7h"}).json["view"]["top"] == "7h"
    assert site.post("/api/command", json={"line": "8h"}).status_code == 401


def test_a_move_that_has_waited_too_long_is_refused_and_times_nobody_out(live, people, monkeypatch):
    page = live.page(people[0])
    page.show()
    live.wait(30)
    with monkeypatch.context() as overloaded:
        overloaded.setattr(posts, "LONGEST_WAIT", -1)
        assert page.send("7h", id="once").status_code == 503
    live.wait(10)
    assert live.table.round.record["moves"] == []
    assert page.send("7h", id="once").json()["view"]["top"] == "7h"


def poll(page, name="a", after=""):
    """Returns the event's fields."""
    answer = page.http.get("/events", params={"poll": "", "page": name, "after": after}).raise_for_status()
    return dict(line.split(": ", 1) for line in answer.text.splitlines() if ": " in line)


def test_a_move_reaches_a_stream_and_a_poll_without_waiting_for_their_timers(live, people, monkeypatch):
    for timer in ("POLL_SECONDS", "BETWEEN_POLLS_SECONDS", "KEEP_ALIVE_SECONDS"):
        monkeypatch.setattr(events, timer, 600)
    page = live.page(people[1])
    first = poll(page)
    with page.stream() as stream, ThreadPoolExecutor(1) as thread:
        next(streamed := views(stream))
        polled = thread.submit(poll, page, "b", first["id"])
        wait_for(lambda: live.app.hub.streams == 3, "the poll to wait")
        people[0].say("7h")
        assert json.loads(polled.result()["data"])["top"] == next(streamed)["top"] == "7h"


def test_polls_bring_each_view_once_and_keep_their_pages_place(live, people, monkeypatch):
    monkeypatch.setattr(events, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(events, "BETWEEN_POLLS_SECONDS", 600)
    page = live.page(people[1])
    page.show()
    first = wait_for(lambda: poll(page), "the first view")
    assert poll(page, after=first["id"]) == {}
    people[0].say("7h")
    assert json.loads(wait_for(lambda: poll(page, after=first["id"]), "the move")["data"])["top"] == "7h"
    assert (live.app.hub.streams, page.view["me"]["on_page"]) == (1, True)

    for name in "bcd":
        poll(page, name)
    assert page.http.get("/events?poll&page=e").status_code == 429
    with page.stream(page="a") as old, page.stream(page="a") as new:
        list(views(old))  # it ends, since its page has another
        reading = views(new)
        assert next(reading)["top"] == "7h"
        assert live.app.hub.streams == limits.STREAMS_A_PLAYER
        monkeypatch.setattr(events, "BETWEEN_POLLS_SECONDS", 0)
        poll(page, "b")
        wait_for(lambda: live.app.hub.streams == limits.STREAMS_A_PLAYER - 1, "a page that stops polling to go")
        reading.close()


def test_a_player_whose_page_stops_polling_is_handed_back_to_the_chat(live, people, monkeypatch):
    monkeypatch.setattr(events, "BETWEEN_POLLS_SECONDS", 0)
    page = live.page(people[1])
    page.show()
    poll(page)
    wait_for(lambda: not live.table.humans[1].page.open_until, "the chat to take over")


def test_only_the_holder_of_a_kicked_players_link_is_told_of_the_kick(live):
    dee, mo, nia = people = live.people(3)
    live.seat(people)
    kicked, left = live.page(mo), live.page(nia)
    forged = Page(live.url, kicked.token[:-4] + "0000")
    dee.say(f"/kick #{live.table.humans[1].id} yes")
    nia.say("/leave")
    answers = [each.http.get("/events?poll") for each in (kicked, left, forged)]
    assert [(each.status_code, each.json().get("reason")) for each in answers] == [(401, "removed"), *[(401, None)] * 2]
