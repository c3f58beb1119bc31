"""Members who left long ago. Every move reads and writes a table's document, so they are stored beside it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from bot.table.model import Member, Table
from bot.table.parts import Reach
from bot.table.transaction import UnitOfWork
from storage import past_members
from storage.past_members import PastMember

T = TypeVar("T", bound=Table)


def keep(uow: UnitOfWork, table: Table, members: Sequence[Member]) -> None:
    """Store these members' names, scores and links. While one is also in the document, that copy is the true one."""
    rows = [
        PastMember(
            each.id,
            each.stored_name,
            each.channel,
            each.level,
            each.person_id,
            each.reach.in_private,
            each.secret,
            each.moved_to,
            table.evening.rounds_won.get(each.id),
        )
        for each in members
    ]
    past_members.keep(uow.db, table.id, rows)


def as_member(table: Table, past: PastMember) -> Member:
    return table.member_type(
        past.member_id,
        past.name,
        past.channel,
        past.level,
        past.person_id,
        gone=True,
        secret=past.secret,
        moved_to=past.moved_to,
        reach=Reach(past.in_private),
    )


def with_members(uow: UnitOfWork, table: T, member_ids: Iterable[int | None]) -> T:
    """Return a table, only to look at, that can name all of these members."""
    missing = {each for each in member_ids if each and table.find(each) is None}
    return _with(table, past_members.by_ids(uow.db, table.id, missing)) if missing else table


def with_the_kicked(uow: UnitOfWork, table: T) -> T:
    """Return a table, only to look at, that has everyone who was kicked from it."""
    barred = table.moderation.barred
    return _with(table, past_members.by_person_ids(uow.db, table.id, barred)) if barred else table


def with_the_moved(uow: UnitOfWork, table: T) -> T:
    """Return a table, only to look at, that has everyone who was moved from it."""
    return _with(table, past_members.moved(uow.db, table.id))


def _with(table: T, found: Iterable[PastMember]) -> T:
    absent = [as_member(table, each) for each in found if table.find(each.member_id) is None]
    return replace(table, members=[*table.members, *absent])
