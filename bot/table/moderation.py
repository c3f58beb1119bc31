"""Closing and kicking. No command undoes a loss: only someone neutral can cut a round short.

Anyone else's close is their own leaving, and both their close and their kick wait until the cards are played.
"""

from bot.audience.news import tell
from bot.hosting.screens import room as screens
from bot.table import pauses, seating
from bot.table.game import game_of
from bot.table.model import Closing, Member, News, Phase, Table
from bot.table.transaction import UnitOfWork


def close_must_wait(table: Table, closer_id: int | None, *, neutral: bool) -> bool:
    holding = (member for member in table.humans if game_of(table).holds_cards(table, member))
    return not neutral and any(member.id != closer_id for member in holding)


def close(uow: UnitOfWork, table: Table, by: int | None, *, neutral: bool) -> None:
    """`by` is None for someone who goes unnamed."""
    asked_before, table.close_pending = table.close_pending, True
    game_of(table).catch_up(uow, table)
    closer = table.seated(by)
    if closer and close_must_wait(table, by, neutral=neutral) and game_of(table).holds_cards(table, closer):
        pauses.let_go(uow, table, closer)
        seating.unseat(uow, table, closer)
    if not close_must_wait(table, by, neutral=neutral):
        tell(uow, table, News.CLOSED, by)
        seating.close(uow, table, Closing.CLOSED)
    elif not asked_before:
        tell(uow, table, News.WILL_CLOSE, by)
        pauses.lift(uow, table, by)


def kick_must_wait(table: Table, member: Member, *, neutral: bool) -> bool:
    return not neutral and not member.gone and game_of(table).holds_cards(table, member)


def kick(uow: UnitOfWork, table: Table, member: Member, by: int | None, *, neutral: bool) -> None:
    game_of(table).catch_up(uow, table)
    member.invited = False
    if not table.is_kicked(member):
        table.barred.append(member.lineage or member.id)
    if kick_must_wait(table, member, neutral=neutral):
        tell(uow, table, News.WILL_KICK, by, member.id)
        return
    seated, member.gone = not member.gone, True
    tell(uow, table, News.KICKED, by, member.id)
    if seated:
        _remove(uow, table, member)
    elif member.id in table.queue:
        table.queue.remove(member.id)
        uow.notify(member.id, member.channel, screens.kicked(table, False))
        uow.refresh(table)


def follow(uow: UnitOfWork, table: Table) -> None:
    """Carry out what was waiting for the cards to be played."""
    if table.phase is Phase.CLOSED:
        return
    if table.close_pending and not close_must_wait(table, None, neutral=False):
        seating.close(uow, table, Closing.CLOSED)
        return
    pauses.lift_if_pauser_left(uow, table)
    for member in table.present:
        if table.is_kicked(member) and not kick_must_wait(table, member, neutral=False):
            _remove(uow, table, member)


def _remove(uow: UnitOfWork, table: Table, member: Member) -> None:
    before = table.counter
    seating.unseat(uow, table, member, kicked=True)
    refunded = any(note.news is News.REFUNDED and note.number > before for note in table.notes)
    uow.notify_member(member, screens.kicked(table, refunded))
