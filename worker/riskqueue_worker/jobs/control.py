"""Cancelling and retrying jobs."""

from datetime import UTC, datetime

import msgspec
import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.errors import InputError, JobError
from riskqueue_storage import jobs, steps
from riskqueue_storage.admission import digest
from riskqueue_storage.jobs import Job
from riskqueue_storage.steps import LeaseLost
from riskqueue_worker.context import Context


def cancel(context: Context, job_id: int) -> None:
    """Our copy of the input is kept, so that the job can be retried."""
    try:
        with context.database.transaction() as connection:
            jobs.end(connection, job_id, "cancelled")
            job = jobs.load(connection, job_id)
            jobs.abandon(connection, job_id, [job.source.spool] if job and job.source.spool else [])
    except LeaseLost:
        raise JobError(f"Job {job_id} has already ended, so there is nothing to cancel.") from None
    context.wake()


def retry(context: Context, job_id: int) -> None:
    """Carry on with what is unfinished. A job whose chunks were discarded starts over."""
    with context.database.autocommit() as connection:
        job = jobs.load(connection, job_id)
        can_resume = "publish" in jobs.kinds_of_steps(connection, job_id)
    if job is not None and job.status == "succeeded":
        raise JobError(f"Job {job_id} has succeeded, so there is nothing to retry.")
    if job is None:
        raise JobError(
            f"Job {job_id} kept no input, or its key has gone to a later job. Send the request again."
        )
    job.source.unattended = False
    if not can_resume:
        _look_at_input_again(context, job)
    cleared = dict.fromkeys(("finished_at", "error", "rows_scored", "rows_rejected"))
    try:
        with context.database.transaction() as connection:
            if job.status in tables.ACTIVE:
                jobs.change(connection, job_id, embedded=context.embedded)
            else:
                changes = {"status": "queued", "source": job.source, "embedded": context.embedded, **cleared}
                jobs.change(connection, job_id, only_if=[job.status], **changes)
                _reopen_steps(connection, job_id)
    except LeaseLost:
        raise JobError(f"Job {job_id} changed just now. Look at it with `riskqueue jobs show`.") from None
    context.wake()


def _reopen_steps(connection: sa.Connection, job_id: int) -> None:
    if "publish" in jobs.kinds_of_steps(connection, job_id):
        waiting = tables.steps.update().where(
            tables.steps.c.job_id == job_id, tables.steps.c.state == "waiting"
        )
        connection.execute(waiting.values(tries=0, not_before=None, error=None))
    else:
        steps.delete(connection, job_id)
        jobs.start(connection, job_id)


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
            source.options, context.inbox.digest(source.file)
        ):
            raise JobError(
                f"The file of job {job.job_id} has changed. Score it again, which makes a new job."
            )
