"""What the console reads. Each query needs only the reader's role, and takes no longer as jobs pile up."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.states import ACTIVE, JobStatus, StepKind
from riskqueue_schemas.tables import Now
from riskqueue_storage import job_summary, views
from riskqueue_storage.backends import among
from riskqueue_storage.jobs import progress
from riskqueue_storage.views import deliveries, jobs

Row = dict[str, Any]

# Counting stops here, so that a flood of failures cannot slow the page that reports it.
MAX_COUNT = 10_000
# Spelt out, since SQLite uses a partial index only for a query that repeats its condition.
_UNSUCCESSFUL = jobs.c.status != sa.literal_column("'succeeded'")
_FAILED = jobs.c.status == sa.literal_column("'failed'")
_NEWEST_RUN_FIRST = (jobs.c.as_of.desc(), jobs.c.job_id.desc())
_WORKERS = views.view_of("workers", "worker processes busy started_at queues")
_SCHEDULES = views.view_of(
    "schedules", "name cron timezone models shadows source file paused next_slot error worklist_as_of"
)
_EVALUATIONS = sa.table(
    "evaluations",
    *(
        sa.column(each.name, each.type)
        for each in tables.evaluations.c
        if each.name not in ("summary_id", "version_id")
    ),
    *map(sa.column, ("model", "model_version")),
)


def _rows(connection: sa.Connection, query: sa.Select[Any]) -> list[Row]:
    return [dict(row) for row in connection.execute(query).mappings()]


def _count(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> int:
    found = sa.select(sa.literal(1)).where(*conditions).limit(MAX_COUNT).subquery()
    return connection.execute(sa.select(sa.func.count()).select_from(found)).scalar_one()


def _has_status(status: JobStatus) -> sa.ColumnElement[bool]:
    return (jobs.c.status == status) & (sa.true() if status == JobStatus.SUCCEEDED else _UNSUCCESSFUL)


def newest_jobs(
    connection: sa.Connection, limit: int, status: JobStatus | None = None, before: int | None = None
) -> list[Row]:
    query = jobs.select().where(_has_status(status) if status else sa.true())
    query = query.where(jobs.c.job_id < before) if before else query
    return _rows(connection, query.order_by(jobs.c.job_id.desc()).limit(limit))


def with_progress(connection: sa.Connection, listed: list[Row]) -> list[Row]:
    """Give each job a `progress`, which is None once it has ended."""
    return [
        job | {"progress": progress(connection, job["job_id"]) if job["status"] in ACTIVE else None}
        for job in listed
    ]


def oldest_jobs(connection: sa.Connection, limit: int, status: JobStatus) -> tuple[list[Row], int]:
    """The jobs that have had a status for longest, and how many have it."""
    query = jobs.select().where(_has_status(status)).order_by(jobs.c.job_id).limit(limit)
    return _rows(connection, query), _count(connection, _has_status(status))


def recent_failures(connection: sa.Connection, limit: int, seconds: float) -> tuple[list[Row], int]:
    """The newest jobs that failed lately and have no schedule, and how many there are."""
    recent = (_FAILED, jobs.c.finished_at > Now(-seconds), jobs.c.schedule.is_(None))
    query = jobs.select().where(*recent).order_by(jobs.c.finished_at.desc()).limit(limit)
    return _rows(connection, query), _count(connection, *recent)


def dead_letters(connection: sa.Connection) -> int:
    return _count(connection, views.dead_letters.c.reason.is_not(None))


def failing_events(connection: sa.Connection) -> int:
    return _count(connection, tables.events.c.tries > 1)


def workers(connection: sa.Connection) -> list[Row]:
    return _rows(connection, _WORKERS.select().order_by(_WORKERS.c.worker))


def schedules(connection: sa.Connection) -> list[Row]:
    return _rows(connection, _SCHEDULES.select().order_by(_SCHEDULES.c.name))


def runs(connection: sa.Connection, schedule: str, limit: int) -> list[Row]:
    """A schedule's jobs, newest first."""
    query = jobs.select().where(jobs.c.schedule == schedule).order_by(*_NEWEST_RUN_FIRST)
    return _rows(connection, query.limit(limit))


def last_runs(connection: sa.Connection) -> list[Row]:
    """The jobs of each schedule's newest run that has ended, each with whether it has a drift alarm."""
    stored, drift = tables.jobs.c, job_summary.drift.c
    ended = sa.select(stored.group_id).where(
        stored.schedule == tables.schedules.c.name, stored.finished_at.is_not(None)
    )
    newest = ended.order_by(stored.as_of.desc(), stored.job_id.desc()).limit(1).scalar_subquery()
    groups = connection.scalars(sa.select(newest).select_from(tables.schedules)).all()
    members = connection.scalars(sa.select(stored.job_id).where(stored.group_id.in_(groups))).all()
    has_drifted = sa.exists(drift.job_id).where(drift.job_id == jobs.c.job_id, drift.alarm.is_not(None))
    query = sa.select(jobs, has_drifted.label("has_drifted")).where(jobs.c.job_id.in_(members))
    return _rows(connection, query.order_by(jobs.c.job_id))


def unambiguous_name(connection: sa.Connection, job_id: int) -> str:
    """What to call a job in a command. Its bare id will not do if that is also another job's key."""
    is_key = connection.scalar(sa.select(jobs.c.job_id).where(jobs.c.job_key == str(job_id)))
    return f"id:{job_id}" if is_key else str(job_id)


def is_set_aside(connection: sa.Connection, job_id: int) -> bool:
    """Whether a job that failed has kept its input and its finished chunks."""
    step = tables.steps.c
    return bool(_count(connection, step.job_id == job_id, step.kind == StepKind.PUBLISH))


def most_drifted(connection: sa.Connection, job_ids: Collection[int], features: int) -> list[Row]:
    """Each job's PSI, for the few features whose PSI was highest in any of the jobs."""
    drift = job_summary.drift.c
    measured = (among(connection, drift.job_id, job_ids), drift.psi.is_not(None))
    ranked = sa.select(drift.feature).where(*measured).group_by(drift.feature)
    names = connection.scalars(ranked.order_by(sa.func.max(drift.psi).desc(), drift.feature).limit(features))
    theirs = sa.select(*drift["job_id", "feature", "psi"]).where(*measured, drift.feature.in_(names.all()))
    return _rows(connection, theirs)


def failed_deliveries(connection: sa.Connection, limit: int) -> list[Row]:
    failed = deliveries.select().where(deliveries.c.status == sa.literal_column("'failed'"))
    return _rows(connection, failed.order_by(deliveries.c.job_id.desc()).limit(limit))


def evaluations(connection: sa.Connection, model: str, limit: int) -> list[Row]:
    """All rows of the newest evaluations that a model took part in."""
    row = _EVALUATIONS.c
    theirs = sa.select(row.evaluation_id).where(row.model == model).distinct()
    newest = connection.scalars(theirs.order_by(row.evaluation_id.desc()).limit(limit)).all()
    order = row["group_by", "group_value", "shadow", "model", "model_version"]
    return _rows(connection, _EVALUATIONS.select().where(row.evaluation_id.in_(newest)).order_by(*order))
