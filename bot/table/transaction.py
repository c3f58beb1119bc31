"""The unit of work: one transaction's tables, and the messages that it queues."""

import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Connection

from bot.audience import questions
from bot.commands import Command
from bot.messages import Message
from bot.support.clock import Reading
from bot.support.text import length, render
from bot.table.config import Config
from bot.table.model import Member, Phase, Setup, Table
from bot.ui import buttons
from bot.ui.drafts import Draft
from bot.ui.parts import pages
from storage import chats, outbox, tables
from storage.outbox import Entry, Kind, Priority

T = TypeVar("T", bound=Table)
MESSAGE = TypeAdapter(Message)
EDIT = "edit "  # a notice whose key is this and a message's id replaces that message
NOTICE_SECONDS = 600
RESULT_SECONDS = 86_400
SLOW_BOARD_SECONDS = 45


class Decline(Exception):
    """The command can't be carried out. Raising this undoes the transaction and sends the answer."""

    def __init__(self, answer: Draft, *, secret: bool = False, aloud: bool = False, wrong_code: bool = False) -> None:
        super().__init__()
        self.answer = answer
        self.secret = secret  # it says something of the player's hand, so it never goes to a group
        self.aloud = aloud  # the whole chat needs it, so a toast won't do
        self.wrong_code = wrong_code
        self.command: Command | None = None  # what the line was understood as


@dataclass(frozen=True, slots=True)
class AiJob:
    """Thinking to do in another process once the transaction is over, and what to do with the outcome."""

    about: str  # the position, so that it is not thought about twice at once
    think: Callable[[], Any]
    act: Callable[["UnitOfWork", Any], None]
    fallback: Callable[[], Any] | None = None  # a cheap outcome, worked out in this process if `think` is late


@dataclass(slots=True)
class AfterCommit:
    """What the rest of the bot should know once the transaction is committed."""

    alarms: list[tuple[int, int, float]] = field(default_factory=list)  # table, version, due time
    ai_jobs: list[AiJob] = field(default_factory=list)
    queued: Priority | None = None  # the most urgent
    moves: int = 0
    saved: dict[int, tuple[int, Table]] = field(default_factory=dict)  # by id, each with its new version


