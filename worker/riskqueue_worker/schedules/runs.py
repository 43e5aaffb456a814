"""Schedules. They live in SQL, and any worker fires them, exactly once for each slot."""

import logging
import re
from datetime import datetime
from itertools import takewhile
from typing import Any

import msgspec

from riskqueue_schemas.errors import InputError, JobError, ModelError, RiskqueueError
from riskqueue_schemas.request import MODEL_NAME
from riskqueue_storage import events, models, schedules
from riskqueue_storage.admission import NewJob, admit, checked_as_of
from riskqueue_storage.database import Connection
from riskqueue_worker.context import Context
from riskqueue_worker.schedules.cron import Schedule

log = logging.getLogger(__name__)


def add(context: Context, schedule: Schedule) -> datetime:
    """Store a schedule in place of any of that name, and return its first slot."""
    if not re.fullmatch(MODEL_NAME, schedule.name):
        raise InputError("A schedule's name has up to 64 letters, digits, dots, dashes and underscores.")
    with context.database.transaction() as connection:
        model = models.resolve(connection, schedule.options.model).model
        first = schedule.first_slot(schedules.now(connection))
        if schedule.file is not None:
            context.inbox.glob(schedule.pattern(first))  # Refuses a pattern that leads out of the inbox.
        schedules.save(connection, schedule.name, msgspec.to_builtins(schedule), first, [model])
    return first


def remove(context: Context, name: str) -> None:
    with context.database.transaction() as connection:
        _load(connection, name)
        schedules.delete(connection, name)


def listed(connection: Connection) -> list[dict[str, Any]]:
    rows = []
    for row in schedules.listed(connection):
        schedule = msgspec.convert(row.definition, Schedule)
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
                "last_job": row.job_id,
                "status": row.status,
            }
        )
    return rows


def run_now(context: Context, name: str, as_of: datetime | None = None) -> int:
    """An extra run, or with `as_of` a backfill. It looks for its file once and does not wait for it."""
    with context.database.transaction() as connection:
        schedule, _ = _load(connection, name)
        if schedules.is_running(connection, name):
            raise JobError(f"Schedule {name} has a run in progress. Wait for it, or cancel it.")
        now = schedules.now(connection)
        job_id = _start(context, connection, schedule, as_of or now, now, by_hand=True)
    context.dispatch()
    return job_id


def fire_due(context: Context) -> None:
    with context.database.autocommit() as connection:
        due = schedules.due(connection)
    for name in due:
        try:
            with context.database.transaction() as connection:
                has_started = _fire(context, connection, name)
        except (RiskqueueError, LookupError, StopIteration):
            log.exception("Schedule %s cannot be fired", name)
        else:
            if has_started:
                context.dispatch()


def _fire(context: Context, connection: Connection, name: str) -> bool:
    schedule, next_slot = _load(connection, name)
    now = schedules.now(connection)
    if next_slot > now:
        return False
    # One run for the newest slot stands in for all that passed.
    *missed, slot = [next_slot, *takewhile(lambda slot: slot <= now, schedule.slots(next_slot))]
    if schedules.is_running(connection, name):
        job_id, next_slot, reason = None, slot, "The previous run had not ended."
    else:
        job_id, next_slot, reason = None, next(schedule.slots(now)), "No worker was running."
        try:
            job_id = _start(context, connection, schedule, slot, now)
        except ModelError as error:
            missed, reason = [*missed, slot], str(error)
    schedules.set_next_slot(connection, name, next_slot)
    if missed:
        facts = {"schedule": name, "slots": len(missed), "first_slot": missed[0], "last_slot": missed[-1]}
        events.add(connection, "schedule.missed", {**facts, "error": reason})
    return job_id is not None


def _start(
    context: Context,
    connection: Connection,
    schedule: Schedule,
    slot: datetime,
    now: datetime,
    by_hand: bool = False,
) -> int:
    job = NewJob(
        models.resolve(connection, schedule.options.model),
        as_of=checked_as_of(slot),
        source=schedule.source(slot, now, schedules.last_fed(connection, schedule.name), by_hand),
        schedule=schedule.name,
        embedded=context.embedded,
    )
    admit(connection, [job])
    return job.job_id


def _load(connection: Connection, name: str) -> tuple[Schedule, datetime]:
    row = schedules.load(connection, name)
    return msgspec.convert(row.definition, Schedule), row.next_slot
