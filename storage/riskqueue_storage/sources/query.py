"""Streams the result of a SQL query from one read-only snapshot."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas.errors import InputError, SetupError, SourceError
from riskqueue_scoring.columns import ColumnSpec, match_columns
from riskqueue_scoring.readers.arrow import arrow_table
from riskqueue_scoring.readers.chunks import ChunkSize, Table
from riskqueue_storage.database import is_outage, parse_url
from riskqueue_storage.sources import postgresql
from riskqueue_storage.sources.cursor import fetch_batches

_READ_ONLY = {
    "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY",
    "mysql": "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY",
    "mariadb": "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY",
    "oracle": "SET TRANSACTION READ ONLY",
    "sqlite": "PRAGMA query_only = ON",
}
# Or the query of a cancelled job would run on. Older servers, and those on Windows, lack the setting.
_CANCEL_ON_DISCONNECT = """
    SELECT set_config(name, '1000', TRUE) FROM pg_settings
    WHERE name = 'client_connection_check_interval' AND version() ILIKE '%%linux%%'
"""
# The only parts of a driver's message that are passed on. Others can quote the data.
_SAFE_CAUSE = re.compile(
    r'no such (table|column|function): [\w.]+|(column|relation) "?[\w.]+"? does not exist|syntax error'
    r"|permission denied|readonly database|one statement index a time"
)


@contextmanager
def open_query(url: str, query: str, spec: ColumnSpec, size: ChunkSize) -> Iterator[Table]:
    with _connect(url) as connection:
        try:
            if begin := _READ_ONLY.get(connection.dialect.name):
                connection.exec_driver_sql(begin)
            if connection.dialect.name == "postgresql":
                connection.exec_driver_sql(_CANCEL_ON_DISCONNECT)
            with _run(connection, query.strip().rstrip(";"), spec, size) as table:
                yield table
        except (sa.exc.StatementError, connection.dialect.loaded_dbapi.Error) as error:
            connection.invalidate()  # It may be past rolling back.
            raise _translate(error) from None


@contextmanager
def _run(connection: sa.Connection, query: str, spec: ColumnSpec, size: ChunkSize) -> Iterator[Table]:
    size = size._replace(bytes=4 * size.bytes).for_width(len(spec.features))
    if postgresql.can_copy(connection, query):
        columns = postgresql.describe(connection, query)
        match = match_columns([column.name for column in columns], spec)
        types = {index: columns[index].type for index in match.used}
        if None not in types.values():
            # A measurement of 2.3 is that number. Only of an id must we know that it had 32 bits.
            narrow = [i for i in types if types[i] == pa.float32() and i != match.id_position]
            types |= dict.fromkeys(narrow, pa.float64())
            with closing(postgresql.copied(connection, query, len(columns), types, size)) as batches:
                yield arrow_table(match, batches)
            return
    streamed = {"stream_results": True, "no_parameters": True}
    with connection.exec_driver_sql(query, execution_options=streamed) as result:
        if not result.returns_rows:
            raise InputError("The query gives no table. Use a SELECT.")
        match = match_columns(list(result.keys()), spec)
        yield arrow_table(match, fetch_batches(result, match, size))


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
        url = url.update_query_dict(
            {"connect_timeout": "10", "keepalives_idle": "30", "client_encoding": "utf8", **url.query}
        )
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


def _translate(error: Exception) -> Exception:
    original = getattr(error, "orig", error)
    kind = type(original).__name__
    if getattr(error, "connection_invalidated", False) or is_outage(error):
        return SourceError(f"The source database failed during the query ({kind}).")
    if kind == "QueryCanceled":
        return SourceError("The source database cancelled the query. Check its statement_timeout.")
    cause = _SAFE_CAUSE.search(str(original).partition("\n")[0])
    return InputError(
        f"The source database refused the query: {cause[0] if cause else kind}. It must be one SELECT that "
        "changes nothing. Run it in a SQL client for the full message."
    )
