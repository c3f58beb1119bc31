"""Closing, kicking, locking and muting. No command undoes a loss: only someone neutral can cut a round short.

Anyone else's close is their own leaving, and both their close and their kick wait until the cards are played.
"""

from bot.table import lifecycle, notes, pauses, queue, seating
from bot.table.contest import contest_of
from bot.table.events import Changed, Kicked
from bot.table.model import Closing, Member, News, Phase, Table
from bot.table.notes import tell
from bot.table.transaction import UnitOfWork


def leave(uow: UnitOfWork, room: Table, member: Member) -> None:
    pauses.let_go(uow, room, member)
    seating.unseat(uow, room, member)


def close_must_wait(table: Table, closer_id: int | None, *, neutral: bool) -> bool:
    holding = (member for member in table.humans if contest_of(table).holds_cards(table, member))
    return not neutral and any(member.id != closer_id for member in holding)


def mark_closing(table: Table) -> None:
    table.moderation.close_pending = True


def close(uow: UnitOfWork, table: Table, by: int | None, *, neutral: bool) -> None:
    """Close the table, now or once the cards are played. `by` is None for someone who goes unnamed."""
    asked_before, contest = table.moderation.close_pending, contest_of(table)
    mark_closing(table)
    contest.catch_up(uow, table)
    closer = table.seated(by)
    if closer and close_must_wait(table, by, neutral=neutral) and contest.holds_cards(table, closer):
        leave(uow, table, closer)
    if not close_must_wait(table, by, neutral=neutral):
        tell(uow, table, News.CLOSED, by)
        lifecycle.close(uow, table, Closing.CLOSED)
    elif not asked_before:
        tell(uow, table, News.WILL_CLOSE, by)
        pauses.lift(uow, table, by)


def forfeit_pauser(uow: UnitOfWork, table: Table) -> Member | None:
    """Unseat whoever left the table to idle out in their pause, and return them."""
    member = pauses.pauser(table)
    if member is None or member.gone or table.has_lone_human or not contest_of(table).holds_cards(table, member):
        return None
    mark_closing(table)
    pauses.forfeit(table, member)
    seating.unseat(uow, table, member)
    return member


def kick_must_wait(table: Table, member: Member, *, neutral: bool) -> bool:
    return not neutral and not member.gone and contest_of(table).holds_cards(table, member)


def kick(uow: UnitOfWork, table: Table, member: Member, by: int | None, *, neutral: bool) -> None:
    _bar(uow, table, member, by, (News.KICKED, News.WILL_KICK), neutral=neutral)


def ban(uow: UnitOfWork, table: Table, member: Member, *, by_group_admin: bool) -> None:
    """Kick someone whom the table's crew has shut out, until `lift_ban`."""
    table.moderation.banned = _set(table.moderation.banned, member.person_id, True)
    news = (News.KICKED, News.WILL_KICK) if by_group_admin else (News.BANNED, News.WILL_BAN)
    _bar(uow, table, member, None, news, neutral=False)


def lift_ban(uow: UnitOfWork, table: Table, person_id: int) -> None:
    """Undo `ban`. A kick by the table's own host still stands."""
    if person_id in table.moderation.banned:
        table.moderation.banned = _set(table.moderation.banned, person_id, False)
        table.moderation.barred = _set(table.moderation.barred, person_id, False)
        uow.emit(Changed(table))


def _bar(
    uow: UnitOfWork, table: Table, member: Member, by: int | None, news: tuple[News, News], *, neutral: bool
) -> None:
    """Keep a member out, and tell the table one of two things."""
    goes_now, plays_out_first = news
    contest_of(table).catch_up(uow, table)
    table.moderation.invited = _set(table.moderation.invited, member.id, False)
    table.moderation.barred = _set(table.moderation.barred, member.person_id, True)
    if kick_must_wait(table, member, neutral=neutral):
        tell(uow, table, plays_out_first, by, member.id)
        return
    tell(uow, table, goes_now, by, member.id, seen_in=member.id)
    if not member.gone:
        _remove(uow, table, member)
    elif member.id in table.queue:
        queue.remove(table, member.id)
        uow.emit(Kicked(table, member, refunded=False))
        uow.emit(Changed(table))


def _remove(uow: UnitOfWork, table: Table, member: Member) -> None:
    before = table.counter
    seating.unseat(uow, table, member, kicked=True)
    refunded = any(note.news is News.REFUNDED and note.number > before for note in table.notes)
    uow.emit(Kicked(table, member, refunded))


def invite_back(table: Table, member: Member) -> None:
    table.moderation.banned = _set(table.moderation.banned, member.person_id, False)
    table.moderation.barred = _set(table.moderation.barred, member.person_id, False)
    table.moderation.invited = _set(table.moderation.invited, member.id, True)


def lock(uow: UnitOfWork, table: Table, locked: bool) -> None:
    table.moderation.locked = locked
    uow.emit(Changed(table))


def mute(table: Table, member: Member, muted: bool) -> None:
    table.moderation.muted = _set(table.moderation.muted, member.person_id, muted)


def reset_name(uow: UnitOfWork, room: Table, member: Member) -> None:
    room.moderation.nameless.append(member.person_id)
    seating.rename(tables := uow.whole_room(room), member.id, member.name)
    for table in tables:
        notes.forget(table, member.id, News.RENAMED)
        uow.emit(Changed(table))


def forget(table: Table, member: Member) -> None:
    """Drop what needn't outlast a member. Whatever holds a person back stays, since they may return."""
    table.moderation.invited = _set(table.moderation.invited, member.id, False)
    if not member.is_human:
        table.moderation.barred = _set(table.moderation.barred, member.person_id, False)


def _set(ids: list[int], one: int, wanted: bool) -> list[int]:
    others = [each for each in ids if each != one]
    return [*others, one] if wanted else others


def follow(uow: UnitOfWork, table: Table) -> None:
    """Carry out what was waiting for the cards to be played."""
    if table.phase is Phase.CLOSED:
        return
    if table.moderation.close_pending and not close_must_wait(table, None, neutral=False):
        lifecycle.close(uow, table, Closing.CLOSED)
        return
    if (pauser := pauses.pauser(table)) and pauser.gone:
        pauses.lift(uow, table, None)
    for member in table.present:
        if table.is_kicked(member) and not kick_must_wait(table, member, neutral=False):
            _remove(uow, table, member)
