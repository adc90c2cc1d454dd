"""Runs the few statements that every player causes, straight on the database's driver.

SQLAlchemy still writes them, once. Running one through it and psycopg's cursors costs more than a game's
rules, and so does each round trip, so on PostgreSQL several go in one message with BEGIN or COMMIT. That
needs their values in the text, quoted by libpq. Whatever people type should go the usual way.
"""

import json
import sqlite3
from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import psycopg
from psycopg import pq
from sqlalchemy import JSON, Boolean, Connection, Dialect, Integer, Select, text
from sqlalchemy.exc import DBAPIError

Values = Mapping[str, Any]
Step = tuple["Statement", Values]

_LATER = "funfair: later"


class Statement:
    """It takes text, whole numbers, truth values, JSON and None, and no `in_`.

    Where the databases differ, give a function of the dialect's name.
    """

    def __init__(self, source: Any) -> None:
        self._source = source
        self._forms: dict[tuple[str, ...], _Form] = {}

    def rows(self, connection: Connection, values: Values, before: Sequence[Step] = ()) -> list[Any]:
        """As named tuples. The steps `before` it share its round trip."""
        return _run(connection, [*before, (self, values)])

    def later(self, connection: Connection, values: Values) -> None:
        """Runs it with the commit, so nothing in this transaction may read what it writes."""
        connection.info.setdefault(_LATER, []).append((self, values))

    def form(self, dialect: Dialect, values: Values) -> "_Form":
        if (key := (dialect.name, *values)) not in self._forms:
            statement = self._source(dialect.name) if callable(self._source) else self._source
            self._forms[key] = _Form(statement, dialect, list(values))
        return self._forms[key]


def start(connection: Connection, writes: bool) -> None:
    # A transaction that failed may have left some.
    connection.info.pop(_LATER, None)
    if connection.dialect.name == "sqlite":
        (_BEGIN_WRITING if writes else _BEGIN).rows(connection, {})


def finish(connection: Connection) -> None:
    if steps := connection.info.pop(_LATER, None):
        _run(connection, steps, commit=True)


_BEGIN, _BEGIN_WRITING = Statement(text("BEGIN").columns()), Statement(text("BEGIN IMMEDIATE").columns())


class _Form:
    """A statement for one database and one set of values."""

    def __init__(self, statement: Any, dialect: Dialect, names: list[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=names)
        self.text, self.order = str(compiled), compiled.positiontup
        self.begins = not isinstance(statement, Select) or "FOR UPDATE" in self.text
        self._binds = [
            (name, bind, isinstance(bind.type, JSON)) for bind, name in compiled.bind_names.items()
        ]
        columns = statement.exported_columns
        self.row: Any = namedtuple("Row", columns.keys(), rename=True)  # type: ignore[misc]
        self.readers = [_reader(column.type, dialect.name == "postgresql") for column in columns]

    def bound(self, values: Values) -> dict[str, Any]:
        given = (
            (name, values[name] if bind.required else bind.value, is_json)
            for name, bind, is_json in self._binds
        )
        return {name: json.dumps(value) if is_json else value for name, value, is_json in given}

    def read(self, cells: Sequence[Any]) -> Any:
        pairs = zip(self.readers, cells, strict=True)
        return self.row._make([None if cell is None else reader(cell) for reader, cell in pairs])


def _reader(kind: object, is_bytes: bool) -> Callable[[Any], Any]:
    if isinstance(kind, JSON):
        return json.loads
    if isinstance(kind, Boolean):
        return b"t".__eq__ if is_bytes else bool
    return int if isinstance(kind, Integer) else bytes.decode if is_bytes else str


def _run(connection: Connection, steps: Sequence[Step], commit: bool = False) -> list[Any]:
    forms = [(statement.form(connection.dialect, values), values) for statement, values in steps]
    driver: Any = connection.connection.dbapi_connection
    try:
        if isinstance(driver, sqlite3.Connection):
            for form, values in forms:
                bound = form.bound(values)
                cells = driver.execute(form.text, [bound[name] for name in form.order]).fetchall()
        else:
            cells = _send(driver.pgconn, forms, commit)
    except (sqlite3.Error, psycopg.Error) as error:
        raise DBAPIError.instance(None, None, error, connection.dialect.loaded_dbapi.Error) from error
    return list(map(forms[-1][0].read, cells))


def _send(wire: Any, forms: Sequence[tuple[_Form, Values]], commit: bool) -> list[Any]:
    escaping = pq.Escaping(wire)

    def literal(value: str | int | None) -> str:
        if not isinstance(value, str):
            # In brackets, so that a minus sign joins nothing before it.
            return "NULL" if value is None else str(value) if isinstance(value, bool) else f"({value:d})"
        if "\0" in value:
            raise psycopg.DataError("Text can't hold a NUL.")
        return escaping.escape_literal(value.encode()).decode()

    texts = [
        form.text % {name: literal(each) for name, each in form.bound(values).items()}
        for form, values in forms
    ]
    # What only reads needs no transaction, as each statement sees the latest commits anyway.
    if wire.transaction_status == pq.TransactionStatus.IDLE and any(form.begins for form, _ in forms):
        texts.insert(0, "BEGIN")
    result = wire.exec_(";".join([*texts, "COMMIT"] if commit else texts).encode())
    if result.status not in (pq.ExecStatus.TUPLES_OK, pq.ExecStatus.COMMAND_OK):
        raise psycopg.errors.error_from_result(result)
    cell, columns = result.get_value, range(result.nfields)
    return [[cell(row, column) for column in columns] for row in range(result.ntuples)]
