"""A full table's queue. Whoever waits is kept among its members, as one who has yet to come."""

from bot.audience.news import tell
from bot.billing import admission
from bot.commands.context import Context
from bot.crews import membership
from bot.lobby.screens import queue as screens
from bot.table import seating
from bot.table.game import game_of
from bot.table.model import Member, News, Phase, Table
from bot.table.transaction import Decline, UnitOfWork
from storage import players
from storage.outbox import Priority

LONGEST = 12
KEEPS_SECONDS = 3600  # since they last asked


def join(ctx: Context, table: Table) -> None:
    if ctx.player.id not in table.queue:
        if len(table.queue) >= LONGEST:
            raise Decline(screens.too_long(LONGEST))
        table.queue.append(ctx.player.id)
    seating.remember(ctx, table)
    member = table.member(ctx.player.id)
    member.seen_at, member.in_group = ctx.uow.now, ctx.group is not None and ctx.group.id == table.group
    ctx.answer(screens.queued(table, member))
    ctx.uow.refresh(table)


def rotate_out(uow: UnitOfWork, table: Table, losers: list[Member]) -> None:
    """As many as there are people to take their seats go to the back of the queue. A lock saves none of them."""
    follow(uow, table)
    off = []
    for member in losers:
        if not member.gone and (first := _take_first(uow, table)):
            _seat(uow, table, first)
            seating.unseat(uow, table, member, unsaid=True)
            off += [member] * member.is_human
    table.queue += [member.id for member in off]
    for member in off:
        member.seen_at = uow.now
        uow.notify_member(member, screens.gave_way(table, member), even_on_page=True)


def follow(uow: UnitOfWork, table: Table) -> None:
    """At the end of a transaction: free seats are filled, and those who sit out give theirs up."""
    if table.queue and (table.phase is Phase.CLOSED or table.close_pending or table.is_drawn):
        for member in map(table.member, table.queue):
            if _is_waiting(uow, table, member.id) and not _has_lapsed(uow, member):
                uow.notify(member.id, member.channel, screens.ended(table))
        table.queue = []
    while table.queue and not table.locked:
        is_full = len(table.present) >= table.setup.seats
        if is_full and not _idle(table):
            return
        if first := _take_first(uow, table):
            _seat(uow, table, first)
            if is_full:
                seating.unseat(uow, table, idle := _idle(table)[0], unsaid=True)
                uow.notify_member(idle, screens.gave_way(table, idle), even_on_page=True)


def _take_first(uow: UnitOfWork, table: Table) -> Member | None:
    """Whoever is no longer waiting loses their place."""
    while table.queue:
        first = table.member(table.queue.pop(0))
        if _is_waiting(uow, table, first.id):
            if not _has_lapsed(uow, first):
                return first
            uow.notify(first.id, first.channel, screens.lapsed(table))
    return None


def _has_lapsed(uow: UnitOfWork, member: Member) -> bool:
    """They may be long gone, and would be dealt in and timed out."""
    return uow.now - member.seen_at > KEEPS_SECONDS


def _idle(table: Table) -> list[Member]:
    """Those who sit out with nothing to lose by going."""
    out = (each for each in table.humans if each.sitting_out and not game_of(table).holds_cards(table, each))
    return [each for each in out if table.phase is Phase.FINISHED or not each.wins]


def _is_waiting(uow: UnitOfWork, table: Table, player_id: int) -> bool:
    """And can be told, and dealt in."""
    member, player = table.member(player_id), players.get(uow.db, player_id)
    if player is None or player.banned or player.table_id:
        return False
    member.reachable = player.open_until > uow.now
    is_welcome = not (table.is_kicked(member) or membership.is_banned(uow, table.crew, member.lineage))
    return member.reachable and is_welcome and admission.why_not_deal(uow, table, [member]) is None


def _seat(uow: UnitOfWork, table: Table, waiting: Member) -> None:
    if player := players.get(uow.db, waiting.id):
        member = seating.seat(uow, table, player, handle=waiting.handle, in_group=waiting.in_group)
        table.touched_at = member.seen_at = uow.now
        tell(uow, table, News.JOINED, member.id)
        game = game_of(table)
        game.arrived(uow, table, member)
        uow.notify_member(member, game.called_up(uow, table, member) or screens.seated(table))
        if uow.config.traits_of(member.channel).live:
            uow.show(table, member.id, Priority.HAND, fresh=True)
        uow.refresh(table)
