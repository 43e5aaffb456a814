"""The record of work. A step belongs to the process that claimed it for as long as that process's lease lasts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.states import ACTIVE, StepKind, StepState
from riskqueue_schemas.tables import Now, jobs, steps, workers
from riskqueue_storage.backends import among, lock

MAX_TRIES = 5
# These serve every active job of a group. Other kinds have a job of their own.
SHARED = (StepKind.PLAN, StepKind.SCORE)
# Nobody waits for these, and a try can cost as much as the job did.
UPKEEP = (StepKind.MERGE, StepKind.CLEAN)
# These follow a job's end, and are tried until they succeed.
BACKGROUND = (*UPKEEP, StepKind.DELIVER)

_MAX_MERGE_DELAY_SECONDS = 60
DIED = "Its process died, perhaps for want of memory."
_WAITING = {"state": StepState.WAITING, "worker_id": None, "sent_at": None}
LIVE = workers.c.lease_until > Now()


class Stale(Exception):
    """Another process has changed the step or job that this one was working on. Raising it rolls back."""


@dataclass(frozen=True)
class Step:
    step_id: int
    group_id: int
    job_id: int | None
    kind: StepKind
    number: int
    attempt: int  # Only ever grows, so that an earlier attempt cannot commit.
    tries: int  # The attempts that count against the step.
    error: str | None
    detail: Any


def add(
    connection: sa.Connection, kind: StepKind, group_id: int, job_id: int | None = None, **facts: Any
) -> None:
    connection.execute(steps.insert(), {"kind": kind, "group_id": group_id, "job_id": job_id, **facts})


def delete(
    connection: sa.Connection, group_id: int, kinds: Collection[StepKind], job_id: int | None = None
) -> list[str]:
    """Delete a group's steps of some kinds, or one job's. Returns the Celery tasks that were reading for them."""
    theirs = steps.delete().where(steps.c.group_id == group_id, steps.c.kind.in_(kinds))
    gone = connection.execute((theirs.where(steps.c.job_id == job_id) if job_id else theirs).returning(steps))
    return [row.task_id for row in gone if row.kind == StepKind.PLAN and row.worker_id and row.task_id]


def unpublished(connection: sa.Connection, group_id: int) -> set[int]:
    """The jobs of a group that can still be published from its chunks."""
    publishing = (steps.c.group_id == group_id, steps.c.kind == StepKind.PUBLISH)
    return set(connection.scalars(sa.select(steps.c.job_id).where(*publishing)))


def is_delivering(connection: sa.Connection, job_id: int) -> bool:
    """Whether a job's delivery is under way, and has not gone wrong so often that waiting for it is of no use."""
    delivering = (steps.c.job_id == job_id, steps.c.kind == StepKind.DELIVER, _tries_ended(steps) < MAX_TRIES)
    return bool(connection.scalar(sa.select(sa.exists().where(*delivering))))


def _tries_ended(step: Any) -> sa.ColumnElement[int]:
    return step.c.tries - sa.cast(step.c.state == StepState.RUNNING, sa.Integer)


def any_running(connection: sa.Connection) -> bool:
    """Whether any step runs that works in this database, as a delivery does not."""
    running = sa.exists().where(steps.c.state == StepState.RUNNING, steps.c.kind != StepKind.DELIVER)
    return bool(connection.scalar(sa.select(running)))


def chunk_details(connection: sa.Connection, group_id: int) -> Sequence[Any]:
    chunks = sa.select(steps.c.detail).where(steps.c.group_id == group_id, steps.c.kind == StepKind.SCORE)
    return connection.scalars(chunks.order_by(steps.c.number)).all()


def ready(step: Any, embedded: bool) -> sa.ColumnElement[bool]:
    """The condition under which a step can be claimed by a worker, or by a command that works by itself."""
    other = steps.alias("other")
    shared = sa.exists(other.c.step_id).where(other.c.group_id == step.c.group_id, other.c.kind.in_(SHARED))
    # EXISTS names a column, since `*` would need a right to them all, which the console's role lacks.
    is_wanted = sa.exists(jobs.c.job_id).where(
        jobs.c.group_id == step.c.group_id,
        jobs.c.job_id == sa.func.coalesce(step.c.job_id, jobs.c.job_id),
        jobs.c.status.in_(ACTIVE),
        jobs.c.embedded == embedded,
    )
    # People wait for a delivery, so it has the processes first. One that fails or drags on holds up no merge.
    is_delivering = sa.exists(other.c.step_id).where(
        other.c.group_id == step.c.group_id,
        other.c.kind == StepKind.DELIVER,
        _tries_ended(other) == 0,
        jobs.c.job_id == other.c.job_id,
        jobs.c.finished_at > Now(-_MAX_MERGE_DELAY_SECONDS),
    )
    return sa.and_(
        step.c.state == StepState.WAITING,
        step.c.not_before.is_(None) | (step.c.not_before <= Now()),
        step.c.kind.in_(BACKGROUND) | is_wanted,
        (step.c.kind != StepKind.PUBLISH)
        | ~shared.where(other.c.state.in_([StepState.WAITING, StepState.RUNNING])),
        (step.c.kind != StepKind.MERGE) | ~is_delivering,
        (step.c.kind != StepKind.CLEAN) | ~shared.where(other.c.state == StepState.RUNNING),
    )


