"""Getting jobs that are under way past the point where they need their input."""

import time
from contextlib import ExitStack, suppress

from riskqueue_schemas.errors import InputError, SetupError
from riskqueue_schemas.states import ACTIVE, UNPUBLISHED, StepKind
from riskqueue_storage import erasures, jobs, leases, steps
from riskqueue_storage.jobs import Job
from riskqueue_worker.context import Context
from riskqueue_worker.operations.erase.redis_keys import HELP_AFTER_SECONDS
from riskqueue_worker.runner import working_here

# How long a job may stand still, beyond the time that it takes to notice a dead worker.
STUCK_SECONDS = 20


def look_at(context: Context, group_id: int) -> tuple[list[Job], list[erasures.Reading]]:
    with context.database.autocommit() as connection:
        return jobs.of_group(connection, group_id, UNPUBLISHED), erasures.reading(connection, group_id)


def has_spool(context: Context, job: Job) -> bool:
    with suppress(InputError):
        return job.source.spool is not None and bool(context.inbox.files_of(job.source.spool))
    return False


def read_to_the_end(context: Context, group_id: int, even_if_unstarted: bool) -> bool:
    """Wait until a group's input is scored, and do it here if no worker does. Nothing is published.

    Returns False if the group has nothing of its input in hand, so that there is nothing to wait for.
    """
    patience = 2 * context.settings.lease_seconds + STUCK_SECONDS
    moved_at, before, helper = time.monotonic(), None, None
    with ExitStack() as stack:
        while True:
            group, reading = look_at(context, group_id)
            job = next((job for job in group if job.status in ACTIVE), None)
            if job is None or not reading:
                return True
            if job.source.query:
                _drop_abandoned_chunks(context, job)
                reading = look_at(context, group_id)[1]
            has_chunks = any(step.kind == StepKind.SCORE for step in reading)
            if _lacks_input(context, job, has_chunks) and look_at(context, group_id) == (group, reading):
                raise SetupError(
                    f"The input of job {job.job_id} is not in this inbox. Set RISKQUEUE_INBOX as the workers have it."
                )
            if not (has_chunks or has_spool(context, job) or even_if_unstarted):
                return False
            if reading != before:
                before, moved_at = reading, time.monotonic()
            if time.monotonic() - moved_at > patience:
                raise SetupError(
                    f"Job {job.job_id} is stuck with its input in the inbox. It will not publish the patients. "
                    "Cancel it, or let it end."
                )
            if helper is None and (time.monotonic() - moved_at > HELP_AFTER_SECONDS or _is_alone(context)):
                helper = stack.enter_context(working_here(context))
            # A query is left to the workers, which have the source's password.
            ours = (step for step in reading if step.kind == StepKind.SCORE or not job.source.query)
            if not (helper and any(helper(step.step_id, None if job.embedded else "erase") for step in ours)):
                time.sleep(0.1)


def _lacks_input(context: Context, job: Job, has_chunks: bool) -> bool:
    """Whether what the job has in the workers' inbox is missing from ours. Running its steps would fail it."""
    if job.source.file is None:
        return has_chunks and not has_spool(context, job)
    is_needed = has_chunks or context.inbox.is_staged(job.source.file)
    return is_needed and context.inbox.name_of(job.source.file) is None


def _is_alone(context: Context) -> bool:
    with context.database.autocommit() as connection:
        return not leases.live_ids(connection)


def _drop_abandoned_chunks(context: Context, job: Job) -> None:
    """Drop what an interrupted query has read, which its next attempt would drop anyway."""
    with context.database.transaction() as connection:
        jobs.lock_group(connection, job.group_id)
        if erasures.hold_waiting_plan(connection, job.group_id):
            steps.delete(connection, job.group_id, [StepKind.SCORE])
            context.inbox.remove(job.source.spool or "")
