"""Starting a schedule's runs: by any worker, exactly once for each slot, or by hand."""

import logging
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import takewhile
from typing import Any
from zoneinfo import ZoneInfo

import msgspec

from riskqueue_schemas.errors import InputError, JobError, ModelError, RiskqueueError
from riskqueue_schemas.states import VersionState
from riskqueue_storage import events, models, schedules
from riskqueue_storage.admission import NewJob, admit, holders_of, retry_on_conflict
from riskqueue_storage.database import Connection, time_of
from riskqueue_storage.sources.statement import uses_as_of
from riskqueue_worker.context import Context
from riskqueue_worker.jobs.submit import LATE_SECONDS, hand_to_workers, new_group
from riskqueue_worker.loops import noting_trouble
from riskqueue_worker.schedules.cron import Schedule

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Run:
    jobs: list[NewJob]
    # Why some of the schedule's models have no job.
    refused: list[ModelError]


def load(connection: Connection, name: str) -> tuple[Schedule, Any]:
    """Return a schedule and its row, which stays locked until the transaction ends."""
    if (row := schedules.find(connection, name)) is None:
        raise JobError(f"There is no schedule {name}. `riskqueue schedule list` shows them.")
    return msgspec.convert(row.definition, Schedule), row


def new_jobs(
    connection: Connection, context: Context, schedule: Schedule, as_of: datetime, key: str | None = None
) -> tuple[list[NewJob], list[ModelError]]:
    """Make a job for each model that can run, and say why the others cannot. Raises if none can."""
    refused = {}
    for name in (*schedule.models, *schedule.shadows):
        try:
            if models.resolve(connection, name).state == VersionState.ROLLED_BACK and name in schedule.models:
                raise ModelError(
                    f"{name} was rolled back. Promote it again, or give the schedule another --model.",
                    "rolled_back",
                )
        except ModelError as error:
            refused[name] = error
    names, shadows = (
        [name for name in named if name not in refused] for named in (schedule.models, schedule.shadows)
    )
    if not names:
        raise refused[schedule.models[0]]
    # Those that were rolled back still take their own part of --map, which the others would refuse.
    rolled_back = [name for name, error in refused.items() if error.code == "rolled_back"]
    group = new_group(
        connection, context, schedule.options, rolled_back + names, shadows, key, as_of, schedule.deliver
    )[len(rolled_back) :]
    if key and refused:  # A model keeps its key when it is the only one left.
        for job, name in zip(group, names + shadows, strict=True):
            job.key = f"{key}/{name}"
    return group, list(refused.values())


def time_of_run(context: Context, name: str, day: date, key: str | None) -> datetime:
    """Return the `as_of` that a date stands for: that of the day's run, or else the schedule's midnight.

    A night that is run again needs the time that it had, or it would not replace that run's worklist.
    """
    with context.database.transaction() as connection:
        zone = ZoneInfo(load(connection, name)[0].timezone)
        start, end = (datetime.combine(day + timedelta(n), time(), zone).astimezone(UTC) for n in (0, 1))
        return schedules.last_run_between(connection, name, start, end, key) or start


def run_now(context: Context, name: str, as_of: datetime | None = None, key: str | None = None) -> Run:
    """Start an extra run, or with `as_of` a backfill. It looks for its file once and does not wait for it.

    A key that is repeated joins the jobs that it names, and starts afresh only those that failed.
    """

    def start(connection: Connection) -> Run:
        (schedule, _), now = load(connection, name), time_of(connection)
        group, refused = new_jobs(connection, context, schedule, as_of or now, key)
        is_running = schedules.is_running(connection, name)
        fresh = _join(connection, context, name, group, as_of, is_running)
        if fresh and is_running:
            raise JobError(f"Schedule {name} has a run in progress. Wait for it, or cancel it.")
        if fresh:
            is_past = as_of and as_of < now - timedelta(seconds=LATE_SECONDS)
            if is_past and schedule.query and not uses_as_of(schedule.query.sql):
                raise InputError(
                    "The query gives today's rows, which would be stored under an earlier time. "
                    "Use :as_of in the query, or leave out --as-of.",
                    "bad_as_of",
                )
            _start(connection, schedule, fresh, as_of or now, now, by_hand=True)
        return Run(group, refused)

    run = retry_on_conflict(context.database, start)
    context.dispatch()
    return run


