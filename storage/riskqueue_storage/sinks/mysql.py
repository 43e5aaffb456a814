"""MariaDB or MySQL as a sink."""

from typing import Any, ClassVar

import sqlalchemy as sa
from sqlalchemy.dialects import mysql
from sqlalchemy.ext.compiler import compiles

from riskqueue_storage.sinks.backend import BUSY, MAX_IDLE_SECONDS, Backend, SqlType, lock_key, refuse_columns
from riskqueue_storage.sinks.errors import SinkRefused, SinkUnavailable
from riskqueue_storage.sinks.names import INDEXED, Kind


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
            f"lock_wait_timeout = {self.max_wait_seconds}, innodb_lock_wait_timeout = {self.max_wait_seconds}, "
            f"wait_timeout = {MAX_IDLE_SECONDS}, sql_safe_updates = 0, sql_select_limit = {2**64 - 1}"
        )
        # It has no shared locks, so this one covers the table. It ends with the connection.
        if not self.connection.scalar(
            sa.select(sa.func.get_lock(f"riskqueue {lock_key(table)}", self.max_wait_seconds))
        ):
            raise SinkUnavailable(BUSY)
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
        refuse_columns(table, execute(narrow, name).scalars(), "CHARACTER SET utf8mb4")
