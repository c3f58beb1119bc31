"""Who won each season and tournament, and each player's record against the computer."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, text

from storage.schema import players, solo_records, titles
from storage.seasons import is_welcome


class Kind(StrEnum):
    SEASON = "season"
    TOURNAMENT = "tournament"


class Title(NamedTuple):
    id: int
    kind: str
    began: float
    ended: float
    name: str | None  # None once its holder is erased, or while they are banned


class SoloRecord(NamedTuple):
    level: str
    rounds: int
    wins: int


_COUNT_SOLO = text(
    "INSERT INTO solo_records (player_id, level, rounds, wins) VALUES (:player_id, :level, :rounds, :wins) "
    "ON CONFLICT (player_id, level) DO UPDATE "
    "SET rounds = solo_records.rounds + excluded.rounds, wins = solo_records.wins + excluded.wins"
)


def award(db: Connection, kind: Kind, crew_id: int | None, player_id: int, began: float, ended: float) -> None:
    db.execute(
        insert(titles), {"kind": kind, "crew_id": crew_id, "player_id": player_id, "began": began, "ended": ended}
    )


def of_crew(db: Connection, crew_id: int, limit: int, offset: int = 0, title_id: int | None = None) -> list[Title]:
    """List a crew's titles, the newest first."""
    query = select(*titles.c["id", "kind", "began", "ended"], players.c.name).where(titles.c.crew_id == crew_id)
    query = query.outerjoin_from(titles, players, (players.c.id == titles.c.player_id) & is_welcome(crew_id)).order_by(
        titles.c.ended.desc(), titles.c.id.desc()
    )
    query = query if title_id is None else query.where(titles.c.id == title_id)
    return [Title._make(row) for row in db.execute(query.offset(offset).limit(limit))]


def last_season(db: Connection, crew_id: int) -> Title | None:
    """Return the title of the crew's latest season that had one, without its holder's name."""
    query = select(*titles.c["id", "kind", "began", "ended"]).where(
        titles.c.crew_id == crew_id, titles.c.kind == Kind.SEASON
    )
    row = db.execute(query.order_by(titles.c.ended.desc()).limit(1)).first()
    return None if row is None else Title(row.id, row.kind, row.began, row.ended, None)


def withdraw(db: Connection, title_id: int) -> None:
    db.execute(delete(titles).where(titles.c.id == title_id))


def held_by(db: Connection, player_id: int) -> dict[str, int]:
    """Count a player's titles of each kind."""
    query = select(titles.c.kind, func.count()).where(titles.c.player_id == player_id).group_by(titles.c.kind)
    return {row[0]: row[1] for row in db.execute(query)}


def count_solo(db: Connection, player_id: int, level: str, *, rounds: int = 0, wins: int = 0) -> None:
    db.execute(_COUNT_SOLO, {"player_id": player_id, "level": level, "rounds": rounds, "wins": wins})


def solo_record(db: Connection, player_id: int) -> list[SoloRecord]:
    query = select(*solo_records.c[SoloRecord._fields]).where(solo_records.c.player_id == player_id)
    return [SoloRecord(*row) for row in db.execute(query)]
