"""The playground's page in real Chromium, over the whole bot."""

import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from bot import settings
from bot.app import App
from bot.runtime.asgi import Server
from bot.runtime.asgi import Site as AsgiSite
from tests.fakes.clock import FakeClock

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 800}
DESKTOP = {"width": 1440, "height": 900}
ASKS = re.compile(r"^(Your turn|Name a suit|Call Last Card|Keep going)")
AWKWARD_NAME = "<b>&"
BROKEN_WORDS = r"""[...document.querySelectorAll(".key > span")].flatMap(({ firstChild: text }) =>
    [...text.textContent.matchAll(/\w+/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word))"""


class Site:
    """The deals are seeded and time stands still, so every run is the same game and nobody is timed out."""

    def __init__(self, database_url):
        self._settings, self._clock = settings.load({"DATABASE_URL": database_url}, env_file=None), FakeClock()
        self.port = 0
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/"

    def start(self):
        self._app = App(
            self._settings, now=self._clock, dice=random.Random(7), thinking_pool=lambda: ThreadPoolExecutor(1)
        )
        self._app.open()
        self._app.lead()
        self._app.sender.start()
        self._server = Server(
            AsgiSite(self._app.local_site, self._app.async_routes, 8), "127.0.0.1", self.port, grace=1
        )
        self.port = self._server.port
        self._server.start()

    def stop(self):
        if self._server.is_running:
            self._app.channels["playground"].stop()
            self._server.stop()
            self._app.stand_down()
            self._app.close()


@pytest.fixture
def site(sqlite_url):
    running = Site(sqlite_url)
    yield running
    running.stop()


@pytest.fixture
def page(browser, site):
    """Open on the first player's welcome. Afterwards it checks that the page kept quiet and stayed at home."""
    page, errors, requests = browser.new_page(viewport=DESKTOP, reduced_motion="reduce"), [], []
    page.set_default_timeout(15_000)
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(site.url)
    expect(newest(page, "p1")).to_contain_text("Streetjack")
    page.errors = errors
    yield page
    page.close()
    assert errors == []
    assert [url for url in requests if not url.startswith(site.url)] == []


def newest(page, chat):
    return page.locator(f"#{chat} .post:last-child")


def press(within, label):
    within.get_by_role("button", name=label, exact=True).click()


def type_in(page, chat, text):
    page.locator(f"#{chat} form input").fill(text)
    page.keyboard.press("Enter")


def add_friend(page, chat):
    page.locator("#friend").click()
    expect(newest(page, chat)).to_contain_text("Streetjack")


def speak_as(page, name):
    page.get_by_role("radio", name=name).check()


def best_key(prompt):
    """The first whole turn on offer, with Last Card where it comes with it."""
    keys = prompt.query_selector_all(".key")
    twin = len(keys) > 1 and keys[1].inner_text().lower().endswith(("+ last card", "call last card"))
    return keys[twin]


def overflowing(page):
    return page.evaluate(
        """[...document.querySelectorAll("html, .pane, .log, .post, .keys, .pane footer")]
            .filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.className || node.tagName)"""
    )


def test_two_friends_play_a_round_to_a_winner_by_buttons(page):
    add_friend(page, "p2")
    page.locator("#p2 header input").fill(AWKWARD_NAME)
    page.keyboard.press("Enter")
    group = page.locator("#group .log")
    speak_as(page, "Dee")
    press(page.locator("#group .chips"), "Host")
    expect(group).to_contain_text("Dee · host")
    speak_as(page, AWKWARD_NAME)
    press(group, "Join")
    expect(group).to_contain_text(AWKWARD_NAME)
    press(group, "Deal")
    expect(page.locator("#group .toast")).to_contain_text("Dee")
    speak_as(page, "Dee")
    press(group, "Deal")
    expect(newest(page, "group").locator("img")).not_to_have_js_property("naturalWidth", 0)

    prompts = page.locator(".phone .post:last-child").filter(has=page.locator("p", has_text=ASKS))
    results = page.locator(".phone .post", has_text="🏆")
    for _ in range(100):
        post = prompts.or_(results).first.element_handle()
        if "🏆" in post.inner_text():
            break
        best_key(post).click()
        post.wait_for_element_state("hidden")

    expect(group).to_contain_text(re.compile(f"🏆 (Dee|{AWKWARD_NAME}) wins"))
    expect(results).to_have_count(2)
    expect(page.locator(".pane b, #tabs b")).to_have_count(0)
    page.set_viewport_size(PHONE)
    for name in ("Group", "Dee", AWKWARD_NAME):
        page.locator("#tabs button", has_text=name).click()
        expect(page.locator(".pane:visible")).to_have_count(1)
        assert overflowing(page) == []


def test_one_click_deals_a_solo_game_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.locator("#tabs button", has_text="Group").click()
    page.locator("#solo").click()
    expect(newest(page, "p1").locator("img")).to_be_visible()
    expect(newest(page, "p1")).to_contain_text("Kash")
    assert overflowing(page) == []


def test_six_phones_fit_and_a_link_opens_the_speakers_own(page):
    page.set_viewport_size(PHONE)
    for number in range(2, 7):
        add_friend(page, f"p{number}")
    expect(page.locator("#friend")).to_be_disabled()
    page.locator("#tabs button", has_text="Group").click()
    speak_as(page, "Nia")
    type_in(page, "group", "<img src=x>" + "w" * 200)
    expect(newest(page, "group")).to_contain_text("<img src=x>")
    assert overflowing(page) == []
    type_in(page, "group", "/solo")
    press(newest(page, "group"), "Open the chat")
    expect(page.locator(".pane:visible")).to_have_id("p3")
    expect(newest(page, "p3")).to_contain_text("Pick a level")


@pytest.mark.parametrize("size", [{"width": 1280, "height": 800}, PHONE])
def test_no_button_breaks_in_mid_word(page, size):
    page.set_viewport_size(size)
    for chat in ("p2", "p3"):
        add_friend(page, chat)
    type_in(page, "p3", "/help")
    expect(newest(page, "p3")).to_contain_text("All commands")
    assert page.evaluate(BROKEN_WORDS) == []
    assert overflowing(page) == []


def test_a_player_can_be_removed(page):
    add_friend(page, "p2")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Remove Dee")
    expect(page.locator(".phone")).to_have_count(1)
    expect(page.get_by_role("radio", name="Mo")).to_be_checked()
    expect(page.get_by_role("button", name="Remove Mo")).to_be_hidden()


def test_the_keyboard_keeps_its_place_when_a_message_is_replaced(page):
    type_in(page, "p1", "/help")
    newest(page, "p1").get_by_role("button", name="All commands").press("Enter")
    expect(newest(page, "p1")).to_contain_text("/forgetme")
    expect(newest(page, "p1")).to_be_focused()
    page.keyboard.press("Tab")
    expect(newest(page, "p1").locator(".key").first).to_be_focused()


def test_the_page_says_when_the_bot_is_away_and_loses_nothing(page, site):
    site.stop()
    expect(page.get_by_role("alert")).to_be_visible()
    type_in(page, "p1", "/chips")
    expect(page.locator("#p1 .toast")).to_contain_text("isn't answering")
    site.start()
    expect(page.get_by_role("alert")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(newest(page, "p1")).to_contain_text("1,000")
    page.reload()
    expect(page.locator("#p1 .said")).to_have_text(["/start", "/chips"])
    page.errors[:] = [line for line in page.errors if "net::ERR_" not in line]
