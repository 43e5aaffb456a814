"""Removing our copies of files that hold a patient. Users' own files are never touched."""

import time
from contextlib import suppress

import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas.errors import InputError, RiskqueueError, SetupError
from riskqueue_schemas.request import Options, Request, parse_request
from riskqueue_schemas.states import ACTIVE, UNPUBLISHED
from riskqueue_scoring.readers.read import read_chunk
from riskqueue_storage import dead_letters, erasures, jobs, models
from riskqueue_storage.inbox import folder_of
from riskqueue_storage.jobs import Job
from riskqueue_worker.context import Context
from riskqueue_worker.jobs.chunks import open_file
from riskqueue_worker.operations.erase.patients import Patients
from riskqueue_worker.operations.erase.redis_keys import store_waiting_requests
from riskqueue_worker.operations.erase.running_jobs import has_spool, look_at, read_to_the_end
from riskqueue_worker.operations.prune import needed_folders

# How long a sender may take from finishing its copy to submitting it.
SENDING_SECONDS = 5


def unpublished_groups(context: Context) -> list[int]:
    with context.database.autocommit() as connection:
        return sorted({job.group_id for job in jobs.with_status(connection, UNPUBLISHED)})


def remove_of_group(context: Context, group_id: int, patients: Patients) -> int:
    """Remove what the inbox holds for jobs that share an input. Returns 1 if that included a copy of a file."""
    while True:
        group, reading = look_at(context, group_id)
        if not group:
            return 0
        file = group[0].source.file
        # Each model may have an id column of its own.
        is_named = any(holds(context, file, job.source.options, job.version_id, patients) for job in group)
        if reading and any(job.status in ACTIVE for job in group):
            if not read_to_the_end(context, group_id, even_if_unstarted=is_named):
                return 0
            continue
        with context.database.transaction() as connection:
            jobs.lock_group(connection, group_id)
            if jobs.of_group(connection, group_id, UNPUBLISHED) != group:
                continue
            for job in group:
                # Spooled chunks go unread. A job that still needed them starts over when it is retried.
                if reading and (is_named or has_spool(context, job)):
                    jobs.abandon(connection, job, keep_input=True)
                context.inbox.remove(job.source.spool or "")
                if job.status not in ACTIVE and _is_about(context, job, patients):
                    erasures.forget_input(connection, job)
            if is_named:
                context.inbox.remove(file or "")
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
            ids = pa.array(patients.ids)
            return any(
                rows.faults
                or rows.ids is None
                or pc.is_in(pc.ascii_trim(rows.ids, erasures.PADDING), ids).true_count
                for rows in (read_chunk(chunk, table.layout, 1) for chunk in table.chunks)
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
    return needed_folders(context) | {
        folder_of(dead.file or "") for dead in dead_file_requests(context).values()
    }


def _is_about(context: Context, job: Job, patients: Patients) -> bool:
    """Whether the query or the file's name that a job keeps for a retry names a patient."""
    name = job.source.file or ""
    text = job.source.query.sql if job.source.query else "" if context.inbox.is_staged(name) else name
    return job.schedule is None and patients.are_mentioned_in(text)
