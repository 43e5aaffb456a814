"""Dropping old jobs, a batch at a time so that no lock is held for long."""

from collections.abc import Iterator
from datetime import datetime
from itertools import accumulate, takewhile

import sqlalchemy as sa

from riskqueue_schemas.states import StepKind
from riskqueue_schemas.tables import jobs, receipts, steps, unmerged, worklists
from riskqueue_storage import latest, results
from riskqueue_storage.backends import among
from riskqueue_storage.database import Database

_BATCH = 20_000


def drop_jobs(database: Database, finished_before: datetime) -> int:
    """Drop jobs that ended before a time, but for the worklists and those that are being merged or delivered."""
    in_use = sa.union(
        sa.select(worklists.c.job_id).where(worklists.c.job_id.is_not(None)),
        sa.select(unmerged.c.job_id),
        sa.select(steps.c.job_id).where(steps.c.kind == StepKind.DELIVER),
    )
    old, dropped = (jobs.c.finished_at < finished_before, jobs.c.job_id.not_in(in_use)), 0
    for batch in _batches(database, old):
        with database.transaction() as connection:
            latest.take_over(connection)
            deleting = jobs.delete().where(*old, among(connection, jobs.c.job_id, batch))
            gone = connection.execute(deleting.returning(*jobs.c["job_id", "group_id", "bulk"])).all()
            latest.retract(connection, job_ids := [job.job_id for job in gone])
            orphaned = ~sa.exists().where(jobs.c.group_id == steps.c.group_id) & steps.c.job_id.is_(None)
            connection.execute(steps.delete().where(among(connection, steps.c.job_id, job_ids) | orphaned))
            results.discard(connection, [job.job_id for job in gone if not job.bulk], bulk=False)
            # No view shows a large job's rows now. They go outside the lock, or by this step if we are killed.
            large = [job.job_id for job in gone if job.bulk]
            for job_id in large:
                connection.execute(
                    steps.insert().values(
                        kind=StepKind.CLEAN, group_id=0, job_id=job_id, detail={"files": [], "bulk": True}
                    )
                )
        for job_id in large:
            with database.transaction() as connection:
                results.discard(connection, [job_id], bulk=True)
                connection.execute(steps.delete().where(steps.c.job_id == job_id))
        dropped += len(gone)
    return dropped


def _batches(database: Database, old: tuple[sa.ColumnElement[bool], ...]) -> Iterator[list[int]]:
    """The ids of old jobs, oldest first, so that no patient falls back on a score that is about to go."""
    rows = sa.case((jobs.c.bulk, 1), else_=sa.func.coalesce(jobs.c.rows_scored, 0) + 1)
    listing, last = sa.select(jobs.c.job_id, rows).where(*old).order_by(jobs.c.job_id).limit(_BATCH), 0
    while True:
        with database.autocommit() as connection:
            found = connection.execute(listing.where(jobs.c.job_id > last)).all()
        if not found:
            return
        fitting = sum(
            1 for _ in takewhile(lambda total: total <= 2 * _BATCH, accumulate(job[1] for job in found))
        )
        batch = [job.job_id for job in found[: max(fitting, 1)]]
        yield batch
        last = batch[-1]


def drop_receipts(database: Database, received_before: datetime) -> int:
    """Drop old dead letters, and the receipts of jobs that are gone. Returns the number of dead letters."""
    spent = (receipts.c.received_at < received_before, ~sa.exists().where(jobs.c.job_id == receipts.c.job_id))
    dead, last = 0, ""
    while True:
        with database.transaction() as connection:
            batch = sa.select(receipts.c.request_id).where(*spent, receipts.c.request_id > last)
            ids = connection.scalars(batch.order_by("request_id").limit(_BATCH)).all()
            if not ids:
                return dead
            deleting = receipts.delete().where(among(connection, receipts.c.request_id, ids))
            dead += connection.scalars(deleting.returning(receipts.c.job_id)).all().count(None)
        last = ids[-1]
