"""Connections to riskqueue's own database, and what their failures mean."""

import re
import sqlite3
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.errors import SetupError, describe
from riskqueue_schemas.tables import REVISION, REVISION_TABLE, Now, installation
from riskqueue_storage.backends import BACKENDS

Connection = sa.Connection
View = sa.TableClause
Unavailable = sa.exc.OperationalError

# Built once, since every request reads the clock.
_NOW = sa.select(Now())
_SQLITE_OUTAGES = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")
# SQLSTATE: connection, rollback, out of disk, memory or connections, shutdown, system; then a lock
# timeout, and a primary that has become a standby.
_POSTGRESQL_OUTAGES = ("08", "40", "530", "531", "532", "533", "57P", "58", "55P03", "25006")
# What PostgreSQL says when a right is missing, and the grant that gives it.
_GRANTS = {
    r"denied for schema (\S+)": r"The role needs: GRANT USAGE, CREATE ON SCHEMA \1 TO role.",
    r"no schema has been selected": "The role needs a schema: CREATE SCHEMA AUTHORIZATION role.",
    r"denied for database (\S+)": r"The role needs: GRANT CONNECT ON DATABASE \1 TO role.",
    r"denied to \w+ role|must have CREATEROLE": "The role needs: ALTER ROLE role CREATEROLE.",
    r"denied for (table|view|sequence)|must be owner": (
        "To read, a role needs `riskqueue db add-reader ROLE`. For more, it needs: GRANT owner TO role, "
        "where owner is the role that set the database up."
    ),
}


class Database:
    """A PostgreSQL database or a SQLite file. PostgreSQL shows `name` as the connections' application_name."""

    def __init__(self, url: str, name: str = "riskqueue") -> None:
        self.url = parse_url(url, "RISKQUEUE_DATABASE_URL")
        kind = self.url.get_backend_name()
        if kind not in BACKENDS or (kind == "sqlite" and self.url.database in (None, "", ":memory:")):
            raise SetupError("RISKQUEUE_DATABASE_URL must name a PostgreSQL database or a SQLite file.")
        self.backend = BACKENDS[kind]
        self._transactions, self._statements, self._streams = self.backend.engines(self.url, name)

    def __str__(self) -> str:
        return self.url.set(drivername=self.url.get_backend_name(), query={}).render_as_string()

    def transaction(self) -> AbstractContextManager[sa.Connection]:
        return self._transactions.begin()

    def connect(self) -> sa.Connection:
        """A connection whose caller begins and commits its transactions."""
        return self._transactions.connect()

    def autocommit(self) -> sa.Connection:
        """A connection on which each statement stands alone, and so holds no lock after it."""
        return self._statements.connect()

    def snapshot(self) -> sa.Connection:
        """A connection for streaming a large result."""
        return self._streams.connect().execution_options(stream_results=True)

    def checkpoint(self) -> None:
        """Move SQLite's log into its file."""
        self.backend.checkpoint(self._statements)

    def close(self) -> None:
        """Close every connection, leaving a SQLite file whole. The next use opens another."""
        with suppress(sa.exc.DBAPIError):
            self.checkpoint()
        self._transactions.dispose()
        self._statements.dispose()

    def now(self, seconds: float = 0) -> datetime:
        """The database's time, moved by some seconds."""
        with self.autocommit() as connection:
            return time_of(connection, seconds)

    def revision(self) -> str | None:
        if not self.backend.exists(self.url):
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
        """Whether it has riskqueue's tables. Any format but ours is refused."""
        revision = self.revision()
        if revision is not None and revision < REVISION:
            raise SetupError("The database was made by an older riskqueue. Run `riskqueue db upgrade`.")
        refuse_newer(revision)
        return revision is not None


def time_of(connection: sa.Connection, seconds: float = 0) -> datetime:
    """Read the database's clock, moved by some seconds."""
    return connection.execute(sa.select(Now(seconds)) if seconds else _NOW).scalar_one()


def refuse_newer(revision: str | None) -> None:
    if revision is not None and revision > REVISION:
        raise SetupError(
            f"The database has format {revision}, from a newer riskqueue; this one reads up to {REVISION}. "
            "Upgrade riskqueue."
        )


def parse_url(text: str, variable: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except sa.exc.ArgumentError, ValueError:
        raise SetupError(f"{variable} is not a URL such as postgresql://user:password@host/name.") from None
    if "@" in (url.host or ""):
        raise SetupError(f"{variable} has an @ in its password. Write it as %40.")
    return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url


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
    """Say what went wrong, quoting the database where its words are about itself and not about rows."""
    cause = getattr(error, "orig", None) or error
    is_denied = getattr(cause, "sqlstate", None) in ("42501", "3F000")
    if is_outage(error) or is_denied or isinstance(cause, sqlite3.DatabaseError):
        said = str(cause).partition("\n")[0].rstrip(".")
        grants = (found.expand(fix) for words, fix in _GRANTS.items() if (found := re.search(words, said)))
        return f"The database cannot be used: {said}. {next(grants, '')}".rstrip()
    return describe(error)
