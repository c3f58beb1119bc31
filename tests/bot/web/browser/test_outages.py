"""Tunnels, crashes and second copies. The page's timers are frozen during each, so no retry runs out by chance."""

import time
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from sqlalchemy import text

from bot import settings
from bot.app import App
from bot.registry.games import read_table
from tests.bot.web.browser.network import BufferingProxy
from tests.bot.web.browser.tab import spoken
from tests.fakes.telegram import FakeTelegram
from tests.pages import token_in
from tests.players import prompt
from tests.processes import Processes, wait_for
from tests.world import swap_deal

pytestmark = [pytest.mark.slow, pytest.mark.wire]

HANDS = "7h 6h 6s Kd 4c", "9s 4s 4h"
RUN, LEFT = "7h 6h 6s", "4c Kd"
THE_RUN_ONCE = ["0 play 7h", "0 play 6h", "0 play 6s", "0 end"]


class Deployment:
    """Real processes, at whose table Dee is on turn against Mo."""

    def __init__(self, processes, telegram, app):
        self._processes, self._app = processes, app
        self.first = self.start()
        self.dee, self.mo = telegram.person("Dee"), telegram.person("Mo")
        for line in ("/host", "/settings timer off"):
            self.dee.say(line)
        self.mo.say(f"/join {wait_for(lambda: self.table, 'a table').code}")
        self.dee.say("/live")
        self.tokens = [token_in(wait_for(lambda: self.dee.find("Your live table."), "her link"))]
        self.mo.say("/live")
        self.tokens.append(token_in(wait_for(lambda: self.mo.find("Your live table."), "his link")))
        self.dee.say("/deal")
        wait_for(lambda: self.table.round, "the deal")
        swap_deal(app, self.table.id, *HANDS)

    def start(self):
        return self._processes.start().wait_listening()

    @property
    def table(self):
        state = self._app.database.read(lambda db: db.scalar(text("SELECT state FROM tables")))
        return state and read_table(state)


@pytest.fixture
def deploy(tmp_path, network):
    with closing(FakeTelegram(time.time)) as telegram, Processes(tmp_path) as processes, ExitStack() as stack:

        def deployed(database_url):
            env = {"DATABASE_URL": database_url, "PUBLIC_URL": network.url, "TELEGRAM_POLLING": "1"} | telegram.env()
            processes.env = env
            behind_the_scenes = stack.enter_context(closing(App(settings.load(env, env_file=None))))
            return Deployment(processes, telegram, behind_the_scenes)

        yield deployed
    assert [each.log for each in processes.started if "Traceback" in each.log] == []


@pytest.fixture
def tunnel(live, network):
    """Dee is on turn against Mo, and `begin` takes her into a tunnel."""
    dee, mo = people = live.people(2)
    live.deal(people, *HANDS)
    network.target = live.url
    link = f"{network.url}/table#{live.page(dee).token}"
    return SimpleNamespace(
        link=link, begin=network.cut, end=network.mend, moves=lambda: live.moves, settle=live.settle, dee=dee, mo=mo
    )


@pytest.fixture
def crash(sqlite_url, deploy, network):
    """The same, but `begin` is kill -9."""
    bot = deploy(sqlite_url)
    network.target = bot.first.url

    def restart():
        network.target = bot.start().url
        network.mend()

    link = f"{network.url}/table#{bot.tokens[0]}"
    return SimpleNamespace(
        link=link,
        begin=bot.first.kill,
        end=restart,
        moves=lambda: bot.table.round.record["moves"],
        settle=lambda: None,
        mo=bot.mo,
    )


@pytest.fixture(params=["tunnel", "crash"])
def outage(request):
    return request.getfixturevalue(request.param)


def opened(open_tab, link):
    tab = open_tab(link, frozen=True)
    tab.excuse("net::ERR_")
    expect(tab.your_turn).to_be_visible()
    return tab


def build(tab, cards):
    """And wait until the server has said what they would do."""
    tab.pick(cards)
    expect(tab.read_aloud).to_contain_text(", ".join(map(spoken, cards.split())))


def come_back(tab, outage):
    outage.end()
    tab.page.clock.resume()
    expect(tab.reconnecting).to_be_hidden()


def draws_in_the_chat(person, on):
    asked = wait_for(lambda: (shown := prompt(person)) and f"Top {on}" in shown.text and shown, "the prompt")
    person.tap("Draw 1", on=asked)


def check_played_once_and_live(tab, outage):
    tab.shows_turn_of("Mo")
    tab.shows_hand(LEFT)
    assert outage.moves() == THE_RUN_ONCE
    outage.settle()
    draws_in_the_chat(outage.mo, on="6♠")
    expect(tab.your_turn).to_be_visible()


def test_a_run_is_built_through_an_outage_and_sent_once_it_is_over(outage, open_tab):
    tab = opened(open_tab, outage.link)
    build(tab, "7h")
    outage.begin()
    expect(tab.reconnecting).to_be_visible()
    tab.pick("6h")
    come_back(tab, outage)
    tab.shows_run("7h 6h")
    tab.pick("6s")
    assert outage.moves() == []
    tab.play()
    check_played_once_and_live(tab, outage)


