"""Removing our copies of files that hold a patient. Users' own files are never touched."""

import time
from contextlib import ExitStack, suppress

import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas.errors import InputError, RiskqueueError, SetupError
from riskqueue_schemas.request import Options, Request, parse_request
from riskqueue_schemas.states import ACTIVE, JobStatus, StepKind
from riskqueue_scoring.readers.read import read_chunk
from riskqueue_storage import dead_letters, erasures, jobs, leases, models, steps
from riskqueue_storage.jobs import Job
from riskqueue_worker.context import Context
from riskqueue_worker.jobs.chunks import open_file
from riskqueue_worker.operations.erase.patients import Patients
from riskqueue_worker.operations.erase.redis_keys import HELP_AFTER_SECONDS, store_waiting_requests
from riskqueue_worker.runner import working_here

_UNPUBLISHED = (*ACTIVE, JobStatus.FAILED, JobStatus.CANCELLED)
# How long a sender may take from finishing its copy to submitting it.
SENDING_SECONDS = 5


def unpublished_groups(context: Context) -> list[int]:
    with context.database.autocommit() as connection:
        return sorted({job.group_id for job in jobs.with_status(connection, _UNPUBLISHED)})


def remove_of_group(context: Context, group_id: int, patients: Patients) -> int:
    """Remove what the inbox holds for jobs that share an input. Returns 1 if that included a copy of a file."""
    while True:
        group, reading = _look_at(context, group_id)
        if not group:
            return 0
        first = group[0]
        is_named = holds(context, first.source.file, first.source.options, first.version_id, patients)
        if reading and any(job.status in ACTIVE for job in group):
            if not _read_to_the_end(context, group_id, even_if_unstarted=is_named):
                return 0
            continue
        with context.database.transaction() as connection:
            jobs.lock_group(connection, group_id)
            if jobs.of_group(connection, group_id, _UNPUBLISHED) != group:
                continue
            for job in group:
                # Spooled chunks go unread. A job that still needed them starts over when it is retried.
                if reading and (is_named or _has_spool(context, job)):
                    jobs.abandon(connection, job, keep_input=True)
                context.inbox.remove(job.source.spool or "")
                if job.status not in ACTIVE and _is_about(context, job, patients):
                    erasures.forget_input(connection, job)
            if is_named:
                context.inbox.remove(first.source.file or "")
        return int(is_named)


def holds(
    context: Context, name: str | None, options: Options, version_id: int | None, patients: Patients
) -> bool:
    """Whether a copy of ours holds a patient. What cannot be read cannot be shown to be free of them."""
    if not patients.may_be_in_copy(context.inbox, name):
        return False
    try:
        with context.database.autocommit() as connection:
            version_id = version_id or models.resolve(connection, options.model).version_id
        with open_file(context.inbox, name or "", context.models.spec(version_id, options)) as table:
            chunks, ids = (
                (read_chunk(chunk, table.layout, 1) for chunk in table.chunks),
                pa.array(patients.ids),
            )
            return any(
                rows.faults or rows.ids is None or pc.is_in(rows.ids, ids).true_count for rows in chunks
            )
    except RiskqueueError:
        return True


def dead_file_requests(context: Context) -> dict[str, Request]:
    found = {}
    for letter in dead_letters.bodies(context.database):
        with suppress(InputError):
            if (request := parse_request(letter.body)).file is not None:
                found[letter.request_id] = request
    return found


def remove_unowned(context: Context, patients: Patients) -> int:
    """Remove the copies that nothing names and that may hold a patient, as a killed sender leaves them."""
    inbox, staged = context.inbox, context.inbox.staged()
    suspects = [
        folder for folder in staged.keys() - _owned(context) if patients.may_be_in_copy(inbox, folder)
    ]
    if not suspects:
        return 0
    newest = max(staged[folder] for folder in suspects).timestamp()
    time.sleep(min(max(newest + SENDING_SECONDS - time.time(), 0), SENDING_SECONDS))
    # A request that still waits may name one of them.
    if not store_waiting_requests(context, patients):
        raise SetupError(
            f"The inbox has {len(suspects)} copies that belong to no job, or to a request that waits in Redis. "
            "Set RISKQUEUE_BROKER_URL and RISKQUEUE_INBOX as the workers have them."
        )
    now, owned = inbox.staged(), _owned(context)
    left = [folder for folder in suspects if now.get(folder) == staged[folder] and folder not in owned]
    for folder in left:
        inbox.remove(folder)
    return len(left)


def _owned(context: Context) -> set[str]:
    with context.database.autocommit() as connection:
        names = [name for job in jobs.with_status(connection, _UNPUBLISHED) for name in job.source.files]
    names += [request.file or "" for request in dead_file_requests(context).values()]
    return {"/".join(name.split("/")[:2]) for name in names}


def _look_at(context: Context, group_id: int) -> tuple[list[Job], list[erasures.Reading]]:
    with context.database.autocommit() as connection:
        return jobs.of_group(connection, group_id, _UNPUBLISHED), erasures.reading(connection, group_id)


def _has_spool(context: Context, job: Job) -> bool:
    with suppress(InputError):
        return job.source.spool is not None and bool(context.inbox.files_of(job.source.spool))
    return False


def _is_about(context: Context, job: Job, patients: Patients) -> bool:
    """Whether the query or the file's name that a job keeps for a retry names a patient."""
    name = job.source.file or ""
    text = job.source.query.sql if job.source.query else "" if context.inbox.is_staged(name) else name
    return job.schedule is None and patients.are_mentioned_in(text)


def _read_to_the_end(context: Context, group_id: int, even_if_unstarted: bool) -> bool:
    """Wait until a group's input is scored, and do it here if no worker does. Nothing is published.

    Returns False if the group has nothing of its input in hand, so that there is nothing to wait for.
    """
    patience, moved_at, before, helper = 2 * context.settings.lease_seconds + 20, time.monotonic(), None, None
    with ExitStack() as stack:
        while True:
            group, reading = _look_at(context, group_id)
            job = next((job for job in group if job.status in ACTIVE), None)
            if job is None or not reading:
                return True
            if job.source.query:
                _drop_abandoned_chunks(context, job)
            has_started = any(step.kind == StepKind.SCORE for step in reading) or _has_spool(context, job)
            if not (has_started or even_if_unstarted):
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
