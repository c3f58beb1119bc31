"""Small things kept by key."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from storage.prepared import Prepared

_GET = Prepared("SELECT value, expires_at FROM memos WHERE key = :key")
_TAKE = Prepared("DELETE FROM memos WHERE key = :key RETURNING value, expires_at")
_INSERT = "INSERT INTO memos VALUES (:key, :value, :expires_at) ON CONFLICT (key) DO"
_PUT = Prepared(f"{_INSERT} UPDATE SET value = excluded.value, expires_at = excluded.expires_at")
_LOCK = Prepared(f"{_INSERT} UPDATE SET key = excluded.key RETURNING value, expires_at")
_OFFER = Prepared(f"{_INSERT} NOTHING")
_CLAIM = Prepared(f"{_INSERT} UPDATE SET expires_at = excluded.expires_at WHERE memos.expires_at <= :now RETURNING 1")


def get(db: Connection, key: str, now: float) -> bytes | None:
    return _unexpired(_GET.first(db, key=key), now)


def lock(db: Connection, key: str, now: float) -> bytes | None:
    """Do as `get` does, and make anyone else who locks this key wait until the transaction ends."""
    return _unexpired(_LOCK.first(db, key=key, value=b"", expires_at=now), now)


def put(db: Connection, key: str, value: bytes, expires_at: float | None) -> None:
    _PUT.run(db, key=key, value=value, expires_at=expires_at)


def first(db: Connection, key: str, value: bytes) -> bytes:
    """Offer a value, and return the one that was offered first for this key."""
    _OFFER.run(db, key=key, value=value, expires_at=None)
    return get(db, key, 0) or value


def claim(db: Connection, key: str, now: float, expires_at: float | None) -> bool:
    """Claim a key. It returns True for one caller alone, in any process, until the claim expires."""
    return _CLAIM.first(db, key=key, value=b"", now=now, expires_at=expires_at) is not None


def take(db: Connection, key: str, now: float) -> bytes | None:
    """Remove and return a value, so that one caller alone gets it."""
    return _unexpired(_TAKE.first(db, key=key), now)


def _unexpired(row: Sequence[Any] | None, now: float) -> bytes | None:
    return bytes(row[0]) if row and (row[1] is None or row[1] > now) else None
