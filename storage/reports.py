"""Players' bug reports."""

import json
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, insert, select

from storage.schema import players, reports


class Report(NamedTuple):
    id: int
    at: float
    words: str
    talk: list[str]
    record: dict[str, Any] | None
    earlier: dict[str, Any] | None = None  # the record of the round before


class Heading(NamedTuple):
    """A report without its record, which holds the seed."""

    id: int
    at: float
    words: str
    talk: list[str]
    player_id: int
    table_code: str | None
    name: str


_HEADINGS = select(*reports.c[Heading._fields[:-1]], players.c.name).join(players, players.c.id == reports.c.player_id)


def add(
    db: Connection,
    player_id: int,
    at: float,
    words: str,
    talk: list[str],
    record: dict[str, Any] | None,
    earlier: dict[str, Any] | None = None,
    table_code: str | None = None,
) -> int:
    values = {"player_id": player_id, "at": at, "words": words, "talk": json.dumps(talk), "table_code": table_code}
    query = insert(reports).returning(reports.c.id)
    records = {"record": record and json.dumps(record), "earlier": earlier and json.dumps(earlier)}
    return int(db.execute(query, values | records).scalar_one())


def every(db: Connection) -> list[Report]:
    return [
        Report(
            row.id,
            row.at,
            row.words,
            json.loads(row.talk),
            row.record and json.loads(row.record),
            row.earlier and json.loads(row.earlier),
        )
        for row in db.execute(select(reports).order_by(reports.c.id))
    ]


def count_all_since(db: Connection, since: float) -> int:
    return db.scalar(select(func.count()).where(reports.c.at >= since)) or 0


def heading(db: Connection, number: int) -> Heading | None:
    row = db.execute(_HEADINGS.where(reports.c.id == number)).first()
    return None if row is None else _heading(row)


def headings(db: Connection, skip: int, limit: int) -> list[Heading]:
    """List reports without their records, the newest first."""
    return [_heading(row) for row in db.execute(_HEADINGS.order_by(reports.c.id.desc()).offset(skip).limit(limit))]


def _heading(row: Row[*tuple[Any, ...]]) -> Heading:
    return Heading._make(row)._replace(talk=json.loads(row.talk))