def test_a_run_sent_into_an_outage_arrives_by_itself(outage, open_tab):
    tab = opened(open_tab, outage.link)
    build(tab, RUN)
    outage.begin()
    with tab.page.expect_event("requestfailed", lambda request: request.url.endswith("/command")):
        tab.play()
    expect(tab.reconnecting).to_be_visible()
    assert outage.moves() == []
    come_back(tab, outage)
    check_played_once_and_live(tab, outage)


def test_a_run_whose_answer_is_lost_is_not_played_again_or_refused(outage, network, open_tab):
    tab = opened(open_tab, outage.link)
    build(tab, RUN)
    network.lose_answers()
    tab.play()
    wait_for(outage.moves, "the run to be played")
    outage.begin()
    expect(tab.reconnecting).to_be_visible()
    with tab.page.expect_response("**/api/command") as retry:
        come_back(tab, outage)
    assert retry.value.status == 200
    check_played_once_and_live(tab, outage)


def test_a_chip_whose_answer_is_lost_is_bet_once(live, network, open_tab):
    [dee] = live.people(1)
    dee.say("/classic")
    network.target, page = live.url, live.page(dee)
    tab = open_tab(f"{network.url}/table#{page.token}", frozen=True)
    tab.excuse("net::ERR_")
    expect(tab.button("Bet 100")).to_be_visible()
    network.lose_answers()
    tab.press("Bet 100")
    wait_for(lambda: page.view["seats"][0]["bets"], "the bet")
    with tab.page.expect_response("**/api/command"):
        network.mend()
        tab.page.clock.resume()
    expect(tab.named("img", "Bet: 100")).to_be_visible()
    assert page.view["seats"][0]["bets"] == [100]


def test_a_run_held_up_in_a_tunnel_is_not_played_on_a_later_turn(tunnel, open_tab):
    tab = opened(open_tab, tunnel.link)
    tab.excuse("status of 409")
    tunnel.begin()
    with tab.page.expect_event("requestfailed", lambda request: request.url.endswith("/preview")):
        tab.play("7h")
    tunnel.dee.say("draw")
    tunnel.mo.say("draw")
    before = tunnel.moves()
    tunnel.end()
    with tab.page.expect_response("**/api/command"):
        tab.page.clock.resume()
    expect(tab.card("3c")).to_be_visible()
    assert tunnel.moves() == before
    expect(tab.your_turn).to_be_visible()


def run_clock_until(tab, locator):
    wait_for(lambda: locator.is_visible() or tab.page.clock.fast_forward(2000), "the page to give up")


@pytest.mark.parametrize("cut_before", ["the cards", "Play"])
def test_a_tunnel_that_outlasts_the_retries_gives_the_run_back_and_says_so(tunnel, open_tab, cut_before):
    tab = opened(open_tab, tunnel.link)
    if cut_before == "Play":
        build(tab, RUN)
        tunnel.begin()
    else:
        tunnel.begin()
        tab.pick(RUN)
    tab.play()
    run_clock_until(tab, tab.toast("No answer from the table."))
    tab.shows_run(RUN)
    tunnel.end()
    assert tunnel.moves() == []
    tab.play()
    tab.shows_turn_of("Mo")
    assert tunnel.moves() == THE_RUN_ONCE


@pytest.mark.parametrize("transport", ["stream", "polls"])
def test_a_silent_cut_is_noticed_and_made_up_before_a_request_would_time_out(
    tunnel, live, network, open_tab, transport
):
    with closing(BufferingProxy(live.url)) as proxy:
        link = tunnel.link
        if transport == "polls":
            network.target, link = proxy.url, link.replace("/table", "/cards/table")
        tab = open_tab()
        tab.excuse("net::ERR_")
        with tab.page.expect_request(
            lambda each: "page=" in each.url and ("poll=" in each.url) == (transport == "polls")
        ):
            tab.page.goto(link)
        build(tab, RUN)
        network.lose_answers()
        cut_at = time.monotonic()
        tab.play()
        tab.page.wait_for_function("() => document.querySelector('.connection p')")
        noticed = time.monotonic() - cut_at
        tab.page.wait_for_timeout(1100)  # so that the network comes back just after a ping is lost
        network.come_back_unnoticed()
        back_at = time.monotonic()
        tab.page.wait_for_function("() => !document.querySelector('.connection p')")
        caught_up = time.monotonic() - back_at
        print(f"With {transport}, a cut is noticed in {noticed:.2f} s, and made up in {caught_up:.2f} s.")
        assert noticed < 7.5  # a request is given 8 s
        assert caught_up < 5
        check_played_once_and_live(tab, tunnel)


def test_pages_on_two_copies_see_each_others_moves_and_the_chats(postgres_url, deploy, open_tab):
    bot = deploy(postgres_url)
    dee, mo = (
        open_tab(f"{copy.url}/table#{token}") for copy, token in zip((bot.start(), bot.first), bot.tokens, strict=True)
    )
    mo.shows_turn_of("Dee")
    dee.play(RUN)
    mo.shows_top("6s")
    mo.play("9s")
    dee.shows_top("9s")
    mo.page.close()
    dee.press("Draw 1")
    dee.shows_turn_of("Mo")
    draws_in_the_chat(bot.mo, on="9♠")  # which only the first copy hears
    expect(dee.seats).to_contain_text(["Dee, 3 cards", "Mo, 3 cards"])