def _join(
    connection: Connection,
    context: Context,
    name: str,
    group: list[NewJob],
    as_of: datetime | None,
    is_running: bool,
) -> list[NewJob]:
    """Give jobs the ids that their keys already name, and return those that are to be started."""
    holders = holders_of(connection, {job.key for job in group if job.key})
    standing = {key: holder for key, holder in holders.items() if not holder.gives_up_key}
    for holder in standing.values():
        if holder.schedule != name or (as_of and holder.as_of != as_of):
            whose = "another as_of" if holder.schedule == name else f"no part in schedule {name}"
            raise JobError(
                f"The key already names job {holder.job_id}, which has {whose}. Use a new key.",
                "key_conflict",
            )
        hand_to_workers(connection, context, holder.job_id)
    # While the others run, one that failed is only reported. Nor is a shadow worth a reading of its own.
    is_whole = bool(standing) and (is_running or all(job.shadow or job.key in standing for job in group))
    joining = (
        {key: holder for key, holder in holders.items() if holder.schedule == name} if is_whole else standing
    )
    for job in group:
        job.job_id = joining[job.key].job_id if job.key and job.key in joining else 0
    if is_whole:
        group[:] = [job for job in group if job.job_id or not job.shadow]
    return [job for job in group if not job.job_id]


def fire_due(context: Context) -> None:
    with context.database.autocommit() as connection:
        due = schedules.due(connection)
    for name in due:
        with noting_trouble(f"schedule {name}"):
            with context.database.transaction() as connection:
                has_started = _fire(context, connection, name)
            if has_started:
                context.dispatch()


def _fire(context: Context, connection: Connection, name: str) -> bool:
    (schedule, row), now = load(connection, name), time_of(connection)
    if row.next_slot is None or row.next_slot > now:
        return False
    # One run for the newest slot stands in for all that passed.
    *passed, slot = [row.next_slot, *takewhile(lambda slot: slot <= now, schedule.slots(row.next_slot))]
    if schedules.is_running(connection, name):
        _report_missed(connection, name, passed, "The previous run had not ended.")
        schedules.update(connection, name, next_slot=slot)
        return False
    _report_missed(connection, name, passed, "No worker was running.")
    try:
        group, refused = new_jobs(connection, context, schedule, slot)
        _start(connection, schedule, group, slot, now)
        error = " ".join(map(str, refused))
    except RiskqueueError as refusal:
        group, error = [], str(refusal)
    _report_missed(connection, name, [slot] if error else [], error)
    schedules.update(connection, name, next_slot=next(schedule.slots(now), None), error=error or None)
    return bool(group)


def _report_missed(connection: Connection, name: str, slots: list[datetime], error: str) -> None:
    if slots:
        facts = {"schedule": name, "slots": len(slots), "first_slot": slots[0], "last_slot": slots[-1]}
        events.add(connection, "schedule.missed", {**facts, "error": error})
        log.warning("Schedule %s missed a slot. %s", name, error)


def _start(
    connection: Connection,
    schedule: Schedule,
    group: list[NewJob],
    slot: datetime,
    now: datetime,
    by_hand: bool = False,
) -> None:
    awaited = schedule.awaited(slot, now, schedules.last_fed(connection, schedule.name), by_hand)
    for job in group:
        assert job.source is not None
        job.schedule, job.source.unattended = schedule.name, not by_hand
        job.source.query, job.source.timezone, job.source.awaited = schedule.query, schedule.timezone, awaited
    admit(connection, group)
    for job in group:
        if job.conflict:
            raise job.conflict
