"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, create_engine, event, exc, make_url

T = TypeVar("T")

_ATTEMPTS = 4
_PASSING = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)


class Unavailable(Exception):
    """The database can't be used just now."""


class Contended(Exception):
    """Another transaction changed what this one had read. Running it again will see that."""


class Database:
    def __init__(self, url: str) -> None:
        try:
            address = make_url(url)
        except (exc.ArgumentError, ValueError):
            raise Unavailable("that is not a database URL") from None
        self.file = Path(address.database or "") if address.get_backend_name() == "sqlite" else None
        self._writer = threading.Lock()
        if self.file:
            self.engine = create_engine(
                address, hide_parameters=True, pool_size=8, max_overflow=32, connect_args={"timeout": 10}
            )
            event.listen(self.engine, "connect", _prepare_sqlite)
        else:
            self.engine = create_engine(
                address.set(drivername="postgresql+psycopg"),
                hide_parameters=True,
                pool_size=12,
                max_overflow=0,
                pool_timeout=10,
                connect_args={"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 15_000},
            )

    def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in one transaction, again from the start if it loses a race or its connection."""
        attempts = 0
        while True:
            attempts += 1
            try:
                with self._transaction() as connection:
                    return work(connection)
            except (exc.IntegrityError, Contended, *_PASSING) as error:
                if attempts < _ATTEMPTS and not isinstance(error, exc.TimeoutError):
                    continue
                if isinstance(error, exc.IntegrityError):
                    raise
                raise Unavailable(cause_of(error)) from None

    def read(self, query: Callable[[Connection], T]) -> T:
        try:
            with self.engine.connect() as connection:
                return query(connection)
        except _PASSING as error:
            raise Unavailable(cause_of(error)) from None

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        if not self.file:
            with self.engine.begin() as connection:
                yield connection
            return
        # SQLite ignores FOR UPDATE, so take its write lock up front. Waiting on a thread lock beats its sleep-and-poll.
        with self.engine.connect() as connection, self._writer, connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self.engine.dispose()


def cause_of(error: Exception) -> str:
    """The driver's first line, which unlike the rest quotes no statement or row."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0] or type(error).__name__


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = FAST"):
        connection.execute(f"PRAGMA {pragma}")
