"""Connections and transactions, alike on SQLite and PostgreSQL."""

import pkgutil
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from sqlalchemy import Connection, create_engine, event, exc, inspect, make_url
from sqlalchemy.engine import ExceptionContext

from storage import errors, files
from storage.migrations import versions
from storage.prepared import driver_cursor

T = TypeVar("T")

FROZEN_AFTER_SECONDS = 6  # PostgreSQL then drops a silent connection that holds a lock
REVISIONS = sorted(each.name[1:5] for each in pkgutil.iter_modules(versions.__path__))  # v0007_crews is 0007
_MIGRATION_KEY = 0x5354_0001
_ATTEMPTS = 4
_BRIEFLY = 0.05  # seconds
_POSTGRES_WRITERS = 4
_READ_REVISION = "SELECT version_num FROM alembic_version"
_ERASED = "erased"


class Unavailable(Exception):
    """The database can't be used just now."""


class Misconfigured(Unavailable):
    """The database can't be used until the operator does something."""


class Outdated(Misconfigured):
    """A newer release has migrated the database, and this one would drop what it doesn't know of."""

    def __init__(self) -> None:
        super().__init__("a newer Streetjack wrote it, so upgrade this one")


class Contended(Exception):
    """Another transaction changed what this one had read. Running it again will see that."""


