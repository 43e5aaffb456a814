"""Cancelling, retrying and withdrawing jobs."""

from datetime import UTC, datetime

import msgspec

from riskqueue_schemas.errors import InputError, JobError
from riskqueue_schemas.settings import user_name
from riskqueue_schemas.states import ACTIVE, JobStatus
from riskqueue_storage import deliveries, jobs, latest, steps
from riskqueue_storage.admission import digest
from riskqueue_storage.database import Connection
from riskqueue_storage.jobs import Job, Verdict
from riskqueue_storage.steps import Stale
from riskqueue_worker.context import Context

_DELIVERABLE = (JobStatus.SUCCEEDED, JobStatus.WITHDRAWN)
_CLEARED = dict.fromkeys(
    ("finished_at", "error", "error_code", "rows_scored", "rows_rejected", "rows_flagged")
)


def cancel(context: Context, job_id: int) -> None:
    """Stop a job. Our copy of its input is kept, so that it can be retried."""
    with context.database.transaction() as connection:
        if job := jobs.load(connection, job_id):
            jobs.lock_group(connection, job.group_id)
        if (job := jobs.load(connection, job_id)) is None or job.status not in ACTIVE:
            raise JobError(f"Job {job_id} has already ended, so there is nothing to cancel.")
        jobs.end(connection, job_id, Verdict(JobStatus.CANCELLED))
        _, reading = jobs.abandon(connection, job)
    if not context.embedded:
        context.dispatcher.interrupt(reading)
    context.dispatch(job.group_id)


def retry(context: Context, job_id: int) -> None:
    """Carry on with what is unfinished, or deliver again. A job whose chunks were discarded starts over."""
    with context.database.autocommit() as connection:
        job = jobs.load(connection, job_id)
        can_resume = job is not None and job_id in steps.unpublished(connection, job.group_id)
    if job is None:
        raise JobError(
            f"Job {job_id} kept no input, or its key has gone to a later job. Send the request again."
        )
    if job.status in _DELIVERABLE:
        with context.database.transaction() as connection:
            if not deliveries.redo(connection, job_id):
                ending = "has succeeded" if job.status == JobStatus.SUCCEEDED else "was withdrawn"
                raise JobError(f"Job {job_id} {ending}, so there is nothing to retry.")
            jobs.change(connection, job_id, _DELIVERABLE, embedded=context.embedded)
        context.dispatch(job.group_id)
        return
    if not can_resume:
        _look_at_input_again(context, job)
    try:
        with context.database.transaction() as connection:
            jobs.hold(connection, job)
            (_resume if can_resume else _start_over)(connection, job, context.embedded)
    except Stale:
        raise JobError(f"Job {job_id} changed just now. Look at it with `riskqueue jobs show`.") from None
    context.dispatch(job.group_id)


def withdraw(context: Context, job_id: int, reason: str | None = None) -> None:
    """Take a published job out of every view at once, so that the scores before it stand again."""
    with context.database.transaction() as connection:
        latest.take_over(connection)
        note = f"Withdrawn by {user_name()}{f': {reason}' if reason else '.'}"
        if not jobs.withdraw(connection, job_id, note, context.embedded):
            raise JobError(f"Job {job_id} is not published, so there is nothing to withdraw.")
        latest.retract(connection, [job_id])
        deliveries.redo(connection, job_id)
    context.dispatch()


def _resume(connection: Connection, job: Job, embedded: bool) -> None:
    """Reopen the job, and any that were set aside with it, since they share their unfinished chunks."""
    unpublished = steps.unpublished(connection, job.group_id)
    if job.job_id not in unpublished:
        raise Stale
    for member in jobs.of_group(connection, job.group_id, [JobStatus.FAILED]):
        if member.job_id in unpublished:
            _requeue(connection, member)
    jobs.change_group(connection, job.group_id, embedded=embedded)
    steps.reset_tries(connection, job.group_id)


def _start_over(connection: Connection, job: Job, embedded: bool) -> None:
    if others := steps.unpublished(connection, job.group_id):
        raise JobError(
            f"Job {job.job_id} shares its input with job {min(others)}. Let that end first, or retry it."
        )
    # Planning discards what a step that has yet to clear up would.
    steps.delete(connection, job.group_id, steps.BACKGROUND, job.job_id)
    jobs.start(connection, job.group_id, [job.job_id])
    _requeue(connection, job, embedded=embedded)


def _requeue(connection: Connection, job: Job, **changes: bool) -> None:
    job.source.unattended = False
    jobs.change(
        connection,
        job.job_id,
        [job.status],
        status=JobStatus.QUEUED,
        source=job.source,
        **_CLEARED,
        **changes,
    )


def _look_at_input_again(context: Context, job: Job) -> None:
    source = job.source
    if source.awaited is not None:
        # One more look, for a file that came late.
        source.awaited.require_still_open(datetime.now(UTC))
        source.file = source.stamp = None
        source.awaited = msgspec.structs.replace(source.awaited, until=job.submitted_at)
    elif source.file is not None:
        try:
            source.stamp = context.inbox.stamp(source.file)
        except InputError:
            raise JobError(f"The input of job {job.job_id} is gone. Score the file again.") from None
        if job.job_key is not None and job.digest != digest(
            source.options, context.inbox.digest(source.file), *source.fate(job.shadow)
        ):
            raise JobError(
                f"The file of job {job.job_id} has changed. Score it again, which makes a new job."
            )
