"""A SQLite file as a sink."""

import sqlalchemy as sa

from riskqueue_storage.backends.sqlite import drop_samples
from riskqueue_storage.sinks.backend import Backend, SqlType
from riskqueue_storage.sinks.names import Kind


class SQLite(Backend):
    def begin(self, table: str, job_id: int | None) -> None:
        for pragma in (
            f"busy_timeout = {1000 * self.max_wait_seconds}",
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

    def purge(self, table: str) -> None:
        drop_samples(self.connection, [table])
        self.connection.exec_driver_sql("PRAGMA busy_timeout = 1000")
        self.connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
