"""The ledger of work. A step belongs to the worker that claimed it for as long as that worker's lease lasts."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.tables import ACTIVE, Now, jobs, steps
from riskqueue_storage.database import Database

MAX_TRIES = 5


class LeaseLost(Exception):
    """The step went to another worker, or its job was cancelled. Raising it rolls the transaction back."""


@dataclass(frozen=True)
class Step:
    step_id: int
    job_id: int
    kind: str
    attempt: int  # Only ever grows, so that an earlier attempt cannot commit.
    tries: int  # The attempts that count against the step.
    error: str | None
    detail: Any


def add(connection: sa.Connection, job_id: int, kind: str, number: int = 0, detail: Any = None) -> None:
    connection.execute(steps.insert(), {"job_id": job_id, "kind": kind, "number": number, "detail": detail})


def _ready(job_id: int | None) -> sa.Select[Any]:
    """Steps that can be claimed now: one job's or all workers' jobs', and any clearing up."""
    step, other = steps.alias("step"), steps.alias("other")
    unfinished = sa.exists().where(
        other.c.job_id == step.c.job_id, other.c.state != "done", other.c.kind != "publish"
    )
    ours = ~jobs.c.embedded if job_id is None else step.c.job_id == job_id
    return (
        sa.select(step.c.step_id)
        .join(jobs, jobs.c.job_id == step.c.job_id)
        .where(
            step.c.state == "waiting",
            step.c.not_before.is_(None) | (step.c.not_before <= Now()),
            (step.c.kind == "clean") | (jobs.c.status.in_(ACTIVE) & ours),
            (step.c.kind != "publish") | ~unfinished,
        )
        # By position first, so that a small job does not wait for all of a large one.
        .order_by(step.c.number, step.c.job_id)
        .limit(1)
        .with_for_update(of=step, skip_locked=True)
    )


@lru_cache(maxsize=4)
def _claiming(job_id: int | None) -> sa.Executable:
    return (
        steps.update()
        .where(steps.c.step_id == _ready(job_id).scalar_subquery())
        .values(
            state="running",
            worker_id=sa.bindparam("me"),
            attempt=steps.c.attempt + 1,
            tries=steps.c.tries + 1,
        )
        .returning(*steps.c[tuple(Step.__dataclass_fields__)])
    )


def claim(database: Database, worker_id: str, job_id: int | None = None) -> Step | None:
    with database.transaction() as connection:
        row = connection.execute(_claiming(job_id), {"me": worker_id}).first()
    return Step(*row) if row else None


def any_ready(connection: sa.Connection) -> bool:
    return connection.execute(_ready(None)).first() is not None


def _still_held(step: Step) -> sa.ColumnElement[bool]:
    return (
        (steps.c.step_id == step.step_id) & (steps.c.attempt == step.attempt) & (steps.c.state == "running")
    )


def is_held(connection: sa.Connection, step: Step) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(_still_held(step)))))


def hold(connection: sa.Connection, step: Step, **changes: Any) -> None:
    """Lock the step for the rest of the transaction, provided that it is still this attempt's."""
    if not connection.execute(
        steps.update().where(_still_held(step)).values(attempt=step.attempt, **changes)
    ).rowcount:
        raise LeaseLost


def finish(connection: sa.Connection, step: Step, **facts: Any) -> None:
    hold(connection, step, state="done", worker_id=None, **facts)


def postpone(connection: sa.Connection, step: Step, seconds: float, **changes: Any) -> None:
    hold(connection, step, state="waiting", worker_id=None, not_before=Now(seconds), **changes)


def hand_back(connection: sa.Connection, worker_id: str, seconds: float = 0) -> None:
    """Give up a worker's step through no fault of the step, so that the try does not count."""
    held = steps.update().where(steps.c.worker_id == worker_id)
    connection.execute(
        held.values(state="waiting", worker_id=None, tries=steps.c.tries - 1, not_before=Now(seconds))
    )


def take_back(connection: sa.Connection, live_workers: sa.Select[Any]) -> Collection[int]:
    """Free the steps of workers whose lease has lapsed, and return their jobs."""
    lapsed = (steps.c.state == "running", steps.c.worker_id.not_in(live_workers))
    unlocked = sa.select(steps.c.step_id).where(*lapsed).with_for_update(skip_locked=True)
    freeing = steps.update().where(steps.c.step_id.in_(unlocked)).returning(steps.c.job_id)
    return connection.scalars(freeing.values(state="waiting", worker_id=None, error=None)).all()


def delete(connection: sa.Connection, job_id: int, but: Step | None = None) -> None:
    theirs = steps.delete().where(steps.c.job_id == job_id)
    connection.execute(theirs.where(steps.c.step_id != but.step_id) if but else theirs)