class UnitOfWork:
    def __init__(self, db: Connection, time: Reading, config: Config, documents: TypeAdapter[Table]) -> None:
        self.db, self.config, self._documents = db, config, documents
        self.now, self.calendar = time  # for durations; for dates and hours of the day
        self.after = AfterCommit()
        self.tables: dict[int, Table] = {}
        self._stored: dict[int, tables.TableRow] = {}
        self._queued: dict[tuple[int, str], Entry] = {}

    def table(self, table_id: int | None) -> Table | None:
        """Locked until the transaction ends. Changes to it are saved then."""
        if table_id is None:
            return None
        if table_id not in self.tables and (row := tables.lock(self.db, table_id)):
            self._stored[table_id] = row
            self.tables[table_id] = self._documents.validate_json(row.state)
        return self.tables.get(table_id)

    def peek(self, table_ids: Sequence[int]) -> list[Table]:
        """To look at, with no lock and no saving. The newest first."""
        return [self._documents.validate_json(state) for state in tables.states(self.db, table_ids) if state]

    def tables_at(self, chat_id: int) -> list[Table]:
        """A group's open tables as this transaction would leave them, the oldest first. It takes no lock."""
        found = {each.id: each for each in self.peek(tables.at_home(self.db, chat_id))} | self.tables
        rooms = (each for _, each in sorted(found.items()) if not each.parent and each.phase is not Phase.CLOSED)
        return [each for each in rooms if each.its_group == chat_id]

    def table_of(self, kind: type[T], table_id: int | None) -> T | None:
        table = self.table(table_id)
        return table if isinstance(table, kind) else None

    def new_table(
        self, kind: type[T], game: str, channel: str, setup: Setup, group: int | None, parent: int | None = None
    ) -> T:
        code = self.config.new_code()
        while tables.by_code(self.db, code):
            code = self.config.new_code()
        table_id = tables.create(self.db, code, None if parent else group, parent)
        table = kind(table_id, code, game, channel, self.now, self.now, setup, group=group, parent=parent)
        self._stored[table_id] = tables.TableRow("", 0)
        self.tables[table_id] = table
        return table

    def next_version(self, table: Table) -> int:
        return self._stored[table.id].version + 1

    def next_screen_version(self, table: Table) -> int:
        """Of its board."""
        return outbox.screen_versions(self.db, table.group or 0, table.id)[0] + 1

    def save(self, table: Table, due_at: float | None) -> None:
        state, stored = self._documents.dump_json(table).decode(), self._stored[table.id]
        if state == stored.state:
            return
        closed, row = table.phase is Phase.CLOSED, tables.TableRow(state, stored.version + 1)
        tables.save(
            self.db,
            table.id,
            row,
            due_at=due_at,
            chat_id=None if closed or table.parent else table.group,
            home_id=None if closed or table.parent else table.its_group,
            crew_id=table.crew,
            closed_at=table.touched_at if closed else None,
        )
        self._stored[table.id] = row
        self.after.saved[table.id] = row.version, table
        if due_at is not None:
            self.after.alarms.append((table.id, row.version, due_at))

    def show(self, table: Table, chat_id: int, priority: Priority, *, fresh: bool = False, page: int = 1) -> None:
        """Queue a chat's screen: as an edit where that can be done, unless it has to be `fresh`.

        Someone on the page gets only what they asked for in the chat. Someone who plays in the group gets their hand
        there, and their private chat only keeps up.
        """
        member = table.member(chat_id)
        if priority is not Priority.ANSWER and member.is_on_page(self.now):
            return
        if member.group_hand and priority > Priority.ANSWER:
            self.show_in_group(table, member, priority, fresh=fresh)
            if table.is_called_in_group(member):
                priority, fresh = Priority.WATCH, False
            if not member.reachable:
                return
        self.show_anyway(table, chat_id, priority, fresh=fresh, page=page)

    def show_anyway(
        self, table: Table, chat_id: int, priority: Priority, *, fresh: bool = False, page: int = 1
    ) -> None:
        body = json.dumps({"page": page})
        self._merge(Entry(chat_id, f"table {table.id}", Kind.SCREEN, priority, body, table.id, fresh))

    def show_in_group(self, table: Table, member: Member, priority: Priority, *, fresh: bool = False) -> None:
        """Queue a member's hand inside the group, if they have asked for it there."""
        if table.group and member.group_hand:
            key, body = f"hand {table.id} {member.id}", json.dumps({"reader": member.id})
            self._merge(Entry(table.group, key, Kind.GROUP_HAND, priority, body, table.id, fresh))

    def drop_group_hand(self, table: Table, member: Member) -> None:
        self.show_in_group(table, member, Priority.WATCH)  # which removes it
        member.group_hand = None

    def tell_in_group(self, table: Table, member: Member, draft: Draft) -> None:
        """Above their hand there."""
        member.told = table.next_number(), render(draft.worded(chats.locale_of(self.db, member.id)).text)
        self.show_in_group(table, member, Priority.HAND, fresh=True)

    def _merge(self, entry: Entry) -> None:
        if earlier := self._queued.get((entry.chat_id, entry.key)):
            entry = entry._replace(priority=min(entry.priority, earlier.priority), fresh=entry.fresh or earlier.fresh)
        self.enqueue(entry)

    def show_board(self, table: Table, *, fresh: bool = False) -> None:
        """Where the board can't be edited, only a fresh one is sent. It slows down while nobody plays from it."""
        traits = self.config.traits_of(table.channel)
        if not table.group or not (fresh or traits.live):
            return
        if table.all_on_page(self.now):
            if traits.paid or (not fresh and self.now - table.board_at < SLOW_BOARD_SECONDS):
                return
            table.board_at = self.now
        self.show(table, table.group, Priority.BOARD, fresh=fresh)

    def show_overview(self, chat_id: int, priority: Priority, *, fresh: bool = False) -> None:
        self._merge(Entry(chat_id, outbox.OVERVIEW, Kind.SCREEN, priority, fresh=fresh))

    def update_screen(self, table: Table, member: Member) -> None:
        """Bring a member's screen up to date if they have one and that is free."""
        if member.is_human and member.can_get_cards and self.config.traits_of(member.channel).live:
            self.show(table, member.id, Priority.WATCH)

    def refresh(self, table: Table) -> None:
        self.show_board(table)
        for member in table.watchers:
            self.update_screen(table, member)

    def queues_of(self, player_id: int) -> list[Table]:
        """The tables where they wait for a seat. It takes no lock."""
        known_at = self.peek(tables.visited(self.db, player_id, only_open=True))
        return [each for each in known_at if player_id in each.queue]

    def notify(
        self, chat_id: int, channel: str, draft: Draft | Message, priority: Priority = Priority.ANSWER, key: str = ""
    ) -> None:
        """A notice with the `key` of one that is still waiting takes its place."""
        message = draft.worded(chats.locale_of(self.db, chat_id)) if isinstance(draft, Draft) else draft
        if isinstance(draft, Draft):
            questions.note(self.db, chat_id, draft, message, self.now)
        traits = self.config.traits_of(channel)
        limit = traits.max_text_with_buttons if message.buttons else traits.max_text
        *leading, last = _split(message.text, traits.max_text, limit)
        expires_at = self.now + (RESULT_SECONDS if priority is Priority.RESULT else NOTICE_SECONDS)
        for part in [*map(Message, leading), replace(message, text=last)]:
            body = MESSAGE.dump_json(part).decode()
            own_key = key if key and not leading else secrets.token_hex(8)
            self.enqueue(Entry(chat_id, own_key, Kind.NOTICE, priority, body, expires_at=expires_at))

    def notify_member(
        self, member: Member, draft: Draft, priority: Priority = Priority.ANSWER, *, even_on_page: bool = False
    ) -> None:
        if even_on_page or not member.is_on_page(self.now):
            if member.is_human and member.reachable:
                self.notify(member.id, member.channel, self._with_way_back(member, draft), priority)
            elif member.group_hand and priority is Priority.ANSWER:
                self.tell_in_group(self._table_with(member), member, draft)
        elif priority is Priority.ANSWER:  # news and results are in the view already
            table = self._table_with(member)
            member.told = table.next_number(), render(draft.worded(chats.locale_of(self.db, member.id)).text)

    def _with_way_back(self, member: Member, draft: Draft) -> Draft:
        """So that it is on the newest message of whoever sits out."""
        for table in self.tables.values():
            if table.awaits_word_from(member) and table.find(member.id) is member:
                return draft.offering(partial(buttons.way_back, table, member))
        return draft

    def _table_with(self, member: Member) -> Table:
        return next(each for each in self.tables.values() if each.find(member.id) is member)

    def enqueue(self, entry: Entry) -> None:
        self._queued[entry.chat_id, entry.key] = entry

    @property
    def queued(self) -> list[Entry]:
        return list(self._queued.values())

    def take_back(self, entry: Entry) -> None:
        del self._queued[entry.chat_id, entry.key]

    def withhold(self, chat_id: int) -> None:
        """Take back what this has queued for a chat."""
        self._queued = {key: entry for key, entry in self._queued.items() if entry.chat_id != chat_id}

    def has_queued(self, chat_id: int) -> bool:
        """Whether the chat will see something come of this."""
        at_once = (entry for entry in self._queued.values() if entry.kind != Kind.BULLETIN)
        return any(entry.chat_id == chat_id and entry.priority < Priority.WATCH for entry in at_once)

    def flush(self) -> None:
        outbox.enqueue(self.db, self._queued.values(), self.now)
        self.after.queued = min((Priority(entry.priority) for entry in self._queued.values()), default=None)


def _split(text: str, limit: int, last_limit: int) -> list[str]:
    """Into as few parts as can be, since each may be paid for. The last has less room, for the buttons."""
    if length(text) <= last_limit:
        return [text]
    lines = text.split("\n")
    in_last = pages(reversed(lines), last_limit)[0].count("\n") + 1
    return [*filter(None, pages(lines[:-in_last], limit)), "\n".join(lines[-in_last:]).strip("\n")]
