"""What the table's API gives a guest that a chat would give anyone else."""

from urllib.parse import unquote

import pytest
import segno

from bot.audience import guest_notices
from bot.audience.presence import LEASE_SECONDS
from bot.messages import Message
from bot.ui import buttons
from tests.pages import Page


@pytest.fixture
def world(open_world):
    return open_world("telegram", pages=True)


def lines(choices):
    return [(each["line"], each.get("by_cookie", False)) for each in choices]


def test_only_a_player_gets_the_invite_and_its_qr_code(world):
    dee = world.guest("Dee")
    invite = dee.host()
    drawn = segno.make_qr(invite, error="m").svg_data_uri(light="#fff", omitsize=True)
    assert unquote(dee.page.http.get("/qr").json()["image"]) == unquote(drawn)
    watcher = Page(world.url, dee.page.view["watch"].partition("#")[2])
    assert watcher.view["invite"] is None
    assert watcher.http.get("/qr").status_code == 403


def test_a_guest_is_away_from_when_their_page_hides_or_stops_reporting(world):
    dee = world.guest("Dee")
    dee.host()
    world.person("Nia").say(f"/join {world.table.code}")
    dee.page.show()
    assert [each["away_at"] for each in dee.page.view["seats"]] == [
        pytest.approx(world.clock() + LEASE_SECONDS, abs=1),
        None,
    ]
    dee.page.hide()
    assert dee.page.view["seats"][0]["away_at"] == 0


def test_a_waiting_notice_comes_once_with_the_next_command_and_its_buttons_work(world):
    dee = world.guest("Dee")
    dee.host()
    notice = Message("Cards tonight", ((buttons.host(), buttons.back(world.table)),))
    world.app.transactions.run(lambda uow: guest_notices.keep(uow, world.table.host, notice))
    [reply] = dee.page.say("/say hi")
    assert (reply["text"], lines(reply["buttons"][0])) == ("Cards tonight", [("/host", True), ("/back", False)])
    assert dee.page.say("/say again") == []


def test_the_tutorial_is_played_on_the_page_and_only_the_cookie_leads_on(world):
    dee = world.guest("Dee")
    assert dee.host("/tutorial") is None
    page, titles = dee.page, []
    assert "play what the button says" in page.send("/draw").json()["error"]
    while lesson := (view := page.view)["lesson"]:
        titles.append(lesson["title"][:6])
        assert page.say(view["choices"][0]["line"]) == []
        world.wait(5)
    assert titles == [f"{step} of 7" for step in (1, 2, 3, 4, 4, 5, 6, 7)]
    assert lines(view["choices"]) == [("/opponents", True), ("/host", True)]
    assert page.send("/host").status_code == 403
    dee.say("/host")
    assert dee.page.view["phase"] == "lobby"


def test_a_chat_player_has_the_tutorial_on_the_page_too(world):
    nia = world.person("Nia")
    nia.say("/tutorial")
    assert world.page(nia).view["lesson"]["title"] == "1 of 7: Match"
