"""`streetjack backup`."""

import sqlite3
from pathlib import Path

from bot.settings import SetupError
from storage.backup import back_up
from storage.database import Database
from storage.files import ENDINGS

_PG_DUMP = '(umask 077 && pg_dump --format=custom "$DATABASE_URL" > new.dump) && mv new.dump backup.dump'
_HEADER = b"SQLite format 3\0"


def write(database: Database, target: Path) -> None:
    """Write a backup. It may replace an earlier backup, but no other file."""
    if not database.file:
        raise SetupError(f"This backs up SQLite. For PostgreSQL: {_PG_DUMP}")
    try:
        _check_target(target, database.file)
        back_up(database.file, target)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"No backup was written to {target}: {getattr(error, 'strerror', None) or error}.") from None


def _check_target(target: Path, live: Path) -> None:
    if str(target.resolve()) in (f"{live.resolve()}{ending}" for ending in ENDINGS):
        raise SetupError(f"{target} is the database itself: give the backup another name.")
    if not target.exists():
        return
    with target.open("rb") as file:
        if file.read(len(_HEADER)) not in (_HEADER, b""):
            raise SetupError(f"{target} exists and is not a backup: give the backup another name.")
