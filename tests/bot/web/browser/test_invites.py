import re

import pytest
from playwright.sync_api import expect

from tests.bot.web.browser.axe import AXE, VIOLATIONS

pytestmark = [pytest.mark.slow, pytest.mark.wire]


def give(tab, field, words):
    tab.named("textbox", field).fill(words)


def is_at_a_table(tab, seats):
    expect(tab.page).to_have_url(re.compile("/table#"))
    expect(tab.seats.filter(has_text=seats[-1])).to_be_visible()


def check_with_axe(tab):
    tab.page.evaluate(AXE.read_text())
    for scheme in ("dark", "light"):
        tab.page.emulate_media(color_scheme=scheme)
        assert tab.page.evaluate(VIOLATIONS) == []


def invite_to(world):
    return f"{world.url}/t/{world.table.id}-{world.table.invite_secret}"


def test_a_guest_hosts_from_home_and_another_sits_with_a_name_and_one_tap(live, open_tab):
    dee = open_tab(live.url)
    expect(dee.button("Use this phone")).to_be_hidden()
    check_with_axe(dee)
    give(dee, "Your name", "<i>Dee")
    dee.press("Host a game")
    is_at_a_table(dee, ["<i>Dee"])
    mo = open_tab(invite_to(live))
    expect(mo.heading).to_have_text("<i>Dee's table")
    check_with_axe(mo)
    give(mo, "Your name", "Mo")
    mo.button("Take a seat").evaluate("(button) => { button.click(); button.click(); }")
    is_at_a_table(mo, ["Mo"])
    assert len(live.sql("SELECT * FROM players")) == 2


def test_a_closed_page_leads_back_to_the_seat_and_a_cleared_cookie_does_not(live, open_tab):
    dee = live.guest("Dee")
    first = open_tab(invite := dee.host())
    first.excuse("400")
    first.press("Take a seat")
    expect(first.page.get_by_role("alert")).to_have_text("What shall we call you? Give a name first.")
    give(first, "Your name", "Mo")
    first.press("Take a seat")
    is_at_a_table(first, ["Mo"])
    seat = first.page.url
    first.page.close()
    again = open_tab(invite, beside=first)
    expect(again.page).to_have_url(seat)
    dee.page.say("/close yes")
    again.page.goto(invite := dee.host())
    again.press("Take a seat")
    is_at_a_table(again, ["Mo"])
    again.page.context.clear_cookies()
    again.page.goto(invite)
    expect(again.named("textbox", "Your name")).to_have_value("")


def test_a_guest_in_the_queue_is_taken_to_the_seat_that_comes_free(live, open_tab):
    dee, mo = live.guest("Dee"), live.guest("Mo")
    mo.sit(invite := dee.host())
    dee.page.say("/settings seats 2")
    al = open_tab(invite)
    give(al, "Your name", "Al")
    al.press("Join the queue")
    expect(al.sheet).to_contain_text("You're number 1 in the queue.")
    with al.reloading():
        al.press("Close")
    expect(al.toast("Waiting for a seat")).to_be_visible()
    mo.page.say("/leave")
    al.page.wait_for_url("**/table#*")


def test_a_crew_of_guests_plans_a_night_on_its_page(live, open_tab):
    dee = open_tab(live.url)
    give(dee, "Your name", "Dee")
    dee.press("Start a crew")
    give(dee, "Your answer", "Friday Lot")
    dee.press("Send")
    expect(dee.sheet).to_contain_text("1 member")
    dee.press("Close")
    dee.named("link", "Friday Lot").click()
    dee.press("Plan a night")
    expect(dee.sheet).to_contain_text("What time is it where the crew plays?")
    check_with_axe(dee)
    give(dee, "Your answer", "London")
    dee.press("Send")
    expect(dee.sheet).to_contain_text("Which day?")
    expect(dee.sheet).to_contain_text("like friday 8pm.")
    give(dee, "Your answer", "saturday 8pm")
    dee.press("Send")
    expect(dee.sheet).to_contain_text("1 in: Dee")
    mo = open_tab(link := dee.page.url)
    check_with_axe(mo)
    give(mo, "Your name", "Mo")
    mo.press("I'm in")
    expect(mo.page.get_by_text("2 in: Dee, Mo")).to_be_visible()
    al = open_tab(link)
    give(al, "Your name", "Al")
    al.press("Host a table")
    is_at_a_table(al, ["Al"])
    mo.page.reload()
    mo.press("Take a seat")
    is_at_a_table(mo, ["Mo"])
    assert live.table.crew.name == "Friday Lot"


def test_an_invite_seats_a_guest_where_the_site_is_under_a_path(live, open_tab):
    invite, mo, asked = live.guest("Dee").host(), open_tab(), []

    def strip_the_path(route):
        asked.append(route.request.url)
        route.continue_(url=route.request.url.replace("/cards/", "/"))

    mo.page.route("**/*", strip_the_path)
    mo.page.goto(invite.replace("/t/", "/cards/t/"))
    give(mo, "Your name", "Mo")
    mo.press("Take a seat")
    is_at_a_table(mo, ["Mo"])
    assert [each for each in asked if not each.startswith(f"{live.url}/cards/")] == []


def test_someone_who_learns_first_gets_back_to_their_friends_table(live, open_tab):
    mo = open_tab(live.guest("Dee").host())
    give(mo, "Your name", "Mo")
    mo.press("Learn in a minute")
    for step in range(1, 8):
        expect(mo.named("region", "Lesson")).to_contain_text(f"{step} of 7")
        with mo.page.expect_response("**/api/command"):
            mo.suggestions.click()
        if step == 4:
            with mo.page.expect_response("**/api/command"):
                mo.press("Diamonds", mo.suits)
        live.wait(5)
    mo.named("link", "Back to the invite").click()
    mo.press("Take a seat")
    is_at_a_table(mo, ["Dee"])


def test_someone_who_skips_the_tutorial_gets_back_to_the_invite(live, open_tab):
    mo = open_tab(live.guest("Dee").host())
    give(mo, "Your name", "Mo")
    mo.press("Learn in a minute")
    mo.press("Skip the tutorial")
    mo.named("link", "Back to the invite").click()
    expect(mo.heading).to_have_text("Dee's table")


def test_other_news_does_not_end_the_wait_for_a_yes(live, open_tab):
    dee, al = live.guest("Dee"), live.guest("Al")
    codes = []
    for host in (dee, al):
        host.host()
        codes.append(host.page.view["code"])
    mo = open_tab(live.url)
    give(mo, "Your name", "Mo")
    for code in codes:
        give(mo, "Room code", code)
        mo.press("Join a game")
        expect(mo.sheet).to_contain_text("has to let you in")
        with mo.reloading():
            mo.press("Close")
    dee.page.say("/keepout Mo")
    expect(mo.sheet).to_contain_text("You weren't let into")
    expect(mo.toast("Waiting for a seat")).to_be_hidden()
    al.page.say("/letin Mo")
    is_at_a_table(mo, ["Al"])
