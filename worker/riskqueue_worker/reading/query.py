"""The result of a SQL query as a source, streamed from one read-only snapshot."""

import math
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas.database import is_outage, parse_url
from riskqueue_schemas.errors import InputError, SetupError, SourceError
from riskqueue_worker.reading.columns import Wanted, match_columns
from riskqueue_worker.reading.cuts import Size, Source
from riskqueue_worker.reading.rows import join_arrays
from riskqueue_worker.reading.text import decode
from riskqueue_worker.reading.typed import EXACT_BELOW, UNUSABLE, typed_source

_FETCHED_CELLS = 100_000
_READ_ONLY = {
    "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY",
    "mysql": "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY",
    "mariadb": "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY",
    "oracle": "SET TRANSACTION READ ONLY",
    "sqlite": "PRAGMA query_only = ON",
}
# Or the query of a cancelled job would run on. Older servers, and those on Windows, lack the setting.
_STOP_WHEN_WE_LEAVE = """
    SELECT set_config(name, '1000', TRUE) FROM pg_settings
    WHERE name = 'client_connection_check_interval' AND version() ILIKE '%%linux%%'
"""
# The only parts of a driver's message that are passed on. Others can quote the data.
_SAFE_CAUSE = re.compile(
    r'no such (table|column|function): [\w.]+|(column|relation) "?[\w.]+"? does not exist|syntax error'
    r"|permission denied|readonly database|one statement at a time"
)


@contextmanager
def query_source(url: str, query: str, wanted: Wanted, size: Size) -> Iterator[Source]:
    with _connect(url) as connection:
        try:
            if begin := _READ_ONLY.get(connection.dialect.name):
                connection.exec_driver_sql(begin)
            if connection.dialect.name == "postgresql":
                connection.exec_driver_sql(_STOP_WHEN_WE_LEAVE)
            streamed = {"stream_results": True, "no_parameters": True}
            with connection.exec_driver_sql(query.strip().rstrip(";"), execution_options=streamed) as result:
                if not result.returns_rows:
                    raise InputError("The query gives no table. Use a SELECT.")
                match = match_columns(list(result.keys()), wanted)
                yield typed_source(match, lambda used: _batches(result, used, match.id_position, size))
        except sa.exc.StatementError as error:
            raise _explained(error) from None


def _connect(text: str) -> sa.Connection:
    url = parse_url(text, "The source's RISKQUEUE_SOURCE_ setting")
    options: dict[str, Any] = {}
    if url.get_backend_name() == "sqlite":
        path = Path((url.database or "").removeprefix("file:")).absolute()
        if not path.is_file():
            raise SetupError(
                f"The source's SQLite file {path} does not exist. Check its RISKQUEUE_SOURCE_ setting."
            )
        options["creator"] = lambda: sqlite3.connect(
            f"{path.as_uri()}?mode=ro", uri=True, check_same_thread=False
        )
    elif url.get_backend_name() == "postgresql" and "psycopg" in url.drivername:
        url = url.update_query_dict({"connect_timeout": "10", "keepalives_idle": "30", **url.query})
    try:
        return sa.create_engine(url, poolclass=sa.NullPool, hide_parameters=True, **options).connect()
    except (ImportError, sa.exc.NoSuchModuleError):
        raise SetupError(
            f"No driver for {url.drivername} is installed. Install it on every worker."
        ) from None
    except sa.exc.DBAPIError:
        raise SourceError(
            "The source database cannot be reached, or refused the login. Check its URL."
        ) from None


def _explained(error: sa.exc.StatementError) -> Exception:
    kind = type(error.orig).__name__
    if getattr(error, "connection_invalidated", False) or is_outage(error):
        return SourceError(f"The source database failed during the query ({kind}).")
    cause = _SAFE_CAUSE.search(str(error.orig).partition("\n")[0])
    return InputError(
        f"The source database refused the query: {cause[0] if cause else kind}. It must be one SELECT that "
        "changes nothing. Run it in a SQL client for the full message."
    )


def _batches(
    result: sa.Result[Any], used: list[int], id_position: int | None, size: Size
) -> Iterator[list[pa.Array]]:
    """Rows are fetched a few at a time, as Python's objects take many times the room of Arrow's."""
    limit = size.for_width(len(used)).rows
    step = max(1, _FETCHED_CELLS // len(result.keys()))
    while True:
        parts, count, weight = [], 0, 0
        while (
            count < limit and weight < 4 * size.bytes and (rows := result.fetchmany(min(step, limit - count)))
        ):
            columns = list(zip(*rows, strict=True))
            parts.append([_array(columns[at], at == id_position) for at in used])
            count, weight = count + len(rows), weight + sum(cells.nbytes for cells in parts[-1])
        if not parts:
            return
        yield [join_arrays(arrays) for arrays in zip(*parts, strict=True)]


def _array(values: Sequence[Any], is_id: bool) -> pa.Array:
    kinds = set(map(type, values)) - {type(None)}
    with suppress(OverflowError, ValueError):
        if kinds <= {int}:
            return pa.array(values, pa.int64())
        if kinds == {str}:
            return pa.array(values, pa.string())
        if kinds <= {int, float} and not is_id:
            return pa.array(values, pa.float64())
    return pa.array([None if value is None else _text(value, is_id) for value in values], pa.string())


def _text(value: Any, is_id: bool) -> str | None:
    if isinstance(value, float) and is_id:
        exact = value.is_integer() and abs(value) < EXACT_BELOW[64]
        return str(int(value)) if exact else None if math.isnan(value) else UNUSABLE
    if isinstance(value, bytes | memoryview):
        return decode(bytes(value))
    return UNUSABLE if isinstance(value, dict | list) else str(value)
