"""Signing what the bot hands out, so that it can know it again without storing it."""

import hmac
import secrets

from sqlalchemy import Connection

from storage import memos


def key_for(db: Connection, purpose: str) -> bytes:
    """Return the key for this purpose. The first caller makes it, and every copy of the bot then shares it."""
    return memos.first(db, purpose, secrets.token_bytes(32))


def existing_key(db: Connection, purpose: str) -> bytes | None:
    """Return the key without writing, or None if nothing has been signed for this purpose."""
    return memos.get(db, purpose, 0)


def signature(key: bytes, body: bytes, size: int) -> bytes:
    return hmac.digest(key, body, "sha256")[:size]
