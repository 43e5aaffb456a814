"""A shard holds a range of a very large job's rows, in a table that one transaction makes, loads and indexes.

Its rows arrive sorted and are written frozen, so its index costs a third of what one over the whole job would.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from riskqueue_schemas.tables import steps
from riskqueue_storage import partitions

# A reader plans and locks every shard. Past this many, a job gets one table however large it is.
MAX_SHARDS = 128

_PREFIX = "riskqueue_shard_"
_BUILT = sa.text(
    f"SELECT count(*) FROM pg_class WHERE relname ~ '^{_PREFIX}' AND relkind = 'r' AND pg_table_is_visible(oid)"
)


def room(connection: sa.Connection) -> int:
    """How many more may be planned."""
    planned = sa.select(sa.func.count()).where(
        steps.c.state != "done", steps.c.detail["is_shard"].as_boolean()
    )
    return MAX_SHARDS - connection.execute(planned).scalar_one() - connection.execute(_BUILT).scalar_one()


@contextmanager
def building(connection: sa.Connection, job_id: int, rows: range) -> Iterator[str]:
    """Gives the name of a new table to load, and then makes it part of the job's."""
    shard, whole = f"{_PREFIX}{job_id:d}_{rows.start:d}", partitions.name(job_id)
    # One check costs each row less than two.
    connection.exec_driver_sql(
        f"CREATE TABLE {shard} (LIKE {whole} INCLUDING DEFAULTS,"
        f" CHECK (job_id = {job_id} AND row_no >= {rows.start} AND row_no < {rows.stop}))"
    )
    yield shard
    # The other cores are busy with other shards.
    connection.exec_driver_sql("SET LOCAL max_parallel_maintenance_workers = 0")
    # Where the rows fit in memory, PostgreSQL sees that they are in order and sorts nothing.
    partitions.index(connection, shard, memory="128MB")
    connection.exec_driver_sql(
        f"ALTER TABLE {whole} ATTACH PARTITION {shard} FOR VALUES FROM ({rows.start}) TO ({rows.stop})"
    )
