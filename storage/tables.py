"""Card tables, and who sits at them."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, insert, or_, select, text, update

from storage.prepared import Prepared
from storage.schema import chats, players, seats, tables


class Filing(NamedTuple):
    """The columns that a table is found by. They seldom change, and writing one rewrites its index."""

    chat_id: int | None
    home_id: int | None
    crew_id: int | None
    closed_at: float | None


class TableRow(NamedTuple):
    state: str
    version: int
    filing: Filing | None = None


_THIS = tables.c.id == bindparam("table_id")
# FOR NO KEY UPDATE: a plain FOR UPDATE deadlocks with whoever has just inserted a row that refers to the table.
_LOCK = Prepared(select(*tables.c["state", "version", *Filing._fields]).where(_THIS).with_for_update(key_share=True))
_OPEN_ROOMS = (tables.c.closed_at.is_(None), tables.c.parent_id.is_(None))
_SAVE = Prepared("UPDATE tables SET state = :state, version = :version, due_at = :due_at WHERE id = :table_id")
_FILE = Prepared(update(tables).where(_THIS).values({each: bindparam(each) for each in Filing._fields}))
_IN_CHAT = select(tables.c.id).where(tables.c.chat_id == bindparam("chat_id"))
_AT_HOME = select(tables.c.id).where(tables.c.home_id == bindparam("chat_id"))
_DUE = (
    select(tables.c.id, tables.c.version, tables.c.due_at)
    .where(tables.c.due_at <= bindparam("by"))
    .order_by(tables.c.due_at)
    .limit(bindparam("limit"))
)
_SIT = text(
    "INSERT INTO seats VALUES (:player_id, :table_id, true) "
    "ON CONFLICT (player_id, table_id) DO UPDATE SET seated = true"
)
_VISIT = text("INSERT INTO seats VALUES (:player_id, :table_id, false) ON CONFLICT (player_id, table_id) DO NOTHING")


def create(db: Connection, code: str, chat_id: int | None, parent_id: int | None) -> int:
    values = {"code": code, "chat_id": chat_id, "parent_id": parent_id, "state": "", "version": 0}
    return int(db.execute(insert(tables).returning(tables.c.id), values).scalar_one())


def lock(db: Connection, table_id: int) -> TableRow | None:
    row = _LOCK.first(db, table_id=table_id)
    return None if row is None else TableRow(row[0], row[1], Filing(*row[2:]))


def save(db: Connection, table_id: int, state: str, version: int, due_at: float | None) -> None:
    _SAVE.run(db, table_id=table_id, state=state, version=version, due_at=due_at)


def file_under(db: Connection, table_id: int, filing: Filing) -> None:
    _FILE.run(db, table_id=table_id, **filing._asdict())


def put_off(db: Connection, table_id: int, until: float) -> None:
    db.execute(update(tables).where(tables.c.id == table_id).values(due_at=until))


def by_code(db: Connection, code: str) -> int | None:
    """Return the newest table with this code, which is the open one if any is."""
    found: int | None = db.scalar(select(func.max(tables.c.id)).where(tables.c.code == code))
    return found


def at_home(db: Connection, chat_id: int) -> list[int]:
    """List a group's open tables."""
    return list(db.scalars(_AT_HOME, {"chat_id": chat_id}))


def of_crew(db: Connection, crew_id: int) -> list[int]:
    """List a crew's open tables, with a tournament in place of its tables."""
    return list(db.scalars(select(tables.c.id).where(_is_for(crew_id), *_OPEN_ROOMS)))


def guests_of_crew(db: Connection, crew_id: int) -> list[tuple[int, str, int]]:
    """List the id, name and person id of everyone who has sat at a table of the crew's that is still stored."""
    sat = select(seats.c.player_id).join(tables, tables.c.id == seats.c.table_id).where(_is_for(crew_id))
    query = select(*players.c["id", "name", "person_id"]).where(players.c.id.in_(sat)).order_by(players.c.id)
    return [(row[0], row[1], row[2]) for row in db.execute(query)]


def _is_for(crew_id: int) -> ColumnElement[bool]:
    return tables.c.crew_id.in_(select(chats.c.id).where(chats.c.crew_id == crew_id))


def in_chat(db: Connection, chat_id: int) -> int | None:
    """Return the table that has the group's board."""
    found: int | None = db.scalar(_IN_CHAT, {"chat_id": chat_id})
    return found


