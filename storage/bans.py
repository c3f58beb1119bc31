"""Who is banned. A ban is on a person id, so it outlasts erasure for as long as a tombstone does."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, func, select, text

from storage.schema import bans, players, tombstones

_ADD = text("INSERT INTO bans VALUES (:person_id, :handle, :now) ON CONFLICT DO NOTHING RETURNING 1")


class Person(NamedTuple):
    """Whoever a handle stands for today. They may have erased themselves since, and come back."""

    handle: int
    person_id: int
    player_id: int | None  # None while they are erased
    name: str
    banned_at: float | None


def person(db: Connection, handle: int) -> Person | None:
    """Find a person by a handle, which is the id of any player that they have been."""
    person_id = db.scalar(select(players.c.person_id).where(players.c.id == handle))
    if person_id is None:
        return None
    living = select(players.c.id, players.c.name).where(players.c.person_id == person_id, players.c.name != "")
    found = db.execute(living.order_by(players.c.id.desc())).first()
    banned_at = db.scalar(select(bans.c.at).where(bans.c.person_id == person_id))
    if found:
        return Person(handle, person_id, found.id, found.name, banned_at)
    remembered = banned_at or db.scalar(select(exists().where(tombstones.c.person_id == person_id)))
    return Person(handle, person_id, None, "", banned_at) if remembered else None


def add(db: Connection, who: Person, now: float) -> bool:
    """Ban a person, or return False if they were banned already."""
    return db.execute(_ADD, {"person_id": who.person_id, "handle": who.handle, "now": now}).first() is not None


def lift(db: Connection, who: Person) -> bool:
    return bool(db.execute(delete(bans).where(bans.c.person_id == who.person_id)).rowcount)


def handles(db: Connection) -> list[int]:
    """List the handles of the banned, the newest first."""
    return list(db.scalars(select(bans.c.player_id).order_by(bans.c.at.desc(), bans.c.person_id)))


def holds(db: Connection, person_id: int) -> bool:
    return bool(db.scalar(select(func.count()).where(bans.c.person_id == person_id)))
