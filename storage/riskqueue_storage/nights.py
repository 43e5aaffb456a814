"""What the gate reads of a schedule's runs, and releasing one that it held."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.job_input import JobInput
from riskqueue_schemas.states import JobStatus, StepKind
from riskqueue_schemas.tables import Now, drift, jobs, rejects, scores, staged, steps, unmerged, versions
from riskqueue_storage import jobs as job_store
from riskqueue_storage import latest, views
from riskqueue_storage.backends import backend_of, lock
from riskqueue_storage.jobs import Job

_FACTS = [
    "job_id",
    "version_id",
    "as_of",
    "rows_scored",
    "rows_flagged",
    "repeated_ids",
    "rows_without_id",
    "released",
]


def nearest(connection: sa.Connection, job: Job, limit: int) -> Sequence[Any]:
    """Return the published runs that a job is judged by, nearest first.

    They are its own model's, up to its as_of. Failing those, later ones will do, and then another model's.
    """
    shown = views.jobs.c
    published = (
        sa.select(*jobs.c[tuple(_FACTS)])
        .join(views.jobs, shown.job_id == jobs.c.job_id)
        .where(jobs.c.schedule == job.schedule, jobs.c.status == JobStatus.SUCCEEDED, jobs.c.rows_scored > 0)
        .where(~jobs.c.shadow, ~shown.superseded)
        .limit(limit)
    )
    model = sa.select(versions.c.model).where(versions.c.version_id == job.version_id).scalar_subquery()
    for runs in (published.where(shown.model == model), published):
        earlier = runs.where(jobs.c.as_of <= job.as_of).order_by(jobs.c.as_of.desc(), jobs.c.job_id)
        for query in (earlier, runs.order_by(jobs.c.as_of, jobs.c.job_id)):
            if found := connection.execute(query).all():
                return found
    return []


def drift_of(connection: sa.Connection, job_id: int) -> Sequence[Any]:
    """Return a job's rows of the drift table. Unlike the views, it has the histograms of small jobs too."""
    return connection.execute(drift.select().where(drift.c.job_id == job_id)).mappings().all()


def repeated_ids(connection: sa.Connection, job: Job, id_column: str) -> int:
    """Count the rows, scored or rejected, that repeat an id. The jobs of a group share the count."""
    lock(connection, f"ids of group {job.group_id}")
    plan = (steps.c.group_id == job.group_id, steps.c.kind == StepKind.PLAN)
    known = (connection.scalar(sa.select(steps.c.detail).where(*plan)) or {}).get("repeats", {})
    if id_column not in known:
        known[id_column] = _count_repeats(connection, job)
        job_store.lock_group(connection, job.group_id)
        connection.execute(steps.update().where(*plan).values(detail={"repeats": known}))
    return known[id_column]


def _count_repeats(connection: sa.Connection, job: Job) -> int:
    tables = (staged if job.bulk else scores, rejects)
    ids = sa.union_all(*(sa.select(t.c.record_id).where(t.c.job_id == job.job_id) for t in tables)).subquery()
    backend, record_id = backend_of(connection), ids.c.record_id
    backend.prepare_for_sorting(connection)

    def surplus(key: sa.ColumnElement[Any]) -> int:
        return connection.execute(
            sa.select(sa.func.count(record_id) - sa.func.count(key.distinct()))
        ).scalar_one()

    # Hashes sort four times faster than ids, and settle it when nothing repeats.
    return surplus(backend.sort_key(record_id)) and surplus(record_id)


def release(connection: sa.Connection, job: Job, notes: str | None, embedded: bool) -> None:
    """Publish a held job, and tell the webhook. The caller has taken over the latest scores."""
    job_store.change(
        connection,
        job.job_id,
        [JobStatus.FAILED],
        status=JobStatus.SUCCEEDED,
        error=None,
        error_code=None,
        notes=notes,
        released=True,
        embedded=embedded,
        # Whoever polls for new scores by their time must see these.
        finished_at=Now(),
        source=JobInput(options=job.source.options),
    )
    this = jobs.c.job_id == job.job_id
    finished_at = sa.select(jobs.c.finished_at).where(this).scalar_subquery()
    connection.execute(unmerged.update().where(unmerged.c.job_id == job.job_id).values(scored_at=finished_at))
    latest.restore(connection, this)
    job_store.announce(connection, job.job_id)
