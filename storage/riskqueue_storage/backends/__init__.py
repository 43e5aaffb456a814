"""All that differs between PostgreSQL and SQLite. The rest of this package is the same for both."""

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import cache
from typing import Any, Protocol

import msgspec
import sqlalchemy as sa

from riskqueue_storage.backends import postgresql, sqlite


class Backend(Protocol):
    HAS_ROLES: bool
    # Whether the views can show a job's staged scores, so that merging can wait until after publishing.
    SHOWS_STAGED: bool

    def engines(self, url: sa.URL, name: str) -> tuple[sa.Engine, sa.Engine, sa.Engine]:
        """Make the engines for transactions, for single statements and for streaming."""

    def exists(self, url: sa.URL) -> bool:
        """Whether connecting would find a database, and not create one."""

    def place(self, connection: sa.Connection) -> str:
        """Identify where the database is stored. A restored copy has another place, and a replica the same."""

    def finish_set_up(self, connection: sa.Connection) -> None:
        """Do what a migration cannot do inside its transaction."""

    def checkpoint(self, engine: sa.Engine) -> None:
        """Move what is committed out of a log that the user might not copy."""

    def forget_deleted(self, connection: sa.Connection, record_ids: Sequence[str]) -> None:
        """Clear deleted ids out of logs and statistics, or raise SetupError. Writers wait a moment at most."""

    def blockers(self, connection: sa.Connection, seconds: float) -> list[str]:
        """Name the sessions whose locks have kept one of riskqueue's waiting for this long."""

    def limit_waiting(self, connection: sa.Connection, seconds: float) -> None:
        """Make this connection give up on a lock after some time."""

    def check_room(self, connection: sa.Connection) -> None:
        """Raise the database's own error if it takes no writes or its disk is full."""

    def lock(self, connection: sa.Connection, name: str, shared: bool = False) -> None:
        """Hold a named lock until the transaction ends. Waiting for it keeps nobody else waiting for long."""

    def among(self, column: Any, listed: Any) -> sa.ColumnElement[bool]:
        """Test a column against a JSON array, given as text or as a parameter."""

    def elements(self, listed: Any, kind: Any) -> sa.Select[Any]:
        """Select the elements of a JSON array."""

    def of_each(self, rows: sa.Select[Any], column: Any, listed: Any) -> sa.Select[Any]:
        """Keep the scores whose job or patient is in a JSON array, with one search of an index for each."""

    def upsert(self, table: sa.Table, rows: sa.Select[Any], rank: Sequence[str], is_void: Any = None) -> Any:
        """Insert rows by primary key. Of those with one key, stored or new, the highest in `rank` stays.

        A stored row that meets `is_void` gives way to any new one.
        """

    def append(self, connection: sa.Connection, table: sa.Table, batch: Any) -> None:
        """Append an Arrow batch whose types are those of the table's columns."""

    def batches(self, connection: sa.Connection, query: sa.Select[Any], schema: Any) -> Generator[list[Any]]:
        """Stream a query's result as Arrow columns."""

    def job_ids(self, connection: sa.Connection, count: int) -> Sequence[int]:
        """Reserve ids for new jobs."""

    def skip_job_ids(self, connection: sa.Connection, count: int) -> None:
        """Leave the next ids unused."""

    def sort_key(self, text: sa.ColumnElement[str]) -> sa.ColumnElement[Any]:
        """Stand in for a text with what is quickest to sort. Equal texts get equal keys, and others nearly never do."""

    def prepare_for_sorting(self, connection: sa.Connection) -> None:
        """Give this transaction the memory to sort a large job."""

    def analyze(self, connection: sa.Connection, table: sa.Table) -> None:
        """Tell the planner that a table's size has changed."""

    def seems_empty(self, connection: sa.Connection, table: sa.Table) -> bool:
        """Tell whether the planner's statistics give a table fewer rows than pages."""

    def vacuum(self, connection: sa.Connection, table: sa.Table) -> None:
        """Give back the space of deleted rows, if the table takes any. It needs a connection with no transaction."""

    def end_transactions(self, connection: sa.Connection, prefix: str, seconds: float) -> None:
        """End the old transactions of connections that are named `prefix` and a worker with no lease."""


BACKENDS: dict[str, Backend] = {"postgresql": postgresql, "sqlite": sqlite}


def backend_of(connection: sa.Connection) -> Backend:
    return BACKENDS[connection.dialect.name]


def lock(connection: sa.Connection, name: str, shared: bool = False) -> None:
    backend_of(connection).lock(connection, name, shared)


def among(connection: sa.Connection, column: Any, values: Iterable[str | int]) -> sa.ColumnElement[bool]:
    """`column IN values` with one parameter, however many values there are."""
    return backend_of(connection).among(column, as_json(values))


def execute_for(
    connection: sa.Connection,
    build: Callable[[Backend, Any], Any],
    values: Iterable[str | int],
    **others: Any,
) -> sa.CursorResult[Any]:
    """Run the statement that `build` makes from a backend and a JSON array, with `values` as that array.

    It is built once, since for a few values building takes longer than running.
    """
    return connection.execute(_built(build, connection.dialect.name), {"listed": as_json(values), **others})


@cache
def _built(build: Callable[[Backend, Any], Any], dialect: str) -> Any:
    return build(BACKENDS[dialect], sa.bindparam("listed"))


def as_json(values: Iterable[str | int]) -> str:
    return msgspec.json.encode(list(values)).decode()
