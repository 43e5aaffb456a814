"""SQL Server as a sink. It is written from the documentation, and has not been run against a server."""

from collections.abc import Iterable
from typing import Any, ClassVar

import pyarrow as pa
import sqlalchemy as sa
from sqlalchemy.dialects import mssql

from riskqueue_storage.sinks.backend import BUSY, Backend, SqlType, lock_key, refuse_columns
from riskqueue_storage.sinks.errors import SinkUnavailable
from riskqueue_storage.sinks.names import Kind


class SqlServer(Backend):
    types: ClassVar[dict[Kind, SqlType]] = Backend.types | {
        Kind.TIME: mssql.DATETIME2(precision=6),
        Kind.NAME: sa.NVARCHAR(256),
        Kind.TEXT: sa.NVARCHAR(),
    }

    def begin(self, table: str, job_id: int | None) -> None:
        # With ANSI_WARNINGS off, a long text is silently shortened.
        self.connection.exec_driver_sql(
            f"SET XACT_ABORT ON; SET ANSI_WARNINGS ON; SET LOCK_TIMEOUT {1000 * self.max_wait_seconds}"
        )
        # The lock needs an open transaction. Reading a table opens one, and calling a procedure does not.
        self.connection.scalar(sa.text("SELECT COUNT(*) FROM sys.schemas"))
        lock = sa.text(
            "SET NOCOUNT ON; DECLARE @outcome int; EXEC @outcome = sp_getapplock @Resource = :name, "
            "@LockMode = 'Exclusive', @LockOwner = 'Transaction'; SET NOCOUNT OFF; SELECT @outcome"
        )
        if self.connection.scalar(lock, {"name": f"riskqueue {lock_key(table)}"}) < 0:
            raise SinkUnavailable(BUSY)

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
        refuse_columns(table, self.connection.scalars(coarse, {"name": name}), "the type DATETIME2(6)")

    def values(self, cells: pa.Array) -> Iterable[Any]:
        """Return a column as the driver takes it. As text, a time would be read by the session's language."""
        return cells.to_pylist()
