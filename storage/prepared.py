"""The statements on the way of every tap. SQLAlchemy compiles each once, and then the driver runs it directly.

`Connection.execute` adds more time than the driver takes, and a move needs a dozen statements.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Boolean, ClauseElement, Connection, Dialect, Select, exc
from sqlalchemy.sql.compiler import SQLCompiler


class _Compiled(NamedTuple):
    sql: str
    constants: Mapping[str, Any]
    order: Sequence[str] | None  # of the values, for a driver that takes no names
    returns_rows: bool
    flags: Sequence[int]  # the boolean columns, for a driver that gives numbers


class Prepared:
    """For numbers, text and booleans, which need no converting. It fails as `Connection.execute` would."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, _Compiled] = {}

    def run(self, db: Connection, **values: object) -> list[Sequence[Any]]:
        sql, constants, order, returns_rows, flags = self._compiled.get(db.dialect.name) or self._compile(db.dialect)
        given, connection = {**constants, **values}, db.connection
        try:
            # A cursor that is kept for one statement remembers how to convert its values.
            cursor = connection.info.get(self) or connection.info.setdefault(self, connection.cursor())
            cursor.execute(sql, given if order is None else [given[name] for name in order])
            rows: list[Sequence[Any]] = cursor.fetchall() if returns_rows else []
        except db.dialect.loaded_dbapi.Error as error:
            if db.dialect.is_disconnect(error, connection, None):
                db.exec_driver_sql("SELECT 1")  # so that SQLAlchemy finds out too, and replaces the whole pool
            raise exc.DBAPIError.instance(sql, None, error, db.dialect.loaded_dbapi.Error, dialect=db.dialect) from None
        return [_with_flags(row, flags) for row in rows] if flags else rows

    def _compile(self, dialect: Dialect) -> _Compiled:
        compiled = self._statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        constants = {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
        columns = self._statement.selected_columns if isinstance(self._statement, Select) else ()
        flags = [at for at, column in enumerate(columns) if isinstance(column.type, Boolean)]
        made = _Compiled(
            compiled.string,
            constants,
            compiled.positiontup,
            bool(columns) or "RETURNING" in compiled.string,
            [] if dialect.supports_native_boolean else flags,
        )
        self._compiled[dialect.name] = made
        return made


def _with_flags(row: Sequence[Any], flags: Sequence[int]) -> list[Any]:
    values = list(row)
    for at in flags:
        if values[at] is not None:
            values[at] = bool(values[at])
    return values
