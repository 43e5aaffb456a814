"""What differs between the databases that can be a sink: types, session settings, locks and bulk loading."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar

import pgpq
import pyarrow as pa
import sqlalchemy as sa
from psycopg import sql
from sqlalchemy.dialects import mssql, mysql
from sqlalchemy.ext.compiler import compiles

from riskqueue_storage.sinks.errors import SinkRefused, SinkUnavailable
from riskqueue_storage.sinks.names import INDEXED, Kind
from riskqueue_storage.sources.connections import set_locally

MAX_WAIT_SECONDS = 30
# After this long the server drops a worker that hangs, and so frees its lock.
_MAX_IDLE_SECONDS = 300
_MAX_INSERT_ROWS = 5000
_MAX_COPY_ROWS = 16_384
_BUSY = "The sink database cannot be written now: another delivery is using the table."
_ARROW_TYPES = {
    Kind.FLOAT: pa.float64(),
    Kind.TIME: pa.timestamp("us"),
    Kind.NAME: pa.string(),
    Kind.TEXT: pa.string(),
}

SqlType = sa.types.TypeEngine[Any]


class Backend(ABC):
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

    def purge(self) -> None:  # noqa: B027
        """After a commit, remove what the database still holds of deleted rows, where a client can."""


def _lock_key(*parts: object) -> int:
    """Return a lock's number. It comes from a table's bare name, which all spellings of that table share."""
    return zlib.crc32(" ".join(map(str, ("riskqueue delivery", *parts))).lower().encode())


def _refuse_columns(table: sa.Table, names: Iterable[str], need: str) -> None:
    if unfit := sorted({column.name for column in table.c}.intersection(names)):
        raise SinkRefused(f"The table {table.fullname} does not fit: give {', '.join(unfit)} {need}.")


class PostgreSQL(Backend):
    types: ClassVar[dict[Kind, SqlType]] = Backend.types | {Kind.NAME: sa.Text(collation="C")}

    def begin(self, table: str, job_id: int | None) -> None:
        self.connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        settings = {
            "lock_timeout": f"{MAX_WAIT_SECONDS}s",
            "idle_in_transaction_session_timeout": f"{_MAX_IDLE_SECONDS}s",
            "tcp_keepalives_idle": "30",
            "tcp_keepalives_interval": "10",
            "client_encoding": "UTF8",
            **dict.fromkeys(("statement_timeout", "transaction_timeout"), "0"),
        }
        if self.connection.scalar(sa.select(sa.func.current_setting("synchronous_commit"))) == "off":
            settings["synchronous_commit"] = "local"
        set_locally(self.connection, settings)
        if job_id is not None:
            self.connection.execute(sa.select(sa.func.pg_advisory_xact_lock_shared(_lock_key(table))))
        key = _lock_key(table) if job_id is None else _lock_key(table, job_id)
        self.connection.execute(sa.select(sa.func.pg_advisory_xact_lock(key)))

    def create(self, table: sa.Table) -> None:
        super().create(table)
        # Without a replica identity, rows cannot be deleted from a table that is in a publication.
        name = self.connection.dialect.identifier_preparer.format_table(table)
        self.connection.exec_driver_sql(f"ALTER TABLE {name} REPLICA IDENTITY FULL")

    def arrow_type(self, kind: Kind, found: SqlType) -> pa.DataType:
        # Binary COPY converts nothing.
        narrow: dict[type, pa.DataType] = {sa.SMALLINT: pa.int16(), sa.INTEGER: pa.int32()}
        return narrow.get(type(found), super().arrow_type(kind, found))

    def insert(self, table: sa.Table, batch: pa.RecordBatch) -> None:
        statement = sql.SQL("COPY {} ({}) FROM STDIN (FORMAT binary)").format(
            sql.Identifier(*filter(None, (table.schema, table.name))),
            sql.SQL(", ").join(sql.Identifier(column.name) for column in table.c),
        )
        encoder = pgpq.ArrowToPostgresBinaryEncoder(batch.schema)
        driver: Any = self.connection.connection.driver_connection
        with driver.cursor().copy(statement) as copy:
            copy.write(encoder.write_header())
            for start in range(0, len(batch), _MAX_COPY_ROWS):
                copy.write(encoder.write_batch(batch.slice(start, _MAX_COPY_ROWS)))
            copy.write(encoder.finish())


class _InlineIndex(sa.schema.ColumnCollectionConstraint):
    """An index within CREATE TABLE. MariaDB commits each definition alone, so a separate one could be lost."""


@compiles(_InlineIndex)
def _compile_index(index: _InlineIndex, compiler: Any, **_: object) -> str:
    return f"INDEX ({', '.join(map(compiler.preparer.format_column, index.columns))})"


class MySQL(Backend):
    types: ClassVar[dict[Kind, SqlType]] = Backend.types | {
        Kind.TIME: mysql.DATETIME(fsp=6),
        Kind.NAME: sa.String(256),
        Kind.TEXT: mysql.MEDIUMTEXT(),
    }

    def begin(self, table: str, job_id: int | None) -> None:
        # Outside strict mode the server shortens and rounds values. SQLAlchemy has already chosen its quotes.
        self.connection.exec_driver_sql(
            "SET SESSION sql_mode = CONCAT('STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', "
            "IF(FIND_IN_SET('ANSI_QUOTES', @@sql_mode), ',ANSI_QUOTES', '')), time_zone = '+00:00', "
            f"lock_wait_timeout = {MAX_WAIT_SECONDS}, innodb_lock_wait_timeout = {MAX_WAIT_SECONDS}, "
            f"wait_timeout = {_MAX_IDLE_SECONDS}, sql_safe_updates = 0, sql_select_limit = {2**64 - 1}"
        )
        # It has no shared locks, so this one covers the table. It ends with the connection.
        if not self.connection.scalar(
            sa.select(sa.func.get_lock(f"riskqueue {_lock_key(table)}", MAX_WAIT_SECONDS))
        ):
            raise SinkUnavailable(_BUSY)
        self.connection.exec_driver_sql("START TRANSACTION")

    def create(self, table: sa.Table) -> None:
        table.append_constraint(_InlineIndex(*INDEXED))
        collation = (
            "utf8mb4_nopad_bin" if getattr(self.connection.dialect, "is_mariadb", False) else "utf8mb4_bin"
        )
        table.dialect_options["mysql"].update(
            engine="InnoDB", charset="utf8mb4", collate=collation, row_format="DYNAMIC"
        )
        table.create(self.connection)

    def fits(self, kind: Kind, found: SqlType) -> bool:
        return (
            super().fits(kind, found) and getattr(found, "fsp", 6) == 6 and not isinstance(found, mysql.SET)
        )

    def check(self, table: sa.Table) -> None:
        where = "WHERE table_schema = COALESCE(%s, DATABASE()) AND table_name = %s"
        execute, name = self.connection.exec_driver_sql, (table.schema, table.name)
        engines = "information_schema.tables JOIN information_schema.engines USING (engine)"
        if execute(f"SELECT transactions FROM {engines} {where}", name).scalar() != "YES":
            raise SinkRefused(f"{table.fullname} has no transactions. It must be a table with ENGINE=InnoDB.")
        narrow = (
            f"SELECT column_name FROM information_schema.columns {where} AND character_set_name <> 'utf8mb4'"
        )
        _refuse_columns(table, execute(narrow, name).scalars(), "CHARACTER SET utf8mb4")


class SQLite(Backend):
    def begin(self, table: str, job_id: int | None) -> None:
        for pragma in (
            f"busy_timeout = {1000 * MAX_WAIT_SECONDS}",
            "secure_delete = ON",
            "synchronous = FULL",
        ):
            self.connection.exec_driver_sql(f"PRAGMA {pragma}")
        self.connection.exec_driver_sql("BEGIN IMMEDIATE")

    def fits(self, kind: Kind, found: SqlType) -> bool:
        """Go by a column's affinity: only a change between text and numbers alters a value."""
        if kind is Kind.TIME or isinstance(found, sa.types.NullType):
            return True
        return isinstance(found, sa.String) == (kind in (Kind.NAME, Kind.TEXT))

    def insert_statement(self, table: sa.Table) -> str:
        # A table's own ON CONFLICT REPLACE would delete rows that are not ours.
        return super().insert_statement(table).replace("INSERT", "INSERT OR ABORT", 1)

    def purge(self) -> None:
        self.connection.exec_driver_sql("PRAGMA busy_timeout = 1000")
        self.connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


