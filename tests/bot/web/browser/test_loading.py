"""Every page loads or says why: behind an awkward proxy, by a damaged link, and on an old phone."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.bot.crews.rigging import found
from tests.bot.web.browser.network import BufferingProxy
from tests.processes import wait_for

pytestmark = [pytest.mark.slow, pytest.mark.wire]

NOT_OURS = [
    (403, "application/json", '{"error": "Forbidden"}'),
    (401, "application/json", "null"),
    (404, "text/html", "<h1>Not found</h1>"),
    (408, "text/plain", ""),
    (200, "text/html", "<h1>Hotel Wi-Fi</h1>\n\ndata: 1\n\n"),
]
# What came after iOS 15.4, and that a page might be tempted by.
AS_IOS_15_4 = """
    delete AbortSignal.timeout; delete AbortSignal.any; delete Navigator.prototype.wakeLock; delete URL.canParse;
    delete Array.prototype.toSorted; delete Array.prototype.toReversed; delete Object.groupBy;
    delete Promise.withResolvers; delete window.requestIdleCallback; delete HTMLFormElement.prototype.requestSubmit;
"""


@pytest.fixture
def proxy(live):
    with closing(BufferingProxy(live.url)) as running:
        yield running


@pytest.fixture
def links(live, proxy):
    """One of each kind, by way of the proxy, with words that its page shows."""
    dee, mo = live.people(2)
    found(dee, mo, name="Friday Lot")
    dee.say("/crew")
    crew_page = dee.last.button("Web page").url
    nia = live.guest("Nia")
    invite = nia.host()
    phone = re.search(r"\S+#phone=\w+", nia.say("/phone")[0]["text"])[0]
    crew_invite = live.app.database.read(lambda db: db.exec_driver_sql("SELECT invite FROM crews").scalar())
    given = {
        "table": (nia.page.link, "Invite"),
        "watch": (nia.page.view["watch"], "Nia"),
        "invite": (invite, "Take a seat"),
        "crew page": (crew_page, "Friday Lot"),
        "crew invite": (f"{live.url}/c/{crew_invite}", "Friday Lot"),
        "phone": (phone, "Use this phone"),
    }
    return {kind: (link.replace(live.url, proxy.url), words) for kind, (link, words) in given.items()}


def test_a_round_is_played_on_ios_15_through_a_proxy_that_buffers_and_sometimes_answers_itself(live, proxy, open_tab):
    dee, mo = people = live.people(2)
    live.deal(people, "7h 8h 5s", "9d 4s 4h", settings=["timer off"])
    page, tab = live.page(mo), open_tab()
    tab.page.add_init_script(AS_IOS_15_4)
    tab.page.goto(page.link.replace(live.url, proxy.url))
    wait_for(lambda: page.view["me"]["on_page"], "the page to report")
    live.settle()
    version = page.view["version"]
    tab.page.wait_for_timeout(3200)  # a poll ends, and the trial of a stream fails
    assert page.view["version"] == version  # so he was never marked as gone
    with live.at_once(then_settle=False):
        dee.say("7h")
    tab.page.wait_for_function("() => document.title.includes('Your turn')")

    tab.excuse("status of 40")
    for answer in NOT_OURS:
        proxy.own_answer = answer
        tab.set_hidden(False)
        expect(tab.reconnecting).to_be_visible()
        proxy.own_answer = None
        expect(tab.reconnecting).to_be_hidden()
    proxy.own_answer, proxy.intercepts = NOT_OURS[0], "/api/command"
    with tab.page.expect_response("**/api/command"):
        tab.play("4h")
    proxy.own_answer = None
    tab.shows_turn_of("Dee")


def test_a_proxys_answer_is_no_refusal_on_an_invite_or_a_crews_page(proxy, links, open_tab):
    tab = open_tab()
    tab.excuse("status of 40")
    for proxy.own_answer in NOT_OURS[0], NOT_OURS[-1]:
        tab.page.goto(links["crew page"][0])
        expect(tab.toast("No answer from the bot")).to_be_visible()
        tab.page.goto(links["invite"][0])
        tab.named("textbox", "Your name").fill("Al")
        tab.press("Take a seat")
        expect(tab.sheet).to_contain_text("No answer. Check your connection")


def test_damaged_links_of_every_kind_open_under_a_path(links, open_tab):
    tab = open_tab()
    for link, words in links.values():
        damaged = (
            [link.replace("#", "/#") + ").", link.replace("#", "%23") + "]"]
            if "#" in link
            else [link + ").", link + "/"]
        )
        for each in damaged:
            tab.page.goto("about:blank")
            tab.page.goto(each.replace("//#", "/#"))
            expect(tab.page.get_by_text(words).filter(visible=True).first).to_be_visible()
    tab.press("Use this phone")
    expect(tab.named("link", "Back to my seat")).to_be_visible()


def test_an_old_browser_and_a_script_that_fails_get_a_sentence_in_their_language(proxy, links, open_tab):
    old, unlucky = open_tab(locale="de"), open_tab(locale="de")
    old.page.add_init_script("delete window.HTMLDialogElement")
    unlucky.excuse("status of 404")
    for kind in ("table", "invite", "crew page"):
        link, _ = links[kind]
        proxy.own_answer = None
        old.page.goto(link)
        expect(old.page.get_by_role("alert")).to_contain_text("Dieser Browser ist zu alt", use_inner_text=True)
        proxy.own_answer = NOT_OURS[2]
        for proxy.intercepts in "/boot.js", "/dom.js":
            unlucky.page.goto("about:blank")
            unlucky.page.goto(link)
            expect(unlucky.page.get_by_text("Die Seite wurde nicht geladen")).to_be_visible()
    assert [each.url for each in old.requests if "/api/events" in each.url] == []
    proxy.own_answer = None
    unlucky.press("Neu laden")
    expect(unlucky.heading).to_have_text("Friday Lot")
    expect(unlucky.page.get_by_role("alert")).to_be_hidden()


def test_a_tap_that_comes_before_the_script_counts(live, open_tab):
    tab, held = open_tab(), []
    invite = live.guest("Nia").host()
    tab.page.route("**/live/site.js", lambda route: held.append(route))
    tab.page.goto(invite, wait_until="commit")
    tab.named("textbox", "Your name").fill("Al")
    tab.press("Take a seat")
    expect(tab.button("Take a seat")).to_have_attribute("aria-busy", "true")
    held[0].continue_()
    expect(tab.seats).to_contain_text(["Nia", "Al"])

    tab.excuse("net::ERR_")
    tab.page.route("**/live/people.css", lambda route: route.abort())
    tab.press("Options for Nia")
    expect(tab.toast("That didn't load")).to_be_visible()
