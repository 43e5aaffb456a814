"""The state of file and query jobs. Each change is one guarded UPDATE."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.job_input import JobInput
from riskqueue_schemas.states import ACTIVE, JobStatus, StepKind, StepState
from riskqueue_schemas.tables import Now, jobs
from riskqueue_storage import events, steps, views
from riskqueue_storage.backends import lock
from riskqueue_storage.steps import Stale


@dataclass
class Job:
    job_id: int
    group_id: int
    status: JobStatus
    version_id: int
    bulk: bool
    embedded: bool
    shadow: bool
    job_key: str | None
    digest: str | None
    schedule: str | None
    notes: str | None
    error_code: str | None
    as_of: datetime
    submitted_at: datetime
    source: JobInput


class Verdict(msgspec.Struct, gc=False):
    """How a job ends, whichever way its rows came."""

    status: JobStatus
    error: str | None = None
    error_code: str | None = None
    notes: str | None = None
    rows_scored: int | None = None
    rows_rejected: int | None = None
    rows_flagged: int | None = None
    spread: dict[str, Any] | None = None
    drift: Sequence[dict[str, Any]] = ()


@dataclass(frozen=True)
class Progress:
    rows_done: int
    rows_planned: int
    is_planned: bool
    is_running: bool
    trouble: str | None

    @property
    def stage(self) -> str:
        if self.is_planned and self.rows_done == self.rows_planned:
            return "publishing"
        return "scoring" if self.rows_planned else "reading" if self.is_running else "waiting"


def _load(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Job]:
    found = sa.select(*jobs.c[tuple(Job.__dataclass_fields__)]).where(jobs.c.source.is_not(None), *conditions)
    rows = connection.execute(found.order_by(jobs.c.job_id)).mappings()
    return [Job(**{**row, "source": msgspec.convert(row["source"], JobInput)}) for row in rows]


def load(connection: sa.Connection, job_id: int) -> Job | None:
    """Find a job that has an input to read. One that was inline, gave up its key or was pruned has none."""
    return next(iter(_load(connection, jobs.c.job_id == job_id)), None)


def of_group(connection: sa.Connection, group_id: int, statuses: Collection[JobStatus] = ACTIVE) -> list[Job]:
    return _load(connection, jobs.c.group_id == group_id, jobs.c.status.in_(statuses))


def with_status(connection: sa.Connection, statuses: Collection[JobStatus]) -> list[Job]:
    return _load(connection, jobs.c.status.in_(statuses))


def set_aside_before(connection: sa.Connection, moment: datetime) -> list[Job]:
    """Failed jobs that have kept their finished chunks since before `moment`."""
    publishing = sa.select(tables.steps.c.job_id).where(tables.steps.c.kind == StepKind.PUBLISH)
    return _load(connection, jobs.c.job_id.in_(publishing), jobs.c.finished_at < moment)


def lock_group(connection: sa.Connection, group_id: int) -> None:
    """Keep the group's other jobs from starting or ending until the transaction ends."""
    lock(connection, f"group {group_id}")


def start(connection: sa.Connection, group_id: int, job_ids: Collection[int]) -> None:
    steps.add(connection, StepKind.PLAN, group_id)
    for job_id in job_ids:
        steps.add(connection, StepKind.PUBLISH, group_id, job_id)


def change(
    connection: sa.Connection, job_id: int, only_if: Collection[JobStatus] = ACTIVE, **changes: Any
) -> None:
    """Update a job, or raise Stale if its status is another or it has given up its key."""
    if "source" in changes:
        changes["source"] = msgspec.to_builtins(changes["source"])
    guarded = jobs.update().where(
        jobs.c.job_id == job_id, jobs.c.status.in_(only_if), jobs.c.source.is_not(None)
    )
    if not connection.execute(guarded.values(**changes)).rowcount:
        raise Stale


def change_group(connection: sa.Connection, group_id: int, **changes: Any) -> None:
    """Update the active jobs of a group."""
    lock_group(connection, group_id)
    connection.execute(
        jobs.update().where(jobs.c.group_id == group_id, jobs.c.status.in_(ACTIVE)).values(**changes)
    )


def hold(connection: sa.Connection, job: Job) -> None:
    """Lock the job for the rest of the transaction, provided that its status is still the same."""
    lock_group(connection, job.group_id)
    change(connection, job.job_id, only_if=[job.status], status=job.status)


