"""A crew's results over a stretch of time. Every query here reads only that crew's, by their index."""

import math
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, and_, exists, func, select, update

from storage.careers import Standing, ranked, tally
from storage.chats import FOREVER
from storage.schema import crew_bans, players, results

FEATS = ("longest_run", "fire_dealt", "fire_eaten")


class Feat(NamedTuple):
    kind: str  # one of `FEATS`
    name: str
    size: int


def _within(db: Connection, crew_id: int, since: float, until: float) -> ColumnElement[bool]:
    if db.dialect.name == "postgresql":  # for a big crew, it would still read everyone's
        db.exec_driver_sql("SELECT set_config('enable_seqscan', 'off', true)")  # until the transaction ends, if any
    return and_(results.c.crew_id == crew_id, results.c.at >= since, results.c.at < min(until, FOREVER))


def is_welcome(crew_id: int) -> ColumnElement[bool]:
    theirs = (crew_bans.c.crew_id == crew_id, crew_bans.c.person_id == players.c.person_id)
    return ~exists().where(*theirs, ~crew_bans.c.is_removal)


def standings(db: Connection, crew_id: int, since: float = 0, until: float = math.inf) -> list[Standing]:
    """Rank a crew's players, leaving out whoever is banned."""
    return [Standing(*row) for row in db.execute(_ranked(db, crew_id, since, until).where(is_welcome(crew_id)))]


def _ranked(db: Connection, crew_id: int, since: float, until: float) -> Select[*tuple[Any, ...]]:
    by_player = (results.c.player_id + 0, results.c.player_id)  # or the index of players' results would tempt it
    return ranked(tally(_within(db, crew_id, since, until)).group_by(*by_player))


def leader(db: Connection, crew_id: int, since: float, until: float) -> int | None:
    """Return whoever leads, banned or not, or an organiser could take the title by banning them."""
    first = db.execute(_ranked(db, crew_id, since, until).limit(1)).first()
    return first.id if first and first.points else None


def feats(db: Connection, crew_id: int, since: float, until: float) -> list[Feat]:
    """List the biggest feat of each kind."""
    found, within = [], _within(db, crew_id, since, until)
    for kind in FEATS:
        query = select(players.c.name, results.c[kind]).select_from(results.join(players))
        query = query.where(within, results.c[kind] > 1, is_welcome(crew_id))
        if row := db.execute(query.order_by(results.c[kind].desc(), results.c.at).limit(1)).first():
            found.append(Feat(kind, *row))
    return found


def clear_points(db: Connection, crew_id: int, player_id: int, since: float, until: float) -> None:
    theirs = (_within(db, crew_id, since, until), results.c.player_id == player_id)
    db.execute(update(results).where(*theirs).values(points=0))


def first_result(db: Connection, crew_id: int, since: float, until: float) -> float | None:
    found: float | None = db.scalar(select(func.min(results.c.at)).where(_within(db, crew_id, since, until)))
    return found
