"""What differs between the databases that can be a sink: types, session settings, locks and bulk loading."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_storage.sinks.errors import SinkRefused
from riskqueue_storage.sinks.names import INDEXED, Kind

# After this long the server drops a worker that hangs, and so frees its lock.
MAX_IDLE_SECONDS = 300
_MAX_INSERT_ROWS = 5000
BUSY = "The sink database cannot be written now: another delivery is using the table."
_ARROW_TYPES = {
    Kind.FLOAT: pa.float64(),
    Kind.TIME: pa.timestamp("us"),
    Kind.NAME: pa.string(),
    Kind.TEXT: pa.string(),
}

SqlType = sa.types.TypeEngine[Any]


class Backend(ABC):
    """One connection to a sink."""

    max_wait_seconds = 30
    types: ClassVar[dict[Kind, SqlType]] = {
        Kind.BIGINT: sa.BigInteger(),
        Kind.INTEGER: sa.Integer(),
        Kind.FLOAT: sa.Double(),
        Kind.TIME: sa.DateTime(timezone=True),
        Kind.NAME: sa.Text(),
        Kind.TEXT: sa.Text(),
    }

    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection

    @abstractmethod
    def begin(self, table: str, job_id: int | None) -> None:
        """Start a transaction that alone may change a job's rows in a table, or with no job, any of its rows."""

    def create(self, table: sa.Table) -> None:
        """Create a table together with its index."""
        sa.Index(None, *(table.c[name] for name in INDEXED))
        table.create(self.connection)

    def fits(self, kind: Kind, found: SqlType) -> bool:
        """Tell whether a column of the type `found` stores values of a kind unchanged, or else fails."""
        match kind:
            case Kind.BIGINT | Kind.INTEGER:
                return isinstance(found, sa.Integer)
            case Kind.FLOAT:
                return isinstance(found, sa.Double) and getattr(found, "scale", None) is None
            case Kind.TIME:
                return isinstance(found, sa.DateTime) and getattr(found, "precision", None) in (None, 6, 7)
            case _:
                return isinstance(found, sa.String) and not isinstance(found, sa.CHAR | sa.NCHAR | sa.Enum)

    def arrow_type(self, kind: Kind, found: SqlType) -> pa.DataType:
        """Return the type in which `insert` takes a column. Times are in UTC."""
        return _ARROW_TYPES.get(kind, pa.int64())

    def check(self, table: sa.Table) -> None:  # noqa: B027
        """Raise `SinkRefused` for a fault of the table that its columns' types do not show."""

    def insert(self, table: sa.Table, batch: pa.RecordBatch) -> None:
        statement = self.insert_statement(table)
        for start in range(0, len(batch), _MAX_INSERT_ROWS):
            columns = map(self.values, batch.slice(start, _MAX_INSERT_ROWS).columns)
            self.connection.exec_driver_sql(statement, list(zip(*columns, strict=True)))

    def insert_statement(self, table: sa.Table) -> str:
        dialect = self.connection.dialect
        quote, mark = dialect.identifier_preparer, "?" if dialect.paramstyle == "qmark" else "%s"
        names = ", ".join(quote.format_column(column) for column in table.c)
        return (
            f"INSERT INTO {quote.format_table(table)} ({names}) VALUES ({', '.join([mark] * len(table.c))})"
        )

    def values(self, cells: pa.Array) -> Iterable[Any]:
        """Return a column as the driver takes it. Times are text."""
        return (cells.cast(pa.string()) if pa.types.is_timestamp(cells.type) else cells).to_pylist()

    def purge(self, table: str) -> None:  # noqa: B027
        """After a commit, remove what the database still holds of deleted rows, where a client can."""


def lock_key(*parts: object) -> int:
    """Return a lock's number. It comes from a table's bare name, which all spellings of that table share."""
    return zlib.crc32(" ".join(map(str, ("riskqueue delivery", *parts))).lower().encode())


def refuse_columns(table: sa.Table, names: Iterable[str], need: str) -> None:
    if unfit := sorted({column.name for column in table.c}.intersection(names)):
        raise SinkRefused(f"The table {table.fullname} does not fit: give {', '.join(unfit)} {need}.")
