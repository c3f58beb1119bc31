"""A full table's queue. Whoever waits is kept among its members, as one who has yet to come."""

from bot.model.table import Member, News, Phase, Table
from bot.rooms import admission, membership, seating
from bot.rooms.context import Context
from bot.rooms.game import game_of
from bot.rooms.news import tell
from bot.rooms.unit_of_work import Decline, UnitOfWork
from bot.screens import queue as screens
from storage import players, tables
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


def leave_all(uow: UnitOfWork, player_id: int, but_for: int | None = None) -> bool:
    """Whether they were in any."""
    known_at = uow.peek(tables.visited(uow.db, player_id, only_open=True))
    waiting = [each.id for each in known_at if player_id in each.queue and each.id != but_for]
    for table in filter(None, map(uow.table, sorted(waiting))):
        table.queue = [each for each in table.queue if each != player_id]
        uow.refresh(table)
    return bool(waiting)


def rotate_out(uow: UnitOfWork, table: Table, losers: list[Member]) -> None:
    """As many of them as there are people to take their seats go to the back of the queue."""
    follow(uow, table)
    off = []
    for member in losers if not table.locked else ():
        if not member.gone and (first := _take_first(uow, table)):
            _seat(uow, table, first)
            seating.unseat(uow, table, member, unsaid=True)
            off.append(member)
    table.queue += [member.id for member in off]
    for member in off:
        member.seen_at = uow.now
        uow.notify_member(member, screens.gave_way(table, member), even_on_page=True)


def follow(uow: UnitOfWork, table: Table) -> None:
    """At the end of a transaction: free seats are filled, and those who sit out give theirs up."""
    if table.queue and (table.phase is Phase.CLOSED or table.close_pending or table.is_drawn):
        for member in map(table.member, table.queue):
            if not uow.config.traits_of(member.channel).paid and _is_waiting(uow, table, member.id):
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
        if _is_waiting(uow, table, first := table.queue.pop(0)):
            return table.member(first)
    return None


def _idle(table: Table) -> list[Member]:
    """Those who sit out with nothing to lose by going."""
    out = (each for each in table.humans if each.sitting_out and not game_of(table).holds_cards(table, each))
    return [each for each in out if table.phase is Phase.FINISHED or not each.wins]


def _is_waiting(uow: UnitOfWork, table: Table, player_id: int) -> bool:
    """And can be told, and dealt in."""
    member, player = table.member(player_id), players.get(uow.db, player_id)
    if player is None or player.banned or player.table_id or uow.now - member.seen_at > KEEPS_SECONDS:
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