def due(db: Connection, by: float, limit: int) -> list[tuple[int, int, float]]:
    """List the id, version and due time of the tables that are due, the most overdue first."""
    return [(row[0], row[1], row[2]) for row in db.execute(_DUE, {"by": by, "limit": limit})]


def parent_of(db: Connection, table_id: int) -> int | None:
    found: int | None = db.scalar(select(tables.c.parent_id).where(tables.c.id == table_id))
    return found


def open_ids(db: Connection) -> list[int]:
    """List the open tables, with a tournament in place of its tables."""
    return list(db.scalars(select(tables.c.id).where(*_OPEN_ROOMS)))


def seating_from(db: Connection, channels: Sequence[str]) -> list[int]:
    """List the tables at which someone on one of these channels sits, and their tournaments."""
    query = (
        select(tables.c.id, tables.c.parent_id)
        .join(seats, seats.c.table_id == tables.c.id)
        .join(chats, chats.c.id == seats.c.player_id)
        .where(seats.c.seated, chats.c.channel.in_(channels))
    )
    return list({each for row in db.execute(query) for each in row if each})


def count_open(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(tables).where(tables.c.closed_at.is_(None))) or 0


def count_seated(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(seats).where(seats.c.seated)) or 0


def sit(db: Connection, player_id: int, table_id: int) -> None:
    db.execute(_SIT, {"player_id": player_id, "table_id": table_id})


def stand(db: Connection, player_id: int, table_id: int) -> None:
    db.execute(update(seats).where(seats.c.player_id == player_id, seats.c.table_id == table_id).values(seated=False))


def seat_of(db: Connection, player_id: int) -> int | None:
    found: int | None = db.scalar(select(seats.c.table_id).where(seats.c.player_id == player_id, seats.c.seated))
    return found


def visited(db: Connection, player_id: int, *, only_open: bool = False) -> list[int]:
    query = select(seats.c.table_id).where(seats.c.player_id == player_id).order_by(seats.c.table_id)
    return list(db.scalars(query.join(tables).where(tables.c.closed_at.is_(None)) if only_open else query))


def visit(db: Connection, player_id: int, table_id: int) -> None:
    """Note that the table names a player who never sat there, so that erasing them finds it."""
    db.execute(_VISIT, {"player_id": player_id, "table_id": table_id})


def states(db: Connection, ids: Sequence[int]) -> list[str]:
    """Load tables' states as last saved, without their locks, the newest first."""
    return list(db.scalars(select(tables.c.state).where(tables.c.id.in_(ids)).order_by(tables.c.id.desc())))


def children(db: Connection, ids: Sequence[int]) -> list[int]:
    return list(db.scalars(select(tables.c.id).where(tables.c.parent_id.in_(ids))))


class FamilyRow(NamedTuple):
    id: int
    code: str
    version: int
    is_open: bool
    state: str


_IS_THE_ROOM = (tables.c.id == bindparam("room_id")) & tables.c.parent_id.is_(None)  # a token can name any table
_FAMILY = Prepared(
    select(tables.c.id, tables.c.code, tables.c.version, tables.c.closed_at.is_(None), tables.c.state).where(
        or_(_IS_THE_ROOM, tables.c.parent_id == bindparam("room_id"))
    )
)
# The ids come as one JSON array, since a thousand parameters cost more than the query.
_CHANGES = {
    dialect: Prepared(f"""
        WITH rooms AS (SELECT CAST(value AS bigint) AS id FROM {elements})
        SELECT rooms.id, sum(version) FROM rooms JOIN tables ON tables.id = rooms.id GROUP BY rooms.id
        UNION ALL SELECT rooms.id, sum(version) FROM rooms JOIN tables ON parent_id = rooms.id GROUP BY rooms.id
    """)
    for dialect, elements in {"sqlite": "json_each(:ids)", "postgresql": "json_array_elements_text(:ids)"}.items()
}


def family(db: Connection, room_id: int) -> list[FamilyRow]:
    """Load a room and the tables under it, as of one instant and without their locks."""
    return [FamilyRow(*row) for row in _FAMILY.run(db, room_id=room_id)]


def changes(db: Connection, room_ids: Sequence[int]) -> Counter[int]:
    """Count how often each room and the tables under it have been saved."""
    counts = Counter[int]()
    for room_id, count in _CHANGES[db.dialect.name].run(db, ids=json.dumps(room_ids)):
        counts[room_id] += int(count)
    return counts
