"""Appending Arrow columns to a table, as fast as each database takes them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import pgpq
import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas.tables import UtcTime

_ARROW: dict[type, pa.DataType] = {
    sa.BigInteger: pa.int64(),
    sa.Integer: pa.int32(),
    sa.Boolean: pa.bool_(),
    sa.Text: pa.string(),
    sa.LargeBinary: pa.binary(),
    UtcTime: pa.timestamp("us", "UTC"),
}
_SQLITE_PARAMETERS = 4000
_COPY_ROWS = 16_384


def append(connection: sa.Connection, table: str, columns: Mapping[str, Any], frozen: bool = False) -> None:
    """Types must be those of the table's columns: binary COPY converts nothing.

    Rows can be `frozen` in a table that this transaction made, which spares PostgreSQL writing them again.
    """
    batch = pa.RecordBatch.from_pydict(dict(columns))
    if not batch.num_rows:
        return
    if connection.dialect.name == "postgresql":
        _copy(connection, table, batch, frozen)
    else:
        _insert(connection, table, batch)


def append_lists(connection: sa.Connection, table: sa.Table, columns: Mapping[str, Sequence[Any]]) -> None:
    """Times are microseconds since 1970."""
    filled = {name: cells for name, cells in columns.items() if cells.count(None) < len(cells)}
    arrays = {name: pa.array(cells, _ARROW[type(table.c[name].type)]) for name, cells in filled.items()}
    append(connection, table.name, arrays)


def _copy(connection: sa.Connection, table: str, batch: pa.RecordBatch, frozen: bool) -> None:
    encoder = pgpq.ArrowToPostgresBinaryEncoder(batch.schema)
    statement = f"COPY {table} ({', '.join(batch.schema.names)}) FROM STDIN (FORMAT binary, FREEZE {frozen})"
    with _driver_cursor(connection) as cursor, cursor.copy(statement) as copy:
        copy.write(encoder.write_header())
        # In slices, so that the server loads one while the next is encoded.
        for at in range(0, batch.num_rows, _COPY_ROWS):
            copy.write(encoder.write_batch(batch.slice(at, _COPY_ROWS)))
        copy.write(encoder.finish())


@contextmanager
def _driver_cursor(connection: sa.Connection) -> Iterator[Any]:
    try:
        with connection.connection.cursor() as cursor:  # type: ignore[attr-defined]
            yield cursor
    except BaseException:
        # SQLAlchemy did not see what happened, and must not reuse a connection that is inside a COPY.
        connection.invalidate()
        raise


def _insert(connection: sa.Connection, table: str, batch: pa.RecordBatch) -> None:
    width = batch.num_columns
    cells: list[Any] = [None] * (width * batch.num_rows)
    for at, column in enumerate(batch.columns):
        stored = (
            column.cast(pa.timestamp("us")).cast("string") if pa.types.is_timestamp(column.type) else column
        )
        has_gaps = stored.null_count and pa.types.is_integer(stored.type)
        cells[at::width] = stored.to_pylist() if has_gaps else stored.to_numpy(zero_copy_only=False).tolist()
    step = _SQLITE_PARAMETERS // width * width
    start, row = (
        f"INSERT INTO {table} ({', '.join(batch.schema.names)}) VALUES ",
        f"({','.join('?' * width)})",
    )
    cursor = connection.connection.cursor()
    for at in range(0, len(cells), step):
        part = cells[at : at + step]
        cursor.execute(start + ",".join([row] * (len(part) // width)), part)
