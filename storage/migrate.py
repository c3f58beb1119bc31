"""Bringing a database's tables up to date."""

from contextlib import suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import Connection, exc, text

from storage.database import REVISIONS, Database, Misconfigured, Outdated, Unavailable, cause_of
from storage.locks import FileLock

_WAIT_SECONDS = 120


def migrate(database: Database, *, serving: bool = False) -> None:
    """Bring the tables up to date, in one transaction. Safe to run from several processes at once.

    A SQLite file that a bot is running on is left alone, unless the caller is that bot and says so with `serving`.
    """
    lock = database.file and FileLock(database.file, "migrating")
    if lock and not lock.acquire(_WAIT_SECONDS):
        raise Unavailable("another process has been migrating it for two minutes")
    try:
        if database.read(_is_current):
            return
        if database.file and not serving:
            _check_unused(database.file)
        database.write(_upgrade, alone=True)
        if database.file:
            with suppress(Unavailable):  # it needs disk space for a copy
                database.read(_vacuum)
    except exc.DatabaseError as error:
        raise Misconfigured(cause_of(error)) from None
    finally:
        if lock:
            lock.release()


def _is_current(connection: Connection) -> bool:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in REVISIONS:
        raise Outdated
    return revision == REVISIONS[-1]


def _check_unused(file: Path) -> None:
    lock = FileLock(file, "serving")
    if not lock.acquire(wait=0):
        raise Misconfigured("an older Streetjack is running on it, so stop that one first")
    lock.release()


def _upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
    command.upgrade(_config(connection), "head")


def _vacuum(connection: Connection) -> None:
    """Rebuild the file, since earlier releases left erased rows in its free pages."""
    connection.exec_driver_sql("VACUUM")
    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _config(connection: Connection) -> Config:
    # A connection, since Alembic's config chokes on a % in a URL.
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "storage:migrations")
    return config
