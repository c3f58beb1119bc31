"""What happened: the moves, the shuffle, who did what, and a report that keeps it all."""

from dataclasses import replace
from functools import partial

from bot.audience.screens import news
from bot.commands import answers, options, past, quotas
from bot.commands.context import Context
from bot.commands.past import PastRound
from bot.commands.registry import LOOKING, MODERATION, YOU, Help, Use, command
from bot.info.screens import history as screens
from bot.owner import alerts
from bot.support.i18n import N_
from bot.support.text import without_numbers
from bot.table import archive
from bot.table.model import News, Note, Table
from bot.tournament.state import HeatTable
from bot.ui.drafts import Decline
from bot.ui.presentation import presentation_of
from storage import reports

REPORT_LENGTH = 1000
REPORTS_AN_HOUR = 5


@command(
    "history",
    Help(LOOKING, 50, N_("The moves so far")),
    Use.ON_PAGE | Use.SET_WORDS | Use.ABOUT_OWN_GAME,
    takes=N_("[page]"),
)
def history(ctx: Context) -> None:
    found, at = _asked_for(ctx)
    table = found[at].as_dealt(ctx.uow)
    entries = partial(presentation_of(table).history, table, None if ctx.group else table.find(ctx.player.id))
    page = next(filter(None, map(options.number, ctx.command.words)), None)
    ctx.reply(screens.history(_place(found, at), entries, page))


@command("verify", Help(LOOKING, 80, N_("Check the shuffle")), Use.ON_PAGE | Use.ABOUT_OWN_GAME)
def verify(ctx: Context) -> None:
    found, at = _asked_for(ctx)
    live = found[at].table.dealt.record["seed"] if found[at].is_live else None
    over = next((index for index in range(at, len(found)) if not found[index].is_live), None)
    if over is None:
        ctx.reply(screens.verify(live, None, None))
    else:
        ctx.reply(screens.verify(live, found[over].as_dealt(ctx.uow).dealt.record["seed"], _place(found, over)))


@command("modlog", Help(MODERATION, 110, N_("Who did what")), Use.ON_PAGE | Use.ABOUT_OWN_GAME)
def modlog(ctx: Context) -> None:
    rooms = [table for table in _tables(ctx) if table.is_room]
    if not rooms:
        raise Decline(answers.NO_SEAT)
    keys = [f"#{room.id}" for room in rooms]
    at = _index_asked_for(ctx, keys)
    named = (each for note in rooms[at].modlog for each in (note.who, note.whom))
    room = archive.with_members(ctx.uow, rooms[at], named)
    ctx.reply(news.modlog(room, ctx.uow.now, keys[at + 1] if at + 1 < len(keys) else None))


@command("report", Help(YOU, 100, N_("Report a bug")), Use.ON_PAGE | Use.ANY_WORDS, takes=N_("TEXT"))
def report(ctx: Context) -> None:
    uow, words = ctx.uow, " ".join(ctx.command.args.split())
    if not words:
        raise Decline(screens.REPORT_WHAT)
    if len(words) > REPORT_LENGTH:
        raise Decline(answers.too_long(REPORT_LENGTH))
    who = "by guests" if ctx.player.is_guest else ctx.player.id  # each report may be a paid message to an owner
    if quotas.take(uow, f"reports {who}", REPORTS_AN_HOUR, 3600):
        raise Decline(screens.REPORTS_TOO_FAST)
    own = past.tables_of(replace(ctx, group=None))
    # The next round may have been dealt while they were typing.
    played = [each.as_dealt(uow) for each in past.rounds_of(ctx, own, ctx.player.id)[:2]]
    record, earlier = [*(table.dealt.record for table in played), None, None][:2]
    latest = [*own[:1], *played[:1]]
    events = [table for table in own if any(table.id == each.parent for each in latest)]  # the knocked-out talk there
    talked_at = {table.id: table for table in latest + events}.values()
    talk = [_nameless(table, note) for table in talked_at for note in table.notes if note.news is News.SAID]
    code = own[0].code if own else None
    number = reports.add(uow.db, ctx.player.id, uow.now, without_numbers(words), talk, record, earlier, code)
    alerts.tell_of_report(uow, number)
    ctx.reply(screens.reported(number, record is not None))


def _nameless(table: Table, note: Note) -> str:
    seat = table.seat_of(table.find(note.who))
    return f"{'someone' if seat is None else f'seat {seat}'}: {without_numbers(note.text)}"


def _tables(ctx: Context) -> list[Table]:
    found = past.tables_of(ctx)
    if not found:
        raise Decline(
            answers.OLD_BUTTON if ctx.command.stamp else answers.NO_TABLE_HERE if ctx.group else answers.NO_SEAT
        )
    return found


def _asked_for(ctx: Context) -> tuple[list[PastRound], int]:
    """Return the rounds on offer, and which of them is meant."""
    found = past.rounds_of(ctx, _tables(ctx), None if ctx.group else ctx.player.id)
    if (key := _key_asked_for(ctx)) and all(each.key != key for each in found):
        found = past.watched_rounds(ctx, key)
    return found, _index_asked_for(ctx, [each.key for each in found])


def _key_asked_for(ctx: Context) -> str | None:
    return next((word for word in ctx.command.words if word.startswith("#")), None)


def _index_asked_for(ctx: Context, keys: list[str]) -> int:
    key = _key_asked_for(ctx)
    if not keys or (key and key not in keys):
        raise Decline(answers.OLD_BUTTON if key else screens.NO_ROUND_YET)
    return keys.index(key) if key else 0


def _place(found: list[PastRound], at: int) -> screens.Place:
    this, table = found[at], found[at].table
    before, after = found[at + 1].key if at + 1 < len(found) else None, found[at - 1].key if at else None
    return screens.Place(
        this.room.code,
        this.number,
        lambda: table.title if isinstance(table, HeatTable) else "",
        this.key,
        before,
        after,
    )
