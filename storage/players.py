"""Players, the platform ids that they are known by, and erasing them."""

import hmac
import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Select, and_, bindparam, delete, func, insert, select, update

from storage import bans as ban_rows
from storage import chats as chat_rows
from storage import erasures, memos
from storage.prepared import Prepared
from storage.schema import (
    bans,
    careers,
    chats,
    crew_bans,
    crew_members,
    guests,
    identities,
    night_guests,
    outbox,
    phone_links,
    players,
    reports,
    results,
    seats,
    solo_records,
    tables,
    titles,
    tombstones,
)

GUESTS = "guests"  # the channel of those who have no chat


class Player(NamedTuple):
    id: int
    name: str
    chose_name: bool
    person_id: int
    preferences: str
    channel: str
    address: str
    open_until: float
    pictures: bool
    table_id: int | None  # where they sit
    parent_id: int | None  # that table's tournament
    locale: str = "en"
    banned: bool = False

    @property
    def is_guest(self) -> bool:
        return self.channel == GUESTS


class Tombstone(NamedTuple):
    person_id: int
    chips: int
    topped_up_on: int


_PLAYERS = (
    select(
        *players.c["id", "name", "chose_name", "person_id", "preferences"],
        *chats.c["channel", "address", "open_until", "pictures"],
        seats.c.table_id,
        tables.c.parent_id,
        chats.c.locale,
        bans.c.person_id.is_not(None),
    )
    .select_from(identities)
    .join(players, players.c.id == identities.c.player_id)
    .join(chats, chats.c.id == players.c.id)
    .outerjoin(seats, and_(seats.c.player_id == players.c.id, seats.c.seated))
    .outerjoin(tables, tables.c.id == seats.c.table_id)
    .outerjoin(bans, bans.c.person_id == players.c.person_id)
)
_FIND = Prepared(
    _PLAYERS.where(identities.c.channel == bindparam("channel"), identities.c.user_id == bindparam("user_id"))
)
_GET = Prepared(_PLAYERS.where(players.c.id == bindparam("player_id")))


def find(db: Connection, channel: str, user_id: str) -> Player | None:
    row = _FIND.first(db, channel=channel, user_id=user_id)
    return None if row is None else Player(*row)


def get(db: Connection, player_id: int) -> Player | None:
    """Load a player, or return None once they are erased."""
    row = _GET.first(db, player_id=player_id)
    return None if row is None else Player(*row)


def create(
    db: Connection, channel: str, address: str, name: str, person_id: int | None, topped_up_on: int, locale: str = "en"
) -> Player:
    chat = chat_rows.create(db, channel, address, "", is_group=False, open_until=0, locale=locale)
    values = {"id": chat.id, "name": name, "chose_name": False, "person_id": person_id or chat.id, "preferences": "{}"}
    db.execute(insert(players), values | {"chips": 0, "topped_up_on": topped_up_on})
    banned = person_id is not None and ban_rows.holds(db, person_id)
    return Player(
        chat.id,
        name,
        False,
        person_id or chat.id,
        "{}",
        channel,
        address,
        0,
        True,
        None,
        None,
        locale=locale,
        banned=banned,
    )


def link(db: Connection, player: Player, user_id: str, *, taken: bool) -> None:
    if taken:
        db.execute(delete(identities).where(identities.c.channel == player.channel, identities.c.user_id == user_id))
    db.execute(insert(identities), {"channel": player.channel, "user_id": user_id, "player_id": player.id})


def user_ids(db: Connection, player_id: int) -> list[str]:
    return list(db.scalars(select(identities.c.user_id).where(identities.c.player_id == player_id)))


def person_id_of(db: Connection, player_id: int) -> int:
    return int(db.execute(select(players.c.person_id).where(players.c.id == player_id)).scalar_one())


def reachable(db: Connection, channels: Collection[str], ids: Collection[str], now: float) -> list[tuple[int, str]]:
    """List the player id and channel of each of these people who can be written to."""
    query = (
        select(chats.c.id, chats.c.channel)
        .join(identities, identities.c.player_id == chats.c.id)
        .where(identities.c.channel.in_(channels), identities.c.user_id.in_(ids), chats.c.open_until > now)
    )
    return [(row.id, row.channel) for row in db.execute(query.distinct().order_by(chats.c.id))]


def change(db: Connection, player_id: int, **values: object) -> None:
    db.execute(update(players).where(players.c.id == player_id), values)


def erase(db: Connection, player: Player, now: float) -> None:
    """Leave a nameless row for the ledger to point at, and tombstones."""
    left = Tombstone._make(db.execute(select(*players.c[Tombstone._fields]).where(players.c.id == player.id)).one())
    # A guest can't come back as themselves, so theirs only serves to end a ban in time.
    needs_tombstones = not player.is_guest or _is_banned_anywhere(db, player.person_id)
    for digest in _digests(db, player.channel, user_ids(db, player.id)) if needs_tombstones else ():
        db.execute(delete(tombstones).where(tombstones.c.digest == digest))
        db.execute(insert(tombstones), {**left._asdict(), "digest": digest, "buried_at": now})
    about_them = (identities, guests, phone_links, careers, results, reports, seats, solo_records)
    for table in (*about_them, crew_members, night_guests):
        db.execute(delete(table).where(table.c.player_id == player.id))
    db.execute(update(titles).where(titles.c.player_id == player.id).values(player_id=None))
    db.execute(delete(outbox).where(outbox.c.chat_id == player.id))
    change(db, player.id, name="", chose_name=False, preferences="{}")
    erasures.note(db, player.id, now)


def _is_banned_anywhere(db: Connection, person_id: int) -> bool:
    return any(db.scalar(select(func.count()).where(each.c.person_id == person_id)) for each in (bans, crew_bans))


def tombstone(db: Connection, channel: str, ids: Sequence[str]) -> Tombstone | None:
    query = select(*tombstones.c["person_id", "chips", "topped_up_on"]).order_by(tombstones.c.buried_at.desc())
    row = db.execute(query.where(tombstones.c.digest.in_(_digests(db, channel, ids)))).first()
    if row is None:
        return None
    found = Tombstone._make(row)
    # A pot may have paid them since they were erased.
    balance = select(players.c.chips).where(players.c.id == _newest(found.person_id).scalar_subquery())
    return found._replace(chips=db.execute(balance).scalar_one())


def successor(db: Connection, player_id: int) -> int:
    """Return who holds a player's chips now: themselves, unless they were erased and came back as someone new."""
    name, person_id = db.execute(select(players.c.name, players.c.person_id).where(players.c.id == player_id)).one()
    return player_id if name else int(db.execute(_newest(person_id)).scalar_one())


def _newest(person_id: int) -> Select[int]:
    return select(func.max(players.c.id)).where(players.c.person_id == person_id).correlate(None)


def _digests(db: Connection, channel: str, ids: Sequence[str]) -> list[str]:
    key = memos.first(db, "tombstone key", secrets.token_bytes(32))
    return [hmac.new(key, f"{channel}:{user_id}".encode(), "sha256").hexdigest() for user_id in ids]
