"""Which of a driver's errors are the database's condition, and which are the program's bugs."""

import re
import sqlite3

from sqlalchemy import exc

_READ_ONLY = "25006"
# psycopg files these with the bugs: read-only, dropped for idling, rights withdrawn, tables away in a restore, damage.
_CONDITIONS = (_READ_ONLY, "25P03", "42501", "42P01", "XX001", "XX002")
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SQLITE_MAY_PASS = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_POSTGRES_MAY_PASS = ("08", "25", "40", "53", "55", "57", "58")
# A failure to connect has no SQLSTATE. One in other words, or another language, is waited out.
_REFUSED = re.compile(
    "authentication failed|no password supplied|does not exist|no such (database|user)|pg_hba|permission denied for|"
    "not permitted to log in|invalid .*(option|value)|not support SSL|certificate|pooling mode"
)


def is_condition(error: Exception) -> bool:
    """Say whether an error is the database's condition, so that whatever hit it must be tried again later."""
    return (
        isinstance(error, (exc.OperationalError, exc.InterfaceError, exc.TimeoutError))
        or getattr(error, "connection_invalidated", False)
        or _sqlstate(error) in _CONDITIONS
        or _sqlite_code(error) in _SQLITE_DAMAGE
    )


def is_read_only(error: BaseException) -> bool:
    return _sqlstate(error) == _READ_ONLY or _sqlite_code(error) == sqlite3.SQLITE_READONLY


def needs_operator(error: Exception) -> bool:
    """Say whether waiting would be of no use."""
    if code := _sqlite_code(error):
        return code not in _SQLITE_MAY_PASS
    state = _sqlstate(error)
    return bool(_REFUSED.search(str(_original(error))) or (state and not state.startswith(_POSTGRES_MAY_PASS)))


def _original(error: BaseException) -> object:
    return getattr(error, "orig", None) or error


def _sqlstate(error: BaseException) -> str:
    return getattr(_original(error), "sqlstate", None) or ""


def _sqlite_code(error: BaseException) -> int:
    return getattr(_original(error), "sqlite_errorcode", 0) & 0xFF  # the rest says which kind
