"""Statements that run on every move. SQLAlchemy compiles them once, and the driver runs them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Boolean, ClauseElement, Connection, Select, text
from sqlalchemy.dialects import postgresql, sqlite

_DIALECTS = {"sqlite": sqlite.dialect(paramstyle="named"), "postgresql": postgresql.psycopg.dialect()}  # type: ignore[no-untyped-call]


class _Compiled(NamedTuple):
    sql: str
    constants: dict[str, Any]
    flags: list[int]  # the columns that are true or false, which SQLite gives as numbers


class Prepared:
    """A statement that skips `Connection.execute`, which costs ten times what SQLite does for a look-up by key.

    Its values and columns must be numbers, texts, bytes or flags, and it can't take a list. It fires no events.
    """

    def __init__(self, statement: ClauseElement | str) -> None:
        self._statement = text(statement) if isinstance(statement, str) else statement
        self._compiled = cache(self._compile)

    def _compile(self, dialect: str) -> _Compiled:
        compiled = self._statement.compile(dialect=_DIALECTS[dialect])
        columns = self._statement.selected_columns if isinstance(self._statement, Select) else ()
        constants = {key: value for key, value in (compiled.params or {}).items() if value is not None}
        return _Compiled(
            str(compiled), constants, [i for i, each in enumerate(columns) if isinstance(each.type, Boolean)]
        )

    def run(self, db: Connection, /, **values: object) -> Sequence[Sequence[Any]]:
        """Run it, and return its rows, if it has any."""
        sql, constants, flags = self._compiled(db.dialect.name)
        with driver_cursor(db) as cursor:
            cursor.execute(sql, constants | values)
            rows: list[Any] = cursor.fetchall() if cursor.description else []
        if flags:
            rows = [list(row) for row in rows]
            for row in rows:
                for column in flags:
                    row[column] = row[column] if row[column] is None else bool(row[column])
        return rows

    def run_many(self, db: Connection, rows: Sequence[dict[str, Any]]) -> None:
        """Run it for each set of values. PostgreSQL gets them all in one round trip."""
        if len(rows) == 1:
            self.run(db, **rows[0])  # which spares setting up a pipeline
        elif rows:
            sql, constants, _ = self._compiled(db.dialect.name)
            with driver_cursor(db) as cursor:
                cursor.executemany(sql, [constants | values for values in rows])

    def first(self, db: Connection, /, **values: object) -> Sequence[Any] | None:
        rows = self.run(db, **values)
        return rows[0] if rows else None

    def scalar(self, db: Connection, /, **values: object) -> Any:
        rows = self.run(db, **values)
        return rows[0][0] if rows else None


@contextmanager
def driver_cursor(db: Connection) -> Iterator[Any]:
    """Open a cursor of the driver's. An error is raised as SQLAlchemy would, and drops broken connections."""
    cursor = db.connection.cursor()
    try:
        yield cursor
    except db.dialect.loaded_dbapi.Error as error:
        db._handle_dbapi_exception(error, None, None, cursor, None)
