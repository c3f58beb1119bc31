"""What is kept about a guest beside their player: when they last came, and whether they are an owner."""

from collections.abc import Collection

from sqlalchemy import Connection, and_, delete, exists, insert, or_, select, update

from storage.pruning import DAY, GUEST_DAYS, UNPLAYED_GUEST_DAYS
from storage.schema import crew_members, guests, identities, seats


def add(db: Connection, player_id: int, now: float) -> None:
    db.execute(insert(guests), {"player_id": player_id, "seen_at": now, "has_played": False, "is_owner": False})


def is_visit_news(db: Connection, player_id: int, now: float) -> bool:
    """Say whether a visit is worth a write, as one a day is."""
    return bool(db.scalar(select(exists().where(guests.c.player_id == player_id, guests.c.seen_at <= now - DAY))))


def note_visit(db: Connection, player_id: int, now: float) -> None:
    db.execute(update(guests).where(guests.c.player_id == player_id, guests.c.seen_at <= now - DAY).values(seen_at=now))


def note_round(db: Connection, player_ids: Collection[int], now: float) -> None:
    is_news = or_(~guests.c.has_played, guests.c.seen_at <= now - DAY)
    db.execute(update(guests).where(guests.c.player_id.in_(player_ids), is_news).values(seen_at=now, has_played=True))


def lapsed(db: Connection, now: float, among: Collection[int] | None = None) -> list[int]:
    """List the guests who have stayed away for too long. An owner never has, and nor has anyone with a seat."""
    in_a_crew = exists().where(crew_members.c.player_id == guests.c.player_id)
    seated = exists().where(seats.c.player_id == guests.c.player_id, seats.c.seated)
    passed_by = and_(guests.c.seen_at < now - UNPLAYED_GUEST_DAYS * DAY, ~guests.c.has_played, ~in_a_crew)
    query = select(guests.c.player_id).where(
        or_(passed_by, guests.c.seen_at < now - GUEST_DAYS * DAY), ~guests.c.is_owner, ~seated
    )
    return list(db.scalars(query if among is None else query.where(guests.c.player_id.in_(among))))


def drop_keys(db: Connection, player_id: int) -> None:
    """Sign a guest out of every phone. The caller gives them a new key."""
    db.execute(delete(identities).where(identities.c.player_id == player_id))


def make_owner(db: Connection, player_id: int) -> None:
    db.execute(update(guests).where(guests.c.player_id == player_id).values(is_owner=True))


def is_owner(db: Connection, player_id: int) -> bool:
    return bool(db.scalar(select(guests.c.is_owner).where(guests.c.player_id == player_id)))


def owners(db: Connection) -> list[int]:
    return list(db.scalars(select(guests.c.player_id).where(guests.c.is_owner).order_by(guests.c.player_id)))


def revoke_owners(db: Connection) -> int:
    """Make every guest an ordinary one, and return how many were owners."""
    return db.execute(update(guests).where(guests.c.is_owner).values(is_owner=False)).rowcount
