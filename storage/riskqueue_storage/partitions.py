"""On PostgreSQL a large job loads a bare table, which is indexed and attached when the job is published."""

import sqlalchemy as sa

from riskqueue_schemas.tables import bulk_scores, jobs
from riskqueue_storage.database import Database

# A reader plans and locks every partition. Past this many, large jobs go to the shared table.
MAX_PARTITIONS = 400

_PREFIX = "riskqueue_bulk_"
_TABLES = sa.text(f"""
    SELECT CAST(substring(relname FROM '[0-9]+$') AS BIGINT) AS job_id, relispartition AS attached,
        coalesce(inhdetachpending, FALSE) AS detaching
    FROM pg_class LEFT JOIN pg_inherits ON inhrelid = oid
    WHERE relname ~ '^{_PREFIX}[0-9]+$' AND relkind IN ('r', 'p') AND pg_table_is_visible(oid)
    ORDER BY detaching DESC
""")
_IS_SHARDED = sa.text("SELECT relkind = 'p' FROM pg_class WHERE oid = to_regclass(:table)")


def name(job_id: int) -> str:
    return f"{_PREFIX}{job_id:d}"


def count(connection: sa.Connection) -> int:
    return len(connection.execute(_TABLES).all())


def unattached(connection: sa.Connection) -> list[int]:
    return [table.job_id for table in connection.execute(_TABLES) if table.detaching or not table.attached]


def create(connection: sa.Connection, job_id: int, sharded: bool) -> None:
    like = f"LIKE {bulk_scores.name}"
    # The check spares ATTACH a scan. An autovacuum during the load would hold the index up for a second.
    single = f"({like}, CHECK (job_id = {job_id})) WITH (autovacuum_enabled = off)"
    shape = f"({like}) PARTITION BY RANGE (row_no)" if sharded else single
    # The default spares COPY a column.
    connection.exec_driver_sql(
        f"CREATE TABLE {name(job_id)} {shape}; ALTER TABLE {name(job_id)} ALTER job_id SET DEFAULT {job_id}"
    )


def index(connection: sa.Connection, table: str, memory: str) -> None:
    # The smallest sample shows that ids are distinct, which is all that a lookup's plan needs.
    connection.exec_driver_sql(
        f"SET LOCAL maintenance_work_mem = '{memory}'; SET LOCAL default_statistics_target = 1;"
        f"CREATE INDEX ON {table} (record_id) WITH (fillfactor = 100, deduplicate_items = off); ANALYZE {table}"
    )


def attach(connection: sa.Connection, job_id: int) -> None:
    table = name(job_id)
    if not connection.scalar(_IS_SHARDED, {"table": table}):
        # More memory makes the sort slower: its runs outgrow the processor's cache.
        index(connection, table, memory="64MB")
        connection.exec_driver_sql(f"ALTER TABLE {table} RESET (autovacuum_enabled)")
    connection.exec_driver_sql(
        f"ALTER TABLE {bulk_scores.name} ATTACH PARTITION {table} FOR VALUES IN ({job_id})"
    )


def drop(connection: sa.Connection, job_id: int) -> None:
    connection.exec_driver_sql(f"DROP TABLE IF EXISTS {name(job_id)}")


def drop_orphans(database: Database) -> int:
    """Drop the tables of jobs that are gone, without blocking readers. Returns how many must wait."""
    with database.autocommit() as connection:
        tables = connection.execute(_TABLES).all()
        known = set(connection.scalars(sa.select(jobs.c.job_id).where(jobs.c.source.is_not(None))))
        orphans = [table for table in tables if table.job_id not in known]
        connection.detach()  # The timeout must not go back to the pool.
        connection.exec_driver_sql("SET lock_timeout = '2s'")  # Autovacuum gives way after one.
        for done, table in enumerate(orphans):
            try:
                if table.detaching:
                    # Unlike the rest, this queues for a lock that readers wait behind.
                    connection.exec_driver_sql(
                        f"SET LOCAL lock_timeout = '50ms'; {_detach(table.job_id)} FINALIZE"
                    )
                elif table.attached:
                    connection.exec_driver_sql(f"{_detach(table.job_id)} CONCURRENTLY")
                drop(connection, table.job_id)
            except sa.exc.OperationalError:
                return len(orphans) - done
    return 0


def _detach(job_id: int) -> str:
    return f"ALTER TABLE {bulk_scores.name} DETACH PARTITION {name(job_id)}"
