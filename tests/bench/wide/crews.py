"""The cases of a crew, its nights and seasons, the owner, a player's account, and the bot's periodic work."""

import io
import re
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from datetime import UTC, datetime
from pathlib import Path

from bot.admin import backup, reports
from bot.hosting import tickets
from bot.runtime.scheduler import PRUNE_EVERY
from storage import nights
from storage.pruning import DAY
from tests.bench.wide.tables import close


def a_player(watch, cast):
    lead, world = cast.people[0], watch.world
    for line in ("/start", "/privacy", "/pictures on", "/language english", f"/name {lead.name}", "/top", "/forgetme"):
        watch.chat(lead, line, line.split()[0])
    newcomer = world.person(f"New {cast.size.name}", started=False)
    watch.chat(newcomer, "/start", "/start, by a newcomer")
    ticket = world.app.transactions.run(lambda uow: tickets.issue(tickets.signing_key(uow.db), cast.ids[0], uow.now))
    watch.chat(lead, f"/invited {ticket}", "/invited")
    close(watch, lead)
    watch.chat(newcomer, "/crew", "/crew, in a new group", group=world.telegram.group("New"))
    watch.chat(newcomer, "/crew new Ours", "/crew new")
    watch.chat(newcomer, "/forgetme yes", "/forgetme yes, by a crew's founder")
    watch.chat(world.person(newcomer.name, started=False), "/help")
    watch.chat(newcomer, "/start", "/start, after erasure")


def a_crew(watch, cast):
    (lead, second, *_, last), group = cast.people, cast.group
    hosts = cast.people[1 : cast.size.tables + 1]
    for host in hosts:
        watch.step(host, f"/host @{cast.crew_id}")
    watch.chat(lead, "/top", "/top, in the group", group=group)
    for words in ("", "help", "all", "invite", "tables", "members", "titles", "log", "organise", "people"):
        watch.chat(lead, f"/crew {words}".strip())
    for words in ("alerts on", "name The Lot", "language english", "season month", "rules pro", "page on", "renew"):
        watch.chat(lead, f"/crew {words}", f"/crew {words.split()[0]}")
    watch.chat(lead, "/crew zone Leeds", "/crew zone", says="London")
    watch.chat(lead, "/crew zone Australia", "/crew zone, with a country")
    for word in ("promote", "demote"):
        watch.chat(lead, f"/crew {word} {second.name}", f"/crew {word}")
    watch.chat(lead, f"/crew ban {last.name} yes", "/crew ban", says=last.name)
    watch.chat(lead, f"/crew unban {last.name}", "/crew unban")
    invite = f"/join C-{watch.one('SELECT invite FROM crews WHERE id = :id', id=cast.crew_id)}"
    watch.chat(last, invite, "/join, a crew")
    watch.chat(last, "/crew leave yes", "/crew leave")
    watch.step(last, invite)
    secret = watch.one("SELECT page_secret FROM crews WHERE id = :id", id=cast.crew_id)
    watch.route("GET /api/crew", f"{cast.crew_id}-{secret}")
    watch.route("GET /c/<key>", fill=[invite.removeprefix("/join C-")])
    for host in hosts:
        close(watch, host)


def a_night(watch, cast):
    """Everyone is coming."""
    (lead, second, *_), group, world = cast.people, cast.group, watch.world
    _skip_to(watch, world.clock() + DAY)  # only so many changes are announced in one
    day = f"{datetime.fromtimestamp(world.clock() + 3 * DAY, UTC):%A}"
    watch.chat(lead, f"/night every {day} 8pm", "/night, to plan one", group=group)
    night_id = watch.one("SELECT id FROM nights WHERE crew_id = :id", id=cast.crew_id)

    def night():
        return world.app.database.read(lambda db: nights.of_crew(db, cast.crew_id))[0]

    def all_in(db):
        for each in cast.ids:
            nights.set_answer(db, night_id, each, nights.Answer.IN, world.clock())

    def order(word, rest="", by=lead):
        watch.chat(by, f"/night {word} #{night_id} {rest}".strip(), f"/night {word}", group=group)

    world.app.database.write(all_in)
    for word in ("out", "never", "in", "show", "share"):
        order(word, by=second)
    order("change")
    order("tournament", "off")
    order("weekly", "on")
    order("move", f"{day} 9pm")
    start = int(night().starts_at)
    order("once", start + 1800)
    order("always", start + 3600)
    order("skip", start + 3600)
    assert night().starts_at == start + 3600 + 7 * DAY
    world.sql("UPDATE nights SET stage = 'stopped' WHERE id = :id", id=night_id)
    order("restart")
    invite = watch.one("SELECT invite FROM crews WHERE id = :id", id=cast.crew_id)
    watch.route("GET /calendar/<key>", fill=[invite])
    watch.route("GET /calendar/<key>.ics", fill=[invite])
    watch.route("GET /c/<key> with a night", fill=[invite])
    while night().stage != nights.Stage.OPEN:
        _skip_to(watch, night().due_at - 60)
        world.clock.advance(60)
        watch.job(f"a night moves on from being {night().stage}", world.app.scheduler.sweep)
    watch.chat(second, f"/night in #{night_id}", "/night in, to take a seat", group=group)
    order("cancel", "yes")
    watch.step(second, "/leave")


