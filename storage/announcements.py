"""The announcement that is going out, and who has yet to be sent it. There is one at a time."""

import json
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, and_, bindparam, case, delete, exists, func, insert, select, update

from storage import memos
from storage.schema import announcements, bans, chats, erasures, outbox, players, seats

KEY = "announcement"  # of its words among the memos, and of its notices in the outbox
BATCH = 500  # readers are queued this many at a time, since queueing them all would hold up every move
_RESTS = f"{KEY} readers"
_ANY_DUE = select(
    exists().where(announcements.c.channel.in_(bindparam("channels")), announcements.c.due_at <= bindparam("now"))
)


class Reader(NamedTuple):
    id: int
    table_id: int | None  # where they sit


class _Rest(NamedTuple):
    """The readers of a channel who have yet to be queued."""

    after_id: int
    readers: int  # at most
    due_at: float  # of the first
    every: float


def _readers(now: float) -> Select[Any]:
    erased = select(erasures.c.player_id)
    banned = select(players.c.id).where(players.c.person_id.in_(select(bans.c.person_id)))
    is_open = (chats.c.open_until > now, ~chats.c.is_group)
    return select(chats.c.id).where(*is_open, chats.c.id.not_in(erased), chats.c.id.not_in(banned))


def count_readers(db: Connection, channels: Collection[str], now: float) -> dict[str, int]:
    """Count, by channel, the players who can be written to and are not banned."""
    counts = [func.count(case((chats.c.channel == each, 1))) for each in channels]  # grouping would sort them all
    found = db.execute(_readers(now).with_only_columns(*counts)).one()
    return {channel: count for channel, count in zip(channels, found, strict=True) if count}


def begin(db: Connection, words: str, expires_at: float) -> None:
    db.execute(delete(announcements))
    memos.take(db, _RESTS, 0)
    memos.put(db, KEY, words.encode(), expires_at)


def add_readers(db: Connection, channel: str, most: int, now: float, every: float) -> int:
    """Begin to queue a channel's readers, one falling due `every` so many seconds, and return how many there are."""
    return _queue_batch(db, channel, _Rest(0, most, now, every), now)


def top_up(db: Connection, channel: str, now: float) -> None:
    """Queue a channel's next readers if few are queued. The caller holds the lock."""
    if (rest := _rests(db, now).get(channel)) and _queued(db, channel) < BATCH:
        _queue_batch(db, channel, rest, now)


def _queue_batch(db: Connection, channel: str, rest: _Rest, now: float) -> int:
    """Queue the first of these readers and remember the others. Return how many they are in all."""
    readers = _readers(now).where(chats.c.channel == channel, chats.c.id > rest.after_id).order_by(chats.c.id)
    ids = db.scalars(readers.limit(min(rest.readers, BATCH))).all()
    due = [
        {"player_id": each, "channel": channel, "due_at": rest.due_at + at * rest.every} for at, each in enumerate(ids)
    ]
    if due:
        db.execute(insert(announcements), due)
    rests, others = _rests(db, now), rest.readers - BATCH if len(ids) == BATCH else 0
    rests.pop(channel, None)
    if others:
        rests[channel] = _Rest(ids[-1], others, rest.due_at + BATCH * rest.every, rest.every)
    memos.put(db, _RESTS, json.dumps(rests).encode(), None)
    return len(ids) + others


def _rests(db: Connection, now: float) -> dict[str, _Rest]:
    return {channel: _Rest(*each) for channel, each in json.loads(memos.get(db, _RESTS, now) or "{}").items()}


def _queued(db: Connection, channel: str) -> int:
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
    queued = db.scalar(select(func.count()).select_from(announcements)) or 0
    return queued + sum(each.readers for each in _rests(db, now).values()) if words(db, now) else 0


def end(db: Connection) -> None:
    db.execute(delete(announcements))
    db.execute(delete(outbox).where(outbox.c.priority.is_not(None), outbox.c.key == KEY))
    memos.take(db, KEY, 0)
    memos.take(db, _RESTS, 0)


def lock(db: Connection) -> None:
    """Lock announcements until the transaction ends, so that one writer at a time begins, feeds or ends one."""
    memos.put(db, f"{KEY} lock", b"", None)
