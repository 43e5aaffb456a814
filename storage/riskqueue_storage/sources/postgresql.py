"""Reads a PostgreSQL query as numbers and text, through binary COPY where it can."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa
from psycopg import postgres
from psycopg.types.string import TextLoader

from riskqueue_schemas import limits
from riskqueue_scoring.columns import Match
from riskqueue_scoring.readers.arrow import Batch, bytes_as_text, id_positions, map_distinct, trim_zeros
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage.backends import binary_copy
from riskqueue_storage.sources import connections
from riskqueue_storage.sources.cursor import Matcher, Result, fetch_columns
from riskqueue_storage.sources.statement import POSTGRESQL, local_time, prepare, uses_as_of

_SETTINGS = {
    "idle_in_transaction_session_timeout": "0",
    "transaction_timeout": "0",
    # This leaves the order of day and month in the query's own dates as it was.
    "DateStyle": "ISO",
    "IntervalStyle": "postgres",
    "extra_float_digits": "3",
    "bytea_output": "hex",
}
# Other types are read as text.
_TYPES = {
    "bool": pa.bool_(),
    "int2": pa.int16(),
    "int4": pa.int32(),
    "int8": pa.int64(),
    "float4": pa.float32(),
    "float8": pa.float64(),
}
# How to select the types whose own text is quoted, gains a suffix in a cast, or depends on the session.
_EXPRESSIONS = {
    "inet": "abbrev({0})",
    "json": "{0} #>> '{{}}'",
    "jsonb": "{0} #>> '{{}}'",
    "money": "CAST({0} AS numeric)",
    "timestamptz": "CAST({0} AT TIME ZONE 'UTC' AS text) || CASE WHEN isfinite({0}) THEN '+00' ELSE '' END",
}
# While a batch this small is parsed, the server can go on writing into the socket's buffers.
_BATCH = ChunkSize(bytes=2 * limits.MIB)


@contextmanager
def run(connection: sa.Connection, sql: str, as_of: datetime | None, matcher: Matcher) -> Iterator[Result]:
    driver: Any = connection.connection.driver_connection
    is_standard = driver.info.parameter_status("standard_conforming_strings") != "off"
    query = prepare(sql, replace(POSTGRESQL, backslash_quotes="" if is_standard else "'"), as_of)
    _begin(connection, str(local_time(as_of)[0].tzinfo) if as_of and uses_as_of(sql, "postgresql") else None)
    # Declaring a cursor runs nothing, and proves that the text is one query, which is safe in brackets.
    with driver.cursor("riskqueue") as cursor:
        described = cursor.execute(query).description or ()
    match = matcher([column.name for column in described])
    kinds = {index: _type_name(described[index].type_code) for index in match.used}
    types = [_arrow_type(kind, index, match) for index, kind in kinds.items()]
    selected = ", ".join(map(_expression, kinds, kinds.values(), types, strict=True))
    aliases = ", ".join(f"c{index}" for index in range(len(described)))
    query = f"SELECT {selected} FROM ({query}\n) AS query ({aliases})"
    by_copy = can_copy(connection)
    with closing(
        binary_copy.read(connection, query, types, _BATCH) if by_copy else _fetch(driver, query, types)
    ) as batches:
        yield match, (_tidy(batch, kinds, match) for batch in batches)


def can_copy(connection: sa.Connection) -> bool:
    """Tell whether to use COPY. A timeout would limit all of it, and SQL_ASCII text need not be UTF-8."""
    return connection.exec_driver_sql(
        "SELECT current_setting('statement_timeout') = '0' AND current_setting('server_encoding') <> 'SQL_ASCII'"
    ).scalar_one()


def _begin(connection: sa.Connection, zone: str | None) -> None:
    connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    version, encoding = connection.exec_driver_sql(
        "SELECT version(), current_setting('server_encoding')"
    ).one()
    settings = _SETTINGS | {"lock_timeout": f"{connections.MAX_LOCK_SECONDS}s"}
    # A query without :as_of keeps the source's zone, or its current_date and now() would pick other patients.
    if zone:
        settings["TimeZone"] = zone
    if encoding != "SQL_ASCII":
        settings["client_encoding"] = "UTF8"
    if "linux" in version.lower():
        # Or the query of a killed worker would run on. Servers on Windows refuse the setting.
        settings["client_connection_check_interval"] = "1s"
    connections.set_locally(connection, settings)


def _type_name(oid: int) -> str:
    known = postgres.types.get(oid)
    return known.name if known and known.oid == oid else "other"


def _arrow_type(kind: str, index: int, match: Match) -> pa.DataType:
    is_kept = index in match.kept and index not in id_positions(match) and kind != "bool"
    return pa.string() if is_kept else _TYPES.get(kind, pa.string())


def _expression(index: int, kind: str, wanted: pa.DataType) -> str:
    column = _EXPRESSIONS.get(kind, "{0}").format(f"c{index}")
    return f"CAST({column} AS text)" if wanted == pa.string() else column


def _tidy(batch: Batch, kinds: Mapping[int, str], match: Match) -> Batch:
    for place, (index, kind) in enumerate(kinds.items()):
        if kind == "bytea":
            batch[place] = map_distinct(
                batch[place], lambda shown: bytes_as_text(bytes.fromhex(shown[2:]), shown)
            )
        elif kind in ("numeric", "money") and index in id_positions(match):
            batch[place] = trim_zeros(batch[place])
    return batch


def _fetch(driver: Any, query: str, types: Sequence[pa.DataType]) -> Generator[Batch]:
    """Yield the same batches as COPY does, from a cursor. Each fetch is a statement with a timeout of its own."""
    for known in postgres.types:
        for oid in (known.oid, known.array_oid):
            driver.adapters.register_loader(oid, TextLoader)
    with driver.cursor("riskqueue") as cursor:
        for columns in fetch_columns(cursor.execute(query), len(types)):
            texts = [pa.array(values, pa.string()) for values in columns]
            yield [
                pc.equal(texts[i], "t") if kind == pa.bool_() else texts[i].cast(kind)
                for i, kind in enumerate(types)
            ]
