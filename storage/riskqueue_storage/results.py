"""Where a job's scores and rejects are kept. The views hide them until the job has succeeded."""

from collections.abc import Collection
from typing import Any

import numpy as np
import sqlalchemy as sa

from riskqueue_schemas.tables import bulk_scores, drift, rejects, runs, scores
from riskqueue_storage import partitions, steps
from riskqueue_storage.database import among
from riskqueue_storage.loading import append
from riskqueue_storage.ordering import nearly_sorted
from riskqueue_storage.steps import Step

# From here on, building an index afterwards is worth a table of the job's own.
BULK_ROWS = 200_000

Columns = dict[str, Any]


def open_bulk(connection: sa.Connection, job_id: int, sharded: bool) -> bool:
    """Make room for a large job, if there is any."""
    if connection.dialect.name == "postgresql":
        if partitions.count(connection) >= partitions.MAX_PARTITIONS:
            return False
        partitions.create(connection, job_id, sharded)
    return True


def add_scores(
    connection: sa.Connection, job_id: int, bulk: bool, columns: Columns, shard: str | None
) -> None:
    order = nearly_sorted(columns["record_id"])
    in_order = {name: column.take(order) for name, column in columns.items()}
    if shard:
        append(connection, shard, in_order, frozen=True)
    elif not bulk:
        append(connection, scores.name, {"job_id": np.full(len(order), job_id), **in_order})
    elif connection.dialect.name == "postgresql":
        append(connection, partitions.name(job_id), in_order)
    else:
        run = connection.execute(runs.insert().values(job_id=job_id)).lastrowid
        append(connection, bulk_scores.name, {"run": np.full(len(order), run), **in_order})


def add_rejects(connection: sa.Connection, job_id: int, columns: Columns) -> None:
    append(connection, rejects.name, {"job_id": np.full(len(columns["row_no"]), job_id), **columns})


def close_bulk(connection: sa.Connection, job_id: int) -> None:
    if connection.dialect.name == "postgresql":
        partitions.attach(connection, job_id)


def of_job(connection: sa.Connection, job_id: int, bulk: bool) -> tuple[Any, sa.ColumnElement[bool]]:
    """The table that holds a job's scores, published or not, and the condition that picks them."""
    if not bulk:
        return scores, scores.c.job_id == job_id
    if connection.dialect.name == "postgresql":
        return sa.table(partitions.name(job_id), sa.column("record_id")), sa.true()
    return bulk_scores, bulk_scores.c.run.in_(sa.select(runs.c.run).where(runs.c.job_id == job_id))


def has_repeated_ids(connection: sa.Connection, job_id: int, bulk: bool) -> bool:
    """Judged by a thousand of the job's ids, which the index finds at once."""
    table, ours = of_job(connection, job_id, bulk)
    named = sa.select(table.c.record_id).where(ours, table.c.record_id.is_not(None))
    sample = set(connection.scalars(named.limit(1000)))
    return len(
        connection.execute(
            named.where(among(connection, table.c.record_id, sample)).limit(len(sample) + 1)
        ).all()
    ) > len(sample)


def delete(connection: sa.Connection, job_ids: Collection[int]) -> None:
    """Delete scores from the tables that jobs share. Partitions are dropped instead."""
    connection.execute(scores.delete().where(among(connection, scores.c.job_id, job_ids)))
    if connection.dialect.name == "sqlite":
        theirs = among(connection, runs.c.job_id, job_ids)
        connection.execute(
            bulk_scores.delete().where(bulk_scores.c.run.in_(sa.select(runs.c.run).where(theirs)))
        )
        connection.execute(runs.delete().where(theirs))


def discard_scores(connection: sa.Connection, step: Step) -> None:
    """Undo what a job's chunks have stored, and make those that are still at work fail to commit."""
    # A chunk locks its table before its step. Taking them in that order avoids a deadlock.
    if connection.dialect.name == "postgresql":
        partitions.drop(connection, step.job_id)
    steps.hold(connection, step)
    steps.delete(connection, step.job_id, but=step)
    delete(connection, [step.job_id])


def discard_everything(connection: sa.Connection, step: Step) -> None:
    discard_scores(connection, step)
    for table in (rejects, drift):
        connection.execute(table.delete().where(table.c.job_id == step.job_id))


def rejects_by_field(connection: sa.Connection, job_id: int) -> list[tuple[str | None, str, int]]:
    causes = rejects.c["field", "reason"]
    counted = (
        sa.select(*causes, sa.func.count().label("rows")).where(rejects.c.job_id == job_id).group_by(*causes)
    )
    return [(row.field, row.reason, row.rows) for row in connection.execute(counted)]
