"""PostgreSQL as a sink."""

from typing import ClassVar

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_storage.backends.postgresql_copy import copy_in
from riskqueue_storage.sinks.backend import MAX_IDLE_SECONDS, Backend, SqlType, lock_key
from riskqueue_storage.sinks.names import Kind
from riskqueue_storage.sources.connections import set_locally


class PostgreSQL(Backend):
    types: ClassVar[dict[Kind, SqlType]] = Backend.types | {Kind.NAME: sa.Text(collation="C")}

    def begin(self, table: str, job_id: int | None) -> None:
        self.connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        settings = {
            "lock_timeout": f"{self.max_wait_seconds}s",
            "idle_in_transaction_session_timeout": f"{MAX_IDLE_SECONDS}s",
            "tcp_keepalives_idle": "30",
            "tcp_keepalives_interval": "10",
            "client_encoding": "UTF8",
            **dict.fromkeys(("statement_timeout", "transaction_timeout"), "0"),
        }
        if self.connection.scalar(sa.select(sa.func.current_setting("synchronous_commit"))) == "off":
            settings["synchronous_commit"] = "local"
        set_locally(self.connection, settings)
        if job_id is not None:
            self.connection.execute(sa.select(sa.func.pg_advisory_xact_lock_shared(lock_key(table))))
        key = lock_key(table) if job_id is None else lock_key(table, job_id)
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
        copy_in(self.connection, table, batch)
