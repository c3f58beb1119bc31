"""Databases that answer, but on which the bot would go wrong."""

import sqlite3

from sqlalchemy import Connection, false, inspect, update

from storage.database import Database, Misconfigured
from storage.schema import heartbeats

OLDEST_SQLITE = (3, 35)  # for RETURNING


def check(database: Database) -> None:
    """Raise `Misconfigured`, with the cause, if the bot would go wrong on this database."""
    if database.file:
        check_sqlite(database)
    else:
        _check_postgres(database)


def check_sqlite(database: Database) -> None:
    if database.file and sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Misconfigured(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Streetjack needs 3.35 or newer, or PostgreSQL"
        )


def _check_postgres(database: Database) -> None:
    encoding = database.read(lambda db: db.exec_driver_sql("SHOW server_encoding").scalar())
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise Misconfigured(f"its encoding is {encoding}, which has no suit signs, so create it again as UTF8")
    if database.read(lambda one: database.read(lambda other: _share_sessions(one, other))):
        raise Misconfigured(
            "it is behind a pooler in transaction mode, where two copies would both send, so use the pooler's session "
            "mode or the database's own address"
        )


def _share_sessions(one: Connection, other: Connection) -> bool:
    """Detect a pooler, behind which two clients don't each keep a session of their own."""
    seen = {
        (db, db.exec_driver_sql("SELECT pg_backend_pid()").scalar())
        for db in (one, one, other, other, one, other, other, one)
    }
    return len(seen) != 2 or len({session for _, session in seen}) != 2


def exists(database: Database) -> bool:
    """Say whether a bot has used the database. Asking creates nothing."""
    if database.file and not database.file.exists():
        return False
    return database.read(lambda db: inspect(db).has_table("alembic_version"))


def try_writing(database: Database) -> None:
    """Raise `Unavailable` if the database is read-only. It changes nothing."""
    database.write(lambda db: db.execute(update(heartbeats).where(false()).values(beat_at=0)))
