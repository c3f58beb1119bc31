"""What each chat is owed. A screen's row stays, to remember its message; a notice's goes once it is sent."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, StrEnum
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, literal, select, update

from storage.chats import ChatRow
from storage.prepared import Prepared
from storage.schema import chats, outbox, tables

GOODBYE = "goodbye"  # the key of the last notice to an erased player
NIGHT = "night "  # begins the key of a notice to a night's guest
OVERVIEW = "overview"  # the key of the one screen that a group's several tables share
MAX_NOTICES = 8  # waiting for one chat, results aside
_IDS_STEP = 20


class Kind(StrEnum):
    SCREEN = "screen"
    NOTICE = "notice"
    NEW_GROUP = "new group"
    BULLETIN = "bulletin"  # drawn when it is sent, like a screen, and then gone, like a notice
    GROUP_HAND = "group hand"  # a screen in a group, for the one reader that its body names


class Priority(IntEnum):
    RESULT = 0
    HAND_ON_TURN = 0  # in a group, before the board that calls its player and starts their clock
    PROMPT = 1
    ANSWER = 2
    HAND = 3
    TALK = 4
    BOARD = 5
    WATCH = 6  # only ever an edit


LEAST_URGENT = Priority.ANSWER  # of what somebody is waiting for


class Entry(NamedTuple):
    chat_id: int
    key: str
    kind: str
    priority: int
    body: str = "{}"
    table_id: int | None = None
    fresh: bool = False
    expires_at: float | None = None
    not_before: float = 0
    attempts: int = 0
    plain: bool = False


class Waiting(NamedTuple):
    id: int
    priority: int
    channel: str
    address: str
    is_group: bool

    @property
    def chat(self) -> tuple[str, str]:
        return self.channel, self.address

    @property
    def urgent(self) -> bool:
        return self.priority <= LEAST_URGENT


class Item(NamedTuple):
    id: int
    entry: Entry
    wanted: int
    shown: str | None
    chat: ChatRow
    table_state: str | None  # as of the same instant

    @property
    def waiting(self) -> Waiting:
        return Waiting(self.id, self.entry.priority, self.chat.channel, self.chat.address, self.chat.is_group)


_ENQUEUE = Prepared("""
    INSERT INTO outbox (chat_id, key, kind, table_id, body, priority, wanted, fresh, queued_at, not_before, expires_at,
                        attempts, plain)
    VALUES (:chat_id, :key, :kind, :table_id, :body, :priority, 1, :fresh, :now, :not_before, :expires_at,
            :attempts, :plain)
    ON CONFLICT (chat_id, key) DO UPDATE SET
        body = excluded.body,
        expires_at = excluded.expires_at,
        wanted = outbox.wanted + 1,
        fresh = CASE WHEN excluded.fresh > 0 THEN outbox.wanted + 1 ELSE outbox.fresh END,
        priority = CASE WHEN outbox.priority < excluded.priority THEN outbox.priority ELSE excluded.priority END,
        queued_at = CASE WHEN outbox.priority IS NULL THEN excluded.queued_at ELSE outbox.queued_at END,
        not_before = CASE WHEN outbox.priority IS NULL THEN excluded.not_before ELSE outbox.not_before END,
        attempts = CASE WHEN outbox.priority IS NULL THEN excluded.attempts ELSE outbox.attempts END,
        plain = outbox.plain OR excluded.plain
""")
_TRIM = Prepared(f"""
    DELETE FROM outbox WHERE id IN (
        SELECT id FROM outbox WHERE chat_id = :chat_id AND kind = '{Kind.NOTICE}' AND priority > {Priority.RESULT}
        ORDER BY id DESC LIMIT 1000 OFFSET {MAX_NOTICES})
""")
_IS_QUEUED = outbox.c.priority.is_not(None)
_WITH_CHAT = outbox.join(chats, chats.c.id == outbox.c.chat_id)
_THIS = outbox.c.id == bindparam("item_id")
_ENTRY_COLUMNS = [(outbox.c.fresh > outbox.c.sent) if name == "fresh" else outbox.c[name] for name in Entry._fields]
_ITEMS = (
    select(outbox.c.id, outbox.c.wanted, outbox.c.shown, tables.c.state, *_ENTRY_COLUMNS, chats)
    .select_from(_WITH_CHAT.outerjoin(tables, tables.c.id == outbox.c.table_id))
    .where(_IS_QUEUED)
)
_ITEM = Prepared(_ITEMS.where(_THIS))
_WAITING = (
    select(outbox.c.id, outbox.c.priority, *chats.c["channel", "address", "is_group"])
    .select_from(_WITH_CHAT)
    .where(_IS_QUEUED)
)
_MARK = Prepared("""
    UPDATE outbox SET sent = :version, shown = :shown, attempts = 0, plain = false,
        priority = CASE WHEN wanted = :version THEN NULL ELSE priority END
    WHERE id = :item_id
