"""The links that make a browser a certain guest. Each works once, and only a hash of its secret is stored."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from storage.schema import phone_links

MINUTES = 30


class PhoneLink(NamedTuple):
    player_id: int | None  # None for the link that makes an owner of whoever opens it
    crew_id: int | None = None  # these two are set if an organiser made it
    organiser_id: int | None = None


def add(db: Connection, link: PhoneLink, now: float) -> str:
    """Store a link in place of that guest's last one, and return its secret."""
    secret = secrets.token_hex(16)
    drop(db, link.player_id)
    db.execute(insert(phone_links), {**link._asdict(), "digest": _digest(secret), "expires_at": now + MINUTES * 60})
    return secret


def works(db: Connection, secret: str, now: float) -> bool:
    query = select(phone_links.c.expires_at).where(phone_links.c.digest == _digest(secret))
    return bool((db.scalar(query) or 0) > now)


def take(db: Connection, secret: str, now: float) -> PhoneLink | None:
    """Remove and return a link, so that one caller alone gets it."""
    query = delete(phone_links).where(phone_links.c.digest == _digest(secret), phone_links.c.expires_at > now)
    row = db.execute(query.returning(*phone_links.c[PhoneLink._fields])).first()
    return None if row is None else PhoneLink._make(row)


def drop(db: Connection, player_id: int | None) -> None:
    db.execute(delete(phone_links).where(phone_links.c.player_id == player_id))


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
