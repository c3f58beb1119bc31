"""Pauses have a budget, and a long one traps nobody: clocks wait for their players, who may also leave at no cost.

Whoever paused gets neither for good, or a pause would be a way out of a bad hand.
"""

from dataclasses import replace

from bot.table import activity, countdown
from bot.table.contest import contest_of
from bot.table.deadline import Deadline
from bot.table.events import Changed, Resumed
from bot.table.model import Member, News, Table
from bot.table.notes import tell
from bot.table.parts import Absence, Pauses
from bot.table.transaction import UnitOfWork
from storage.chats import FOREVER

MOST_PAUSES = 3
BUDGET_SECONDS = 300.0  # for each deal; past it, anyone may resume
LONG_SECONDS = 600.0  # well past the budget, so that the others can always stop a pause from becoming a way out
PAUSER_GRACE = 1800.0


def may_pause(table: Table) -> bool:
    return table.has_lone_human or (len(table.pauses.by) < MOST_PAUSES and table.pauses.total_seconds < BUDGET_SECONDS)


def budget_left(table: Table, now: float) -> float:
    return BUDGET_SECONDS - table.pauses.total_seconds - _lasted(table, now)


def _lasted(table: Table, now: float) -> float:
    return now - (table.pauses.since or now)


def pauser(table: Table) -> Member | None:
    """Return whoever made the pause that is on, if they were dealt in."""
    paused_by = table.pauses.by[-1:] if table.paused else []
    return next((each for each in map(table.member, table.dealt_in) if each.person_id in paused_by), None)


def deadline(uow: UnitOfWork, table: Table) -> Deadline:
    """Tell the table when its pause becomes a long one."""

    def announce() -> None:
        table.pauses.announced = True
        tell(uow, table, News.LONG_PAUSE, None)

    since, is_owed = table.pauses.since, table.is_room and not (table.pauses.announced or table.has_lone_human)
    return Deadline(since + LONG_SECONDS if since is not None and is_owed else None, announce)


def pause(uow: UnitOfWork, room: Table, person_id: int) -> None:
    if room.pauses.by.count(person_id) >= MOST_PAUSES:  # someone who plays alone may pause any number of times
        room.pauses.by.remove(person_id)
    room.pauses.by.append(person_id)
    for table in uow.whole_room(room):
        table.pauses.since = uow.now
        for clock in table.clocks.values():
            clock.stop(uow.now, table.next_number(), uow.config.turn_length(table))
        uow.emit(Changed(table))


def resume(uow: UnitOfWork, room: Table, by: int | None) -> None:
    lasted = _lasted(room, uow.now)
    room.pauses.total_seconds, room.pauses.announced = room.pauses.total_seconds + lasted, False
    for table in uow.whole_room(room):
        drop(table)
        countdown.put_off(table, lasted)
        activity.touch(table, uow.now)
        for member in table.humans if lasted >= LONG_SECONDS else ():
            member.absence.may_go = not _had_a_hand_in(room, member)
            if member.id != by:
                member.absence.away_until = FOREVER if member.absence.may_go else uow.now + PAUSER_GRACE
        uow.emit(Resumed(table))


def lift(uow: UnitOfWork, room: Table, by: int | None) -> None:
    """End any pause that would leave the others waiting for nobody."""
    if room.paused:
        resume(uow, room, by)
        tell(uow, room, News.PAUSE_OVER, None)


def drop(table: Table) -> None:
    table.pauses.since = None


def hand_over(table: Table, person_id: int) -> None:
    if person_id not in table.pauses.handed_over:
        table.pauses.handed_over.append(person_id)


def forget(table: Table, member: Member) -> None:
    """Drop a past host who holds no cards. The next deal would drop them anyway."""
    if not table.is_dealt_in(member.person_id):
        table.pauses.handed_over = [each for each in table.pauses.handed_over if each != member.person_id]


def _had_a_hand_in(table: Table, member: Member) -> bool:
    # Whoever was made the host may be the old host's second account.
    return member.person_id in (*table.pauses.by, *table.pauses.handed_over)


def forfeit(table: Table, member: Member) -> None:
    table.pauses.forfeited = member.id


def renew_budget(table: Table, now: float) -> None:
    table.pauses = Pauses(table.pauses.since)
    for member in table.humans:
        played_on(table, member, now)


def wait_for_everyone(table: Table) -> None:
    """Treat the table as after a long pause that nobody made."""
    for member in table.humans:
        member.absence = Absence(FOREVER, may_go=True)


def come_back(member: Member) -> None:
    member.absence.away_until = 0


def carry_over(member: Member, seat: Member) -> None:
    member.absence = replace(seat.absence)


def played_on(table: Table, member: Member, now: float) -> None:
    """Take away a member's free way out, unless the game could yet stall on someone who is away."""
    could_stall = any(each.absence.away_until > now and not each.sitting_out for each in table.humans)
    member.absence.may_go = member.absence.may_go and could_stall


def is_free(uow: UnitOfWork, room: Table, member: Member) -> bool:
    """Say whether leaving now would cost them nothing, though they hold cards."""
    if not contest_of(room).can_excuse:
        return False
    if _lasted(room, uow.now) >= LONG_SECONDS and not _had_a_hand_in(room, member):
        return True
    seats = [seat for table in uow.whole_room(room) if (seat := table.seated(member.id))]
    return (seats[-1] if seats else member).absence.may_go


def let_go(uow: UnitOfWork, room: Table, member: Member) -> None:
    """Give someone who is about to leave their stake back, if they are free to go."""
    contest = contest_of(room)
    contest.catch_up(uow, room)
    if contest.holds_cards(room, member) and is_free(uow, room, member) and contest.excuse(uow, room, member):
        tell(uow, room, News.TOOK_STAKE, member.id)
