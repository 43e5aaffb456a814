"""Holding a scheduled run that the gate finds fault with, and releasing it.

A held job has failed, but keeps its rows where a published one has them. The views hide them by its status.
"""

from contextlib import suppress
from typing import Any

import msgspec

from riskqueue_schemas.errors import JobError, ModelError
from riskqueue_schemas.settings import user_name
from riskqueue_schemas.states import HELD, JobStatus, VersionState
from riskqueue_schemas.tolerances import Tolerances
from riskqueue_storage import deliveries, jobs, latest, models, nights, schedules, steps, views
from riskqueue_storage.database import Connection
from riskqueue_storage.jobs import Job, Verdict
from riskqueue_storage.steps import Step
from riskqueue_worker.context import Context
from riskqueue_worker.jobs import gate
from riskqueue_worker.jobs.verdict import Tally, joined

_MAX_FINDINGS = 12


def waits_for_others(context: Context, job: Job, step: Step) -> bool:
    """Put off publishing a scheduled shadow until the gate has judged the other jobs of its run."""
    if not (job.schedule and job.shadow):
        return False
    with context.database.transaction() as connection:
        if waits := any(not other.shadow for other in jobs.of_group(connection, job.group_id)):
            steps.postpone(connection, step, 0.2, tries=step.tries - 1)
    return waits


def judge(
    context: Context, connection: Connection, job: Job, tally: Tally, verdict: Verdict
) -> dict[str, int]:
    """Turn a scheduled job's success into a hold if need be. Returns what to store for later nights."""
    if job.shadow:
        jobs.lock_group(connection, job.group_id)
        if held := [other.job_id for other in _held(connection, job) if not other.shadow]:
            _hold(verdict, f"It is held with job {held[0]}, and is published when that is released.")
        return {}
    manifest = context.models.manifest(job.version_id)
    repeated = nights.repeated_ids(connection, job, job.source.options.id_column or manifest.id_column or "")
    tonight = gate.Night(
        as_of=job.as_of,
        version_id=job.version_id,
        rows=tally.scored,
        flagged=tally.flagged,
        columns=gate.columns_of(verdict.drift, manifest),
        repeated_ids=repeated,
        without_id=tally.without_id,
    )
    earlier = nights.nearest(connection, job, gate.MAX_NIGHTS)
    history = [_night(context, connection, row, index < gate.WEEK) for index, row in enumerate(earlier)]
    # As they are now, so that a retry goes by a changed tolerance.
    definition = schedules.definition(connection, job.schedule or "") or {}
    found = gate.findings(tonight, history, msgspec.convert(definition.get("tolerances", {}), Tolerances))
    if len(found) > _MAX_FINDINGS:
        found[_MAX_FINDINGS - 1 :] = [f"{len(found) - _MAX_FINDINGS + 1} more checks failed."]
    if found and definition.get("gate", True):
        advice = f"If that is right, publish it with `riskqueue jobs release {job.job_id}`."
        _hold(verdict, "It is held, and the worklist is unchanged.", *found, advice)
    else:
        verdict.notes = joined(verdict.notes, *found)
    return {"repeated_ids": repeated, "rows_without_id": tally.without_id}


def _hold(verdict: Verdict, *lines: str) -> None:
    verdict.status, verdict.error_code, verdict.error = JobStatus.FAILED, HELD, joined(*lines)


def _night(context: Context, connection: Connection, row: Any, with_columns: bool) -> gate.Night:
    columns = {}
    if with_columns:
        with suppress(ModelError):  # An old version that is damaged must not stop tonight's.
            drift = nights.drift_of(connection, row.job_id)
            columns = gate.columns_of(drift, context.models.manifest(row.version_id))
    return gate.Night(
        as_of=row.as_of,
        version_id=row.version_id,
        rows=row.rows_scored,
        flagged=row.rows_flagged,
        columns=columns,
        repeated_ids=row.repeated_ids or 0,
        without_id=row.rows_without_id,
        released=row.released,
    )


def _held(connection: Connection, job: Job) -> list[Job]:
    failed = jobs.of_group(connection, job.group_id, [JobStatus.FAILED])
    return [other for other in failed if other.error_code == HELD]


def release(context: Context, job_id: int) -> None:
    """Publish a held job at once. Its run's shadows follow the last of its held jobs."""
    with context.database.transaction() as connection:
        latest.take_over(connection)
        if job := jobs.load(connection, job_id):
            jobs.lock_group(connection, job.group_id)
        job, summary = jobs.load(connection, job_id), views.find_job(connection, job_id)
        if summary["error_code"] != HELD:
            raise JobError(f"Job {job_id} is not held, so there is nothing to release.")
        if job is None:
            raise JobError(f"Job {job_id} has lost its rows, to a later run with its key or to an erasure.")
        if (version := models.by_id(connection, job.version_id)).state == VersionState.ROLLED_BACK:
            raise JobError(f"{version.label} has been rolled back. Run the schedule again.", "rolled_back")
        others = [other for other in _held(connection, job) if other.job_id != job_id]
        # A shadow that ended before this job is from a reading that a retry has replaced.
        shadows = [
            other
            for other in (others if all(other.shadow for other in others) and not job.shadow else ())
            if views.find_job(connection, other.job_id)["finished_at"] >= summary["finished_at"]
        ]
        findings = summary["error"].splitlines()[1:-1]
        for each in (job, *shadows):
            notes = joined(each.notes, f"Held, and released by {user_name()}.", *findings)
            nights.release(connection, each, notes, context.embedded)
        if job.source.deliver:
            deliveries.add(connection, job_id, job.source.deliver)
    context.dispatch()
