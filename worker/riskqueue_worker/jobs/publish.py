"""The ends of a file or query job: published all at once, held, failed for good, or set aside until it is retried."""

import logging
from collections.abc import Iterable
from functools import partial

import msgspec

from riskqueue_schemas.errors import SetupError, code_of, describe
from riskqueue_schemas.job_input import JobInput
from riskqueue_schemas.states import ACTIVE, HELD, JobStatus, StepKind
from riskqueue_storage import deliveries, erasures, jobs, latest, merging, results, schedules, steps
from riskqueue_storage.database import Connection
from riskqueue_storage.jobs import Job, Verdict
from riskqueue_storage.steps import Step
from riskqueue_worker.context import Context
from riskqueue_worker.jobs import holds, verdict
from riskqueue_worker.jobs.chunks import require_unchanged
from riskqueue_worker.jobs.verdict import Tally

log = logging.getLogger(__name__)


def publish(context: Context, group: list[Job], step: Step) -> None:
    (job,) = group
    if holds.waits_for_others(context, job, step):
        return
    # Our own copy is not checked: an earlier attempt at this step may have removed it.
    if not context.inbox.is_staged(job.source.file or ""):
        require_unchanged(context.inbox, job.source)
    manifest = context.models.manifest(job.version_id)
    with context.database.transaction() as connection:
        details = steps.chunk_details(connection, job.group_id)
        tally = Tally.of([msgspec.convert(detail[str(job.job_id)], Tally) for detail in details])
        if erasures.catch_up(connection, job):
            tally.scored, tally.rejected, tally.flagged = results.count(connection, job.job_id, job.bulk)
        causes = partial(results.rejects_by_field, connection, job.job_id)
        judged = verdict.judge(tally, manifest, job.source.options.max_rejected, causes, job.notes)
        is_gated = judged.status == JobStatus.SUCCEEDED and job.schedule
        facts = holds.judge(context, connection, job, tally, judged) if is_gated else {}
        jobs.lock_group(connection, job.group_id)
        steps.hold(connection, step)
        if judged.status == JobStatus.SUCCEEDED:
            # A query or a file's name could hold an id, so neither is kept.
            jobs.end(connection, job.job_id, judged, source=JobInput(options=job.source.options), **facts)
            _show(connection, job)
            if job.source.deliver:
                deliveries.add(connection, job.job_id, job.source.deliver)
        elif judged.error_code == HELD:
            jobs.end(connection, job.job_id, judged, **facts)
            if job.bulk:
                merging.publish_staged(connection, job.group_id, job.job_id)
        else:
            jobs.end(connection, job.job_id, judged)
            results.discard(connection, [job.job_id], job.bulk, keep_rejects=True)
        # Files go while the step is held, so that a stale attempt cannot take them from a live one.
        _remove(context, job.job_id, jobs.leave_group(connection, job)[0])


def _show(connection: Connection, job: Job) -> None:
    if job.bulk:
        merging.publish_staged(connection, job.group_id, job.job_id)
    else:
        latest.add_jobs(connection, [job.job_id])
    if job.schedule:
        schedules.refresh_worklist(connection, job.schedule, job.version_id)


def fail(context: Context, failing: list[Job], step: Step, error: Exception) -> None:
    """Fail jobs whose input or model is at fault. Nothing is kept for another try."""
    with context.database.transaction() as connection:
        jobs.lock_group(connection, step.group_id)
        steps.hold(connection, step)
        for job_id in sorted(job.job_id for job in failing):
            # Read again, since the step may have given it a spool, and it may have ended meanwhile.
            if (job := jobs.load(connection, job_id)) and job.status in ACTIVE:
                jobs.end(connection, job_id, Verdict(JobStatus.FAILED, describe(error), code_of(error)))
                _remove(context, job_id, jobs.abandon(connection, job)[0])


def set_aside(context: Context, group: list[Job], step: Step) -> None:
    """Fail the jobs of a step that keeps going wrong. Finished chunks are kept, so that a retry does only the rest."""
    what = {StepKind.PLAN: "Reading the input", StepKind.PUBLISH: "Publishing"}.get(step.kind)
    if what is None:
        what = f"Scoring rows {step.detail['first_row']:,} to {step.detail['first_row'] + step.detail['rows'] - 1:,}"
    cause = step.error or steps.DIED
    with context.database.transaction() as connection:
        for job in group:
            erasures.catch_up(connection, job)
        jobs.lock_group(connection, step.group_id)
        for job in group:
            advice = f"Once that is put right: riskqueue jobs retry {job.job_id}"
            error = f"{what} failed {steps.MAX_TRIES} times. {cause} {advice}"
            jobs.end(connection, job.job_id, Verdict(JobStatus.FAILED, error, "step_failed", job.notes))
        steps.postpone(connection, step, 0)


def clean(context: Context, step: Step) -> None:
    """Remove the rows and files of a job that will not be published."""
    with context.database.transaction() as connection:
        results.discard(connection, [step.job_id or 0], bulk=step.detail["bulk"])
        steps.remove(connection, step)
        _remove(context, step.job_id, step.detail["files"])


def _remove(context: Context, job_id: int | None, files: Iterable[str]) -> None:
    for name in files:
        try:
            context.inbox.remove(name)
        except OSError, SetupError:
            log.exception("A staged file is left for prune to remove", extra={"job_id": job_id})
