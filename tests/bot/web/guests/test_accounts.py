import re

from click.testing import CliRunner

from bot import cli
from storage.pruning import DAY


def secret_in(text):
    return re.search(r"#phone=(\w+)", text)[1]


def link_from(guest, line="/phone"):
    return secret_in(guest.say(line)[-1]["text"])


def names(site):
    return [name for (name,) in site.sql("SELECT name FROM players WHERE name != '' ORDER BY id")]


def crew_of(site, *people):
    founder, *rest = guests = [site.guest(name) for name in people]
    founder.say("/crew new Lot")
    [(invite,)] = site.sql("SELECT invite FROM crews")
    for each in rest:
        each.say(f"/join C-{invite}")
    return guests


def test_a_phone_link_works_once_and_not_for_long(site):
    dee, other = site.guest("Dee"), site.guest("")
    dee.host()
    secret = link_from(dee)
    assert secret not in str(site.sql("SELECT * FROM phone_links"))
    assert other.post("phone", secret=secret).json()["token"] == dee.page.token
    assert other.post("phone", secret=secret).status_code == 404
    assert "Dee has" in other.say("/chips")[0]["text"]
    late = link_from(dee)
    site.skip(31 * 60)
    assert other.post("phone", secret=late).status_code == 404


def test_an_organisers_link_is_logged_and_signs_the_old_phone_out(site):
    dee, mo = crew_of(site, "Dee", "Mo")
    assert mo.post("guest", line="/crew phone Dee").status_code == 400
    assert "Who needs" in dee.say("/crew phone")[-1]["text"]
    new = site.guest("")
    new.post("phone", secret=link_from(dee, "/crew phone Mo"))
    assert "Dee made a link for a new phone for Mo" in new.say("/crew log")[0]["text"]
    assert mo.post("guest", line="/chips", name="").json()["error"].startswith("What shall we call you?")


def test_an_organisers_link_gives_no_hand_no_other_crew_and_no_senior(site):
    dee, mo, nia = crew_of(site, "Dee", "Mo", "Nia")
    secret = link_from(dee, "/crew phone Mo")
    mo.host("/solo")
    assert "in a round" in dee.post("phone", secret=secret).json()["error"]
    nia.say("/crew new Others")
    assert "another crew" in dee.post("guest", line="/crew phone Nia").json()["error"]
    dee.say("/crew promote Mo")
    assert "senior" in mo.post("guest", line="/crew phone Dee").json()["error"]


def test_erasing_a_guest_leaves_no_cookie_link_or_tombstone(site):
    dee = site.guest("Dee")
    dee.host()
    dee.say("/phone")
    assert "180 days" in dee.say("/privacy")[0]["text"]
    assert dee.post("guest", line="/pictures").json()["error"].startswith("That setting is for chats")
    assert dee.say(dee.say("/forgetme")[0]["buttons"][0][0]["line"])[-1]["text"].startswith("Erased")
    assert not dee.http.cookies
    for table in ("identities", "guests", "phone_links", "tombstones", "memos WHERE key LIKE 'notices%'"):
        assert site.sql(f"SELECT * FROM {table}") == []
    assert dee.say("/forgetme yes")[0]["text"].startswith("I have nothing stored")


def test_a_guest_who_stays_away_is_erased_and_sooner_if_they_never_played(open_world, database_url):
    site = open_world("telegram", pages=True)
    passer_by, player, regular = (site.guest(name) for name in ("Al", "Dee", "Mo"))
    passer_by.say("/chips")
    player.host("/solo")
    player.page.say("/leave yes")
    for days, left in [
        (13, ["Al", "Dee", "Mo"]),
        (2, ["Dee", "Mo"]),
        (134, ["Dee", "Mo"]),
        (30, ["Dee", "Mo"]),
        (2, ["Mo"]),
    ]:
        site.skip(days * DAY)
        regular.say("/chips")
        site.app.scheduler.prune()
        assert names(site) == left


def test_a_deal_by_token_alone_counts_as_a_visit(site):
    dee = site.guest("Dee")
    site.guest("Mo").sit(dee.host())
    site.sql("UPDATE guests SET seen_at = 0")
    dee.page.say("/deal")
    assert site.sql("SELECT count(*) FROM guests WHERE seen_at > 0 AND has_played") == [(2,)]


def test_an_owner_by_link_hosts_and_bans_until_it_is_revoked(open_world, monkeypatch, tmp_path):
    site = open_world("telegram", pages=True, WHO_MAY_HOST="1")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.support.logs.configure", lambda secrets: None)
    monkeypatch.setattr("time.time", site.clock)
    dee, mo = site.guest("Dee"), site.guest("Mo")
    assert dee.post("host", line="/host").status_code == 400
    dee.post("phone", secret=secret_in(CliRunner().invoke(cli.main, ["owner"], env=site.env).output))
    mo.sit(dee.host())
    assert mo.post("guest", line="/admin").status_code == 400
    assert "Mo" in dee.say(f"/admin table {site.table.code}")[-1]["text"]

    [(handle,)] = site.sql("SELECT id FROM players WHERE name = 'Mo'")
    dee.say(f"/admin ban {handle} yes")
    assert "has banned you" in mo.post("host", line="/solo").json()["error"]
    assert mo.page.post("/command", line="/say hi").status_code == 401
    assert "Closed" in dee.say(f"/admin close {site.table.code} yes")[-1]["text"].title()
    assert dee.post("guest", line="/admin announce Hello").status_code == 400  # a guest can't be written to

    assert "1 before" in CliRunner().invoke(cli.main, ["owner", "--revoke"], env=site.env).output
    assert dee.post("guest", line="/admin").status_code == 400


def test_a_clock_that_jumps_months_ahead_erases_nobody_for_a_month(site):
    site.guest("Al").say("/chips")
    site.app.scheduler.prune()
    for days, left in [(400, ["Al"]), (-400, ["Al"]), (400, ["Al"]), (29, ["Al"]), (2, [])]:
        site.set_clock(days * DAY)
        site.skip(1000)
        site.app.scheduler.prune()
        assert names(site) == left


def test_a_bug_on_an_invites_page_logs_no_key(site, monkeypatch, caplog):
    dee = site.guest("Dee")
    key = dee.host().rpartition("/")[2]
    monkeypatch.setattr("bot.web.site.table_invite.page", None)
    assert site.guest("Mo").http.get(f"/t/{key}").status_code == 500
    logged = [each.getMessage() for each in caplog.records if each.levelname == "ERROR"]
    caplog.clear()
    assert logged == ["GET /t/<key> hit a bug"]
