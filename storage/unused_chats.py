"""Crews that nobody is in and groups that the bot has left. Each is marked when found, and deleted if it stays so.

A crew's id is a chat's, so one mark does for both.
"""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, exists, or_, select, text

from storage import schema as s
from storage.erasures import IS_NOT_THE_NEWEST_CHAT

_MARK = text("INSERT INTO unused_chats VALUES (:chat_id, :now) ON CONFLICT DO NOTHING")
_chat = s.chats.c
_HAS_A_CREW = exists().where(s.crews.alias("its_crew").c.id == _chat.crew_id)
_OF_A_CREW = (s.crew_members, s.nights, s.crew_bans, s.crew_log, s.results)
_IS_IN_USE = or_(
    *(exists().where(table.c.crew_id == _chat.crew_id) for table in _OF_A_CREW),
    exists().where(s.titles.c.crew_id == _chat.crew_id, s.titles.c.player_id.is_not(None)),
    *(exists().where(s.tables.c[name] == _chat.id) for name in ("crew_id", "home_id", "chat_id")),
)
_IS_GROUP_OR_CREW = _chat.is_group | (_chat.channel == "")  # a crew with no group has a chat on no channel
_IS_UNUSED = _IS_GROUP_OR_CREW & ~_IS_IN_USE & (_HAS_A_CREW | (_chat.open_until == 0))


def unmarked(db: Connection) -> list[int]:
    """List the unused chats that have no mark yet."""
    is_marked = exists().where(s.unused_chats.c.chat_id == _chat.id)
    return list(db.scalars(select(_chat.id).where(_IS_UNUSED, ~is_marked)))


def mark(db: Connection, chat_ids: Sequence[int], now: float) -> None:
    db.execute(_MARK, [{"chat_id": each, "now": now} for each in chat_ids])


def is_stale_mark() -> ColumnElement[bool]:
    """Make the condition that a mark's chat is gone, or is in use again."""
    return ~exists().where(_chat.id == s.unused_chats.c.chat_id, _IS_UNUSED)


def is_abandoned_crew(since: float) -> ColumnElement[bool]:
    """Make the condition that a crew has no members, and all of its chats have been unused since this time."""
    has_members = exists().where(s.crew_members.c.crew_id == s.crews.c.id)
    return ~has_members & ~exists().where(_chat.crew_id == s.crews.c.id, ~_is_unused_since(since))


def is_abandoned_chat(since: float) -> ColumnElement[bool]:
    """Make the condition that a chat has been unused since this time, has no crew, and can't be written to."""
    return _is_unused_since(since) & ~_HAS_A_CREW & IS_NOT_THE_NEWEST_CHAT


def _is_unused_since(since: float) -> ColumnElement[bool]:
    return exists().where(s.unused_chats.c.chat_id == _chat.id, s.unused_chats.c.since < since) & _IS_UNUSED
