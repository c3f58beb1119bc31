"""A copy of a SQLite database, taken while it is in use."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path


def back_up(source: Path, target: Path) -> None:
    """Copy the database to a private `target`, whole or not at all. Raise `OSError` or `sqlite3.Error` on failure."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        partial = Path(folder, target.name)
        partial.touch(0o600)
        with closing(sqlite3.connect(source, timeout=10)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that it stays one file when it is read
            if (verdict := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(f"the database is damaged: {verdict.splitlines()[-1]}")
        partial.replace(target)