def end(connection: sa.Connection, job_id: int, verdict: Verdict, **changes: Any) -> None:
    """End an active job, and tell the webhook."""
    facts = msgspec.structs.asdict(verdict)
    add_drift(connection, {job_id: facts.pop("drift")})
    change(connection, job_id, finished_at=Now(), **facts, **changes)
    announce(connection, job_id)


def withdraw(connection: sa.Connection, job_id: int, note: str, embedded: bool) -> bool:
    """Mark a job as withdrawn and tell the webhook, unless it is not published. It may be a request's."""
    published = jobs.update().where(jobs.c.job_id == job_id, jobs.c.status == JobStatus.SUCCEEDED)
    notes = sa.func.coalesce(jobs.c.notes + "\n", "") + note
    if is_done := bool(
        connection.execute(
            published.values(status=JobStatus.WITHDRAWN, notes=notes, embedded=embedded)
        ).rowcount
    ):
        announce(connection, job_id)
    return is_done


def add_drift(connection: sa.Connection, by_job: dict[int, Sequence[dict[str, Any]]]) -> None:
    if rows := [{**row, "job_id": job_id} for job_id, theirs in by_job.items() for row in theirs]:
        connection.execute(tables.drift.insert(), rows)


def announce(connection: sa.Connection, job_id: int) -> None:
    drift, summary = tables.drift.c, views.find_job(connection, job_id)
    alarms = sa.select(drift.feature, drift.alarm).where(drift.job_id == job_id, drift.alarm.is_not(None))
    drifted = [dict(row) for row in connection.execute(alarms).mappings()]
    events.add(connection, f"job.{summary['status']}", {**summary, "drift": drifted})


def leave_group(connection: sa.Connection, job: Job) -> tuple[list[str], list[str]]:
    """Drop the steps of a job that has ended for good, and the group's if it was the last. The group is locked.

    Returns the inbox files that no job needs any more, and the Celery tasks that are still reading.
    """
    steps.delete(connection, job.group_id, [StepKind.PUBLISH], job.job_id)
    if steps.unpublished(connection, job.group_id):
        return [], []
    tasks = steps.delete(connection, job.group_id, steps.SHARED)
    can_retry = of_group(connection, job.group_id, [JobStatus.CANCELLED])
    return [name for name in (job.source.spool, None if can_retry else job.source.file) if name], tasks


def abandon(connection: sa.Connection, job: Job, keep_input: bool = False) -> tuple[list[str], list[str]]:
    """Make a job that has ended leave its group, as `leave_group` does, and add a step that clears up after it."""
    files, tasks = leave_group(connection, job)
    files = [name for name in files if not (keep_input and name == job.source.file)]
    steps.delete(connection, job.group_id, [StepKind.MERGE], job.job_id)
    steps.add(connection, StepKind.CLEAN, job.group_id, job.job_id, detail={"files": files, "bulk": job.bulk})
    return files, tasks


def fail_unread(connection: sa.Connection, group_id: int, job_id: int | None, error: str) -> Sequence[int]:
    """Fail one active job or a group's without reading them, and return their ids."""
    theirs = (jobs.c.job_id == job_id if job_id else jobs.c.group_id == group_id, jobs.c.status.in_(ACTIVE))
    facts = {"status": JobStatus.FAILED, "finished_at": Now(), "error": error, "error_code": "step_failed"}
    return connection.scalars(jobs.update().where(*theirs).values(**facts).returning(jobs.c.job_id)).all()


def progress(connection: sa.Connection, job_id: int) -> Progress:
    step, group = tables.steps.c, sa.select(jobs.c.group_id).where(jobs.c.job_id == job_id).scalar_subquery()
    done, planned, finished_plans, running, trouble = connection.execute(
        sa.select(
            sa.func.sum(step.row_count).filter(step.state == StepState.DONE),
            sa.func.sum(step.row_count),
            sa.func.count().filter(step.kind == StepKind.PLAN, step.state == StepState.DONE),
            sa.func.count().filter(step.state == StepState.RUNNING),
            sa.func.max(step.error).filter(step.state == StepState.WAITING),
        ).where(step.group_id == group)
    ).one()
    return Progress(done or 0, planned or 0, bool(finished_plans), bool(running), trouble)