class Database:
    """A pool of connections. Both drivers autocommit, so a read is one statement and a write begins a transaction."""

    def __init__(self, url: str, pool_size: int = 12) -> None:
        try:
            address = make_url(url)
        except (exc.ArgumentError, ValueError):
            raise Misconfigured("that is not a database URL") from None
        self.file = Path(address.database or "") if address.get_backend_name() == "sqlite" else None
        self.writers = 1 if self.file else _POSTGRES_WRITERS  # how many are worth running at once
        self.refused_writes = 0
        self.outdated = False  # whether a write has raised `Outdated`
        self._has_revision = False
        self._wal_holds_erased = True  # the last process may have died before it could empty the file
        self._writing = threading.Lock()
        self._writer: Connection | None = None
        if file := self.file:
            self.engine = create_engine(
                address,
                hide_parameters=True,
                pool_size=8,
                max_overflow=32,
                pool_use_lifo=True,
                connect_args={"timeout": files.BUSY_SECONDS},
            )
            event.listen(self.engine, "do_connect", lambda *_: files.make_private(file))
            event.listen(self.engine, "connect", _prepare_sqlite)
        else:
            self.engine = create_engine(
                address.set(drivername="postgresql+psycopg"),
                hide_parameters=True,
                pool_size=pool_size,
                max_overflow=0,
                pool_timeout=10,
                pool_use_lifo=True,
                connect_args={
                    "autocommit": True,
                    "connect_timeout": 5,
                    "keepalives_idle": 10,
                    "tcp_user_timeout": 15_000,
                },
            )
            event.listen(self.engine, "connect", _prepare_postgres)
        event.listen(self.engine, "handle_error", _reconnect_if_read_only)

    def write(
        self, work: Callable[[Connection], T], *, hasty: bool = False, alone: bool = False, synced: bool = True
    ) -> T:
        """Run `work` in one transaction, again from the start if it loses a race or its connection.

        A hasty one is tried once, and on PostgreSQL gives up on a lock after 50 ms. It is as durable as any other.
        One that runs `alone`, as a migration does, waits for all other writes and holds up new ones.
        On SQLite, one that isn't `synced` outlives the process, but a power cut undoes it until a later one is.
        Raises `Outdated`, before `work` begins, if the database is newer than this code.
        """
        attempts = 0
        while True:
            attempts += 1
            try:
                with self._on_sqlite(synced) if self.file else self._on_postgres(hasty, alone) as connection:
                    return work(connection)
            except (exc.SQLAlchemyError, Contended) as error:
                if not (errors.is_condition(error) or isinstance(error, (exc.IntegrityError, Contended))):
                    raise
                if attempts < _ATTEMPTS and not hasty and not isinstance(error, exc.TimeoutError):
                    continue
                if isinstance(error, exc.IntegrityError):
                    raise
                self.refused_writes += not hasty
                raise unavailable(error) from None

    def read(self, query: Callable[[Connection], T]) -> T:
        try:
            with self.engine.connect() as connection:
                return query(connection)
        except exc.SQLAlchemyError as error:
            if not errors.is_condition(error):
                raise
            raise unavailable(error) from None

    def outside_writes(self) -> Hashable | None:
        """Return a value that changes whenever another process commits, or None if there is no quick way to tell."""
        if not self._writing.acquire(timeout=_BRIEFLY):
            return None
        try:
            if self._writer is None or self._writer.invalidated:
                return None
            with driver_cursor(self._writer) as cursor:
                return cursor.connection, cursor.execute("PRAGMA data_version").fetchone()
        except exc.SQLAlchemyError as error:
            raise unavailable(error) from None
        finally:
            self._writing.release()

    @contextmanager
    def _on_postgres(self, hasty: bool, alone: bool) -> Iterator[Connection]:
        begin = "BEGIN ISOLATION LEVEL READ COMMITTED"  # so that the revision is read as it is after the wait
        if hasty:
            begin += "; SET LOCAL lock_timeout = '50ms'"
        lock = "pg_advisory_xact_lock" if alone else "pg_advisory_xact_lock_shared"
        begin += f"; SELECT {lock}({_MIGRATION_KEY})"
        with self.engine.begin() as connection:
            with driver_cursor(connection) as cursor:
                if self._has_revision:  # then one round trip does it all
                    self._check_revision(cursor.execute(f"{begin}; {_READ_REVISION}").set_result(-1))
                else:
                    cursor.execute(begin)
                    self._read_revision(connection, cursor)
            yield connection

    @contextmanager
    def _on_sqlite(self, synced: bool) -> Iterator[Connection]:
        # Waiting on a thread lock beats SQLite's sleep-and-poll, and a sole writer's cache never goes stale.
        with self._writing:
            connection = self._writer = self._writer or self.engine.connect()
            with connection.begin():
                with driver_cursor(connection) as cursor:
                    cursor.execute("PRAGMA synchronous = FULL" if synced else "PRAGMA synchronous = NORMAL")
                    cursor.execute("BEGIN IMMEDIATE")  # SQLite ignores FOR UPDATE
                    self._read_revision(connection, cursor)
                yield connection
            if connection.info.pop(_ERASED, False) or self._wal_holds_erased:
                driver = cast(sqlite3.Connection, connection.connection.driver_connection)
                self._wal_holds_erased = not files.empty_wal(driver)

    def _read_revision(self, connection: Connection, cursor: Any) -> None:
        self._has_revision = self._has_revision or inspect(connection).has_table("alembic_version")
        if self._has_revision:
            self._check_revision(cursor.execute(_READ_REVISION))

    def _check_revision(self, rows: Iterable[tuple[str]]) -> None:
        """Raise `Outdated` on a revision that this code lacks. The transaction must already shut migrations out."""
        if any(revision not in REVISIONS for (revision,) in rows):
            self.outdated = True
            raise Outdated

    def close(self) -> None:
        with self._writing:
            if self._writer:
                self._writer.close()
                self._writer = None
        self.engine.dispose()


def note_erasure(connection: Connection) -> None:
    """Have SQLite's files cleared of what this transaction erases, once it has committed."""
    connection.info[_ERASED] = True


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """Drop a connection that found the database read-only, or it would stay so after the trouble has passed."""
    if context.connection is not None and errors.is_read_only(context.original_exception):
        context.is_disconnect = True


def unavailable(error: Exception) -> Unavailable:
    return (Misconfigured if errors.needs_operator(error) else Unavailable)(cause_of(error))


def cause_of(error: Exception) -> str:
    """Return the driver's first line, which unlike the rest quotes no statement or row."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0] or type(error).__name__


def _prepare_postgres(connection: Any, _: object) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{FROZEN_AFTER_SECONDS}s'")
    connection.execute("SET streetjack.checks_revision = on")  # a trigger refuses releases that don't


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
    # A checkpoint takes as long as several commits. By default, one chat move in 50 would wait for one.
    connection.execute("PRAGMA wal_autocheckpoint = 4000")
