"""Waiting for a schedule's file, so that a missing, growing or old one is never scored as tonight's."""

from datetime import UTC, datetime

import msgspec
import sqlalchemy as sa

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.job_input import Awaited, Stamp
from riskqueue_schemas.tables import Now, jobs
from riskqueue_storage import jobs as job_store
from riskqueue_storage import steps
from riskqueue_storage.jobs import Job
from riskqueue_storage.steps import Step
from riskqueue_worker.context import Context

_LONGEST_PAUSE_SECONDS = 5


class _Sighting(msgspec.Struct):
    """The files as they were last seen, and since when."""

    files: dict[str, Stamp]
    since: datetime
    problem: str | None = None


def await_file(context: Context, job: Job, step: Step) -> bool:
    """Give the job its file and return True, or put the step off. Past the deadline, the job fails."""
    awaited = job.source.awaited
    assert awaited is not None
    with context.database.autocommit() as connection:
        now = connection.execute(sa.select(Now())).scalar_one()
    matches = context.inbox.glob(awaited.pattern)
    fresh = {name: stamp for name, stamp in matches.items() if not _is_stale(stamp, awaited)}
    last = step.detail and msgspec.convert(step.detail, _Sighting)
    sighting = last if last and last.files == fresh else _Sighting(fresh, now)
    if not fresh:
        problem = "only a file from before the previous slot matches it" if matches else "no file matches it"
    elif sighting is not last or not _has_settled(sighting, awaited, now):
        problem = "the file was still being written"
    else:
        # The same files give the same answer, so they are hashed once.
        sighting.problem = sighting.problem or _choose(context, job, awaited, fresh)
        if sighting.problem is None:
            return True
        problem = sighting.problem
    is_settling = bool(fresh) and sighting.problem is None and (last is None or sighting is last)
    if now >= awaited.until and not is_settling:
        raise InputError(
            f"No new file came for {awaited.pattern} by {awaited.until:%Y-%m-%d %H:%M} UTC: {problem}."
        )
    with context.database.transaction() as connection:
        job_store.change(connection, job.job_id, notes=f"Waiting for {awaited.pattern}.")
        pause = min(_LONGEST_PAUSE_SECONDS, awaited.settle_seconds / 2) if last else 1
        steps.postpone(connection, step, pause, tries=0, detail=msgspec.to_builtins(sighting))
    return False


def _modified(stamp: Stamp) -> datetime:
    return datetime.fromtimestamp(stamp.mtime_ns / 1e9, UTC)


def _is_stale(stamp: Stamp, awaited: Awaited) -> bool:
    return awaited.night is not None and _modified(stamp) <= awaited.night.starts


def _has_settled(sighting: _Sighting, awaited: Awaited, now: datetime) -> bool:
    last_change = min(sighting.since, max(map(_modified, sighting.files.values())))
    return (now - last_change).total_seconds() >= awaited.settle_seconds


def _choose(context: Context, job: Job, awaited: Awaited, files: dict[str, Stamp]) -> str | None:
    """Make the one file that is new to this schedule the job's own, or say why there is none."""
    earlier = sa.select(jobs.c.digest).where(jobs.c.schedule == job.schedule, jobs.c.job_id != job.job_id)
    if not job.source.unattended:
        earlier = earlier.where(jobs.c.status == "succeeded", jobs.c.version_id == job.version_id)
    elif awaited.night and (doubtful_before := awaited.night.doubtful_before):
        files = {name: stamp for name, stamp in files.items() if _modified(stamp) >= doubtful_before}
    if not files:
        return "the file may be the previous run's, come late. If it is this run's, retry the job"
    with context.database.autocommit() as connection:
        scored = set(connection.scalars(earlier))
    unscored = [(name, digest) for name in files if (digest := context.inbox.digest(name)) not in scored]
    if not unscored:
        return "the file is the same as that of an earlier run"
    if len(unscored) > 1:
        return f"{len(unscored)} new files match it, and a run scores one"
    ((job.source.file, digest),) = unscored
    job.source.stamp = files[unscored[0][0]]
    with context.database.transaction() as connection:
        job_store.change(connection, job.job_id, digest=digest, notes=None)
    return None
