"""The jobs that `evaluate` reads, and the summaries that it stores."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.states import JobStatus
from riskqueue_storage import published, schedules, views
from riskqueue_storage.backends import lock
from riskqueue_storage.database import Database, time_of

Job = dict[str, Any]

_SUCCEEDED = (
    views.jobs.select().where(views.jobs.c.status == JobStatus.SUCCEEDED).order_by(views.jobs.c.job_id)
)


def runs(database: Database, schedule: str, start: datetime | None, end: datetime | None) -> list[Job]:
    """A schedule's jobs that stand, with an as_of from `start` to `end`."""
    job = views.jobs.c
    bounds = [*([job.as_of >= start] if start else []), *([job.as_of <= end] if end else [])]
    with database.autocommit() as connection:
        found = connection.execute(_SUCCEEDED.where(job.schedule == schedule, ~job.superseded, *bounds))
        return [dict(row) for row in found.mappings()]


def with_counterparts(database: Database, name: str) -> list[Job]:
    """A job, and then its shadows, or the live jobs that it is a shadow of."""
    stored = tables.jobs.c
    with database.autocommit() as connection:
        job = views.find_job(connection, name)
        views.require_success(job)
        group = sa.select(stored.group_id).where(stored.job_id == job["job_id"]).scalar_subquery()
        members = views.jobs.c.job_id.in_(sa.select(stored.job_id).where(stored.group_id == group))
        others = connection.execute(_SUCCEEDED.where(members, views.jobs.c.shadow != job["shadow"]))
        return [job, *map(dict, others.mappings())]


def id_column(database: Database, job: Job) -> str | None:
    """The column that a file or query job was told to take its ids from."""
    with database.autocommit() as connection:
        source = connection.scalar(
            sa.select(tables.jobs.c.source).where(tables.jobs.c.job_id == job["job_id"])
        )
    return source["options"].get("id_column") if source else None


def timezone(database: Database, schedule: str | None) -> str:
    """The time zone of a schedule, or UTC if there is none."""
    with database.autocommit() as connection:
        return (schedules.definition(connection, schedule or "") or {}).get("timezone", "UTC")


def kept_columns(database: Database, job: Job) -> list[str]:
    one = sa.select(views.results.c.kept).where(views.results.c.job_id == job["job_id"]).limit(1)
    with database.autocommit() as connection:
        return list(connection.scalar(one) or ())


def scores(database: Database, job: Job, with_kept: bool) -> pa.Table:
    schema = published.schema_of(["record_id", "probability", *(["kept"] if with_kept else [])])
    return pa.Table.from_batches(published.batches_of(database, views.results, job, schema), schema)


def add(database: Database, summaries: Sequence[dict[str, Any]]) -> int:
    """Store the rows of one evaluation, and return the id that they share."""
    with database.transaction() as connection:
        lock(connection, "evaluations")
        number = (connection.scalar(sa.select(sa.func.max(tables.evaluations.c.evaluation_id))) or 0) + 1
        now = time_of(connection)
        rows = [summary | {"evaluation_id": number, "evaluated_at": now} for summary in summaries]
        connection.execute(tables.evaluations.insert(), rows)
    return number
