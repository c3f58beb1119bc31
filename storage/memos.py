"""Small things kept by key."""

from sqlalchemy import Connection, delete, or_, select, text

from storage.schema import memos

_INSERT = "INSERT INTO memos VALUES (:key, :value, :expires_at) ON CONFLICT (key) DO"
_PUT = text(f"{_INSERT} UPDATE SET value = excluded.value, expires_at = excluded.expires_at")
_LOCK = text(f"{_INSERT} UPDATE SET key = excluded.key RETURNING value, expires_at")
_OFFER = text(f"{_INSERT} NOTHING")
_CLAIM = text(f"{_INSERT} UPDATE SET expires_at = excluded.expires_at WHERE memos.expires_at <= :now RETURNING 1")


def get(db: Connection, key: str, now: float) -> bytes | None:
    unexpired = or_(memos.c.expires_at.is_(None), memos.c.expires_at > now)
    found: bytes | None = db.scalar(select(memos.c.value).where(memos.c.key == key, unexpired))
    return found


def lock(db: Connection, key: str, now: float) -> bytes | None:
    """Do as `get` does, and make anyone else who locks this key wait until the transaction ends."""
    row = db.execute(_LOCK, {"key": key, "value": b"", "expires_at": now}).one()
    return bytes(row.value) if row.expires_at is None or row.expires_at > now else None


def put(db: Connection, key: str, value: bytes, expires_at: float | None) -> None:
    db.execute(_PUT, {"key": key, "value": value, "expires_at": expires_at})


def first(db: Connection, key: str, value: bytes) -> bytes:
    """Offer a value, and return the one that was offered first for this key."""
    db.execute(_OFFER, {"key": key, "value": value, "expires_at": None})
    return get(db, key, 0) or value


def claim(db: Connection, key: str, now: float, expires_at: float | None) -> bool:
    """Claim a key. It returns True for one caller alone, in any process, until the claim expires."""
    return db.execute(_CLAIM, {"key": key, "value": b"", "now": now, "expires_at": expires_at}).first() is not None


def take(db: Connection, key: str, now: float) -> bytes | None:
    """Remove and return a value, so that one caller alone gets it."""
    row = db.execute(delete(memos).where(memos.c.key == key).returning(memos.c.value, memos.c.expires_at)).first()
    return row.value if row and (row.expires_at is None or row.expires_at > now) else None
