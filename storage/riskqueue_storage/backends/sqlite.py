"""The SQLite backend. `Backend` says what each function does."""

import os
import shutil
import sqlite3
import time
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from riskqueue_schemas.errors import SetupError
from riskqueue_schemas.limits import MIB
from riskqueue_schemas.tables import jobs, metadata
from riskqueue_storage.backends.common import ENGINE_OPTIONS, keep_highest

HAS_ROLES = SHOWS_STAGED = False

_MAX_PARAMETERS = 4000
_MAX_WAIT_SECONDS = 60


def engines(url: sa.URL, name: str) -> tuple[sa.Engine, sa.Engine, sa.Engine]:
    if sqlite3.sqlite_version_info < (3, 35):
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and riskqueue needs 3.35 or later."
        )
    writer, reader = _engine(url), _engine(url)
    sa.event.listen(writer, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    return writer, reader, reader


def _engine(url: sa.URL) -> sa.Engine:
    path = Path(url.database or "").absolute()
    options = {"timeout": _MAX_WAIT_SECONDS, "isolation_level": None}
    engine = sa.create_engine(url.set(database=str(path)), connect_args=options, **ENGINE_OPTIONS)

    @sa.event.listens_for(engine, "do_connect")
    def create_privately(*_: object) -> None:
        try:
            # Only a new file is touched: closing a descriptor would drop this process's SQLite locks.
            os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
        except FileExistsError:
            pass
        except OSError as error:
            raise SetupError(f"The database {path} cannot be made: {error.strerror}.") from None

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA cache_size = -64000"
        )

    return engine


def exists(url: sa.URL) -> bool:
    return Path(url.database or "").exists()


def place(connection: sa.Connection) -> str:
    """The file's inode, which stays when the file is renamed or mounted at another path."""
    return str(Path(connection.engine.url.database or "").stat().st_ino)


def finish_set_up(connection: sa.Connection) -> None:
    """Let readers run beside a writer. SQLite does not wait for its lock when it changes this."""
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except sa.exc.OperationalError as error:
            if "locked" not in str(error.orig):
                raise
            time.sleep(0.05)


def checkpoint(engine: sa.Engine) -> None:
    if exists(engine.url):
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")


def forget_deleted(connection: sa.Connection, record_ids: Sequence[str]) -> None:
    drop_samples(connection, metadata.tables)
    # Writers wait while this waits for readers, so it waits in short turns.
    limit_waiting(connection, 0.05)
    try:
        for _ in range(10):
            if not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]:
                return
            time.sleep(0.25)
    finally:
        limit_waiting(connection, _MAX_WAIT_SECONDS)
    raise SetupError(
        "SQLite's files still hold the deleted rows, since another program is in the middle of reading them. "
        "Close that program."
    )


def drop_samples(connection: sa.Connection, tables: Iterable[str]) -> None:
    """Delete the index entries that ANALYZE copies for the planner in some builds of SQLite."""
    samples = sa.table("sqlite_stat4", sa.column("tbl", sa.Text))
    if sa.inspect(connection).has_table(samples.name):
        connection.execute(samples.delete().where(samples.c.tbl.collate("NOCASE").in_(list(tables))))


def blockers(connection: sa.Connection, seconds: float) -> list[str]:
    return []  # SQLite does not say who holds its lock.


def limit_waiting(connection: sa.Connection, seconds: float) -> None:
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {round(seconds * 1000)}")


def check_room(connection: sa.Connection) -> None:
    if shutil.disk_usage(connection.engine.url.database or "").free < MIB:
        raise sqlite3.OperationalError("database or disk is full")


def lock(connection: sa.Connection, name: str, shared: bool = False) -> None:
    """A writer is alone already."""


def among(column: Any, listed: Any) -> sa.ColumnElement[bool]:
    return column.in_(elements(listed, column.type))


def elements(listed: Any, kind: Any) -> sa.Select[Any]:
    return sa.select(sa.func.json_each(sa.type_coerce(listed, sa.Text)).table_valued("value"))


def of_each(rows: sa.Select[Any], column: Any, listed: Any) -> sa.Select[Any]:
    return rows.where(among(column, listed))


def upsert(table: sa.Table, rows: sa.Select[Any], rank: Sequence[str], is_void: Any = None) -> Any:
    return keep_highest(insert(table), rows, rank, is_void)


def append(connection: sa.Connection, table: sa.Table, batch: Any) -> None:
    import pyarrow as pa

    width = batch.num_columns
    cells: list[Any] = [None] * (width * batch.num_rows)
    for index, column in enumerate(batch.columns):
        stored = (
            column.cast(pa.timestamp("us")).cast("string") if pa.types.is_timestamp(column.type) else column
        )
        has_gaps = stored.null_count and pa.types.is_integer(stored.type)
        cells[index::width] = (
            stored.to_pylist() if has_gaps else stored.to_numpy(zero_copy_only=False).tolist()
        )
    head, row = (
        f"INSERT INTO {table.name} ({', '.join(batch.schema.names)}) VALUES ",
        f"({','.join('?' * width)})",
    )
    cursor, size = connection.connection.cursor(), _MAX_PARAMETERS // width * width
    for start in range(0, len(cells), size):
        part = cells[start : start + size]
        cursor.execute(head + ",".join([row] * (len(part) // width)), part)


def batches(connection: sa.Connection, query: sa.Select[Any], schema: Any) -> Generator[list[Any]]:
    import pyarrow as pa

    for rows in connection.execute(query).partitions(50_000):
        yield list(map(pa.array, zip(*rows, strict=True), schema.types, strict=True))


def job_ids(connection: sa.Connection, count: int) -> Sequence[int]:
    newest = f"SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = '{jobs.name}'"
    last = connection.exec_driver_sql(newest).scalar_one()
    return range(last + 1, last + 1 + count)


def skip_job_ids(connection: sa.Connection, count: int) -> None:
    connection.exec_driver_sql(f"UPDATE sqlite_sequence SET seq = seq + {count:d} WHERE name = '{jobs.name}'")


def sort_key(text: sa.ColumnElement[str]) -> sa.ColumnElement[Any]:
    return text


def prepare_for_sorting(connection: sa.Connection) -> None:
    pass


def analyze(connection: sa.Connection, table: sa.Table) -> None:
    """The migration gives it sizes that make it choose well at any size."""


def seems_empty(connection: sa.Connection, table: sa.Table) -> bool:
    return False


def vacuum(connection: sa.Connection, table: sa.Table) -> None:
    """Deleted rows leave their table at once."""


def end_transactions(connection: sa.Connection, prefix: str, seconds: float) -> None:
    """Only killing a process ends its transaction."""
