"""The announcement that is going out, and who has yet to be sent it. There is one at a time."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Double,
    Select,
    and_,
    bindparam,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    update,
)

from storage import memos
from storage.schema import announcements, bans, chats, outbox, players, seats

KEY = "announcement"  # of its words among the memos, and of its notices in the outbox
_ANY_DUE = select(
    exists().where(announcements.c.channel.in_(bindparam("channels")), announcements.c.due_at <= bindparam("now"))
)


class Reader(NamedTuple):
    id: int
    table_id: int | None  # where they sit


def _readers(now: float) -> Select[Any]:
    banned = exists().where(bans.c.person_id == players.c.person_id)
    found = select(chats.c.id).join(players, players.c.id == chats.c.id)
    return found.where(chats.c.open_until > now, players.c.name != "", ~banned)


def count_readers(db: Connection, channels: Collection[str], now: float) -> dict[str, int]:
    """Count, by channel, the players who can be written to and are not banned."""
    query = _readers(now).with_only_columns(chats.c.channel, func.count()).where(chats.c.channel.in_(channels))
    return {row[0]: row[1] for row in db.execute(query.group_by(chats.c.channel))}


def begin(db: Connection, words: str, expires_at: float) -> None:
    db.execute(delete(announcements))
    memos.put(db, KEY, words.encode(), expires_at)


def add_readers(db: Connection, channel: str, most: int, now: float, every: float) -> int:
    """Queue a channel's readers, one falling due `every` so many seconds, and return how many there are."""
    due_at = literal(now, Double) + (func.row_number().over(order_by=chats.c.id) - 1) * literal(every, Double)
    readers = _readers(now).add_columns(chats.c.channel, due_at).where(chats.c.channel == channel)
    db.execute(insert(announcements).from_select(list(announcements.c), readers.order_by(chats.c.id).limit(most)))
    return db.scalar(select(func.count()).where(announcements.c.channel == channel)) or 0


def words(db: Connection, now: float) -> str | None:
    found = memos.get(db, KEY, now)
    return None if found is None else found.decode()


def any_due(db: Connection, channels: Collection[str], now: float) -> bool:
    return bool(db.scalar(_ANY_DUE, {"channels": list(channels), "now": now}))


def due(db: Connection, channel: str, now: float, limit: int) -> list[Reader]:
    query = (
        select(announcements.c.player_id, seats.c.table_id)
        .outerjoin(seats, and_(seats.c.player_id == announcements.c.player_id, seats.c.seated))
        .where(announcements.c.channel == channel, announcements.c.due_at <= now)
    )
    return [Reader(*row) for row in db.execute(query.order_by(announcements.c.due_at).limit(limit))]


def put_off(db: Connection, player_id: int, until: float) -> None:
    db.execute(update(announcements).where(announcements.c.player_id == player_id).values(due_at=until))


def take(db: Connection, player_id: int, now: float) -> bool:
    """Claim a reader for this caller alone, and say whether they should be sent the announcement."""
    taken = db.execute(delete(announcements).where(announcements.c.player_id == player_id)).rowcount
    return bool(taken and db.scalar(_readers(now).where(chats.c.id == player_id)))


def in_outbox(db: Connection, channel: str) -> int:
    queued = select(func.count()).select_from(outbox).join(chats, chats.c.id == outbox.c.chat_id)
    return db.scalar(queued.where(outbox.c.priority.is_not(None), outbox.c.key == KEY, chats.c.channel == channel)) or 0


def left(db: Connection, now: float) -> int:
    """Count the readers who are still waiting."""
    return (db.scalar(select(func.count()).select_from(announcements)) or 0) if words(db, now) else 0


def end(db: Connection) -> None:
    db.execute(delete(announcements))
    db.execute(delete(outbox).where(outbox.c.priority.is_not(None), outbox.c.key == KEY))
    memos.take(db, KEY, 0)


def lock(db: Connection) -> None:
    """Lock announcements until the transaction ends, so that two owners can't begin one at once."""
    memos.put(db, f"{KEY} lock", b"", None)
