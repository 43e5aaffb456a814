"""Appending many rows to a table, as fast as each database takes them."""

from collections.abc import Mapping, Sequence
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas.tables import UtcTime
from riskqueue_storage.backends import backend_of

_ARROW: dict[type, pa.DataType] = {
    sa.BigInteger: pa.int64(),
    sa.Integer: pa.int32(),
    sa.Double: pa.float64(),
    sa.JSON: pa.string(),
    sa.Boolean: pa.bool_(),
    sa.Text: pa.string(),
    sa.LargeBinary: pa.binary(),
    UtcTime: pa.timestamp("us", "UTC"),
}


def append(connection: sa.Connection, table: sa.Table, columns: Mapping[str, Any]) -> None:
    """Append arrays. Their types must be those of the table's columns, since binary COPY converts nothing."""
    batch = pa.RecordBatch.from_pydict(dict(columns))
    if batch.num_rows:
        backend_of(connection).append(connection, table, batch)


def append_lists(connection: sa.Connection, table: sa.Table, columns: Mapping[str, Sequence[Any]]) -> None:
    """Append lists, in which times are microseconds since 1970 and JSON is text."""
    filled = {name: cells for name, cells in columns.items() if cells.count(None) < len(cells)}
    append(
        connection,
        table,
        {name: pa.array(cells, _ARROW[type(table.c[name].type)]) for name, cells in filled.items()},
    )
