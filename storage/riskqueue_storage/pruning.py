"""Dropping old jobs, a batch at a time so that no lock is held for long."""

from datetime import datetime

import sqlalchemy as sa

from riskqueue_schemas.tables import drift, jobs, newest_run, receipts, rejects, schedules, steps
from riskqueue_storage import results
from riskqueue_storage.database import Database, among

_BATCH = 20_000


def drop_jobs(database: Database, finished_before: datetime) -> int:
    """Each schedule's newest succeeded job stays, since it is the worklist."""
    newest = newest_run(jobs.c.job_id, jobs.c.status == "succeeded")
    with database.autocommit() as connection:
        worklists = connection.scalars(sa.select(newest).select_from(schedules))
        old = (jobs.c.finished_at < finished_before, jobs.c.job_id.not_in([job for job in worklists if job]))
    dropped = last = 0
    while True:
        with database.transaction() as connection:
            batch = (
                sa.select(jobs.c.job_id).where(*old, jobs.c.job_id > last).order_by("job_id").limit(_BATCH)
            )
            deleting = jobs.delete().where(*old, among(connection, jobs.c.job_id, connection.scalars(batch)))
            job_ids = connection.scalars(deleting.returning(jobs.c.job_id)).all()
            if not job_ids:
                return dropped
            results.delete(connection, job_ids)
            for table in (rejects, drift, steps):
                connection.execute(table.delete().where(among(connection, table.c.job_id, job_ids)))
        dropped, last = dropped + len(job_ids), max(job_ids)


def drop_receipts(database: Database, received_before: datetime) -> int:
    """Dead letters, and the receipts of jobs that are gone. Returns the number of dead letters."""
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
