"""Waiting for a schedule's file, so that a missing, growing or old one is never scored as tonight's."""

from datetime import UTC, datetime
from functools import partial

import msgspec

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.job_input import Awaited, Stamp
from riskqueue_storage import jobs, schedules, steps
from riskqueue_storage.jobs import Job
from riskqueue_storage.steps import Step
from riskqueue_worker.context import Context

_MAX_PAUSE_SECONDS = 5


class _Sighting(msgspec.Struct):
    """The files as they were last seen, and since when."""

    files: dict[str, Stamp]
    since: datetime
    problem: str | None = None


def await_file(context: Context, group: list[Job], step: Step) -> bool:
    """Give a run's jobs their file and return True, or put the step off. Past the deadline, they fail."""
    awaited = group[0].source.awaited
    assert awaited is not None
    now = context.database.now()
    matches = context.inbox.glob(awaited.pattern)
    fresh = {name: stamp for name, stamp in matches.items() if not _is_stale(stamp, awaited)}
    last = step.detail and msgspec.convert(step.detail, _Sighting)
    sighting = last if last and last.files == fresh else _Sighting(fresh, now)
    has_settled = bool(fresh) and sighting is last and _has_settled(sighting, awaited, now)
    has_stalled = has_settled and any(map(context.inbox.is_being_written, fresh))
    if not fresh:
        problem = "only a file from before the previous slot matches it" if matches else "no file matches it"
    elif has_stalled or not has_settled:
        problem = "the file was still being written"
    else:
        # The same files give the same answer, so they are hashed once.
        sighting.problem = sighting.problem or _choose(context, group, awaited, fresh)
        if sighting.problem is None:
            return True
        problem = sighting.problem
    is_settling = bool(fresh) and sighting.problem is None and (last is None or sighting is last)
    if now >= awaited.until and (has_stalled or not is_settling):
        raise InputError(
            f"No new file came for {awaited.pattern} by {awaited.until:%Y-%m-%d %H:%M} UTC: {problem}.",
            "no_file",
        )
    with context.database.transaction() as connection:
        jobs.change_group(connection, step.group_id, notes=f"Waiting for {awaited.pattern}.")
        pause = min(_MAX_PAUSE_SECONDS if last else 1, awaited.settle_seconds / 2)
        steps.postpone(connection, step, pause, tries=0, detail=msgspec.to_builtins(sighting))
    return False


def _modified(stamp: Stamp) -> datetime:
    return datetime.fromtimestamp(stamp.mtime_ns / 1e9, UTC)


def _is_stale(stamp: Stamp, awaited: Awaited) -> bool:
    return awaited.night is not None and _modified(stamp) <= awaited.night.starts


def _has_settled(sighting: _Sighting, awaited: Awaited, now: datetime) -> bool:
    last_change = min(sighting.since, max(map(_modified, sighting.files.values())))
    return (now - last_change).total_seconds() >= awaited.settle_seconds


def _choose(context: Context, group: list[Job], awaited: Awaited, files: dict[str, Stamp]) -> str | None:
    """Make the one file that is new to this schedule the run's own, or say why there is none."""
    first = group[0]
    if first.source.unattended and awaited.night and (doubtful_before := awaited.night.doubtful_before):
        files = {name: stamp for name, stamp in files.items() if _modified(stamp) >= doubtful_before}
    if not files:
        return "the file may be the previous run's, come late. If it is this run's, retry the job"
    with context.database.autocommit() as connection:
        # By hand, a file may be scored again unless every one of these versions has published it.
        versions = [None if job.source.unattended else job.version_id for job in group if not job.shadow]
        earlier = partial(schedules.earlier_files, connection, first.schedule or "", first.group_id)
        seen, scored = earlier(None), set.intersection(*map(earlier, versions or [first.version_id]))
    unscored = [(name, digest) for name in files if (digest := context.inbox.digest(name)) not in scored]
    if not unscored:
        return "the file is the same as that of an earlier run"
    unscored = [(name, digest) for name, digest in unscored if digest not in seen] or unscored
    if len(unscored) > 1:
        return f"{len(unscored)} new files match it, and a run scores one"
    ((name, digest),) = unscored
    for job in group:
        job.source.file, job.source.stamp = name, files[name]
    with context.database.transaction() as connection:
        jobs.change_group(connection, first.group_id, digest=digest, notes=None)
    return None
