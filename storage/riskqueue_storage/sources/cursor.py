"""Reads a query from SQLite, or from any other database, by way of its driver's Python objects."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from decimal import Decimal
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import Match
from riskqueue_scoring.readers.arrow import EXACT_BELOW, UNUSABLE, Batch, bytes_as_text, id_positions
from riskqueue_storage.sources.connections import MAX_LOCK_SECONDS
from riskqueue_storage.sources.statement import prepare, syntax_of

# Finds the used columns among the names of a result.
Matcher = Callable[[Sequence[str]], Match]
Result = tuple[Match, Iterator[Batch]]

# Python's objects take many times the room of Arrow's, so few rows are fetched at once.
_MAX_FETCH_ROWS, _MAX_FETCH_CELLS = 1000, 100_000
_BEGIN = {
    "sqlite": "PRAGMA query_only = ON",
    "oracle": "SET TRANSACTION READ ONLY",
    "mssql": f"SET LOCK_TIMEOUT {1000 * MAX_LOCK_SECONDS}",
}


@contextmanager
def run(connection: sa.Connection, sql: str, as_of: datetime | None, matcher: Matcher) -> Iterator[Result]:
    dialect = connection.dialect.name
    query = prepare(sql, syntax_of(dialect), as_of)
    if begin := _BEGIN.get(dialect):
        connection.exec_driver_sql(begin)
    streamed = {"stream_results": True, "no_parameters": True}
    with connection.exec_driver_sql(query, execution_options=streamed) as result:
        if not result.returns_rows:
            raise InputError("The query gives no table. Use a SELECT.")
        match = matcher(list(result.keys()))

        ids, kept = id_positions(match), match.kept

        def convert(values: Sequence[Any], index: int) -> pa.Array:
            if index in ids:
                # Drivers do not say which columns are char(n). SQLite alone never pads.
                return _ids(values, padding="" if dialect == "sqlite" else " ")
            return _texts(values, _text) if index in kept else _cells(values)

        batches = fetch_columns(result, len(result.keys()))
        yield match, ([convert(columns[index], index) for index in match.used] for columns in batches)


def fetch_columns(cursor: Any, width: int) -> Iterator[list[Sequence[Any]]]:
    """Yield the rows of a cursor in small batches, each as a list of columns."""
    while rows := cursor.fetchmany(min(_MAX_FETCH_ROWS, _MAX_FETCH_CELLS // width)):
        yield list(zip(*rows, strict=True))


def _cells(values: Sequence[Any]) -> pa.Array:
    kinds = set(map(type, values)) - {type(None)}
    with suppress(OverflowError, ValueError):
        if kinds <= {int}:
            return pa.array(values, pa.int64())
        if kinds == {str}:
            return pa.array(values, pa.string())
        if kinds <= {int, float}:
            return pa.array(values, pa.float64())
    return _texts(values, _text)


def _ids(values: Sequence[Any], padding: str) -> pa.Array:
    def text(value: Any) -> str | None:
        if isinstance(value, float):
            exact = value.is_integer() and abs(value) < EXACT_BELOW[64]
            return str(int(value)) if exact else None if math.isnan(value) else UNUSABLE
        if isinstance(value, Decimal) and "." in (digits := _text(value)):
            return digits.rstrip("0").rstrip(".")
        return value.rstrip(padding) if isinstance(value, str) else _text(value)

    return _texts(values, text)


def _texts(values: Sequence[Any], text: Callable[[Any], str | None]) -> pa.Array:
    return pa.array([None if value is None else text(value) for value in values], pa.string())


def _text(value: Any) -> str:
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes_as_text(bytes(value))
    if isinstance(value, Decimal):
        return format(value, "f")
    if isinstance(value, bool):
        return str(value).lower()
    return UNUSABLE if isinstance(value, dict | list) else str(value)
