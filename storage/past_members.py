"""The people and computer players whom a table has dropped from its document, and anyone there who was erased."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from storage.schema import past_members


class PastMember(NamedTuple):
    member_id: int
    name: str
    channel: str
    level: str
    person_id: int
    in_private: bool
    secret: str
    moved_to: int | None
    rounds_won: int | None  # None if they played no round


def keep(db: Connection, table_id: int, members: Sequence[PastMember]) -> None:
    """Store these members, in place of whatever was stored about them before."""
    these = past_members.c.member_id.in_([each.member_id for each in members])
    db.execute(delete(past_members).where(past_members.c.table_id == table_id, these))
    db.execute(insert(past_members), [each._asdict() | {"table_id": table_id} for each in members])


def by_ids(db: Connection, table_id: int, member_ids: Collection[int]) -> list[PastMember]:
    return _where(db, table_id, past_members.c.member_id.in_(member_ids))


def by_person_ids(db: Connection, table_id: int, person_ids: Collection[int]) -> list[PastMember]:
    return _where(db, table_id, past_members.c.person_id.in_(person_ids))


def moved(db: Connection, table_id: int) -> list[PastMember]:
    """List those whose link leads on to another room."""
    return _where(db, table_id, past_members.c.moved_to.is_not(None))


def _where(db: Connection, table_id: int, condition: ColumnElement[bool]) -> list[PastMember]:
    query = select(*past_members.c[PastMember._fields]).where(past_members.c.table_id == table_id, condition)
    return [PastMember._make(row) for row in db.execute(query.order_by(past_members.c.member_id))]
