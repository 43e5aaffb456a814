"""The state of file and query jobs. Each change is one guarded UPDATE."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa

from riskqueue_schemas.job_input import Source
from riskqueue_schemas.tables import ACTIVE, Now, drift, jobs, newest_run, schedules
from riskqueue_schemas.tables import steps as step_table
from riskqueue_storage import events, steps, views
from riskqueue_storage.steps import LeaseLost


@dataclass
class Job:
    job_id: int
    status: str
    version_id: int
    bulk: bool
    embedded: bool
    job_key: str | None
    digest: str | None
    schedule: str | None
    notes: str | None
    submitted_at: datetime
    source: Source


@dataclass(frozen=True)
class Progress:
    rows_done: int
    rows_planned: int
    is_planned: bool
    is_running: bool
    trouble: str | None


_JOB = sa.select(*jobs.c[tuple(Job.__dataclass_fields__)]).where(jobs.c.job_id == sa.bindparam("job"))


def load(connection: sa.Connection, job_id: int) -> Job | None:
    """None for a job that has no source to read: it was inline, gave up its key, or was pruned."""
    row = connection.execute(_JOB, {"job": job_id}).first()
    if row is None or row.source is None:
        return None
    return Job(**{**row._mapping, "source": msgspec.convert(row.source, Source)})


def start(connection: sa.Connection, job_id: int) -> None:
    steps.add(connection, job_id, "plan")
    steps.add(connection, job_id, "publish")


def change(connection: sa.Connection, job_id: int, only_if: Sequence[str] = ACTIVE, **changes: Any) -> None:
    """A job that has given up its key has no source, and cannot be changed any more."""
    if "source" in changes:
        changes["source"] = msgspec.to_builtins(changes["source"])
    guarded = jobs.update().where(
        jobs.c.job_id == job_id, jobs.c.status.in_(only_if), jobs.c.source.is_not(None)
    )
    if not connection.execute(guarded.values(**changes)).rowcount:
        raise LeaseLost


def hold(connection: sa.Connection, job: Job) -> None:
    """Lock the job for the rest of the transaction, provided that its status is still the same."""
    change(connection, job.job_id, only_if=[job.status], status=job.status)


def end(connection: sa.Connection, job_id: int, status: str, **facts: Any) -> None:
    change(connection, job_id, status=status, finished_at=Now(), **facts)
    alarms = sa.select(*drift.c["feature", "alarm"]).where(
        drift.c.job_id == job_id, drift.c.alarm.is_not(None)
    )
    summary = views.find_job(connection, job_id)
    drifted = [dict(row) for row in connection.execute(alarms).mappings()]
    events.add(connection, f"job.{status}", {**summary, "status": status, "drift": drifted})


def abandon(connection: sa.Connection, job_id: int, files: Sequence[str]) -> None:
    """Stop all work on a job that has ended, and leave a step that clears up after it."""
    steps.delete(connection, job_id)
    steps.add(connection, job_id, "clean", detail=list(files))


def progress(connection: sa.Connection, job_id: int) -> Progress:
    step = step_table.c
    size = step.detail["rows"].as_integer()
    done, planned, finished_plans, running, trouble = connection.execute(
        sa.select(
            sa.func.sum(step.rows_scored + step.rows_rejected),
            sa.func.sum(sa.case((step.kind == "score", size))),
            sa.func.count().filter(step.kind == "plan", step.state == "done"),
            sa.func.count().filter(step.state == "running"),
            sa.func.max(step.error).filter(step.state == "waiting"),
        ).where(step.job_id == job_id)
    ).one()
    return Progress(done or 0, planned or 0, bool(finished_plans), bool(running), trouble)


def rows_last_time(connection: sa.Connection, job: Job) -> int | None:
    """In the newest run of the job's schedule that succeeded."""
    rows = newest_run(jobs.c.rows_scored + jobs.c.rows_rejected, jobs.c.status == "succeeded")
    return connection.scalar(sa.select(rows).where(schedules.c.name == job.schedule))


def kinds_of_steps(connection: sa.Connection, job_id: int) -> set[str]:
    return set(
        connection.scalars(sa.select(step_table.c.kind).where(step_table.c.job_id == job_id).distinct())
    )
