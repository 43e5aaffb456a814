"""Moves Arrow columns into and out of PostgreSQL through COPY, which makes no Python object for each cell."""

import time
from collections.abc import Generator
from typing import Any

import pgpq
import pyarrow as pa
import sqlalchemy as sa
from psycopg import errors, generators, pq, sql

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
