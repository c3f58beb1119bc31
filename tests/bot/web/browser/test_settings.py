"""Settings and house rules as controls, and finding one's way round the sheets."""

import pytest
from playwright.sync_api import expect

from bot.games.street.rule_codes import code_for
from engine.street import PRESETS, Rules
from engine.street.powers import USUAL, Powers
from tests.bot.web.browser.axe import AXE, VIOLATIONS

pytestmark = [pytest.mark.slow, pytest.mark.wire]


def open_settings(tab):
    tab.press("Menu")
    tab.press("Settings", tab.sheet)
    expect(tab.named("heading", "Settings")).to_be_visible()


def commands_of(tab):
    return [each.post_data_json["line"] for each in tab.requests if each.url.endswith("/api/command")]


def test_the_host_changes_settings_and_the_others_see_them_change(live, open_tab):
    dee, mo = people = live.people(2)
    live.seat(people)
    host, other = open_tab(live.page(dee).link, frozen=True), open_tab(live.page(mo).link)
    host.excuse("status of 400")
    open_settings(host)
    open_settings(other)
    expect(other.sheet.get_by_role("switch")).to_have_count(0)

    hints = host.named("switch", "Hints…")
    hints.click()
    expect(hints).to_contain_text("a wrong move costs 2")
    expect(hints).to_be_focused()
    expect(other.named("group", "Hints")).to_contain_text("Off")

    host.page.evaluate("Object.defineProperty(MouseEvent.prototype, 'timeStamp', {value: 0, configurable: true})")
    host.button("Match length +").click(click_count=3)
    host.page.evaluate("delete MouseEvent.prototype.timeStamp")
    expect(host.named("group", "Match length")).to_contain_text("win 4 rounds")
    host.page.clock.run_for(1000)
    expect(other.named("group", "Match length")).to_contain_text("first to 4")
    assert [line for line in commands_of(host) if "match" in line] == ["/settings match 4"]

    stake = host.named("textbox", "Any amount…")
    stake.fill("lots")
    stake.press("Enter")
    expect(host.sheet.get_by_role("alert")).to_contain_text("a whole number of chips")
    stake.fill("75")
    stake.press("Enter")
    expect(other.named("group", "Stake")).to_contain_text("75 chips")

    host.press("Seats −")
    host.press("Back")  # with no wait for more taps
    expect(other.named("group", "Seats", other.sheet)).to_contain_text("5 seats")
    host.press("Rules", host.sheet)
    host.press("How to play", host.sheet)
    expect(host.named("heading", "How to play")).to_be_visible()
    host.press("Back")
    expect(host.named("heading", f"Room {live.table.code} rules")).to_be_visible()

    other.press("Close")
    other.press("Talk")
    other.excuse("status of 400")
    other.sheet.get_by_role("textbox").fill("/report")
    other.page.keyboard.press("Enter")
    other.named("textbox", "Your answer").fill("my Ace was refused")
    other.page.keyboard.press("Enter")
    expect(other.toast("That's report")).to_be_visible()


def test_house_rules_are_picked_saved_and_forgotten(live, open_tab):
    [dee] = live.people(1)
    dee.say("/host")
    tab = open_tab(live.page(dee).link)
    tab.press("Settings")
    tab.press("House rules…")
    tab.press("Jacks: pick up 5, wipe the fire")
    tab.press("pick up… +")
    tab.press("pick up… +")
    adds_up = tab.named("switch", "Fire Adds Up…")
    adds_up.click()
    expect(adds_up).to_contain_text("all the fire cards")
    expect(adds_up).to_be_in_viewport()
    powers = Powers(dict(USUAL) | {"Jc": "fire 7", "Js": "fire 7"})
    assert live.table.setup.rules == Rules(fire_adds_up=True, powers=powers)

    tab.named("textbox", "Save these rules").fill("<b>Friday")
    tab.press("Save", tab.sheet)
    expect(tab.button("<b>Friday…")).to_have_attribute("aria-pressed", "true")
    tab.page.evaluate(AXE.read_text())
    for scheme in ("light", "dark"):
        tab.page.emulate_media(color_scheme=scheme)
        assert tab.page.evaluate(VIOLATIONS) == []

    code = tab.named("group", "Rules code").get_by_role("code").inner_text()
    tab.press("Kiwi…")
    expect(tab.button("5s: pick up 5")).to_be_visible()
    tab.press("Forget <b>Friday")
    tab.press("Forget")
    expect(tab.button("<b>Friday…")).to_be_hidden()
    tab.named("textbox", "Got a code?").fill(code)
    tab.press("Use")
    expect(tab.button("Jacks: pick up 7, wipe the fire")).to_be_visible()
    tab.press("Back")
    expect(tab.button("House rules…")).to_contain_text("black Jacks = pick up 7")


def test_a_guest_sets_a_crews_rules_on_its_page(live, open_tab):
    tab = open_tab()
    tab.page.request.post(f"{live.url}/api/guest", data={"name": "Dee", "line": "/crew new Friday Lot"})
    tab.page.goto(f"{live.url}/home")
    tab.named("link", "Friday Lot").click()
    tab.press("Organise")
    tab.press("Rules…", tab.sheet)
    expect(tab.named("heading", "The crew's rules")).to_be_visible()
    tab.press("Back", tab.sheet)
    tab.press("Rules…", tab.sheet)
    tab.named("textbox", "Got a code?").fill(code_for(PRESETS["kiwi"]))
    tab.press("Use")
    expect(tab.button("Kiwi…")).to_have_attribute("aria-pressed", "true")
    tab.press("Hand size −")
    with tab.reloading():
        tab.press("Close", tab.sheet)
    assert live.sql("SELECT rules FROM crews") == [(code_for(PRESETS["kiwi"]._replace(hand_size=6)),)]
