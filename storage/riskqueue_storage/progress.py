"""What SQL knows about work that is waiting, and about the processes that should be doing it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.states import ACTIVE, StepKind, StepState
from riskqueue_schemas.tables import Now, jobs, steps, workers
from riskqueue_storage.database import time_of
from riskqueue_storage.steps import BACKGROUND, LIVE, UPKEEP, ready

_JOB_ID = sa.func.coalesce(steps.c.job_id, steps.c.group_id)


@dataclass(frozen=True)
class Waiting:
    """A step, and for how long it has been ready or running."""

    job_id: int
    kind: str
    seconds: float


@dataclass(frozen=True)
class Processes:
    count: int
    queues: set[str]
    troubles: list[str]


def processes(connection: sa.Connection) -> Processes:
    live = connection.execute(sa.select(workers).where(LIVE)).all()
    return Processes(
        count=sum(row.node is not None for row in live),
        queues={queue for row in live if row.queues for queue in row.queues.split(",")},
        troubles=sorted({row.trouble for row in live if row.trouble}),
    )


def waiting_kinds(connection: sa.Connection) -> set[StepKind]:
    return set(
        connection.scalars(sa.select(steps.c.kind).where(steps.c.state == StepState.WAITING).distinct())
    )


def failing_step(connection: sa.Connection, seconds: float) -> Any:
    """Find the job, kind and error of a step that went wrong, unless its next try has run for `seconds`.

    A merge or a clean counts until it succeeds, since it may fail at the end of each long try.
    """
    is_recent = (steps.c.state == StepState.RUNNING) & (steps.c.claimed_at > Now(-seconds))
    is_wanted = sa.exists(jobs.c.job_id).where(jobs.c.group_id == steps.c.group_id, jobs.c.status.in_(ACTIVE))
    failing = (
        steps.c.error.is_not(None),
        (steps.c.state == StepState.WAITING) | is_recent | steps.c.kind.in_(UPKEEP),
        steps.c.kind.in_(BACKGROUND) | is_wanted,
    )
    found = sa.select(_JOB_ID.label("job_id"), steps.c.kind, steps.c.error).where(*failing)
    return connection.execute(found.order_by(steps.c.step_id).limit(1)).first()


def longest_ready(connection: sa.Connection, embedded: bool) -> Waiting | None:
    """Find the ready step whose group has gone longest without a turn."""
    other = steps.alias("other")
    last_turn = sa.select(sa.func.max(other.c.claimed_at)).where(other.c.group_id == steps.c.group_id)
    is_attended = sa.exists(other.c.step_id).where(
        other.c.group_id == steps.c.group_id,
        other.c.worker_id.in_(sa.select(workers.c.worker_id).where(LIVE)),
    )
    firsts = sa.select(sa.func.min(steps.c.step_id)).group_by(steps.c.group_id)
    # Nothing takes back the step of a command that has died, so there a running step counts too.
    is_ours = (jobs.c.embedded, jobs.c.status.in_(ACTIVE), ~is_attended) if embedded else ()
    firsts = firsts if embedded else firsts.where(ready(steps, False))
    times = (steps.c.not_before, last_turn.scalar_subquery(), jobs.c.submitted_at, jobs.c.finished_at)
    found = sa.select(_JOB_ID, steps.c.kind, *times).join(jobs, jobs.c.job_id == _JOB_ID)
    rows, now = (
        connection.execute(found.where(steps.c.step_id.in_(firsts), *is_ours)).all(),
        time_of(connection),
    )
    waiting = (Waiting(job_id, kind, _since(now, *moments)) for job_id, kind, *moments in rows)
    return max(waiting, key=lambda step: step.seconds, default=None)


def longest_running(connection: sa.Connection) -> Waiting | None:
    running = sa.select(_JOB_ID, steps.c.kind, steps.c.claimed_at).where(steps.c.state == StepState.RUNNING)
    row = connection.execute(running.order_by(steps.c.claimed_at).limit(1)).first()
    return Waiting(row[0], row.kind, _since(time_of(connection), row.claimed_at)) if row else None


def idle_seconds(connection: sa.Connection) -> float:
    """For how long no step has begun and no file or query job has ended."""
    claimed = connection.scalar(sa.select(sa.func.max(steps.c.claimed_at)))
    ended = connection.scalar(sa.select(sa.func.max(jobs.c.finished_at)).where(jobs.c.group_id.is_not(None)))
    return _since(time_of(connection), claimed, ended)


def _since(now: datetime, *moments: datetime | None) -> float:
    return min(((now - moment).total_seconds() for moment in moments if moment), default=float("inf"))
