"""Locks between processes. The system lets go of them when their holder dies."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, exc, text

from storage import files
from storage.database import FROZEN_AFTER_SECONDS, Database, unavailable

LEADER_KEY = 0x5354_0002
_NOTIFY_CHANNEL = "streetjack_outbox"


class FileLock:
    """An empty SQLite file held exclusively, which works on every system that SQLite does."""

    def __init__(self, beside: Path, purpose: str) -> None:
        self._path = Path(f"{beside.resolve()}.{purpose}")
        self._held: sqlite3.Connection | None = None

    def acquire(self, wait: float) -> bool:
        if self._held:
            return True
        files.create_private(self._path)
        try:
            connection = sqlite3.connect(self._path, timeout=wait, isolation_level=None, check_same_thread=False)
        except sqlite3.OperationalError as error:
            raise unavailable(error) from None
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            connection.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise unavailable(error) from None
            return False
        self._held = connection
        return True

    def release(self) -> None:
        if self._held:
            self._held.close()
            self._held = None


class LeaderLock:
    """The lock held by the one process that polls, sends and sweeps. Call `hold` every second or so."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: Connection | None = None
        self._held = False

    def hold(self) -> bool:
        """Take the lock if it is free, or confirm that it is still ours."""
        if self._database.file:
            return True  # a SQLite file serves one process, which `FileLock` sees to
        try:
            connection = self._connection or self._connect()
            if connection.scalar(text("SHOW transaction_read_only")) == "on":
                self.release()  # after a failover, the lock that counts is on another server
            elif not self._held and connection.scalar(text(f"SELECT pg_try_advisory_lock({LEADER_KEY})")):
                connection.execute(text(f"LISTEN {_NOTIFY_CHANNEL}"))
                self._held = True
        except exc.SQLAlchemyError:
            self.release()
        return self._held

    def notify(self) -> None:
        """Tell the holder that there is something to send. If that is lost, it looks soon anyway."""
        if self._connection is not None:
            try:
                self._connection.exec_driver_sql(f"NOTIFY {_NOTIFY_CHANNEL}")
            except exc.SQLAlchemyError:
                self.release()

    def wait_for_notify(self, within: float) -> bool:
        """As the holder, wait that many seconds for another process to `notify`."""
        if self._connection is None:
            time.sleep(within)
            return False
        try:
            return bool(list(self._connection.connection.notifies(timeout=within, stop_after=1)))
        except self._connection.dialect.loaded_dbapi.Error:
            time.sleep(within)  # the next `hold` finds the lock lost
            return False

    def _connect(self) -> Connection:
        self._connection = connection = self._database.engine.connect()
        # A leader whose machine froze or vanished never closes its socket. PostgreSQL 14 and later can drop it.
        with suppress(exc.ProgrammingError):
            connection.execute(text(f"SET idle_session_timeout = '{FROZEN_AFTER_SECONDS}s'"))
        return connection

    def release(self) -> None:
        self._held = False
        if self._connection is not None:
            self._connection.invalidate()
            self._connection.close()
            self._connection = None
