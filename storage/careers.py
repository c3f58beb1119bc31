"""Ratings, records and who finished where."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, case, delete, exists, func, insert, select, true

from storage.players import GUESTS
from storage.schema import careers, chats, players, results, tombstones

# For someone with many rounds, PostgreSQL would still read everyone's.
_BY_INDEX = "SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off"


class Career(NamedTuple):
    mu: float
    sigma: float
    rounds: int = 0
    wins: int = 0
    streak: int = 0
    longest_run: int = 0
    fire_dealt: int = 0
    fire_eaten: int = 0


class Standing(NamedTuple):
    player_id: int
    name: str
    wins: int
    rounds: int
    mu: float
    sigma: float
    points: int


def lock_players(db: Connection, ids: Sequence[int]) -> set[int]:
    """Lock these players, and return those who haven't been erased."""
    query = select(players.c.id).where(players.c.id.in_(ids), players.c.name != "").order_by(players.c.id)
    return set(db.scalars(query.with_for_update(key_share=True)))


def guests_among(db: Connection, ids: Sequence[int]) -> set[int]:
    return set(db.scalars(select(chats.c.id).where(chats.c.id.in_(ids), chats.c.channel == GUESTS)))


def career(db: Connection, player_id: int) -> Career | None:
    row = db.execute(select(*careers.c[Career._fields]).where(careers.c.player_id == player_id)).first()
    return None if row is None else Career(*row)


def save(db: Connection, player_id: int, new: Career) -> None:
    db.execute(delete(careers).where(careers.c.player_id == player_id))
    db.execute(insert(careers), new._asdict() | {"player_id": player_id})


def add_result(
    db: Connection, key: str, player_id: int, crew_id: int | None, at: float, place: int, won: bool, **more: int
) -> None:
    values = {"round": key, "player_id": player_id, "crew_id": crew_id, "at": at, "place": place, "won": won}
    db.execute(insert(results), values | more)


def head_to_head(db: Connection, player_id: int, other_ids: Sequence[int]) -> dict[int, tuple[int, int]]:
    """Count how often the player finished ahead of each of the others, and behind. It reads their rounds once."""
    mine, theirs = results.alias(), results.alias()
    ahead, behind = case((mine.c.place < theirs.c.place, 1)), case((mine.c.place > theirs.c.place, 1))
    other = theirs.c.player_id + 0  # or it would look each of them up in each round
    query = (
        select(theirs.c.player_id, func.count(ahead), func.count(behind))
        .select_from(mine.join(theirs, mine.c.round == theirs.c.round))
        .where(mine.c.player_id == player_id, other.in_(other_ids))
        .group_by(theirs.c.player_id)
    )
    if db.dialect.name == "postgresql":
        db.exec_driver_sql(_BY_INDEX)
    return {row[0]: (row[1], row[2]) for row in db.execute(query)} if other_ids else {}


def circle(db: Connection, player_id: int) -> Sequence[int]:
    """List this player, if they have a rated round, and those who have played one with them other than as strangers."""
    # Anyone with a result has played with themselves. An OR for that would keep PostgreSQL from the index.
    mine, theirs = results.alias(), results.alias()
    known = select(theirs.c.player_id).join(mine, mine.c.round == theirs.c.round).where(mine.c.player_id == player_id)
    known = known.where(~mine.c.with_guests)
    known = known.where(case((mine.c.among_strangers, theirs.c.player_id == player_id), else_=true()))
    if db.dialect.name == "postgresql":
        db.exec_driver_sql(_BY_INDEX)
    return db.scalars(known.distinct()).all()


def standings(db: Connection, since: float, among: Sequence[int]) -> list[Standing]:
    """Rank these players by their rated rounds."""
    theirs = (results.c.player_id.in_(among), results.c.at >= since, ~results.c.with_guests)
    return [Standing(*row) for row in db.execute(ranked(tally(*theirs).group_by(results.c.player_id)))]


def tally(*conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    """Make the query that adds up these results. The caller groups it by player."""
    wins, points = func.count(case((results.c.won, 1))).label("wins"), func.sum(results.c.points).label("points")
    return select(results.c.player_id, wins, func.count().label("rounds"), points).where(*conditions)


def ranked(tallied: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """Make the query that ranks by points, wins, rounds and rating, so that losing a round never costs a place."""
    sums = tallied.subquery()
    return (
        select(*players.c["id", "name"], sums.c.wins, sums.c.rounds, careers.c.mu, careers.c.sigma, sums.c.points)
        .select_from(sums.join(players, players.c.id == sums.c.player_id).join(careers))
        .order_by(sums.c.points.desc(), sums.c.wins.desc(), sums.c.rounds.desc(), careers.c.mu.desc(), players.c.id)
    )


def rounds_shared(db: Connection, player_ids: Sequence[int], since: float) -> dict[tuple[int, int], int]:
    """Count the rated rounds that each pair of them has played together, listed both ways round."""
    mine, theirs = results.alias(), results.alias()
    query = (
        select(mine.c.player_id, theirs.c.player_id, func.count())
        .select_from(mine.join(theirs, mine.c.round == theirs.c.round))
        .where(mine.c.player_id.in_(player_ids), mine.c.at >= since, theirs.c.player_id.in_(player_ids))
        .group_by(mine.c.player_id, theirs.c.player_id)
    )
    shared = {(one, other): count for one, other, count in db.execute(query)}
    # Erasing takes a player's results with it, so any round of the others' may have been with one who has come back.
    for returned in _back_from_erasure(db, player_ids, since):
        for other in player_ids:
            shared[returned, other] = shared[other, returned] = shared.get((other, other), 0)
    return shared


def rounds_with_guests(db: Connection, player_ids: Sequence[int], since: float) -> dict[int, int]:
    theirs = (results.c.player_id.in_(player_ids), results.c.at >= since, results.c.with_guests)
    query = select(results.c.player_id, func.count()).where(*theirs).group_by(results.c.player_id)
    return {row[0]: row[1] for row in db.execute(query)}


def _back_from_erasure(db: Connection, player_ids: Sequence[int], since: float) -> Sequence[int]:
    erased = exists().where(tombstones.c.person_id == players.c.person_id, tombstones.c.buried_at >= since)
    return db.scalars(
        select(players.c.id).where(players.c.id.in_(player_ids), players.c.id != players.c.person_id, erased)
    ).all()