def next_embedded(connection: sa.Connection, group_id: int, skipped: Collection[int] = ()) -> int | None:
    """The next ready step of a group, or else any that is left over from jobs that have ended."""
    ours = ((steps.c.group_id == group_id) | steps.c.kind.in_(BACKGROUND)) & steps.c.step_id.not_in(skipped)
    order = (steps.c.kind.in_(BACKGROUND), steps.c.kind == StepKind.MERGE, steps.c.number, steps.c.step_id)
    return connection.scalar(
        sa.select(steps.c.step_id).where(ours, ready(steps, True)).order_by(*order).limit(1)
    )


@cache
def _claiming(embedded: bool) -> sa.Executable:
    counted = {"attempt": steps.c.attempt + 1, "tries": steps.c.tries + 1}
    holder = {"worker_id": sa.bindparam("worker"), "task_id": sa.bindparam("task"), "claimed_at": Now()}
    update = steps.update().where(steps.c.step_id == sa.bindparam("step"), ready(steps, embedded))
    return update.values(state=StepState.RUNNING, **counted, **holder).returning(
        *steps.c[tuple(Step.__dataclass_fields__)]
    )


def claim(connection: sa.Connection, step_id: int, worker_id: str, task_id: str | None = None) -> Step | None:
    """Take a step if it is ready. A command that works by itself has no Celery task."""
    row = connection.execute(
        _claiming(task_id is None), {"step": step_id, "worker": worker_id, "task": task_id}
    ).first()
    return Step(*row) if row else None


def _still_held(step: Step) -> sa.ColumnElement[bool]:
    return (
        (steps.c.step_id == step.step_id)
        & (steps.c.attempt == step.attempt)
        & (steps.c.state == StepState.RUNNING)
    )


def is_held(connection: sa.Connection, step: Step) -> bool:
    return (
        connection.scalar(sa.select(steps.c.step_id).where(_still_held(step)).with_for_update()) is not None
    )


def hold(connection: sa.Connection, step: Step, **changes: Any) -> None:
    """Lock the step for the rest of the transaction, provided that it is still this attempt's."""
    if not connection.execute(
        steps.update().where(_still_held(step)).values(attempt=step.attempt, **changes)
    ).rowcount:
        raise Stale


def finish(connection: sa.Connection, step: Step, **facts: Any) -> None:
    hold(connection, step, state=StepState.DONE, worker_id=None, **facts)


def remove(connection: sa.Connection, step: Step) -> None:
    """Finish a step that leaves nothing to remember."""
    hold(connection, step)
    connection.execute(steps.delete().where(steps.c.step_id == step.step_id))


def postpone(connection: sa.Connection, step: Step, seconds: float, **changes: Any) -> None:
    hold(connection, step, **_WAITING, not_before=Now(seconds), **changes)


def reset_tries(connection: sa.Connection, group_id: int) -> None:
    waiting = steps.update().where(steps.c.group_id == group_id, steps.c.state == StepState.WAITING)
    connection.execute(waiting.values(tries=0, not_before=None, sent_at=None, error=None))


def hand_back(
    connection: sa.Connection,
    worker_id: str,
    seconds: float = 0,
    refund: bool = True,
    error: str | None = None,
) -> None:
    """Give up a process's step. With `refund` it was no fault of the step, so the try does not count."""
    held = steps.update().where(steps.c.worker_id == worker_id)
    connection.execute(
        held.values(**_WAITING, tries=steps.c.tries - int(refund), not_before=Now(seconds), error=error)
    )


def take_back(connection: sa.Connection) -> Sequence[int]:
    """Free the steps of processes that have no lease, and return their groups."""
    lapsed = (steps.c.state == StepState.RUNNING, steps.c.worker_id.not_in(sa.select(workers.c.worker_id)))
    unlocked = sa.select(steps.c.step_id).where(*lapsed).with_for_update(skip_locked=True)
    freeing = steps.update().where(steps.c.step_id.in_(unlocked)).returning(steps.c.group_id)
    return connection.scalars(freeing.values(**_WAITING, error=None)).all()


def start_query(connection: sa.Connection, step: Step) -> bool:
    """Mark a step as waiting on another database, unless that would leave its worker no process for other work."""
    lock(connection, "queries")
    holder = sa.select(steps.c.worker_id).where(steps.c.step_id == step.step_id).scalar_subquery()
    node = sa.select(workers.c.node).where(workers.c.worker_id == holder).scalar_subquery()
    pool = connection.scalars(sa.select(workers.c.worker_id).where(workers.c.node == node, LIVE)).all()
    querying = (
        steps.c.kind.in_([StepKind.PLAN, StepKind.DELIVER]),
        steps.c.number == 1,
        steps.c.step_id != step.step_id,
    )
    busy = connection.scalar(
        sa.select(sa.func.count()).where(*querying, among(connection, steps.c.worker_id, pool))
    )
    has_room = not busy or busy < len(pool) - 1
    hold(connection, step, number=int(has_room))
    return has_room
