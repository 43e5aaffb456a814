"""Moves Arrow columns into and out of PostgreSQL through COPY, which makes no Python object for each cell."""

import time
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Any

import pgpq
import pyarrow as pa
import sqlalchemy as sa
from psycopg import errors, generators, pq, sql
from pyarrow import csv

from riskqueue_scoring.readers.chunks import ChunkSize

_MAX_WRITE_ROWS = 16_384
# Waking for each packet would cost both sides more than the rows in it do.
_GATHER_SECONDS = 0.001


def copy_in(connection: sa.Connection, table: sa.Table, batch: pa.RecordBatch) -> None:
    """Append a batch to a table. Its types must be those of the columns, since binary COPY converts nothing."""
    statement = sql.SQL("COPY {} ({}) FROM STDIN (FORMAT binary)").format(
        sql.Identifier(*filter(None, (table.schema, table.name))),
        sql.SQL(", ").join(sql.Identifier(table.c[key].name) for key in batch.schema.names),
    )
    encoder = pgpq.ArrowToPostgresBinaryEncoder(batch.schema)
    driver: Any = connection.connection
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as copy:
            copy.write(encoder.write_header())
            # In slices, so that the server loads one while the next is encoded.
            for start in range(0, len(batch), _MAX_WRITE_ROWS):
                copy.write(encoder.write_batch(batch.slice(start, _MAX_WRITE_ROWS)))
            copy.write(encoder.finish())
    except BaseException:
        # SQLAlchemy did not see what happened, and must not reuse a connection that is inside a COPY.
        connection.invalidate()
        raise


def copy_out(
    connection: sa.Connection, query: str, types: Sequence[pa.DataType], size: ChunkSize
) -> Generator[list[pa.Array]]:
    """Yield a query's columns in batches, parsed as `types`. Close it before the connection."""
    # Arrow would take a byte order mark off the first cell, so each batch starts with a header.
    header = ",".join(map(str, range(len(types)))).encode() + b"\n"
    statement = f"COPY ({query}\n) TO STDOUT (FORMAT csv, ENCODING 'UTF8')"
    with closing(copied_rows(connection, statement, size)) as batches:
        for text, _ in batches:
            text[:0] = header
            yield _parse(text, types)


def copied_rows(
    connection: sa.Connection, statement: str, size: ChunkSize
) -> Generator[tuple[bytearray, list[int]]]:
    """Yield the output of a COPY in batches: the bytes of some rows, and where each row ends."""
    driver: Any = connection.connection.driver_connection
    with driver.cursor().copy(statement) as copy:
        ended = False
        while not ended:
            data, ends = bytearray(), list[int]()
            ended = _read_rows(copy, data, ends, size)
            if ends:
                yield data, ends


def _read_rows(copy: Any, data: bytearray, ends: list[int], size: ChunkSize) -> bool:
    """Append one batch of rows to `data`, and tell whether the result has ended."""
    pgconn, end = copy.connection.pgconn, 0
    take, max_bytes = pgconn.get_copy_data, size.bytes
    for _ in range(size.rows):
        # Taking a row that has arrived straight from libpq is several times faster than `copy.read`.
        length, row = take(1)
        if not length:
            pgconn.consume_input()
            length, row = take(1)
        if not length:
            time.sleep(_GATHER_SECONDS)
            if not (length := len(row := copy.read())):
                return True
        if length < 0:
            return _finish(copy)
        data += row
        ends.append(end := end + length)
        if end >= max_bytes:
            break
    return False


def _finish(copy: Any) -> bool:
    """Wait for the server's verdict, which follows the last row even of a query that failed."""
    connection = copy.connection
    result, *_ = connection.wait(generators.fetch_many(connection.pgconn))
    if result.status != pq.ExecStatus.COMMAND_OK:
        raise errors.error_from_result(result)
    return True


def _parse(text: bytearray, types: Sequence[pa.DataType]) -> list[pa.Array]:
    table = csv.read_csv(
        pa.BufferReader(pa.py_buffer(text)),
        csv.ReadOptions(use_threads=False, block_size=len(text) + 1),
        csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
        csv.ConvertOptions(
            column_types={str(index): kind for index, kind in enumerate(types)},
            null_values=[""],
            true_values=["t"],
            false_values=["f"],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
        ),
    )
    return [
        column.chunk(0) if column.num_chunks == 1 else column.combine_chunks() for column in table.columns
    ]
