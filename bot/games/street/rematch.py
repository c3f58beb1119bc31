"""A rematch deals in only those who say so, and a yes doesn't keep for long."""

from bot.billing import admission
from bot.commands import options
from bot.commands.context import Context
from bot.games.street import match
from bot.games.street.screens import rematch as screens
from bot.games.street.state import StreetTable
from bot.lobby import dealing, stakes
from bot.lobby.screens import joining
from bot.table import countdown, seating
from bot.table.events import Changed
from bot.table.model import Member
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline
from bot.ui.notices import Notice
from bot.ui.reaching import open_private_chat
from engine.street import MIN_SEATS

WAIT_FOR_ENOUGH = 120.0
WAIT_FOR_THE_REST = 20.0
ASK_AGAIN_AFTER = 600.0  # asking costs a message each


def say_yes(ctx: Context, table: StreetTable, member: Member) -> None:
    uow, before = ctx.uow, list(table.rematchers)
    stakes.agree(table, member, options.number("".join(ctx.command.words)) or 0)
    if member.agreed < table.stake:
        raise Decline(screens.asked(table, None), aloud=True)
    seating.set_sitting_out(member, False)
    table.rematchers = list(dict.fromkeys([*before, member.id]))
    dealing.check_reach(uow, table)
    if not member.can_get_cards:
        press_start = open_private_chat(uow.config, ctx.said.channel, table.code, member.name, table)
        raise Decline(press_start, aloud=True)
    ready = _ready(table)
    undecided = [each for each in table.humans if each not in ready and each.can_get_cards]
    if len(ready) + len(undecided) < MIN_SEATS:
        raise Decline(joining.too_few(table, MIN_SEATS, bots=True))
    stakes.check_enough_can_cover(uow, table, ready + undecided, MIN_SEATS)
    admission.check_daily_limit(uow, table, ready)
    if len(ready) >= MIN_SEATS and all(each.sitting_out for each in undecided):
        decide(uow, table)
        return
    wait = WAIT_FOR_THE_REST if len(ready) >= MIN_SEATS else WAIT_FOR_ENOUGH
    if table.next_at is None or uow.now + wait < table.next_at:
        countdown.start(table, uow.now, wait)
    if not before:
        _ask(ctx, table, member, undecided)
    uow.emit(Changed(table))
    ctx.confirm(screens.waiting_for(undecided))


def call_up(uow: UnitOfWork, table: StreetTable, member: Member) -> None:
    """Ask someone from the queue, who may have wandered off since they joined it."""
    if table.next_at is None:
        countdown.start(table, uow.now, WAIT_FOR_ENOUGH)
    uow.emit(Notice(member, screens.called_up(table)))


def withdraw(table: StreetTable, member: Member) -> None:
    table.rematchers = [each for each in table.rematchers if each != member.id]


def decide(uow: UnitOfWork, table: StreetTable) -> None:
    dealing.check_reach(uow, table)
    ready = _ready(table)
    table.rematchers = []
    countdown.cancel(table)
    too_costly = admission.why_not_deal(uow, table, ready)
    if match.are_enough(uow, table, ready) and not too_costly:
        table.rematch_asked_at = None
        stakes.leave_out(uow, table, [each for each in table.humans if each not in ready and not each.sitting_out])
        match.begin(uow, table)
        return
    for member in table.humans if table.queue and ready and not too_costly else ():
        seating.set_sitting_out(member, member not in ready)  # so they make way
    uow.emit(Changed(table))
    for member in ready:
        uow.emit(Notice(member, too_costly or screens.called_off(table)))


def _ready(table: StreetTable) -> list[Member]:
    willing = (each for each in table.present if not each.is_human or each.id in table.rematchers)
    return [each for each in willing if each.can_get_cards and each.agreed >= table.stake]


def _ask(ctx: Context, table: StreetTable, asker: Member, undecided: list[Member]) -> None:
    uow = ctx.uow
    if table.rematch_asked_at is None or uow.now - table.rematch_asked_at >= ASK_AGAIN_AFTER:
        table.rematch_asked_at = uow.now
        for member in undecided:
            uow.emit(Notice(member, screens.asked(table, asker)))
