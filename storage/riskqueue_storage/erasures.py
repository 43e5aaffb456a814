"""Removing patients' rows, also from jobs that are published only afterwards."""

import hashlib
from collections import Counter
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.tables import Now, bulk_scores, erasures, installation, jobs, rejects, runs, scores
from riskqueue_storage import partitions, results
from riskqueue_storage.database import among, lock
from riskqueue_storage.jobs import Job

_UNPUBLISHED = sa.exists().where(jobs.c.source.is_not(None), jobs.c.status != "succeeded")


def delete_patients(connection: sa.Connection, record_ids: Collection[str]) -> int:
    """Delete their scores and rejects, lower the jobs' counts, and record it. Returns the rows deleted."""
    lock(connection, "erasure")
    scored = _delete(connection, scores, record_ids) + _delete_from_bulk(connection, record_ids)
    rejected = _delete(connection, rejects, record_ids)
    for column, counts in ((jobs.c.rows_scored, scored), (jobs.c.rows_rejected, rejected)):
        if counts:
            lowering = jobs.update().where(jobs.c.job_id == sa.bindparam("job"))
            connection.execute(
                lowering.values({column: column - sa.bindparam("fewer")}),
                [{"job": job_id, "fewer": rows} for job_id, rows in counts.items()],
            )
    # A job that is yet to be published may still read the patient. It gets no id, only a way to know one.
    fingerprints = None
    if connection.scalar(sa.select(_UNPUBLISHED)):
        salt = _salt(connection)
        fingerprints = [_fingerprint(salt, record_id) for record_id in record_ids]
    removed = scored.total() + rejected.total()
    connection.execute(
        erasures.insert().values(
            erased_at=Now(), patients=len(record_ids), rows_removed=removed, fingerprints=fingerprints
        )
    )
    return removed


def catch_up(connection: sa.Connection, job: Job) -> tuple[int, int] | None:
    """Apply the erasures made since the job was submitted. If there were any, count its scores and rejects."""
    lock(connection, "erasure", shared=True)
    since = sa.select(erasures.c.fingerprints).where(erasures.c.erased_at >= job.submitted_at)
    erased = {fingerprint for listed in connection.scalars(since) for fingerprint in listed or ()}
    if not erased:
        return None
    salt, counts = _salt(connection), []
    for table, ours in (
        results.of_job(connection, job.job_id, job.bulk),
        (rejects, rejects.c.job_id == job.job_id),
    ):
        named = sa.select(table.c.record_id).where(ours, table.c.record_id.is_not(None))
        ids = connection.scalars(named.execution_options(yield_per=50_000))
        found = {record_id for record_id in ids if _fingerprint(salt, record_id) in erased}
        connection.execute(table.delete().where(ours, among(connection, table.c.record_id, found)))
        counts.append(connection.scalar(sa.select(sa.func.count()).select_from(table).where(ours)) or 0)
    return counts[0], counts[1]


def forget_fingerprints(connection: sa.Connection) -> None:
    """Those that no job can need any more."""
    needed = _UNPUBLISHED.where(jobs.c.submitted_at <= erasures.c.erased_at)
    connection.execute(
        erasures.update().where(erasures.c.fingerprints.is_not(None), ~needed).values(fingerprints=None)
    )


def _delete(connection: sa.Connection, table: Any, record_ids: Collection[str]) -> Counter[int]:
    theirs = table.delete().where(among(connection, table.c.record_id, record_ids))
    return Counter(connection.scalars(theirs.returning(table.c.job_id)))


def _delete_from_bulk(connection: sa.Connection, record_ids: Collection[str]) -> Counter[int]:
    if connection.dialect.name == "postgresql":
        for job_id in partitions.unattached(connection):
            _delete(
                connection,
                sa.table(partitions.name(job_id), *map(sa.column, ("job_id", "record_id"))),
                record_ids,
            )
        return _delete(connection, bulk_scores, record_ids)
    job_of = {row.run: row.job_id for row in connection.execute(runs.select())}
    theirs = bulk_scores.delete().where(
        bulk_scores.c.run.in_(sa.select(runs.c.run)), among(connection, bulk_scores.c.record_id, record_ids)
    )
    return Counter(job_of[run] for run in connection.scalars(theirs.returning(bulk_scores.c.run)))


def _salt(connection: sa.Connection) -> bytes:
    return connection.execute(sa.select(installation.c.erasure_salt)).scalar_one().encode()


def _fingerprint(salt: bytes, record_id: str) -> str:
    return hashlib.blake2s(record_id.encode(), key=salt, digest_size=16).hexdigest()
