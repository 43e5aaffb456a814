"""Delivers a job to a sink's table, and takes jobs and patients out of it again.

Each call is one transaction under a lock in the sink, so it can be killed, repeated or run twice at once.
`confirm` is called under that lock, just before the commit, and rolls the change back by raising.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import product
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas.errors import SetupError
from riskqueue_storage.database import parse_url
from riskqueue_storage.sinks.backend import Backend
from riskqueue_storage.sinks.errors import SinkRefused, sink_errors
from riskqueue_storage.sinks.mysql import MySQL
from riskqueue_storage.sinks.names import INDEXED, OWNER, columns_for, split_table
from riskqueue_storage.sinks.postgresql import PostgreSQL
from riskqueue_storage.sinks.sql_server import SqlServer
from riskqueue_storage.sinks.sqlite import SQLite
from riskqueue_storage.sinks.table import define, fit, reflect, reflect_keys
from riskqueue_storage.sources.connections import connect, sqlite_path

_BACKENDS: dict[str, type[Backend]] = {
    "postgresql": PostgreSQL,
    "mysql": MySQL,
    "mariadb": MySQL,
    "sqlite": SQLite,
    "mssql": SqlServer,
}
# SQL Server takes 2,100 parameters in a statement.
_MAX_IDS = 1000
_SETTING = "The sink's RISKQUEUE_SINK_ setting"


def deliver(
    url: str,
    table: str,
    installation_id: str,
    job_id: int,
    kept_names: Sequence[str],
    batches: Callable[[], Iterable[pa.RecordBatch]],
    confirm: Callable[[], object] = lambda: None,
) -> int:
    """Make the table hold exactly the rows of `batches()` for this job, and return their number.

    `batches` is called once the lock is held, so it cannot bring back rows that an erasure has removed.
    """
    columns, (_, bare_name) = columns_for(kept_names), split_table(table)
    with _open(url) as backend:
        connection = backend.connection
        with sink_errors():
            _create_if_absent(backend, define(table, columns, backend))
            backend.begin(bare_name, job_id)
            target = reflect(table, columns, backend)
            is_job = (target.c[OWNER] == installation_id) & (target.c.job_id == job_id)
            connection.execute(target.delete().where(is_job))
        rows = 0
        for batch in filter(len, batches()):
            cells = dict(zip(batch.schema.names, batch.columns, strict=True))
            cells |= {OWNER: pa.repeat(installation_id, len(batch)), "job_id": pa.repeat(job_id, len(batch))}
            with sink_errors():
                backend.insert(target, fit(cells, columns, target, backend))
            rows += len(batch)
        with sink_errors():
            if connection.scalar(sa.select(sa.func.count()).where(is_job)) != rows:
                raise SinkRefused(
                    f"The table {table} dropped or added rows as they were written. Check its triggers."
                )
        _commit(backend, confirm)
    return rows


def require_apart(url: str, own_url: str) -> None:
    """Refuse riskqueue's own SQLite file as a sink: a delivery would wait for a lock that it holds itself."""
    addresses = [parse_url(text, _SETTING) for text in (url, own_url)]
    if all(address.get_backend_name() == "sqlite" for address in addresses):
        sink, own = (os.path.realpath(sqlite_path(address)) for address in addresses)
        if sink == own:
            raise SinkRefused("The sink is riskqueue's own SQLite file. Give it a file of its own.")


def withdraw(
    url: str, table: str, installation_id: str, job_id: int, confirm: Callable[[], object] = lambda: None
) -> int:
    """Remove a job's rows, and return their number."""

    def remove(connection: sa.Connection, target: sa.Table) -> int:
        is_job = (target.c[OWNER] == installation_id) & (target.c.job_id == job_id)
        return connection.execute(target.delete().where(is_job)).rowcount

    return _remove(url, table, job_id, remove, confirm)


