"""Reads a PostgreSQL query as Arrow columns, through COPY, which makes no Python object for each cell."""

import re
from collections.abc import Generator, Iterable, Mapping
from typing import Any, NamedTuple

import pyarrow as pa
import sqlalchemy as sa
from pyarrow import csv

from riskqueue_scoring.readers.chunks import ChunkSize

_TYPES = {
    **dict.fromkeys(("int2", "int4", "int8"), pa.int64()),
    **dict.fromkeys(("text", "varchar", "bpchar", "name", "numeric", "uuid"), pa.string()),
    "float4": pa.float32(),
    "float8": pa.float64(),
    "bool": pa.bool_(),
}
# A semicolon with a comment after it may end the statement, which then cannot stand in brackets.
_ENDS_EARLY = re.compile(r";\s*(--|/\*|;|$)")
# A timeout meant for each fetch would limit the whole COPY, and SQL_ASCII text need not be UTF-8.
_SUITS_COPY = (
    "SELECT current_setting('statement_timeout') = '0' AND current_setting('server_encoding') <> 'SQL_ASCII'"
)


class Column(NamedTuple):
    name: str
    # None for types such as JSON, bytes and dates, whose text is not simply their value.
    type: pa.DataType | None


def can_copy(connection: sa.Connection, query: str) -> bool:
    if connection.dialect.driver != "psycopg" or _ENDS_EARLY.search(query):
        return False
    return connection.exec_driver_sql(_SUITS_COPY).scalar_one()


def describe(connection: sa.Connection, query: str) -> list[Column]:
    """Return the query's columns. Declaring a cursor runs nothing, and proves that the text is one query."""
    driver: Any = connection.connection.driver_connection
    with driver.cursor("riskqueue") as cursor:
        described = cursor.execute(query).description or ()
    columns = []
    for column in described:
        known = driver.adapters.types.get(column.type_code)
        if known is None:  # Such as an enum.
            columns.append(Column(column.name, pa.string()))
        else:
            columns.append(
                Column(column.name, _TYPES.get(known.name) if known.oid == column.type_code else None)
            )
    return columns


def copied(
    connection: sa.Connection, query: str, width: int, types: Mapping[int, pa.DataType], size: ChunkSize
) -> Generator[list[pa.Array]]:
    """Yield the columns at the positions in `types`, in batches. Close it before the connection."""
    driver: Any = connection.connection.driver_connection
    with driver.cursor().copy(f"COPY ({query}\n) TO STDOUT (FORMAT csv, ENCODING 'UTF8')") as copy:
        rows = iter(copy.read, b"")
        while text := _read_batch(rows, size):
            yield _parse(text, width, types)


def _read_batch(rows: Iterable[bytes], size: ChunkSize) -> bytearray:
    text, max_bytes = bytearray(), size.bytes
    for _, row in zip(range(size.rows), rows, strict=False):
        text += row
        if len(text) >= max_bytes:
            break
    return text


def _parse(text: bytearray, width: int, types: Mapping[int, pa.DataType]) -> list[pa.Array]:
    # With a header, since Arrow would take a byte order mark off the first cell.
    with_header = ",".join(map(str, range(width))).encode() + b"\n" + text
    table = csv.read_csv(
        pa.BufferReader(with_header),
        csv.ReadOptions(use_threads=False, block_size=len(with_header) + 1),
        csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
        csv.ConvertOptions(
            column_types={str(index): kind for index, kind in types.items()},
            include_columns=list(map(str, types)),
            null_values=[""],
            true_values=["t"],
            false_values=["f"],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
        ),
    )
    return [column.combine_chunks() for column in table.columns]
