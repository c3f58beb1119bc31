import httpx
import pytest

from bot import settings
from bot.commands.registry import HANDLERS
from bot.runtime import proxies
from bot.web.errors import ApiError
from bot.web.guests import addresses
from bot.web.guests.limits import GuestLimits


def at(address):
    return {"X-Forwarded-For": address}


def post(site, route, address="203.0.113.1", headers=None, url="http://localhost", **body):
    """From a new browser, straight to the site, which is far quicker than a connection each."""
    client = site.app.public_site.test_client()
    return client.post(f"/api/{route}", url, json=body, headers=headers, environ_base={"REMOTE_ADDR": address})


def test_only_our_own_page_or_a_program_is_answered(site):
    for headers, status in [
        ({}, 200),
        ({"Origin": site.url}, 200),
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "null", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "null"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ]:
        assert post(site, "guest", headers=headers, line="/privacy").status_code == status, headers
    assert site.app.public_site.test_client().post("/api/host", data='{"line": "/host"}').status_code == 415


def test_under_https_the_cookie_is_for_this_host_alone(open_world):
    site = open_world("telegram", pages=True, PUBLIC_URL="https://cards.example")
    name, *attributes = post(site, "host", name="Dee", line="/host").headers["Set-Cookie"].split("; ")
    assert name.startswith("__Host-guest=")
    assert {"Secure", "HttpOnly", "SameSite=Lax", "Path=/"} <= set(attributes)


def test_a_flood_of_new_guests_leaves_a_table_playing_and_invites_working(site):
    dee, mo = site.guest("Dee", **at("203.0.113.1")), site.guest("Mo")
    mo.sit(invite := dee.host())
    dee.page.say("/deal")
    statuses = [post(site, "guest", name="Al", line="/chips").status_code for _ in range(90)]
    assert statuses == [200] * 79 + [429] * 11
    assert site.sql("SELECT count(*) FROM players") == [(81,)]
    refused = site.guest("Al", **at("203.0.113.1"), **{"Accept-Language": "es"}).post("host", line="/host")
    assert (refused.status_code, refused.json()["error"][:11]) == (429, "Han llegado")

    next(each for each in (dee, mo) if (view := each.page.view)["turn"] == view["you"]).page.play_best()
    assert site.moves != []
    dee.say("/chips")
    site.guest("Nia", **at("203.0.113.1")).sit(invite)
    site.guest("Sam", **at("203.0.113.2")).host()


def test_a_flood_from_everywhere_leaves_a_reserve_for_each_invite_and_each_known_guest():
    limits = GuestLimits(lambda: 0)
    for number in range(1100):
        limits.invited.count(str(number), "their own invite")
        limits.tables.count(str(number))
    limits.invited.check("home", "our invite")
    limits.tables.check("home", 7)
    for limit, claimant in [(limits.invited, "their own invite"), (limits.tables, None)]:
        with pytest.raises(ApiError):
            limit.check("home", claimant)


def test_sixty_friends_behind_one_router_have_room():
    limits = GuestLimits(lambda: 0)
    for limit in (limits.invited, limits.uninvited, limits.tables):
        for _ in range(60):
            limit.count("home")
        assert limit.check("home") is None


def test_a_new_guest_gets_no_new_guesses_and_an_invite_still_works(site):
    invite = site.guest("Dee").host()
    statuses = [post(site, "guest", name="Al", line="/join ZZ22").status_code for _ in range(21)]
    assert statuses == [400] * 20 + [429]
    assert post(site, "sit", name="Mo", invite=invite.rpartition("/")[2]).status_code == 200


@pytest.mark.parametrize(
    ("written", "network"),
    [("2001:db8::1:2", "2001:db8::/64"), ("::ffff:203.0.113.1", "203.0.113.1"), ("unknown", "")],
)
def test_an_address_is_counted_by_its_home(written, network):
    assert addresses.network_of(written) == network


@pytest.mark.parametrize(
    ("env", "loopback", "private"),
    [
        ({}, True, False),
        ({"PUBLIC_URL": "https://cards.example"}, True, True),
        ({"PUBLIC_URL": "https://cards.example", "TRUSTED_PROXIES": "203.0.113.7, 2001:db8::/32"}, False, False),
    ],
)
def test_which_proxies_are_believed(env, loopback, private):
    trusted = proxies.trusted(settings.load(env, env_file=None))
    assert ("127.0.0.0/8" in trusted, "172.16.0.0/12" in trusted) == (loopback, private)


def test_a_bug_is_recorded_and_answered_without_its_text(site, monkeypatch):
    site.expects_bugs = True
    monkeypatch.setitem(HANDLERS, "chips", lambda ctx: {}["a secret"])
    response = post(site, "guest", name="Al", line="/chips")
    assert (response.status_code, response.json["error"][:21]) == (500, "Sorry, that hit a bug")
    assert site.sql("SELECT count(*) FROM faults") == [(1,)]
    assert site.sql("SELECT * FROM players") == []


def test_a_retry_is_carried_out_once_even_if_the_cookie_was_lost(site):
    body = {"name": "Dee", "line": "/solo", "id": "0123456789abcdef"}
    first, second = (httpx.post(f"{site.url}/api/host", json=body, verify=False) for _ in range(2))
    assert (second.json()["token"], second.cookies["guest"]) == (first.json()["token"], first.cookies["guest"])
    assert len(site.tables()) == 1


def test_host_takes_no_join_and_the_name_field_obeys_a_reset(site):
    dee, mo = site.guest("Dee"), site.guest("Mo")
    mo.sit(invite := dee.host())
    assert post(site, "host", name="Al", line=f"/join {site.table.code}").status_code == 400
    dee.say("/resetname Mo")
    assert mo.post("sit", invite=invite.rpartition("/")[2], name="Rude").status_code == 400
    assert [each["name"] for each in dee.page.view["seats"]] == ["Dee", "Player"]
