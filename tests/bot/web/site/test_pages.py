import re
from html import unescape
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image

from bot import settings
from bot.app import App
from tests.bot.crews.rigging import found, play_for_the_crew
from tests.pages import turns_on_pages


def text_of(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def tag(response, name):
    return unescape(re.search(f'<meta property="og:{name}" content="([^"]*)">', response.text)[1])


def crew_link(world):
    return f"{world.url}/c/{world.sql('SELECT invite FROM crews')[0][0]}"


def test_an_invite_says_who_is_there_and_fetching_it_changes_nothing(live):
    dee, visitor = live.guest("Dee"), live.guest("")
    invite = dee.host()
    live.guest("Mo").sit(invite)
    live.wait(600)
    stored = live.sql("SELECT * FROM tables"), live.sql("SELECT * FROM players")
    page = visitor.http.get(invite)
    for words in ("Dee's table", live.table.code, "Dee host M Mo", "4 seats free expires in 50 min", "Take a seat"):
        assert words in text_of(page)
    assert f'?start={live.table.code}" rel="noreferrer">Or play in Telegram' in page.text
    assert (page.headers["X-Robots-Tag"], page.headers["Referrer-Policy"]) == ("noindex", "no-referrer")
    assert not visitor.http.cookies
    assert (live.sql("SELECT * FROM tables"), live.sql("SELECT * FROM players")) == stored
    assert urljoin(invite, dee.http.get(invite).headers["Location"]) == dee.page.link


def test_the_preview_stays_true_and_markup_in_a_name_stays_text(live):
    dee, mo = live.guest('<i>"Dee'), live.guest("Mo")
    invite = dee.host()
    mo.sit(invite)
    dee.page.say("/makehost Mo")
    page = live.guest("").http.get(invite)
    assert "<i>" not in page.text
    assert tag(page, "title") == "<i>\"Dee's table · Street Blackjack"
    picture = mo.http.get(tag(page, "image")).content
    assert len(picture) < 300_000
    assert Image.open(BytesIO(picture)).size == (900, 472)


def test_an_invites_first_load_is_under_100_kb_and_works_under_a_path(live):
    visitor, invite = live.guest(""), live.guest("Dee").host()
    assert not re.findall(r'(?:href|src)="/', visitor.http.get(invite).text)
    wanted, sizes = [invite], {}
    while wanted:
        if (url := wanted.pop()) not in sizes:
            response = visitor.http.get(url).raise_for_status()
            sizes[url] = response.num_bytes_downloaded + sum(len(key + value) for key, value in response.headers.raw)
            named = re.findall(r'"(\.\./live/[^"]+)"|^import .*"(\./[^"]+)"|url\("([^"]+)"', response.text, re.M)
            wanted += [urljoin(url, "".join(each)) for each in named]
    assert f"{live.url}/live/site-api.js" in sizes
    assert sum(sizes.values()) < 100_000


def test_an_invite_follows_its_table_from_full_to_closed(live):
    dee, mo, al = live.guest("Dee"), live.guest("Mo"), live.guest("Al")
    invite = dee.host()
    dee.page.say("/settings seats 2")
    mo.sit(invite)
    assert "Join the queue" in text_of(al.http.get(invite))
    dee.page.say("/deal")
    assert not re.search("[♠♥♦♣]", text_of(al.http.get(invite)).partition("Rules")[0])
    for _ in turns_on_pages(live, [dee.page, mo.page]):
        pass
    headline = dee.page.view["result"]["headline"]
    assert headline in text_of(al.http.get(invite))
    dee.page.say("/lock")
    assert "Nobody can join this table just now." in text_of(al.http.get(invite))
    dee.page.say("/close yes")
    for link, status in ((invite, 410), (invite[:-4], 404), (f"{live.url}/c/nonsense", 404)):
        page = al.http.get(link)
        assert (page.status_code, "Host a game" in page.text, "Dee" in page.text) == (status, True, False)


def test_a_queued_guest_learns_of_their_seat_and_gets_each_notice_once(live):
    dee, mo, al = live.guest("Dee"), live.guest("Mo"), live.guest("Al")
    invite = dee.host()
    dee.page.say("/settings seats 2")
    mo.sit(invite)
    assert al.http.get("/api/guest").json() == {
        "name": None,
        "token": None,
        "queued": False,
        "crews": [],
        "notices": [],
    }
    al.sit(invite)
    assert al.http.get("/api/guest").json()["queued"]
    assert "You're number 1 in the queue." in text_of(al.http.get(invite))
    mo.page.hide()
    dee.page.say("/kick Mo yes")
    assert al.http.get("/api/guest").json()["token"]
    [notice] = mo.http.get("/api/guest").json()["notices"]
    assert "You were removed" in notice["text"]
    assert notice["buttons"][0][0]["line"] == "/host"
    assert mo.http.get("/api/guest").json()["notices"] == []


def test_a_page_is_in_the_browsers_language_until_a_guest_picks_their_own(live):
    dee = live.guest("Dee", **{"Accept-Language": "ar"})
    assert '<html lang="ar" dir="rtl">' in dee.http.get("/").text
    dee.say("/language de")
    assert "Spiel eröffnen" in dee.http.get("/").text


def test_home_puts_a_guests_table_and_crews_first(live):
    dee = live.guest("Dee")
    assert 'value="7K9L"' in dee.http.get("/?code=7k9l").text
    dee.say("/crew new Friday Lot")
    dee.host()
    page = dee.http.get("/home")
    assert re.search("Back to my seat .*Friday Lot .*Host a game", text_of(page))
    assert f'href="table#{dee.page.token}"' in page.text
    assert "/admin" not in page.text


def test_home_offers_no_hosting_where_guests_may_not_host(open_world):
    page = open_world("telegram", pages=True, WHO_MAY_HOST="1").guest("").http.get("/")
    assert re.findall('data-line="([^"]+)"', page.text) == ["/join", "/tutorial", "/rules", "/privacy"]


def test_the_playground_keeps_its_root_and_has_home_beside_it(sqlite_url):
    app = App(settings.load({"DATABASE_URL": sqlite_url}, env_file=None))
    try:
        app.open()
        client = app.local_site.test_client()
        assert ["Host a game" in client.get(path).text for path in ("/", "/home")] == [False, True]
    finally:
        app.close()


def test_a_crews_invite_shows_names_to_outsiders_only_while_its_page_is_on(live):
    dee, mo = live.people(2)
    found(dee, mo)
    play_for_the_crew(live, dee, mo)
    for line in ("/crew zone London", "/night fridays 8pm", "/crew"):
        dee.say(line)
    dee.tap("Host a table")
    al, link = live.guest("Al"), crew_link(live)
    page = al.http.get(link)
    assert re.search("Friday Lot.*1 in: Dee.*I'm in.*Take a seat.*Host a table.*🥇 Mo", text_of(page))
    dee.say("/crew page off")
    assert not re.search(r"\b(Dee|Mo)\b", text_of(al.http.get(link)))
    al.say(re.search('data-line="(/join [^"]+)"', page.text)[1])
    assert re.search("2 in: Dee, Al.*You're in.*🥇 Mo", text_of(al.http.get(link)))
    al.sit(re.search('data-invite="([^"]+)"', page.text)[1])
    assert [each["name"] for each in al.page.view["seats"]] == ["Dee", "Al"]


@pytest.mark.parametrize(
    ("line", "typed", "outcome"),
    [("/report", "it broke", "That's report 1"), ("/crew name", "Owls", "Organising Owls")],
)
def test_a_reply_that_asks_for_words_says_which_line_they_complete(live, line, typed, outcome):
    dee = live.guest("Dee")
    dee.say("/crew new")
    asked = dee.post("guest", line=line).json()["reply"]
    assert outcome in dee.say(f"{asked['answered_by']} {typed}")[-1]["text"]


def test_a_crews_invite_shows_only_its_organiser_that_guests_await_a_yes(live):
    dee, mo = live.guest("Dee"), live.guest("Mo")
    dee.say("/crew new Owls")
    link = crew_link(live)
    assert "Let guests in" not in dee.http.get(link).text
    mo.say(f"/join C-{link.rpartition('/')[2]}")
    assert ["Let guests in" in each.http.get(link).text for each in (dee, mo)] == [True, False]
