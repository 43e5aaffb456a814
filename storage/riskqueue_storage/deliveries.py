"""Which published jobs go to a table of the user's own, and how far each has come."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.job_input import Destination
from riskqueue_schemas.states import DeliveryStatus, JobStatus, StepKind, VersionState
from riskqueue_schemas.tables import Now, deliveries, jobs, versions
from riskqueue_storage import events, steps

# Until then a withdrawal or erasure has no need of the table, which may be misnamed or not ours.
_IS_BEGUN = deliveries.c.rows_delivered.is_not(None)


def add(connection: sa.Connection, job_id: int, destination: Destination) -> None:
    where = {"sink": destination.sink, "table_name": destination.table}
    connection.execute(
        deliveries.insert().values(job_id=job_id, **where, status=DeliveryStatus.WAITING, changed_at=Now())
    )
    redo(connection, job_id)


def redo(connection: sa.Connection, job_id: int) -> bool:
    """Have a job's table brought in line with the job, if it has one. An attempt that is under way goes stale."""
    delivered = sa.select(jobs.c.group_id).join(deliveries, deliveries.c.job_id == jobs.c.job_id)
    # Locked, so that the job is neither pruned nor given a second such step meanwhile.
    group_id = connection.scalar(delivered.where(jobs.c.job_id == job_id).with_for_update(of=jobs))
    if group_id is None:
        return False
    steps.delete(connection, group_id, [StepKind.DELIVER], job_id)
    steps.add(connection, StepKind.DELIVER, group_id, job_id)
    record(connection, job_id, DeliveryStatus.WAITING)
    return True


def redo_erased(connection: sa.Connection, destination: Destination) -> None:
    """Deliver again the jobs that have lost rows since they were delivered to a table."""
    theirs = (deliveries.c.sink == destination.sink, deliveries.c.table_name == destination.table)
    is_unsure = deliveries.c.status.in_([DeliveryStatus.WAITING, DeliveryStatus.FAILED])
    is_stale = (deliveries.c.rows_delivered > jobs.c.rows_scored) | (is_unsure & _IS_BEGUN)
    stale = sa.select(jobs.c.job_id).where(jobs.c.job_id == deliveries.c.job_id, *theirs, is_stale)
    for job_id in connection.scalars(stale.order_by(jobs.c.job_id)).all():
        redo(connection, job_id)


def mark_begun(connection: sa.Connection, job_id: int) -> None:
    """Record that the table may hold rows of the job. This must commit before they are read."""
    connection.execute(
        deliveries.update().where(deliveries.c.job_id == job_id, ~_IS_BEGUN).values(rows_delivered=0)
    )


def record(
    connection: sa.Connection, job_id: int, status: DeliveryStatus, error: str | None = None, **facts: Any
) -> None:
    changes = {"status": status, "error": error, "changed_at": Now(), **facts}
    connection.execute(deliveries.update().where(deliveries.c.job_id == job_id).values(**changes))


def announce_failure(connection: sa.Connection, job_id: int) -> None:
    events.add(connection, "delivery.failed", dict(load(connection, job_id)._mapping))


def load(connection: sa.Connection, job_id: int) -> Any:
    return connection.execute(deliveries.select().where(deliveries.c.job_id == job_id)).first()


def destinations(connection: sa.Connection) -> Sequence[Destination]:
    """Every table that may hold delivered rows."""
    written = sa.select(*deliveries.c["sink", "table_name"]).where(
        _IS_BEGUN, deliveries.c.status != DeliveryStatus.WITHDRAWN
    )
    return [Destination(*row) for row in connection.execute(written.distinct())]


def rolled_back(connection: sa.Connection, model: str) -> Sequence[int]:
    """Return the delivered jobs of a model's rolled-back versions that have not been withdrawn."""
    delivered = sa.select(jobs.c.job_id).join(deliveries, deliveries.c.job_id == jobs.c.job_id)
    return connection.scalars(
        delivered.join(versions, versions.c.version_id == jobs.c.version_id)
        .where(versions.c.model == model, versions.c.state == VersionState.ROLLED_BACK)
        .where(jobs.c.status == JobStatus.SUCCEEDED)
        .order_by(jobs.c.job_id)
    ).all()
