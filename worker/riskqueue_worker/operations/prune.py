"""Pruning old jobs and what they left behind."""

from contextlib import suppress
from dataclasses import dataclass

from riskqueue_schemas.states import UNPUBLISHED
from riskqueue_storage import erasures, events, jobs, pruning
from riskqueue_storage.inbox import folder_of
from riskqueue_storage.steps import Stale
from riskqueue_worker.context import Context

_DAY = 24 * 3600


@dataclass(frozen=True)
class Pruned:
    jobs: int
    dead_letters: int
    staged_files: int


def prune(context: Context, days: float) -> Pruned:
    database = context.database
    # A copy from the last day may belong to a request that is still on its way.
    cutoff, young = database.now(-days * _DAY), database.now(-_DAY)
    before = needed_folders(context)
    dropped, letters = pruning.drop_jobs(database, cutoff), pruning.drop_receipts(database, cutoff)
    staged, needed = context.inbox.staged(), needed_folders(context)
    leftovers = [
        folder
        for folder, changed in staged.items()
        if folder not in needed and (folder in before or changed < min(cutoff, young))
    ]
    for folder in leftovers:
        context.inbox.remove(folder)
    with database.transaction() as connection:
        erasures.forget_fingerprints(connection)
    return Pruned(dropped, letters, len(leftovers))


def expire(context: Context) -> None:
    """Drop what is of no use any more, whatever the retention: old events, and chunks that nobody has retried."""
    yesterday = context.database.now(-_DAY)
    with context.database.autocommit() as connection:
        events.drop_expired(connection)
        set_aside = jobs.set_aside_before(connection, yesterday)
    for job in set_aside:
        with suppress(Stale), context.database.transaction() as connection:
            jobs.hold(connection, job)
            jobs.abandon(connection, job, keep_input=True)


def needed_folders(context: Context) -> set[str]:
    """Name the inbox folders of jobs that may yet read them."""
    with context.database.autocommit() as connection:
        unpublished = jobs.with_status(connection, UNPUBLISHED)
    return {folder_of(name) for job in unpublished for name in job.source.files}
