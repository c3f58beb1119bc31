"""Card nights, and who has said that they're in."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, text, update

from storage.schema import night_guests, nights


class Stage(StrEnum):
    PLANNED = "planned"
    REMINDED = "reminded"
    OPEN = "open"
    MISSED = "missed"  # out of sight, and kept for a while in case the machine's clock was wrong


class Night(NamedTuple):
    id: int
    crew_id: int
    planner_id: int
    weekly: bool
    tournament: bool
    wall_time: str  # of its next start, in ISO form with no zone, so that it keeps its hour when the clocks change
    starts_at: float
    stage: str
    due_at: float  # when that stage ends
    missed_time: str = ""  # the wall time of its last start, if it didn't open then


_COLUMNS = nights.c[Night._fields]
_DUE = text("SELECT id, due_at FROM nights WHERE due_at <= :by ORDER BY due_at LIMIT :limit")
_ADD_GUEST = text(
    "INSERT INTO night_guests (night_id, player_id, at) VALUES (:night_id, :player_id, :now) ON CONFLICT DO NOTHING"
)


def create(db: Connection, night: Night) -> Night:
    values = {key: value for key, value in night._asdict().items() if key != "id"}
    return Night._make(db.execute(insert(nights).returning(*_COLUMNS), values).one())


def save(db: Connection, night: Night) -> Night:
    db.execute(update(nights).where(nights.c.id == night.id), night._asdict())
    return night


def lock(db: Connection, night_id: int) -> Night | None:
    row = db.execute(select(*_COLUMNS).where(nights.c.id == night_id).with_for_update(key_share=True)).first()
    return None if row is None else Night._make(row)


def remove(db: Connection, night_id: int) -> None:
    db.execute(delete(nights).where(nights.c.id == night_id))


def of_crew(db: Connection, crew_id: int) -> list[Night]:
    """List a crew's nights, the soonest first."""
    query = select(*_COLUMNS).where(nights.c.crew_id == crew_id, nights.c.stage != Stage.MISSED)
    return [Night._make(row) for row in db.execute(query.order_by(nights.c.starts_at))]


def open_or_missed(db: Connection) -> list[int]:
    query = select(nights.c.id).where((nights.c.stage == Stage.OPEN) | (nights.c.missed_time != ""))
    return list(db.scalars(query.order_by(nights.c.id)))


def due(db: Connection, by: float, limit: int) -> list[tuple[int, float]]:
    return [(row[0], row[1]) for row in db.execute(_DUE, {"by": by, "limit": limit})]


def guests(db: Connection, night_id: int) -> list[int]:
    query = select(night_guests.c.player_id).where(night_guests.c.night_id == night_id)
    return list(db.scalars(query.order_by(night_guests.c.at, night_guests.c.player_id)))


def add_guest(db: Connection, night_id: int, player_id: int, now: float) -> None:
    db.execute(_ADD_GUEST, {"night_id": night_id, "player_id": player_id, "now": now})


def drop_guests(db: Connection, night_ids: list[int], player_id: int | None = None) -> None:
    """Take one guest off these nights, or all of them."""
    query = delete(night_guests).where(night_guests.c.night_id.in_(night_ids))
    db.execute(query if player_id is None else query.where(night_guests.c.player_id == player_id))
