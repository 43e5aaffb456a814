"""Connections to riskqueue's own database, PostgreSQL or SQLite."""

import os
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import sqlalchemy as sa

from riskqueue_schemas.errors import SetupError, describe
from riskqueue_schemas.tables import REVISION, REVISION_TABLE, installation

_SQLITE_OUTAGES = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")
# SQLSTATE: connection, rollback, out of disk, memory or connections, shutdown, system; then a lock
# timeout, and a primary that has become a standby.
_POSTGRESQL_OUTAGES = ("08", "40", "530", "531", "532", "533", "57P", "58", "55P03", "25006")


class Database:
    """`name` is what PostgreSQL shows as the connections' application_name."""

    def __init__(self, url: str, name: str = "riskqueue") -> None:
        self.url = parse_url(url, "RISKQUEUE_DATABASE_URL")
        self.is_postgresql = self.url.get_backend_name() == "postgresql"
        if self.is_postgresql:
            self._writer = _postgresql_engine(self.url, name)
            self._reader: sa.Engine = self._writer.execution_options(isolation_level="AUTOCOMMIT")
        elif self.url.get_backend_name() == "sqlite" and self.url.database not in (None, "", ":memory:"):
            self._writer, self._reader = _sqlite_engine(self.url, "BEGIN IMMEDIATE"), _sqlite_engine(self.url)
        else:
            raise SetupError("RISKQUEUE_DATABASE_URL must name a PostgreSQL database or a SQLite file.")

    def __str__(self) -> str:
        return self.url.set(drivername=self.url.get_backend_name(), query={}).render_as_string()

    def transaction(self) -> AbstractContextManager[sa.Connection]:
        """One transaction."""
        return self._writer.begin()

    def autocommit(self) -> sa.Connection:
        """A connection on which each statement stands alone, and so holds no lock after it."""
        return self._reader.connect()

    def snapshot(self) -> sa.Connection:
        """A connection for streaming a large result."""
        engine = self._writer if self.is_postgresql else self._reader
        return engine.connect().execution_options(stream_results=True)

    def forget_deleted(self) -> None:
        """SQLite overwrites deleted rows, but its log keeps the pages as they were."""
        if not self.is_postgresql:
            with self.autocommit() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._writer.dispose()
        self._reader.dispose()

    def revision(self) -> str | None:
        if not self.is_postgresql and not Path(self._reader.url.database or "").exists():
            return None
        with self.autocommit() as connection:
            if not sa.inspect(connection).has_table(REVISION_TABLE):
                return None
            return connection.exec_driver_sql(f"SELECT version_num FROM {REVISION_TABLE}").scalar()

    @cached_property
    def database_id(self) -> str:
        with self.autocommit() as connection:
            return connection.execute(sa.select(installation.c.database_id)).scalar_one()

    def is_set_up(self) -> bool:
        """False if it is empty. Any format but ours is refused."""
        revision = self.revision()
        if revision is not None and revision < REVISION:
            raise SetupError("The database was made by an older riskqueue. Run `riskqueue db upgrade`.")
        refuse_newer(revision)
        return revision is not None

    def set_up_if_empty(self) -> "Database":
        if not self.is_set_up():
            from riskqueue_storage.migrate import upgrade

            upgrade(self)
        return self


def refuse_newer(revision: str | None) -> None:
    if revision is not None and revision > REVISION:
        raise SetupError(
            f"The database has format {revision}, from a newer riskqueue; this one reads up to {REVISION}. "
            "Upgrade riskqueue."
        )


def parse_url(text: str, variable: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise SetupError(f"{variable} is not a URL such as postgresql://user:password@host/name.") from None
    if "@" in (url.host or ""):
        raise SetupError(f"{variable} has an @ in its password. Write it as %40.")
    return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url


def lock(connection: sa.Connection, name: str, shared: bool = False) -> None:
    """Hold a named lock until the transaction ends. On SQLite a writer is alone already."""
    if connection.dialect.name == "postgresql":
        take = sa.func.pg_advisory_xact_lock_shared if shared else sa.func.pg_advisory_xact_lock
        connection.execute(sa.select(take(zlib.crc32(f"riskqueue {name}".encode()))))


def among(connection: sa.Connection, column: Any, values: Iterable[str | int]) -> sa.ColumnElement[bool]:
    """`column IN values` with one parameter, however many values there are."""
    listed = sa.literal(msgspec.json.encode(list(values)).decode())
    if connection.dialect.name == "sqlite":
        return column.in_(sa.select(sa.func.json_each(listed).table_valued("value")))
    kind = sa.BigInteger if isinstance(column.type, sa.Integer) else sa.Text
    elements = sa.select(sa.cast(sa.func.json_array_elements_text(sa.cast(listed, sa.JSON)), kind))
    return column == sa.any_(sa.func.array(elements.scalar_subquery()))


def is_outage(error: BaseException) -> bool:
    """Whether the database failed for a reason that has nothing to do with the work, and will pass."""
    cause: Any = getattr(error, "orig", None) or error
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorname", "").startswith(_SQLITE_OUTAGES)
    if not hasattr(cause, "sqlstate"):
        return isinstance(cause, sa.exc.TimeoutError)
    if cause.sqlstate is None:
        return type(cause).__name__ in ("OperationalError", "InterfaceError", "ConnectionTimeout")
    return cause.sqlstate.startswith(_POSTGRESQL_OUTAGES)


def explain_failure(error: BaseException) -> str:
    """Like `describe`, but quoting the database where its words are about itself and not about rows."""
    cause = getattr(error, "orig", None) or error
    is_denied = getattr(cause, "sqlstate", None) in ("42501", "3F000")
    if is_outage(error) or is_denied or isinstance(cause, sqlite3.DatabaseError):
        return f"The database cannot be used: {str(cause).partition(chr(10))[0].rstrip('.')}."
    return describe(error)


def _postgresql_engine(url: sa.URL, name: str) -> sa.Engine:
    patience = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
    options: dict[str, Any] = {option: value for option, value in patience.items() if option not in url.query}
    # A prepared plan made while a table was small would stay in use as it grows.
    options |= {"application_name": name, "prepare_threshold": None, "client_encoding": "utf8"}
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        isolation_level="READ COMMITTED",
        connect_args=options,
        hide_parameters=True,
        pool_size=4,
        use_native_hstore=False,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # A limit meant for people's queries would stop a large job from ever being stored.
        connection.execute(
            "SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0; SET jit = off"
        )
        connection.commit()

    return engine


def _sqlite_engine(url: sa.URL, begin: str | None = None) -> sa.Engine:
    path = Path(url.database or "").absolute()
    options = {"timeout": 60, "isolation_level": None}
    engine = sa.create_engine(url.set(database=str(path)), connect_args=options, hide_parameters=True)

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
        connection.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")

    if begin:
        sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine
