import pytest
from playwright.sync_api import expect

from tests.bot.crews.rigging import at, found, play_for_the_crew, tap
from tests.bot.web.browser.axe import AXE, VIOLATIONS

pytestmark = [pytest.mark.slow, pytest.mark.wire]


def test_a_crews_page_shows_its_night_tables_and_standings_until_it_is_turned_off(live, open_tab):
    dee, mo = live.people(2)
    found(dee, mo, name="<i>Friday Lot")
    for line in ("/crew zone London", "/night fridays 8pm"):
        dee.say(line)
    play_for_the_crew(live, dee, mo)
    live.skip_to(at(18, 1))
    play_for_the_crew(live, mo, dee)
    dee.say("/crew")
    link = dee.last.button("Web page").url
    tap(dee, "Host a table")
    tab = open_tab(link)
    expect(tab.heading).to_have_text("<i>Friday Lot")
    expect(tab.page.get_by_role("table").first.get_by_role("row").nth(1)).to_contain_text("Dee")
    expect(tab.page.get_by_text("👑 Mo · Jan 11 to Jan 17")).to_be_visible()
    expect(tab.named("link", "Watch")).to_be_visible()
    tab.page.evaluate(AXE.read_text())
    for scheme in ("light", "dark"):
        tab.page.emulate_media(color_scheme=scheme)
        assert tab.page.evaluate(VIOLATIONS) == []
    dee.say("/crew page off")
    tab.excuse("401")
    tab.page.reload()
    expect(tab.toast("This link doesn't work")).to_be_visible()
