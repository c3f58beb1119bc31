"""Pauses have a budget, and a long one traps nobody: clocks wait for their players, who may also leave at no cost.

Whoever paused gets neither for good, or a pause would be a way out of a bad hand.
"""

from bot.audience import prompts
from bot.audience.news import tell
from bot.hosting.screens import room as screens
from bot.table import seating
from bot.table.game import game_of
from bot.table.model import Member, News, Pauses, Table
from bot.table.transaction import UnitOfWork
from storage.chats import FOREVER

MOST_PAUSES = 3
BUDGET_SECONDS = 300.0  # for each deal; past it, anyone may resume
LONG_SECONDS = 600.0  # well past the budget, so that the others can always stop a pause from becoming a way out
PAUSER_GRACE = 1800.0


def may_pause(table: Table) -> bool:
    return table.has_lone_human or (len(table.pauses.by) < MOST_PAUSES and table.pauses.seconds < BUDGET_SECONDS)


def budget_left(table: Table, now: float) -> float:
    return BUDGET_SECONDS - table.pauses.seconds - (now - (table.paused_at or now))


def is_long(table: Table, now: float) -> bool:
    return table.paused_at is not None and now >= table.paused_at + LONG_SECONDS


def long_at(table: Table) -> float | None:
    """When the table has to be told that its pause is a long one."""
    untold = not (table.pauses.announced or table.parent or table.has_lone_human)
    return table.paused_at + LONG_SECONDS if table.paused_at is not None and untold else None


def announce_long(uow: UnitOfWork, table: Table) -> None:
    table.pauses.announced = True
    tell(uow, table, News.LONG_PAUSE, None)


def pause(uow: UnitOfWork, table: Table, lineage: int) -> None:
    table.pauses.by.append(lineage)
    for each in [table, *game_of(table).tables_under(uow, table)]:
        each.paused_at = uow.now
        for clock in each.clocks.values():
            prompts.hold(uow, each, clock)
        uow.refresh(each)


def resume(uow: UnitOfWork, table: Table, by: int | None) -> None:
    lasted, long = uow.now - (table.paused_at or uow.now), is_long(table, uow.now)
    table.pauses.seconds, table.pauses.announced = table.pauses.seconds + lasted, False
    for each in [table, *game_of(table).tables_under(uow, table)]:
        if each.next_at is not None:
            each.next_at += lasted
        each.paused_at, each.touched_at = None, uow.now
        for member in each.humans if long else ():
            member.may_go = not _had_a_hand_in(table, member)
            if member.id != by:
                member.away_until = FOREVER if member.may_go else uow.now + PAUSER_GRACE
        for clock in each.clocks.values():
            prompts.prompt_again(uow, each, clock)
        uow.refresh(each)


def lift(uow: UnitOfWork, table: Table, by: int | None) -> None:
    """End any pause that would leave the others waiting for nobody."""
    if table.paused:
        resume(uow, table, by)
        tell(uow, table, News.PAUSE_OVER, None)


def lift_if_pauser_left(uow: UnitOfWork, table: Table) -> None:
    paused_by = table.pauses.by[-1:] if table.paused and not table.parent else []
    if any(table.member(each).gone and table.member(each).lineage in paused_by for each in table.dealt_in):
        lift(uow, table, None)


def hand_over(table: Table, lineage: int) -> None:
    if lineage not in table.pauses.handed_over:
        table.pauses.handed_over.append(lineage)


def _had_a_hand_in(table: Table, member: Member) -> bool:
    """Whoever was made the host may be the old host's second account."""
    return member.lineage in (*table.pauses.by, *table.pauses.handed_over)


def dealt(table: Table, now: float) -> None:
    table.pauses = Pauses()
    for member in table.humans:
        played_on(table, member, now)


def played_on(table: Table, member: Member, now: float) -> None:
    """That gives up their free way out, unless the game could yet stall on someone who is away."""
    member.may_go = member.may_go and any(each.away_until > now and not each.sitting_out for each in table.humans)


def may_go(uow: UnitOfWork, table: Table, member: Member) -> bool:
    if is_long(table, uow.now) and not _had_a_hand_in(table, member):
        return True
    own_seats = (each.seated(member.id) for each in game_of(table).tables_under(uow, table))
    return next(filter(None, own_seats), member).may_go


def is_free(uow: UnitOfWork, table: Table, member: Member) -> bool:
    """Whether leaving now would cost them nothing, though they hold cards."""
    return game_of(table).can_excuse and may_go(uow, table, member)


def let_go(uow: UnitOfWork, table: Table, member: Member) -> None:
    """For someone who is about to leave."""
    game = game_of(table)
    game.catch_up(uow, table)
    if game.holds_cards(table, member) and may_go(uow, table, member) and game.excuse(uow, table, member):
        tell(uow, table, News.TOOK_STAKE, member.id)


def forfeit_pauser(uow: UnitOfWork, table: Table) -> None:
    """The table is about to close for want of anyone to resume it."""
    for member in table.humans:
        paused_it = table.paused and table.pauses.by[-1:] == [member.lineage]
        if paused_it and not table.has_lone_human and game_of(table).holds_cards(table, member):
            table.close_pending, table.pauses.forfeited = True, member.id
            seating.unseat(uow, table, member)
            uow.notify_member(member, screens.pause_ran_out(table))