""")
_DROP = Prepared("DELETE FROM outbox WHERE id = :item_id AND wanted = :version")


def enqueue(db: Connection, entries: Iterable[Entry], now: float) -> None:
    """Queue entries, of which no two may have the same chat and key."""
    in_lock_order = sorted(entries, key=lambda each: each.chat_id)
    _ENQUEUE.run_many(db, [each._asdict() | _as_stored(each) | {"now": now} for each in in_lock_order])
    with_notices = {each.chat_id for each in in_lock_order if each.kind == Kind.NOTICE}
    _TRIM.run_many(db, [{"chat_id": chat_id} for chat_id in with_notices])


def _as_stored(entry: Entry) -> dict[str, object]:
    return {"kind": str(entry.kind), "priority": int(entry.priority), "fresh": int(entry.fresh)}


def first(db: Connection, channels: tuple[str, ...], now: float, skip: Iterable[int], limit: int) -> list[Item]:
    """List what may be sent now, the most urgent first."""
    ids = _numbered(skip)
    return [_item(row) for row in _sendable(channels, tuple(ids), limit, whole=True).run(db, now=now, **ids)]


def waiting(db: Connection, channels: tuple[str, ...], now: float, skip: Iterable[int], limit: int) -> list[Waiting]:
    """Do as `first` does, but load only enough of each item to choose by."""
    ids = _numbered(skip)
    return [Waiting(*row) for row in _sendable(channels, tuple(ids), limit, whole=False).run(db, now=now, **ids)]


def _numbered(ids: Iterable[int]) -> dict[str, int]:
    """Name ids as parameters. They are padded with 0, which is no row's, so that few statements are needed."""
    given = list(ids)
    return {f"skip_{at}": each for at, each in enumerate(given + [0] * (_IDS_STEP - len(given) % _IDS_STEP))}


@lru_cache(maxsize=64)
def _sendable(channels: tuple[str, ...], skipped: tuple[str, ...], limit: int, *, whole: bool) -> Prepared:
    query = (_ITEMS if whole else _WAITING).where(
        outbox.c.not_before <= bindparam("now"),
        outbox.c.id.not_in([bindparam(name) for name in skipped]),
        chats.c.channel.in_([literal(name) for name in channels]),
    )
    return Prepared(query.order_by(*outbox.c["priority", "queued_at", "id"]).limit(limit))


def item(db: Connection, item_id: int) -> Item | None:
    row = _ITEM.first(db, item_id=item_id)
    return None if row is None else _item(row)


def _item(row: Sequence[Any]) -> Item:
    item_id, wanted, shown, state, *rest = row
    entry, chat = rest[: len(Entry._fields)], rest[len(Entry._fields) :]
    return Item(item_id, Entry._make(entry), wanted, shown, ChatRow._make(chat), state)


def done(db: Connection, sent: Item, shown: str | None) -> None:
    """Mark this version as dealt with. One that was wanted since is still owed."""
    all_done(db, [(sent, shown)])


def all_done(db: Connection, sent: Iterable[tuple[Item, str | None]]) -> None:
    """Do as `done` does for several items, each with the message that now shows it."""
    # Runs of one kind go together, which keeps the order that the rows are locked in.
    for stays, alike in groupby(sent, lambda each: each[0].entry.kind in (Kind.SCREEN, Kind.GROUP_HAND)):
        rows = [{"item_id": each.id, "version": each.wanted, "shown": shown} for each, shown in alike]
        (_MARK if stays else _DROP).run_many(db, rows)


def postpone(db: Connection, item_id: int, **values: object) -> None:
    db.execute(update(outbox).where(_THIS), {"item_id": item_id, **values})


def screen_versions(db: Connection, chat_id: int, table_id: int) -> tuple[int, int]:
    """Return the latest version of a table's screen in a chat that was wanted, and the latest that was sent."""
    this = (outbox.c.chat_id == chat_id, outbox.c.table_id == table_id, outbox.c.kind == Kind.SCREEN)
    wanted, sent = db.execute(select(outbox.c.wanted, outbox.c.sent).where(*this)).first() or (0, 0)
    return wanted, sent


def is_owed(db: Connection, chat_id: int) -> bool:
    owed = select(outbox.c.id).where(outbox.c.chat_id == chat_id, outbox.c.priority.is_not(None))
    return db.scalar(owed.limit(1)) is not None


def tables_shown(db: Connection, chat_id: int) -> list[int]:
    query = select(outbox.c.table_id).where(outbox.c.chat_id == chat_id, outbox.c.kind == Kind.SCREEN)
    return [each for each in db.scalars(query) if each]


def drop_owed(db: Connection, chat_id: int) -> None:
    db.execute(delete(outbox).where(outbox.c.chat_id == chat_id, _IS_QUEUED))


def forget_messages(db: Connection, chat_id: int) -> None:
    """Forget a chat's message ids, which no longer hold."""
    db.execute(update(outbox).where(outbox.c.chat_id == chat_id).values(shown=None))


def depth(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(outbox).where(_IS_QUEUED)) or 0
