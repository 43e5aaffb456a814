"""Schedules. They live in SQL, and any worker fires them, exactly once for each slot."""

import re
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
import sqlalchemy as sa
from cronsim import CronSim, CronSimError

from riskqueue_schemas.database import lock
from riskqueue_schemas.errors import InputError, JobError, ModelError
from riskqueue_schemas.request import MODEL_NAME, Options
from riskqueue_schemas.tables import ACTIVE, Now, jobs, schedules
from riskqueue_worker.flow.context import Context
from riskqueue_worker.store import events, models
from riskqueue_worker.store.admission import NewJob, admit, microseconds
from riskqueue_worker.store.sources import Awaited, Query, Source

_PLACEHOLDER = re.compile(r"\{(date|yesterday)(?::([^}]*))?\}")


class Schedule(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    cron: str
    timezone: str
    options: Options
    file: str | None
    query: Query | None
    wait_minutes: float
    settle_seconds: float

    def slots(self, start: datetime, backwards: bool = False) -> Any:
        """The slots after `start`, or before it, in UTC."""
        local = CronSim(self.cron, start.astimezone(ZoneInfo(self.timezone)), reverse=backwards)
        # In the hour that comes twice, the first round of a slot is behind a start in the second.
        moments = (slot.astimezone(UTC) for slot in local)
        return (slot for slot in moments if (slot < start if backwards else slot > start))

    def source(self, slot: datetime, now: datetime, last_had_no_file: bool = False) -> Source:
        if self.file is None:
            return Source(options=self.options, query=self.query)
        # A date in the name says which night a file is for. Without one, only its age does.
        previous = None if _PLACEHOLDER.search(self.file) else next(self.slots(slot, backwards=True))
        awaited = Awaited(
            pattern=fill_dates(self.file, slot.astimezone(ZoneInfo(self.timezone))),
            newer_than=previous,
            late_before=previous + (slot - previous) / 2 if previous and last_had_no_file else None,
            until=min(now + timedelta(minutes=self.wait_minutes), next(self.slots(now))),
            settle_seconds=self.settle_seconds,
        )
        return Source(options=self.options, awaited=awaited)


def fill_dates(pattern: str, local: datetime) -> str:
    def written(match: re.Match[str]) -> str:
        return (local - timedelta(days=match[1] == "yesterday")).strftime(match[2] or "%Y-%m-%d")

    return _PLACEHOLDER.sub(written, pattern)


def add(context: Context, schedule: Schedule) -> datetime:
    """Store a schedule in place of any of that name, and return its first slot."""
    if not re.fullmatch(MODEL_NAME, schedule.name):
        raise InputError("A schedule's name has up to 64 letters, digits, dots, dashes and underscores.")
    if schedule.file is not None:
        if re.search("[{}]", _PLACEHOLDER.sub("", schedule.file)):
            raise InputError(
                "The placeholders are {date} and {yesterday}, with a format if need be: {date:%Y%m%d}."
            )
        context.inbox.glob(fill_dates(schedule.file, datetime.now(UTC)))
    with context.database.write() as connection:
        lock(connection, f"schedule {schedule.name}")
        models.resolve(connection, schedule.options.model)
        first = _first_slot(schedule, _now(connection))
        connection.execute(schedules.delete().where(schedules.c.name == schedule.name))
        definition = msgspec.to_builtins(schedule)
        connection.execute(
            schedules.insert().values(name=schedule.name, definition=definition, next_slot=first)
        )
    return first


def remove(context: Context, name: str) -> None:
    with context.database.write() as connection:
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
                "input": f"source {schedule.query.source}" if schedule.query else schedule.file,
                "next_slot": row.next_slot,
                "last_job": last and last.job_id,
                "status": last and last.status,
            }
        )
    return rows


def run_now(context: Context, name: str, as_of: datetime | None = None) -> int:
    """An extra run, or with `as_of` a backfill. It looks for its file once and does not wait for it."""
    with context.database.write() as connection:
        schedule, _ = _load(connection, name)
        if _is_running(connection, name):
            raise JobError(f"Schedule {name} has a run in progress. Wait for it, or cancel it.")
        now = _now(connection)
        slot = as_of or now
        source = msgspec.structs.replace(schedule, wait_minutes=0).source(slot, now)
        job_id = _start(context, connection, name, slot, source)
    context.wake()
    return job_id


def fire_due(context: Context) -> None:
    with context.database.read() as connection:
        due = connection.scalars(sa.select(schedules.c.name).where(schedules.c.next_slot <= Now())).all()
    for name in due:
        with context.database.write() as connection:
            _fire(context, connection, name)
        context.wake()


def _fire(context: Context, connection: sa.Connection, name: str) -> None:
    schedule, next_slot = _load(connection, name)
    now = _now(connection)
    if next_slot > now or _is_running(connection, name):
        return
    # After downtime, one run for the newest slot stands in for all that passed.
    *missed, slot = [next_slot, *takewhile(lambda slot: slot <= now, schedule.slots(next_slot))]
    connection.execute(
        schedules.update().where(schedules.c.name == name).values(next_slot=next(schedule.slots(now)))
    )
    reason = "No worker was running, or the previous run had not ended."
    try:
        _start(
            context, connection, name, slot, schedule.source(slot, now, _last_had_no_file(connection, name))
        )
    except ModelError as error:
        missed, reason = [*missed, slot], str(error)
    if missed:
        facts = {"schedule": name, "slots": len(missed), "first_slot": missed[0], "last_slot": missed[-1]}
        events.add(connection, "schedule.missed", {**facts, "error": reason})


def _start(context: Context, connection: sa.Connection, name: str, slot: datetime, source: Source) -> int:
    version = models.resolve(connection, source.options.model)
    job = NewJob(version, as_of=microseconds(slot), source=source, schedule=name, embedded=context.embedded)
    admit(connection, [job])
    return job.job_id


def _last_had_no_file(connection: sa.Connection, name: str) -> bool:
    runs = sa.select(jobs.c.digest.is_(None)).where(jobs.c.schedule == name)
    return bool(connection.scalar(runs.order_by(jobs.c.as_of.desc(), jobs.c.job_id.desc()).limit(1)))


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


def _first_slot(schedule: Schedule, now: datetime) -> datetime:
    try:
        return next(schedule.slots(now))
    except CronSimError as error:
        raise InputError(
            f'The cron expression is not valid: {error}. "30 2 * * *" is 02:30 each night.'
        ) from None
    except StopIteration:
        raise InputError("The cron expression names no day that exists.") from None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(
            f"There is no time zone {schedule.timezone}. Name one such as Europe/Berlin."
        ) from None
