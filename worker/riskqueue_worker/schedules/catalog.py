"""Adding, changing, pausing and removing schedules."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import msgspec

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import MODEL_NAME
from riskqueue_storage import schedules
from riskqueue_storage.database import Connection, time_of
from riskqueue_worker.context import Context
from riskqueue_worker.schedules.cron import Schedule
from riskqueue_worker.schedules.runs import load, new_jobs


@dataclass(frozen=True)
class Saved:
    before: Schedule | None
    after: Schedule
    next_slot: datetime | None
    paused: bool


def add(context: Context, schedule: Schedule) -> Saved:
    """Store a schedule in place of any of that name."""
    if not re.fullmatch(MODEL_NAME, schedule.name):
        raise InputError("A schedule's name has up to 64 letters, digits, dots, dashes and underscores.")
    with context.database.transaction() as connection:
        return _save(context, connection, schedule)


def change(context: Context, name: str, edit: Callable[[Schedule], Schedule]) -> Saved:
    with context.database.transaction() as connection:
        return _save(context, connection, edit(load(connection, name)[0]))


def _save(context: Context, connection: Connection, schedule: Schedule) -> Saved:
    row, now = schedules.find(connection, schedule.name), time_of(connection)
    before, paused = row and msgspec.convert(row.definition, Schedule), bool(row and row.paused)
    group, refused = new_jobs(connection, context, schedule, now)
    if refused:
        raise refused[0]
    models = [job.version.model for job in group if not job.shadow]
    if len(set(models)) < len(models):
        raise InputError("A worklist shows one version of each model. Name the other version with --shadow.")
    next_slot = schedule.first_slot(now)
    if schedule.file is not None:
        context.inbox.glob(schedule.pattern(now))  # Refuses a pattern that leads out of the inbox.
    # A slot that is due just now must not be lost to a change of something else.
    if paused or (before and (before.cron, before.timezone) == (schedule.cron, schedule.timezone)):
        next_slot = row.next_slot
    schedules.save(connection, schedule.name, msgspec.to_builtins(schedule), models)
    schedules.update(connection, schedule.name, next_slot=next_slot, paused=paused)
    return Saved(before, schedule, next_slot, paused)


def set_paused(context: Context, name: str, paused: bool) -> datetime | None:
    """Pause or resume a schedule, and return its next slot. Slots in between are neither run nor reported."""
    with context.database.transaction() as connection:
        schedule, row = load(connection, name)
        if row.paused == paused:
            return row.next_slot
        next_slot = None if paused else schedule.first_slot(time_of(connection))
        schedules.update(connection, name, paused=paused, next_slot=next_slot)
    return next_slot


def remove(context: Context, name: str) -> None:
    with context.database.transaction() as connection:
        load(connection, name)
        schedules.delete(connection, name)
