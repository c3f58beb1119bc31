"""Filling a full table's seats from its queue."""

from bot.audience import reach
from bot.billing import admission
from bot.commands.context import Context, preferences_of
from bot.commands.preferences import Preferences
from bot.lobby.screens import queue as screens
from bot.table import activity, queue, seating
from bot.table.contest import contest_of
from bot.table.deadline import Deadline
from bot.table.events import CalledUp, Changed
from bot.table.model import Member, News, Phase, Table
from bot.table.notes import tell
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline
from bot.ui.notices import Notice, SeatLost
from bot.ui.queue import queued
from storage import crew_bans, players

LONGEST = 12
KEEPS_SECONDS = 3600  # since they last asked


def check_length(table: Table, player_id: int) -> None:
    """Decline to make a full queue longer."""
    if player_id not in table.queue and len(table.queue) >= LONGEST:
        raise Decline(screens.too_long(LONGEST))


def join(ctx: Context, table: Table) -> None:
    check_length(table, ctx.player.id)
    member = seating.remember(ctx.uow, table, ctx.player)
    wait(ctx.uow, table, member)
    reach.set_in_group(member, ctx.group is not None and ctx.group.id == table.group)
    ctx.answer(queued(table, member))
    ctx.uow.emit(Changed(table))


def wait(uow: UnitOfWork, table: Table, member: Member) -> None:
    queue.add(table, member.id)
    activity.see(member, uow.now)


def rotate_out(uow: UnitOfWork, table: Table, losers: list[Member]) -> None:
    """Send as many losers to the back of the queue as there are people to take their seats. A lock saves none."""
    follow(uow, table)
    off = []
    for member in losers:
        if not member.gone and (first := _take_first(uow, table)):
            _seat(uow, table, first)
            seating.unseat(uow, table, member, unsaid=True)
            off.append(member)
    for member in (each for each in off if each.is_human):
        wait(uow, table, member)
        uow.emit(SeatLost(member, screens.gave_way(table, member), table))


def follow(uow: UnitOfWork, table: Table) -> None:
    """Fill the free seats, and have those who sit out give theirs up."""
    has_no_more_seats = table.phase is Phase.CLOSED or table.moderation.close_pending or table.is_drawn
    while table.queue and has_no_more_seats:
        if _is_waiting(uow, table, member := queue.pop(table)) and not _has_lapsed(uow, member):
            uow.emit(Notice(member, screens.ended(table)))
    while table.queue and not table.moderation.locked:
        is_full = len(table.present) >= table.setup.seats
        if is_full and not _idle(uow, table):
            return
        if first := _take_first(uow, table):
            _seat(uow, table, first)
            if is_full:
                seating.unseat(uow, table, idle := _idle(uow, table)[0], unsaid=True)
                uow.emit(SeatLost(idle, screens.gave_way(table, idle), table))


def deadline(table: Table) -> Deadline:
    """Stop keeping a seat from the queue, once its owner's time to answer is up."""
    kept = {each.seat_kept_until: each for each in table.humans if each.seat_kept_until and table.queue}
    return Deadline(min(kept, default=None), lambda: queue.keep_seat(kept[min(kept)], None))


def _take_first(uow: UnitOfWork, table: Table) -> Member | None:
    """Return the first who is still waiting. Those before them lose their places."""
    while table.queue:
        if _is_waiting(uow, table, first := queue.pop(table)):
            if not _has_lapsed(uow, first):
                return first
            uow.emit(Notice(first, screens.lapsed(table)))
    return None


def _has_lapsed(uow: UnitOfWork, member: Member) -> bool:
    # They may be long gone, and would be dealt in and timed out.
    return uow.now - member.seen_at > KEEPS_SECONDS


def _idle(uow: UnitOfWork, table: Table) -> list[Member]:
    """List those who sit out with nothing to lose by going, and have had time to answer "Want in?"."""
    out = (each for each in table.humans if each.sitting_out and not contest_of(table).holds_cards(table, each))
    unkept = (each for each in out if (each.seat_kept_until or 0) <= uow.now)
    return [each for each in unkept if table.phase is Phase.FINISHED or not each.wins]


def _is_waiting(uow: UnitOfWork, table: Table, member: Member) -> bool:
    """Say whether they are still waiting, and can be told and dealt in."""
    player = players.get(uow.db, member.id)
    if player is None or player.banned or player.table_id:
        return False
    reach.set_in_private(member, player.open_until > uow.now)
    is_welcome = not (table.is_kicked(member) or crew_bans.keeps_out(uow.db, table.crew.id, member.person_id))
    can_be_told = member.is_guest or member.reach.in_private
    return can_be_told and is_welcome and admission.why_not_deal(uow, table, [member]) is None


def _seat(uow: UnitOfWork, table: Table, waiting: Member) -> None:
    if player := players.get(uow.db, waiting.id):
        hidden = preferences_of(player, Preferences).hidden
        member = seating.seat(uow, table, player, handle=waiting.handle, in_group=waiting.reach.in_group, hidden=hidden)
        seating.attend(uow, table, member)
        tell(uow, table, News.JOINED, member.id)
        contest = contest_of(table)
        if not contest.call_up(uow, table, member):
            contest.arrived(uow, table, member)
            uow.emit(Notice(member, screens.seated(table)))
        uow.emit(CalledUp(table, member))
        uow.emit(Changed(table))
