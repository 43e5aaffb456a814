"""Schedules. They live in SQL, and any worker fires them, exactly once for each slot."""

import logging
import re
from datetime import datetime
from itertools import takewhile
from typing import Any

import msgspec
import sqlalchemy as sa

from riskqueue_schemas.errors import InputError, JobError, ModelError, RiskqueueError
from riskqueue_schemas.request import MODEL_NAME
from riskqueue_schemas.tables import ACTIVE, Now, jobs, schedules
from riskqueue_storage import events, models
from riskqueue_storage.admission import NewJob, admit, microseconds
from riskqueue_storage.database import lock
from riskqueue_worker.context import Context
from riskqueue_worker.schedules.cron import Schedule

log = logging.getLogger(__name__)


def add(context: Context, schedule: Schedule) -> datetime:
    """Store a schedule in place of any of that name, and return its first slot."""
    if not re.fullmatch(MODEL_NAME, schedule.name):
        raise InputError("A schedule's name has up to 64 letters, digits, dots, dashes and underscores.")
    with context.database.transaction() as connection:
        lock(connection, f"schedule {schedule.name}")
        models.resolve(connection, schedule.options.model)
        first = schedule.first_slot(_now(connection))
        if schedule.file is not None:
            context.inbox.glob(schedule.pattern(first))  # Refuses a pattern that leads out of the inbox.
        connection.execute(schedules.delete().where(schedules.c.name == schedule.name))
        definition = msgspec.to_builtins(schedule)
        connection.execute(
            schedules.insert().values(name=schedule.name, definition=definition, next_slot=first)
        )
    return first


def remove(context: Context, name: str) -> None:
    with context.database.transaction() as connection:
        _load(connection, name)
        connection.execute(schedules.delete().where(schedules.c.name == name))


def listed(connection: sa.Connection) -> list[dict[str, Any]]:
    runs = sa.select(jobs.c.job_id, jobs.c.status).order_by(jobs.c.job_id.desc()).limit(1)
    rows = []
    for row in connection.execute(schedules.select().order_by(schedules.c.name)).all():
        schedule = msgspec.convert(row.definition, Schedule)
        last = connection.execute(runs.where(jobs.c.schedule == row.name)).first()
        rows.append(
            {
                "name": schedule.name,
                "cron": schedule.cron,
                "timezone": schedule.timezone,
                "model": schedule.options.model,
                "file": schedule.file,
                "source": schedule.query and schedule.query.source,
                "query": schedule.query and schedule.query.sql,
                "next_slot": row.next_slot,
                "last_job": last and last.job_id,
                "status": last and last.status,
            }
        )
    return rows


def run_now(context: Context, name: str, as_of: datetime | None = None) -> int:
    """An extra run, or with `as_of` a backfill. It looks for its file once and does not wait for it."""
    with context.database.transaction() as connection:
        schedule, _ = _load(connection, name)
        if _is_running(connection, name):
            raise JobError(f"Schedule {name} has a run in progress. Wait for it, or cancel it.")
        now = _now(connection)
        job_id = _start(context, connection, schedule, as_of or now, now, by_hand=True)
    context.wake()
    return job_id


def fire_due(context: Context) -> None:
    with context.database.autocommit() as connection:
        due = connection.scalars(sa.select(schedules.c.name).where(schedules.c.next_slot <= Now())).all()
    for name in due:
        try:
            with context.database.transaction() as connection:
                has_started = _fire(context, connection, name)
        except (RiskqueueError, LookupError, StopIteration):
            log.exception("Schedule %s cannot be fired", name)
        else:
            if has_started:
                context.wake()


def _fire(context: Context, connection: sa.Connection, name: str) -> bool:
    schedule, next_slot = _load(connection, name)
    now = _now(connection)
    if next_slot > now:
        return False
    # One run for the newest slot stands in for all that passed.
    *missed, slot = [next_slot, *takewhile(lambda slot: slot <= now, schedule.slots(next_slot))]
    if _is_running(connection, name):
        job_id, next_slot, reason = None, slot, "The previous run had not ended."
    else:
        job_id, next_slot, reason = None, next(schedule.slots(now)), "No worker was running."
        try:
            job_id = _start(context, connection, schedule, slot, now)
        except ModelError as error:
            missed, reason = [*missed, slot], str(error)
    connection.execute(schedules.update().where(schedules.c.name == name).values(next_slot=next_slot))
    if missed:
        facts = {"schedule": name, "slots": len(missed), "first_slot": missed[0], "last_slot": missed[-1]}
        events.add(connection, "schedule.missed", {**facts, "error": reason})
    return job_id is not None


def _start(
    context: Context,
    connection: sa.Connection,
    schedule: Schedule,
    slot: datetime,
    now: datetime,
    by_hand: bool = False,
) -> int:
    fed = sa.select(sa.func.max(jobs.c.as_of)).where(
        jobs.c.schedule == schedule.name, jobs.c.digest.is_not(None)
    )
    job = NewJob(
        models.resolve(connection, schedule.options.model),
        as_of=microseconds(slot),
        source=schedule.source(slot, now, connection.scalar(fed), by_hand),
        schedule=schedule.name,
        embedded=context.embedded,
    )
    admit(connection, [job])
    return job.job_id


def _load(connection: sa.Connection, name: str) -> tuple[Schedule, datetime]:
    lock(connection, f"schedule {name}")
    row = connection.execute(schedules.select().where(schedules.c.name == name)).first()
    if row is None:
        raise JobError(f"There is no schedule {name}. `riskqueue schedule list` shows them.")
    return msgspec.convert(row.definition, Schedule), row.next_slot


def _is_running(connection: sa.Connection, name: str) -> bool:
    return bool(
        connection.scalar(sa.select(sa.exists().where(jobs.c.schedule == name, jobs.c.status.in_(ACTIVE))))
    )


def _now(connection: sa.Connection) -> datetime:
    return connection.execute(sa.select(Now())).scalar_one()
