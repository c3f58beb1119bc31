"""The keys in shared links. A key names a round and is signed, so nothing is stored for it."""

import hmac
import re
from typing import NamedTuple

from bot.games.street.sharing.shared_round import SharedRound, shared_round
from bot.games.street.state import StreetTable
from bot.support import signing
from bot.table import archive
from bot.table.model import Table
from bot.table.transaction import UnitOfWork
from storage import rounds

_SECRET = "secret of shared links"
_SIGNATURE_BYTES = 12
_KEY = re.compile(r"(([0-9]{1,15})-([0-9]{1,9})-([0-9])-[a-z]{2,3})-([0-9a-f]{24})")


class Signer(NamedTuple):
    secret: bytes

    def key(self, table: Table, number: int, hand: int | None, locale: str) -> str:
        """Make the key to a round, with the hand of one seat or of none. The locale is for the link's preview."""
        named = f"{table.id}-{number}-{0 if hand is None else hand + 1}-{locale.partition('_')[0]}"
        return f"{named}-{self.signature(table, named)}"

    def signature(self, table: Table, named: str) -> str:
        # With the time, because SQLite may give a deleted table's id to a new one.
        return signing.signature(self.secret, f"{named} {table.opened_at}".encode(), _SIGNATURE_BYTES).hex()


def signer(uow: UnitOfWork) -> Signer:
    return Signer(signing.key_for(uow.db, _SECRET))


def opened_by(uow: UnitOfWork, key: str) -> SharedRound | None:
    """Return what a key shows now, or None if it was altered or its table is no longer stored."""
    if not (parts := _KEY.fullmatch(key)):
        return None
    named, table_id, number, hand, signature = parts.groups()
    secret, table = signing.existing_key(uow.db, _SECRET), next(iter(uow.peek([int(table_id)])), None)
    if not secret or not isinstance(table, StreetTable):
        return None
    if not hmac.compare_digest(signature, Signer(secret).signature(table, named)):
        return None
    record, seats = rounds.record(uow.db, table.id, int(number)), rounds.seats(uow.db, table.id, int(number))
    return shared_round(archive.with_members(uow, table, seats), record, seats, int(hand) - 1 if int(hand) else None)


def language_of(key: str) -> str:
    """Return the sharer's language, from a key that opens."""
    return key.split("-")[3]
