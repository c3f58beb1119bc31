"""The signed ticket in an invite to a table that isn't open yet. Issuing one stores nothing."""

import base64
import hmac
import re
import secrets
from typing import NamedTuple

from sqlalchemy import Connection

from bot.support import signing

# Spelt out, they come to 29 characters, and a button has space for 30.
_ID_BYTES, _TIME_BYTES, _SIGNATURE_BYTES = 5, 4, 9


class Ticket(NamedTuple):
    sender_id: int  # a player's, or a random negative number for someone who isn't stored
    issued_at: int


def signing_key(db: Connection) -> bytes:
    return signing.key_for(db, "ticket key")


def issue(key: bytes, player_id: int | None, now: float) -> str:
    sender_id = player_id or -1 - secrets.randbits(8 * _ID_BYTES - 1)
    body = sender_id.to_bytes(_ID_BYTES, signed=True) + int(now).to_bytes(_TIME_BYTES)
    return _signed(key, body)


def read(key: bytes, text: str) -> Ticket | None:
    """Read a ticket, or return None if it wasn't issued with this key."""
    if not re.fullmatch("[a-z2-7]{29}", text):
        return None
    body = base64.b32decode(f"{text}===", casefold=True)[:-_SIGNATURE_BYTES]
    if not hmac.compare_digest(text, _signed(key, body)):
        return None
    return Ticket(int.from_bytes(body[:_ID_BYTES], signed=True), int.from_bytes(body[_ID_BYTES:]))


def _signed(key: bytes, body: bytes) -> str:
    signature = signing.signature(key, body, _SIGNATURE_BYTES)
    return base64.b32encode(body + signature).decode().rstrip("=").lower()
