"""Which steps need a Celery message. SQL is the record, so a message may be lost or sent twice."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.states import StepKind, StepState
from riskqueue_schemas.tables import Now, steps, workers
from riskqueue_storage.steps import ready

# Longer than a message takes from its queue to a process.
_IN_FLIGHT_SECONDS = 2


@cache
def _marking(one_group: bool) -> sa.Executable:
    step, free = steps.alias("step"), steps.alias("free")
    is_unsent = (step.c.state == StepState.WAITING) & step.c.sent_at.is_(None)
    place = sa.func.row_number().over(
        partition_by=step.c.group_id, order_by=(is_unsent, step.c.number, step.c.step_id)
    )
    lined_up = (
        sa.select(step.c.step_id, place.label("place"))
        .where(
            step.c.state != StepState.DONE,
            (step.c.state == StepState.RUNNING) | ready(step, embedded=False),
            step.c.group_id == sa.bindparam("group") if one_group else sa.true(),
        )
        .subquery()
    )
    # A group has only enough messages out to keep every process busy, so large and small jobs take turns.
    processes = sa.select(sa.func.count(workers.c.node)).scalar_subquery()
    due = sa.select(free.c.step_id).where(
        free.c.step_id.in_(sa.select(lined_up.c.step_id).where(lined_up.c.place <= processes + 2)),
        free.c.state == StepState.WAITING,
        free.c.sent_at.is_(None),
    )
    marking = steps.update().where(steps.c.step_id.in_(due.with_for_update(of=free, skip_locked=True)))
    return marking.values(sent_at=Now()).returning(steps.c.step_id, steps.c.kind)


def mark_sent(connection: sa.Connection, group_id: int | None) -> Sequence[Any]:
    """Mark the steps that are to be sent now, of one group or of all, and return their ids and kinds."""
    return sorted(connection.execute(_marking(group_id is not None), {"group": group_id} if group_id else {}))


def forget_lost(connection: sa.Connection, kinds: Collection[StepKind], queue_length: int) -> None:
    """Have steps sent again if their queue holds fewer messages than were sent to it."""
    sent = (steps.c.kind.in_(kinds), steps.c.state == StepState.WAITING, steps.c.sent_at.is_not(None))
    missing = connection.execute(sa.select(sa.func.count()).where(*sent)).scalar_one() - queue_length
    if missing > 0:
        oldest = sa.select(steps.c.step_id).where(*sent, steps.c.sent_at < Now(-_IN_FLIGHT_SECONDS))
        lost = oldest.order_by(steps.c.sent_at).limit(missing).with_for_update(skip_locked=True)
        connection.execute(steps.update().where(steps.c.step_id.in_(lost)).values(sent_at=None))
