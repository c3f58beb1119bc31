"""Small things kept by key."""

from sqlalchemy import Connection, or_, select, text

from storage.schema import memos

_INSERT = "INSERT INTO memos VALUES (:key, :value, :expires_at) ON CONFLICT (key) DO"
_PUT = text(f"{_INSERT} UPDATE SET value = excluded.value, expires_at = excluded.expires_at")
_OFFER = text(f"{_INSERT} NOTHING")


def get(db: Connection, key: str, now: float) -> bytes | None:
    unexpired = or_(memos.c.expires_at.is_(None), memos.c.expires_at > now)
    found: bytes | None = db.scalar(select(memos.c.value).where(memos.c.key == key, unexpired))
    return found


def put(db: Connection, key: str, value: bytes, expires_at: float | None) -> None:
    db.execute(_PUT, {"key": key, "value": value, "expires_at": expires_at})


def first(db: Connection, key: str, value: bytes) -> bytes:
    """The value that was offered first for this key."""
    db.execute(_OFFER, {"key": key, "value": value, "expires_at": None})
    return get(db, key, 0) or value
