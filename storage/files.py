"""Keeping a SQLite database's files private, and free of what has been erased."""

import os
import sqlite3
import stat
from contextlib import suppress
from pathlib import Path

ENDINGS = ("", "-wal", "-shm", "-journal", ".serving", ".migrating")
BUSY_SECONDS = 10


def create_private(file: Path) -> None:
    """Create `file` for its owner alone, if it is missing. SQLite gives its `-wal` and `-shm` the same mode."""
    # Never open one that exists: closing it would drop this process's locks on it. SQLite reports any other error.
    with suppress(OSError):
        os.close(os.open(file.resolve(), os.O_CREAT | os.O_EXCL, 0o600))


def make_private(database: Path) -> None:
    """Create the database's file if it is missing, and shut other users out of it and the files beside it."""
    create_private(database)
    for file in exposed(database):
        with suppress(OSError):  # another user's file, or a disk with no permissions: `doctor` names it
            file.chmod(file.stat().st_mode & stat.S_IRWXU)


def exposed(database: Path) -> list[Path]:
    """List the database's files that other users may open."""
    found = []
    for file in (Path(f"{database.resolve()}{ending}") for ending in ENDINGS):
        with suppress(OSError):
            if os.name == "posix" and file.is_file() and file.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
                found.append(file)
    return found


def empty_wal(connection: sqlite3.Connection) -> bool:
    """Empty the `-wal` file, which holds old copies of pages. Returns False at once if a reader is in the way."""
    try:
        connection.execute("PRAGMA busy_timeout = 0")
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.Error:
        return False
    finally:
        connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
