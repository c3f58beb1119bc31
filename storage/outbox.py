"""What each chat is owed. A screen's row stays, to remember its message; a notice's goes once it is sent."""

from collections.abc import Collection, Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, func, select, text, update

from storage.chats import ChatRow
from storage.schema import chats, outbox, tables

GOODBYE = "goodbye"  # the key of the last notice to an erased player
MAX_NOTICES = 8  # waiting for one chat, results aside


class Kind(StrEnum):
    SCREEN = "screen"
    NOTICE = "notice"
    NEW_GROUP = "new group"


class Priority(IntEnum):
    RESULT = 0
    PROMPT = 1
    ANSWER = 2
    HAND = 3
    TALK = 4
    BOARD = 5
    WATCH = 6  # only ever an edit


class Owed(NamedTuple):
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


class Item(NamedTuple):
    id: int
    owed: Owed
    wanted: int
    shown: str | None
    chat: ChatRow
    table_state: str | None  # as of the same instant


_OWE = text("""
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
_TRIM = text(f"""
    DELETE FROM outbox WHERE id IN (
        SELECT id FROM outbox WHERE chat_id = :chat_id AND kind = '{Kind.NOTICE}' AND priority > {Priority.RESULT}
        ORDER BY id DESC LIMIT 1000 OFFSET {MAX_NOTICES})
""")
_IS_OWED = outbox.c.priority.is_not(None)
_WITH_CHAT = outbox.join(chats, chats.c.id == outbox.c.chat_id)
_WAITING = (
    select(outbox.c.id, outbox.c.priority, *chats.c["channel", "address", "is_group"])
    .select_from(_WITH_CHAT)
    .where(_IS_OWED, outbox.c.not_before <= bindparam("now"), chats.c.channel.in_(bindparam("channels")))
    .order_by(outbox.c.priority, outbox.c.queued_at, outbox.c.id)
    .limit(bindparam("limit"))
)
_THIS = outbox.c.id == bindparam("item_id")
_OWED_COLUMNS = [(outbox.c.fresh > outbox.c.sent) if name == "fresh" else outbox.c[name] for name in Owed._fields]
_ITEM = (
    select(outbox.c.wanted, outbox.c.shown, tables.c.state, *_OWED_COLUMNS, chats)
    .select_from(_WITH_CHAT.outerjoin(tables, tables.c.id == outbox.c.table_id))
    .where(_THIS, _IS_OWED)
)
_UNCHANGED = outbox.c.wanted == bindparam("version")
_MARK = (
    update(outbox)
    .where(_THIS)
    .values(
        sent=bindparam("version"), priority=case((_UNCHANGED, None), else_=outbox.c.priority), attempts=0, plain=False
    )
)
_DROP = delete(outbox).where(_THIS, _UNCHANGED)


def owe(db: Connection, owed: Iterable[Owed], now: float) -> None:
    in_lock_order = sorted(owed, key=lambda each: each.chat_id)
    if in_lock_order:
        rows = [each._asdict() | {"now": now, "fresh": int(each.fresh)} for each in in_lock_order]
        db.execute(_OWE, rows)
    for chat_id in {each.chat_id for each in in_lock_order if each.kind == Kind.NOTICE}:
        db.execute(_TRIM, {"chat_id": chat_id})


def waiting(db: Connection, channels: Collection[str], now: float, limit: int) -> list[Waiting]:
    """What may be sent now, the most urgent first."""
    return [Waiting(*row) for row in db.execute(_WAITING, {"now": now, "channels": list(channels), "limit": limit})]


def item(db: Connection, item_id: int) -> Item | None:
    row = db.execute(_ITEM, {"item_id": item_id}).first()
    if row is None:
        return None
    owed, chat = row[3 : -len(ChatRow._fields)], row[-len(ChatRow._fields) :]
    return Item(item_id, Owed._make(owed), row.wanted, row.shown, ChatRow._make(chat), row.state)


def done(db: Connection, sent: Item, shown: str | None) -> None:
    """This version is dealt with. One that was wanted since is still owed."""
    this = {"item_id": sent.id, "version": sent.wanted}
    if sent.owed.kind == Kind.SCREEN:
        db.execute(_MARK, this | {"shown": shown})
    else:
        db.execute(_DROP, this)


def postpone(db: Connection, item_id: int, **values: object) -> None:
    db.execute(update(outbox).where(_THIS), {"item_id": item_id, **values})


def forget_messages(db: Connection, chat_id: int) -> None:
    """The chat's message ids no longer hold."""
    db.execute(update(outbox).where(outbox.c.chat_id == chat_id).values(shown=None))


def depth(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(outbox).where(_IS_OWED)) or 0
