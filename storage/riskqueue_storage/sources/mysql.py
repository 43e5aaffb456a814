"""Reads a query from MariaDB or MySQL as the text that the server sends, which is what it shows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa
from pymysql.constants import FIELD_TYPE  # type: ignore[import-untyped]
from pymysql.cursors import SSCursor  # type: ignore[import-untyped]

from riskqueue_scoring.readers.arrow import Batch, bytes_as_text, id_positions, trim_zeros
from riskqueue_storage.sources import connections
from riskqueue_storage.sources.cursor import Matcher, Result, fetch_columns
from riskqueue_storage.sources.statement import MYSQL, local_time, prepare, uses_as_of

# The server shows six digits of a FLOAT, so a longer id arrives rounded.
_FLOAT_EXACT_BELOW = 10**6
_SESSION = f"""
    SET SESSION lock_wait_timeout = %(wait)s, innodb_lock_wait_timeout = %(wait)s,
    net_write_timeout = {connections.MAX_SILENT_SECONDS}, sql_select_limit = {2**64 - 1},
    sql_mode = REPLACE(@@sql_mode, 'PAD_CHAR_TO_FULL_LENGTH', '')
"""


@contextmanager
def run(connection: sa.Connection, sql: str, as_of: datetime | None, matcher: Matcher) -> Iterator[Result]:
    mode = connection.exec_driver_sql("SELECT @@sql_mode").scalar_one()
    quotes = "" if "NO_BACKSLASH_ESCAPES" in mode else "'" if "ANSI_QUOTES" in mode else "'\""
    query = prepare(sql, replace(MYSQL, backslash_quotes=quotes), as_of)
    zone = f", time_zone = '{local_time(as_of)[1]}'" if as_of and uses_as_of(sql, "mysql") else ""
    connection.exec_driver_sql(_SESSION + zone, {"wait": round(connections.MAX_LOCK_SECONDS)})
    # For the session, since a statement such as DROP TABLE ends the transaction before it runs.
    connection.exec_driver_sql("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    connection.exec_driver_sql("START TRANSACTION WITH CONSISTENT SNAPSHOT")
    driver: Any = connection.connection.driver_connection
    driver.decoders = {}
    cursor = SSCursor(driver)
    try:
        cursor.execute(query)
        described = cursor.description or ()
        match = matcher([column[0] for column in described])

        def batches() -> Iterator[Batch]:
            for columns in fetch_columns(cursor, len(described)):
                yield [_cells(columns[i], described[i][1], i in id_positions(match)) for i in match.used]

        yield match, batches()
    finally:
        # Or PyMySQL would read the rest of an abandoned result, even from a connection that is closed.
        if cursor._result:
            cursor._result.unbuffered_active = False


def _cells(values: Sequence[Any], kind: int, is_id: bool) -> pa.Array:
    if kind == FIELD_TYPE.BIT:
        return pa.array([bits and int.from_bytes(bits) for bits in values], pa.uint64())
    if isinstance(next((value for value in values if value is not None), None), bytes):
        values = [None if value is None else bytes_as_text(value) for value in values]
    cells = pa.array(values, pa.string())
    if is_id and kind in (FIELD_TYPE.DECIMAL, FIELD_TYPE.NEWDECIMAL):
        return trim_zeros(cells)
    if is_id and kind == FIELD_TYPE.DOUBLE:
        return cells.cast(pa.float64())
    if is_id and kind == FIELD_TYPE.FLOAT:
        numbers = cells.cast(pa.float64())
        return pc.if_else(pc.less(pc.abs(numbers), _FLOAT_EXACT_BELOW), numbers, float("inf"))
    return cells
