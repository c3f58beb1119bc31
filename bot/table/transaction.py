"""The unit of work: one transaction's tables, and the events that it emits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from msgspec.json import encode
from sqlalchemy import Connection

from bot.support.clock import Reading, SteadyClock
from bot.support.foreground import ForegroundGate
from bot.table.config import Config
from bot.table.events import Event
from bot.table.model import Phase, Setup, Table
from storage import tables
from storage.database import Database
from storage.outbox import Entry, Priority

T = TypeVar("T", bound=Table)
R = TypeVar("R")
TableReader = Callable[[str], Table]
Listener = Callable[["UnitOfWork", Event], None]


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
    def __init__(
        self, db: Connection, time: Reading, config: Config, read_table: TableReader, on_event: Listener
    ) -> None:
        self.db, self.config, self._read_table, self._on_event = db, config, read_table, on_event
        self.now, self.calendar = time  # for durations; for dates and hours of the day
        self.after = AfterCommit()
        self.tables: dict[int, Table] = {}
        self._stored: dict[int, tables.TableRow] = {}
        self.outgoing: dict[tuple[int, str], Entry] = {}  # by chat and key; `audience.outgoing` fills it

    def emit(self, event: Event) -> None:
        self._on_event(self, event)

    def table(self, table_id: int | None) -> Table | None:
        """Load a table and lock it until the transaction ends, when changes to it are saved."""
        if table_id is None:
            return None
        if table_id not in self.tables and (row := tables.lock(self.db, table_id)):
            self._stored[table_id] = row
            self.tables[table_id] = self._read_table(row.state)
        return self.tables.get(table_id)

    def peek(self, table_ids: Sequence[int]) -> list[Table]:
        """Load tables only to look at, with no lock and no saving, the newest first."""
        return [self._read_table(state) for state in tables.states(self.db, table_ids) if state]

    def tables_at(self, chat_id: int) -> list[Table]:
        """List a group's open tables as this transaction would leave them, the oldest first. It takes no lock."""
        found = {each.id: each for each in self.peek(tables.at_home(self.db, chat_id))} | self.tables
        rooms = (each for _, each in sorted(found.items()) if not each.parent and each.phase is not Phase.CLOSED)
        return [each for each in rooms if each.its_group == chat_id]

    def table_of(self, kind: type[T], table_id: int | None) -> T | None:
        table = self.table(table_id)
        return table if isinstance(table, kind) else None

    def new_table(self, kind: type[T], game: str, channel: str, setup: Setup, **fields: Any) -> T:
        code = self.config.new_code()
        while tables.by_code(self.db, code):
            code = self.config.new_code()
        table = kind(0, code, game, channel, self.now, self.now, setup, **fields)
        table.id = table_id = tables.create(self.db, code, table.group if table.is_room else None, table.parent)
        self._stored[table_id] = tables.TableRow("", 0)
        self.tables[table_id] = table
        return table

    def next_version(self, table: Table) -> int:
        return self._stored[table.id].version + 1

    def save(self, table: Table, due_at: float | None) -> None:
        state, stored = encode(table).decode(), self._stored[table.id]
        if state == stored.state:
            return
        row = tables.TableRow(state, stored.version + 1, _filing(table))
        tables.save(self.db, table.id, state, row.version, due_at)
        if row.filing and row.filing != stored.filing:
            tables.file_under(self.db, table.id, row.filing)
        self._stored[table.id] = row
        self.after.saved[table.id] = row.version, table
        if due_at is not None:
            self.after.alarms.append((table.id, row.version, due_at))

    def queues_of(self, player_id: int) -> list[Table]:
        """List the tables where a player waits for a seat. It takes no lock."""
        known_at = self.peek(tables.visited(self.db, player_id, only_open=True))
        return [each for each in known_at if player_id in each.queue]

    def room_of(self, table: Table) -> Table:
        return self.table(table.parent) or table

    def tables_of(self, room: Table) -> list[Table]:
        """Return the open tables that a room owns."""
        return [each for each in map(self.table, room.owned_tables) if each and each.phase is not Phase.CLOSED]

    def whole_room(self, room: Table) -> list[Table]:
        return [room, *self.tables_of(room)]


def _filing(table: Table) -> tables.Filing:
    if table.phase is Phase.CLOSED:
        return tables.Filing(None, None, table.crew.id, table.touched_at)
    chat_id, home_id = (table.group, table.its_group) if table.is_room else (None, None)
    return tables.Filing(chat_id, home_id, table.crew.id, None)


class Transactions:
    """Runs work on tables. The state, its clocks and the screens owed are committed together or not at all."""

    def __init__(
        self,
        database: Database,
        config: Config,
        read_table: TableReader,
        now: SteadyClock,
        on_event: Listener,
        before_commit: Callable[[UnitOfWork], None],
    ) -> None:
        self.database, self.config, self.now = database, config, now
        self._read_table, self._on_event, self._before_commit = read_table, on_event, before_commit
        self.gate = ForegroundGate()
        self.after_commit: list[Callable[[AfterCommit], None]] = []

    def run(self, job: Callable[[UnitOfWork], R], *, hasty: bool = False, synced: bool = True) -> R:
        def transaction(db: Connection) -> tuple[R, AfterCommit]:
            uow = self._begin(db)
            outcome = job(uow)
            self._before_commit(uow)
            return outcome, uow.after

        outcome, after = self.database.write(transaction, hasty=hasty, synced=synced)
        for listener in self.after_commit:
            listener(after)
        return outcome

    def look(self, job: Callable[[UnitOfWork], R]) -> R:
        """Run a job that only reads. It waits for no writer."""
        return self.database.read(lambda db: job(self._begin(db)))

    def run_in_background(self, job: Callable[[UnitOfWork], R]) -> R:
        with self.gate.background():
            return self.run(job)

    def _begin(self, db: Connection) -> UnitOfWork:
        return UnitOfWork(db, self.now.read(), self.config, self._read_table, self._on_event)
