"""Connects to a database of the user's own, source or sink, with a limit on every wait."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.abc import PQGen

from riskqueue_schemas.errors import SetupError

MAX_LOCK_SECONDS = 5
MAX_CONNECT_SECONDS = 10
# Long, because a query that is busy sorting cannot be told from a server that hangs.
MAX_SILENT_SECONDS = 1800
_LIBPQ_DEFAULTS = {
    "application_name": "riskqueue",
    "client_encoding": "utf8",
    "connect_timeout": str(MAX_CONNECT_SECONDS),
    "keepalives_idle": "30",
    "keepalives_interval": "10",
    "keepalives_count": "3",
}


class _PostgresConnection(psycopg.Connection[Any]):
    """A connection that closes itself once the server has not answered for `read_timeout` seconds."""

    read_timeout = MAX_SILENT_SECONDS

    def wait(self, gen: PQGen[Any], *args: Any, **options: Any) -> Any:
        return super().wait(self._with_deadline(gen), *args, **options)

    def _with_deadline(self, steps: PQGen[Any]) -> PQGen[Any]:
        deadline = time.monotonic() + self.read_timeout
        try:
            state = next(steps)
            while (ready := (yield state)) or time.monotonic() < deadline:
                state = steps.send(ready)
        except StopIteration as end:
            return end.value
        self.close()
        raise psycopg.OperationalError("timed out")


@contextmanager
def connect(url: sa.URL, writable: bool = False) -> Iterator[sa.Connection]:
    """Open one connection. It is dropped at the end, which rolls back without waiting for the server."""
    try:
        connection = _engine(url, writable).connect()
    except ImportError, sa.exc.NoSuchModuleError:
        raise SetupError(
            f"No driver for {url.drivername} is installed. Install it on every worker."
        ) from None
    except TypeError, ValueError, sa.exc.ArgumentError:
        raise SetupError(f"The {url.drivername} URL has an option that its driver does not take.") from None
    try:
        yield connection
    finally:
        connection.invalidate()
        connection.close()


def sqlite_path(url: sa.URL) -> Path:
    return Path((url.database or "").removeprefix("file:")).absolute()


def _engine(url: sa.URL, writable: bool) -> sa.Engine:
    timeout = int(str(url.query.get("read_timeout", MAX_SILENT_SECONDS)))
    url = url.difference_update_query(["read_timeout"])
    options: dict[str, Any] = {}
    # How values are read and errors are told apart depends on the driver, so these two are fixed.
    match url.get_backend_name():
        case "postgresql":
            url = url.set(drivername="postgresql+psycopg", query=_LIBPQ_DEFAULTS | dict(url.query))
            options["use_native_hstore"] = False
        case "mysql" | "mariadb":
            limits = dict.fromkeys(("connect_timeout", "read_timeout"), MAX_CONNECT_SECONDS)
            url = url.set(drivername="mysql+pymysql").difference_update_query(["use_unicode"])
            options["connect_args"] = limits | {"charset": "utf8mb4", "write_timeout": timeout}
        case "sqlite":
            uri = f"{sqlite_path(url).as_uri()}?mode={'rw' if writable else 'ro'}"
            options["creator"] = lambda: sqlite3.connect(
                uri, timeout=MAX_LOCK_SECONDS, uri=True, isolation_level=None, check_same_thread=False
            )
        case "mssql" if url.get_driver_name() == "pyodbc":
            options |= {"fast_executemany": True, "connect_args": {"timeout": MAX_CONNECT_SECONDS}}
    engine = sa.create_engine(url, poolclass=sa.NullPool, hide_parameters=True, **options)

    @sa.event.listens_for(engine, "do_connect")
    def limit_silence(dialect: sa.Dialect, _: object, args: Any, keywords: Any) -> Any:
        driver: Any
        if dialect.driver == "psycopg":
            driver = _PostgresConnection.connect(*args, **keywords, prepare_threshold=None)
            driver.read_timeout = timeout
            return driver
        driver = dialect.connect(*args, **keywords)
        if dialect.driver == "pymysql":
            # Only now, since PyMySQL waits for the server's greeting with the same limit.
            driver._read_timeout = timeout
        elif dialect.driver == "pyodbc":
            driver.timeout = timeout
        elif dialect.name == "oracle":
            driver.call_timeout = 1000 * timeout
        return driver

    return engine


def set_locally(connection: sa.Connection, settings: dict[str, str]) -> None:
    """Change PostgreSQL's settings for this transaction. Those that this version lacks are skipped."""
    connection.exec_driver_sql(
        "SELECT set_config(name, value, TRUE) FROM unnest(%s::text[], %s::text[]) AS given (name, value) "
        "WHERE current_setting(name, TRUE) IS NOT NULL",
        (list(settings), list(settings.values())),
    )