class SqlServer(Backend):
    types: ClassVar[dict[Kind, SqlType]] = Backend.types | {
        Kind.TIME: mssql.DATETIME2(precision=6),
        Kind.NAME: sa.NVARCHAR(256),
        Kind.TEXT: sa.NVARCHAR(),
    }

    def begin(self, table: str, job_id: int | None) -> None:
        # With ANSI_WARNINGS off, a long text is silently shortened.
        self.connection.exec_driver_sql(
            f"SET XACT_ABORT ON; SET ANSI_WARNINGS ON; SET LOCK_TIMEOUT {1000 * MAX_WAIT_SECONDS}"
        )
        # The lock needs an open transaction. Reading a table opens one, and calling a procedure does not.
        self.connection.scalar(sa.text("SELECT COUNT(*) FROM sys.schemas"))
        lock = sa.text(
            "SET NOCOUNT ON; DECLARE @outcome int; EXEC @outcome = sp_getapplock @Resource = :name, "
            "@LockMode = 'Exclusive', @LockOwner = 'Transaction'; SET NOCOUNT OFF; SELECT @outcome"
        )
        if self.connection.scalar(lock, {"name": f"riskqueue {_lock_key(table)}"}) < 0:
            raise SinkUnavailable(_BUSY)

    def fits(self, kind: Kind, found: SqlType) -> bool:
        match kind:
            case Kind.FLOAT:
                return (
                    isinstance(found, sa.Float)
                    and not isinstance(found, sa.REAL)
                    and (found.precision or 53) > 24
                )
            case Kind.TIME:
                return isinstance(found, mssql.DATETIME2 | mssql.DATETIMEOFFSET)
            case Kind.NAME | Kind.TEXT:  # VARCHAR turns what its code page lacks into question marks.
                return isinstance(found, sa.NVARCHAR)
        return super().fits(kind, found)

    def check(self, table: sa.Table) -> None:
        # SQLAlchemy does not reflect how many digits of a second a column keeps.
        coarse = sa.text(
            "SELECT name FROM sys.columns WHERE object_id = OBJECT_ID(:name) AND scale < 6 "
            "AND TYPE_NAME(system_type_id) IN ('datetime2', 'datetimeoffset')"
        )
        name = self.connection.dialect.identifier_preparer.format_table(table)
        _refuse_columns(table, self.connection.scalars(coarse, {"name": name}), "the type DATETIME2(6)")

    def values(self, cells: pa.Array) -> Iterable[Any]:
        """Return a column as the driver takes it. As text, a time would be read by the session's language."""
        return cells.to_pylist()


BACKENDS: dict[str, type[Backend]] = {
    "postgresql": PostgreSQL,
    "mysql": MySQL,
    "mariadb": MySQL,
    "sqlite": SQLite,
    "mssql": SqlServer,
}
