"""Pruning old jobs and what they left behind."""

from dataclasses import dataclass

import sqlalchemy as sa

from riskqueue_schemas.tables import Now, jobs
from riskqueue_storage import erasures, partitions, pruning
from riskqueue_storage import jobs as job_store
from riskqueue_worker.context import Context

# A copy this young may belong to a request that is still on its way.
_YOUNG_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Pruned:
    jobs: int
    dead_letters: int
    staged_files: int
    tables_still_in_use: int


def prune(context: Context, days: float) -> Pruned:
    database = context.database
    with database.autocommit() as connection:
        cutoff, young = connection.execute(sa.select(Now(-days * 24 * 3600), Now(-_YOUNG_SECONDS))).one()
    before = _kept_files(context)
    dropped, letters = pruning.drop_jobs(database, cutoff), pruning.drop_receipts(database, cutoff)
    staged, needed = context.inbox.staged(), _kept_files(context)
    leftovers = [
        folder
        for folder, changed in staged.items()
        if folder not in needed and (folder in before or changed < min(cutoff, young))
    ]
    for folder in leftovers:
        context.inbox.remove(folder)
    with database.transaction() as connection:
        erasures.forget_fingerprints(connection)
    in_use = partitions.drop_orphans(database) if database.is_postgresql else 0
    return Pruned(dropped, letters, len(leftovers), in_use)


def _kept_files(context: Context) -> set[str]:
    """The staged folders of jobs that have not succeeded."""
    unpublished = sa.select(jobs.c.job_id).where(jobs.c.source.is_not(None), jobs.c.status != "succeeded")
    with context.database.autocommit() as connection:
        loaded = [job_store.load(connection, job_id) for job_id in connection.scalars(unpublished).all()]
    return {"/".join(name.split("/")[:2]) for job in loaded if job for name in job.source.files}
