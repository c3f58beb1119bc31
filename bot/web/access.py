"""What a token opens."""

import hmac
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from bot.registry.games import read_table
from bot.support.i18n import closest_locale
from bot.table import tokens
from bot.table.model import Member, Phase, Table
from bot.table.tokens import Token
from bot.web.errors import ApiError, dead_link, removed
from storage import chats, tables
from storage.tables import FamilyRow

KEPT_AFTER_CLOSING = 3600  # so that an open page can say how it ended
_ROOM_STEP = 1_000_000  # a tournament's version counts for more than any of its tables' can


class Grant(NamedTuple):
    room: Table
    table: Table  # the one to show: the room, or one of a tournament's
    player: Member | None  # as the room knows them; None for a watcher
    member: Member | None  # their seat at the table on show; None if they are only watching it
    version: int
    under: tuple[Table, ...] = ()  # a tournament's open tables, when its bracket is on show

    @property
    def channel(self) -> str:
        return self.player.channel if self.player else self.room.channel

    def table_version(self, seen: int) -> int:
        """Return the table's own version, given a view's."""
        return seen % _ROOM_STEP if self.table.parent else seen


class RoomSnapshot:
    """A room and the tables under it, as of one instant. Each is parsed only if it is needed."""

    def __init__(self, room_id: int, rows: Iterable[FamilyRow]) -> None:
        self._room_id = room_id
        self._rows = {row.id: row for row in rows if row.state}
        self._parsed: dict[int, Table] = {}

    @property
    def changes(self) -> int:
        return sum(row.version for row in self._rows.values())

    @property
    def room(self) -> Table | None:
        return self._table(self._room_id) if self._room_id in self._rows else None

    def after(self, version: int, room: Table) -> "RoomSnapshot | None":
        """Return the snapshot after a commit, or None if it has to be read from the database."""
        if list(self._rows) != [room.id] or self._rows[room.id].version + 1 != version:
            return None
        snapshot = RoomSnapshot(room.id, [self._rows[room.id]._replace(version=version)])
        snapshot._parsed[room.id] = room
        return snapshot

    def grant(self, secret: str, code: str, now: float) -> Grant:
        """Return what a secret opens. `code` asks for one of the room's tables."""
        if (room := self.room) is None:
            raise dead_link()
        player = holder(room, secret, now)
        under = [row for row in self._rows.values() if row.id != room.id]
        if code and code != room.code:
            shown = next((row for row in under if row.code == code), None)
            if shown is None:
                raise ApiError(403, "That table is not in this room.")
        else:
            own = (row for row in under if row.is_open and player and self._table(row.id).seated(player.id))
            shown = None if code else next(own, None)
        version = self._rows[room.id].version
        if under:
            version = version * _ROOM_STEP + (shown.version if shown else sum(row.version for row in under))
        if shown:
            table = self._table(shown.id)
            return Grant(room, table, player, table.seated(player.id) if player else None, version)
        return Grant(room, room, player, player, version, tuple(self._table(row.id) for row in under if row.is_open))

    def _table(self, table_id: int) -> Table:
        if table_id not in self._parsed:
            self._parsed[table_id] = read_table(self._rows[table_id].state)
        return self._parsed[table_id]


def bearer(header: str) -> Token:
    scheme, _, text = header.partition(" ")
    if scheme.lower() != "bearer" or not text:
        raise ApiError(401, "Send the link's token as Authorization: Bearer TOKEN.")
    if token := tokens.read(text.strip()):
        return token
    raise dead_link()


def holder(room: Table, secret: str, now: float) -> Member | None:
    """Return the member whose secret this is, or None if it is the watch link's."""
    expired = room.phase is Phase.CLOSED and now - room.touched_at > KEPT_AFTER_CLOSING
    if not expired:
        if hmac.compare_digest(room.watch_secret, secret):
            return None
        for member in room.members:
            if member.is_human and hmac.compare_digest(member.secret, secret):
                if not member.gone:
                    return member
                if room.is_kicked(member):
                    raise removed()  # only to the holder of their secret, so a forger learns nothing
    raise dead_link()


def is_invite(room: Table, secret: str) -> bool:
    return bool(room.invite_secret) and hmac.compare_digest(room.invite_secret, secret)


def look(db: Connection, token: Token, code: str, now: float) -> Grant:
    return RoomSnapshot(token.room_id, tables.family(db, token.room_id)).grant(token.secret, code, now)


def preferred_locale(accept_language: str) -> str | None:
    return closest_locale(*parse_accept_header(accept_language, LanguageAccept).values())


def locale_of(db: Connection, grant: Grant, browser_locale: str | None = None) -> str:
    """Return a player's own locale. A watcher gets their browser's, or else the group's, or else the host's."""
    room = grant.room
    if browser_locale and not grant.player:
        return browser_locale
    reader = grant.player.id if grant.player else room.its_group or room.host or room.crew.id or room.members[0].id
    return chats.locale_of(db, reader)
