"""Who a guest is: a random key in a cookie, of which only a hash is stored."""

import secrets
from hashlib import sha256

from bot.account import people
from bot.messages import Sender
from bot.table.transaction import UnitOfWork
from storage import players
from storage.players import GUESTS, Player


def user_id(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def find(uow: UnitOfWork, key: str) -> Player | None:
    return players.find(uow.db, GUESTS, user_id(key)) if key else None


def enrol(uow: UnitOfWork, name: str, locale: str | None) -> tuple[Player, str]:
    """Store a new guest, and return them with their key. The server picks it, so that nobody can plant one."""
    key = secrets.token_urlsafe(32)
    return people.identify(uow, GUESTS, Sender((user_id(key),), name, "", language=locale or ""), in_private=False), key
