"""Who a guest is: a random key in a cookie, of which only a hash is stored. Each of their phones has its own."""

import secrets
from hashlib import sha256

from bot.account import people
from bot.crews import phones
from bot.messages import Sender
from bot.support.i18n import N_
from bot.table import tokens
from bot.table.model import Phase, Table
from bot.table.placeholders import NAMELESS
from bot.table.transaction import UnitOfWork
from bot.web.errors import ApiError
from storage import guests, phone_links, players
from storage.players import GUESTS, Player

DEAD_LINK = N_("That link has been used, or is too old. Ask for a new one.")


def user_id(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def find(uow: UnitOfWork, key: str) -> Player | None:
    return players.find(uow.db, GUESTS, user_id(key)) if key else None


def token_at(room: Table | None, player: Player) -> str | None:
    """Return the token of a guest's own page, if they have a seat in this room and it is open."""
    if room and room.phase is not Phase.CLOSED and (member := room.seated(player.id)):
        return tokens.spell(room, member.secret)
    return None


def enrol(uow: UnitOfWork, name: str, locale: str | None) -> tuple[Player, str]:
    """Store a new guest, and return them with their key. The server picks it, so that nobody can plant one."""
    key = _new_key()
    player = people.identify(uow, GUESTS, Sender((user_id(key),), name, "", language=locale or ""), in_private=False)
    guests.add(uow.db, player.id, uow.calendar)
    return player, key


def redeem(uow: UnitOfWork, secret: str, old_key: str, locale: str | None) -> tuple[Player, str]:
    """Spend a phone link, and return its guest with a new key."""
    if (link := phone_links.take(uow.db, secret, uow.now)) is None:
        raise ApiError(404, DEAD_LINK)
    if link.player_id is None:
        player = find(uow, old_key) or enrol(uow, NAMELESS, locale)[0]
        guests.make_owner(uow.db, player.id)
        _sign_out(uow, player)  # whoever else had a key to this guest must not become an owner too
    elif found := players.get(uow.db, link.player_id):
        player = found
    else:
        raise ApiError(404, DEAD_LINK)
    if link.crew_id and link.organiser_id:
        phones.check(uow, link.crew_id, link.organiser_id, player.id)
        _sign_out(uow, player)
    key = _new_key()
    players.link(uow.db, player, user_id(key), taken=False)
    return player, key


def _sign_out(uow: UnitOfWork, player: Player) -> None:
    guests.drop_keys(uow.db, player.id)
    phone_links.drop(uow.db, player.id)
    room = uow.table(player.parent_id or player.table_id)
    if room and (member := room.seated(player.id)):
        tokens.renew(uow, room, member)


def _new_key() -> str:
    return secrets.token_urlsafe(32)
