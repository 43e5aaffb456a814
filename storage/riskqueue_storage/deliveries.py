"""Which published jobs go to a table of the user's own, and how far each has come."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.job_input import Destination
from riskqueue_schemas.states import DeliveryStatus, StepKind
from riskqueue_schemas.tables import Now, deliveries, jobs
from riskqueue_storage import events, steps


def add(connection: sa.Connection, job_id: int, destination: Destination) -> None:
    where = {"sink": destination.sink, "table_name": destination.table}
    connection.execute(
        deliveries.insert().values(job_id=job_id, **where, status=DeliveryStatus.WAITING, changed_at=Now())
    )
    redo(connection, job_id)


def redo(connection: sa.Connection, job_id: int) -> bool:
    """Have a job's table brought in line with the job, if it has one. An attempt that is under way goes stale."""
    group_id = connection.execute(sa.select(jobs.c.group_id).where(jobs.c.job_id == job_id)).scalar_one()
    if load(connection, job_id) is None:
        return False
    steps.delete(connection, group_id, [StepKind.DELIVER], job_id)
    steps.add(connection, StepKind.DELIVER, group_id, job_id)
    record(connection, job_id, DeliveryStatus.WAITING)
    return True


def redo_erased(connection: sa.Connection, destination: Destination) -> None:
    """Deliver again the jobs that have lost rows since they were delivered to a table."""
    theirs = (deliveries.c.sink == destination.sink, deliveries.c.table_name == destination.table)
    is_stale = (deliveries.c.rows_delivered > jobs.c.rows_scored) | (
        deliveries.c.status == DeliveryStatus.WAITING
    )
    for job_id in connection.scalars(
        sa.select(jobs.c.job_id).where(jobs.c.job_id == deliveries.c.job_id, *theirs, is_stale)
    ).all():
        redo(connection, job_id)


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
    """Every table that a delivery was ever started for."""
    return [
        Destination(*row)
        for row in connection.execute(sa.select(*deliveries.c["sink", "table_name"]).distinct())
    ]