def erase(
    url: str,
    table: str,
    installation_id: str,
    record_ids: Iterable[str],
    confirm: Callable[[], object] = lambda: None,
) -> int:
    """Remove the rows of some patients from every job, and return their number."""
    ids = set(record_ids)

    def remove(connection: sa.Connection, target: sa.Table) -> int:
        key, count = (target.c.job_id, target.c.row_no, target.c.record_id), 0
        is_ours = target.c[OWNER] == installation_id
        is_row = [column == sa.bindparam(f"given_{column.key}") for column in key]
        for in_jobs, among_ids in product(
            _job_filters(connection, target), _among(target.c.record_id, sorted(ids))
        ):
            near = connection.execute(sa.select(*key).where(is_ours, in_jobs, among_ids))
            # The database may ignore letter case, accents or trailing spaces, so ids are compared again here.
            rows = [
                {f"given_{column.key}": value for column, value in zip(key, row, strict=True)}
                for row in near
                if row[-1] in ids
            ]
            if rows:
                connection.execute(target.delete().where(is_ours, *is_row), rows)
            count += len(rows)
        return count

    return _remove(url, table, None, remove, confirm)


def _job_filters(connection: sa.Connection, table: sa.Table) -> list[sa.ColumnElement[bool]]:
    """Return conditions that cover all jobs. Naming each job lets the table's index find a patient in it."""
    indexes = sa.inspect(connection).get_indexes(table.name, table.schema)
    if [table.c[key].name for key in INDEXED] not in [index["column_names"] for index in indexes]:
        return [sa.true()]
    job_ids: list[int] = []
    first = query = sa.select(sa.func.min(table.c.job_id))
    while (job_id := connection.scalar(query)) is not None:
        job_ids.append(job_id)
        query = first.where(table.c.job_id > job_id)
    return _among(table.c.job_id, job_ids)


def _among(column: sa.ColumnElement[Any], values: Sequence[object]) -> list[sa.ColumnElement[bool]]:
    return [column.in_(values[start : start + _MAX_IDS]) for start in range(0, len(values), _MAX_IDS)]


def _remove(
    url: str,
    table: str,
    job_id: int | None,
    remove: Callable[[sa.Connection, sa.Table], int],
    confirm: Callable[[], object],
) -> int:
    schema, bare_name = split_table(table)
    with _open(url) as backend:
        with sink_errors():
            backend.begin(bare_name, job_id)
            if not sa.inspect(backend.connection).has_table(bare_name, schema):
                return 0
            count = remove(backend.connection, reflect_keys(table, backend))
        _commit(backend, confirm)
        with sink_errors():
            backend.purge(bare_name)
    return count


@contextmanager
def _open(url: str) -> Iterator[Backend]:
    address = parse_url(url, _SETTING)
    backend = _BACKENDS.get(address.get_backend_name())
    if backend is None or (
        address.get_backend_name() == "sqlite" and address.database in (None, "", ":memory:")
    ):
        raise SetupError("A sink must be PostgreSQL, MariaDB, MySQL, SQL Server or a SQLite file.")
    if address.get_backend_name() == "sqlite":
        # Only its owner may read a new file. Any other failure shows when connecting.
        with suppress(OSError):
            os.close(os.open(sqlite_path(address), os.O_CREAT | os.O_EXCL, 0o600))
    with ExitStack() as stack:
        with sink_errors(connecting=True):
            connection = stack.enter_context(connect(address, writable=True))
        yield backend(connection)


def _create_if_absent(backend: Backend, table: sa.Table) -> None:
    def is_absent() -> bool:
        return not sa.inspect(backend.connection).has_table(table.name, table.schema)

    must_create = is_absent()
    backend.connection.rollback()
    if must_create:
        backend.begin(table.name, None)
        if is_absent():
            backend.create(table)
        backend.connection.commit()


def _commit(backend: Backend, confirm: Callable[[], object]) -> None:
    confirm()
    with sink_errors():
        backend.connection.commit()
