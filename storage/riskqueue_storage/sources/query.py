"""Streams the result of a SQL query from one read-only snapshot."""

import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from functools import partial

from riskqueue_schemas.errors import SetupError
from riskqueue_scoring.columns import ColumnSpec, Match, match_columns
from riskqueue_scoring.readers.arrow import Batch, arrow_table
from riskqueue_scoring.readers.chunks import ChunkSize, Table
from riskqueue_storage.database import parse_url
from riskqueue_storage.sources import cursor, mysql, postgresql
from riskqueue_storage.sources.connections import connect, sqlite_path
from riskqueue_storage.sources.errors import source_errors

_READERS = {"postgresql": postgresql.run, "mysql": mysql.run}


@contextmanager
def open_query(
    url: str, sql: str, spec: ColumnSpec, size: ChunkSize, as_of: datetime | None = None
) -> Iterator[Table]:
    """Run a query and give its rows as chunks. `as_of` is the value of any `:as_of` in it."""
    address = parse_url(url, "The source's RISKQUEUE_SOURCE_ setting")
    if address.get_backend_name() == "sqlite" and not (path := sqlite_path(address)).is_file():
        raise SetupError(
            f"The source's SQLite file {path} does not exist. Check its RISKQUEUE_SOURCE_ setting."
        )
    with ExitStack() as stack:
        with source_errors(connecting=True):
            connection = stack.enter_context(connect(address))
        with source_errors():
            run = _READERS.get(connection.dialect.name, cursor.run)
            match, batches = stack.enter_context(run(connection, sql, as_of, partial(_match, spec=spec)))
        yield arrow_table(match, stack.enter_context(closing(_translated(batches))), size)


def _translated(batches: Iterator[Batch]) -> Generator[Batch]:
    with source_errors():
        yield from batches


def _match(names: Sequence[str], spec: ColumnSpec) -> Match:
    """Match the result's columns. One with no name is called by its SQL, which no error may suggest."""
    asked = spec.known_keys.union(spec.kept_keys.values())
    shown = [
        spec.others or spec.names.key(name) in asked or re.fullmatch(r"[^\W\d][\w.]*( [^\W\d]+)*", name)
        for name in names
    ]
    return match_columns([name if show else "" for name, show in zip(names, shown, strict=True)], spec)