def _skip_to(watch, when):
    """Let all that falls due before then happen, untimed."""
    watch.clock.advance(max(0, when - watch.clock()))
    watch.job(None, watch.world.app.scheduler.sweep)


def a_seasons_end(watch, cast):
    world, sweep = watch.world, watch.world.app.scheduler.sweep
    _skip_to(watch, world.clock() + 60)
    values = {"id": cast.crew_id, "now": world.clock(), "began": world.clock() - 30 * DAY}
    world.sql("UPDATE crews SET season_began = :began, season_ends = :now WHERE id = :id", **values)
    assert watch.job("a season's end", sweep)
    world.clock.advance(watch.one("SELECT post_at FROM crews WHERE id = :id", id=cast.crew_id) - world.clock())
    assert watch.job("posting a season's champion", sweep)
    title = watch.one("SELECT max(id) FROM titles WHERE crew_id = :id", id=cast.crew_id)
    watch.chat(cast.people[0], f"/crew titles #{title}", "/crew titles, one in full")


def the_owner(watch, cast):
    (lead, second, *_), world = cast.people, watch.world
    watch.step(second, "/host", "/report It broke")
    code, report = watch.table_of(second).code, watch.one("SELECT max(id) FROM reports")
    for words in ("", "tables", f"table {code}", "reports", f"report {report}", "faults", "log", "stop", "start"):
        watch.chat(lead, f"/admin {words}".strip(), f"/admin {words.partition(' ')[0]}".strip())
    handle = cast.ids[1]
    for words in (f"answer {report} Fixed", f"close {code} yes", f"ban {handle} yes", "bans", f"unban {handle}"):
        watch.chat(lead, f"/admin {words}", f"/admin {words.split()[0]}")
    watch.chat(lead, "/admin announce Back in five", "/admin announce")
    token = re.search(r"send (\w+)", " ".join(each.data for each in lead.last.buttons))[1]
    watch.chat(lead, f"/admin send {token}", "/admin send")
    watch.job("a sweep that feeds an announcement", world.app.scheduler.sweep)
    watch.chat(lead, "/admin", "/admin, during an announcement")
    watch.chat(lead, "/admin recall")


def periodic_work(watch, _cast):
    app, world = watch.world.app, watch.world
    watch.job(None, app.scheduler.prune)
    _skip_to(watch, world.clock() + PRUNE_EVERY)
    watch.job("pruning", app.scheduler.prune)
    watch.job("an idle sweep", app.scheduler.sweep)
    watch.job("a heartbeat", lambda: app.scheduler.heartbeat("telegram", unless_since=app.now() + 1))
    watch.route("GET /healthz")
    watch.route("GET /metrics", world.env["METRICS_TOKEN"])
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        watch.job("streetjack reports --export", lambda: reports.show(app.database, (), export=True))
    if app.database.file:
        with tempfile.TemporaryDirectory() as folder:
            watch.job("streetjack backup", lambda: backup.write(app.database, Path(folder) / "backup.db"))


def erasure(watch, cast):
    watch.chat(cast.people[0], "/forgetme yes")
    assert watch.one("SELECT name FROM players WHERE id = :id", id=cast.ids[0]) == ""


SCENES = (a_player, a_crew, a_night, a_seasons_end, the_owner, periodic_work)
