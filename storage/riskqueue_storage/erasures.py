"""Removing patients' rows, also from jobs that are published only afterwards."""

import hashlib
from collections import Counter
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.states import JobStatus
from riskqueue_schemas.tables import (
    Now,
    erasures,
    installation,
    jobs,
    rejects,
    scores,
    staged,
    unmerged,
    versions,
)
from riskqueue_storage import latest
from riskqueue_storage.backends import among
from riskqueue_storage.jobs import Job

_UNPUBLISHED = sa.exists().where(
    jobs.c.source.is_not(None), jobs.c.status.not_in([JobStatus.SUCCEEDED, JobStatus.WITHDRAWN])
)


def delete_patients(connection: sa.Connection, record_ids: Collection[str]) -> int:
    """Delete patients' scores and rejects, lower the jobs' counts, and record it. Returns the rows deleted."""

    def delete(table: sa.Table, *conditions: sa.ColumnElement[bool]) -> list[Any]:
        theirs = table.delete().where(among(connection, table.c.record_id, record_ids), *conditions)
        exact = [sa.cast(table.c.probability, sa.Double).label("probability")] if table is not rejects else []
        return list(connection.execute(theirs.returning(table.c.job_id, *exact)))

    latest.take_over(connection)
    delete(tables.latest)
    copied = set(connection.scalars(sa.select(unmerged.c.job_id).where(unmerged.c.in_history)))
    scored = delete(scores, latest.IN_ANY_SLOT) + [row for row in delete(staged) if row.job_id not in copied]
    rejected = delete(rejects)
    used = sa.select(jobs.c.job_id, versions.c.threshold).join(
        versions, versions.c.version_id == jobs.c.version_id
    )
    thresholds = dict(
        connection.execute(used.where(among(connection, jobs.c.job_id, {row[0] for row in scored}))).all()
    )
    flagged = [row for row in scored if row.probability >= thresholds.get(row.job_id, 2)]
    for column, rows in (
        (jobs.c.rows_scored, scored),
        (jobs.c.rows_rejected, rejected),
        (jobs.c.rows_flagged, flagged),
    ):
        if counts := Counter(row.job_id for row in rows):
            lowering = jobs.update().where(jobs.c.job_id == sa.bindparam("job"))
            fewer = [{"job": job_id, "fewer": count} for job_id, count in counts.items()]
            connection.execute(lowering.values({column: column - sa.bindparam("fewer")}), fewer)
    # A job that is yet to be published may still read the patient. It gets no id, only a way to know one.
    fingerprints = None
    if connection.scalar(sa.select(_UNPUBLISHED)):
        salt = _salt(connection)
        fingerprints = [_fingerprint(salt, record_id) for record_id in record_ids]
    facts = {
        "patients": len(record_ids),
        "rows_removed": len(scored) + len(rejected),
        "fingerprints": fingerprints,
    }
    connection.execute(erasures.insert().values(erased_at=Now(), **facts))
    return len(scored) + len(rejected)


def catch_up(connection: sa.Connection, job: Job) -> bool:
    """Apply the erasures made since an unpublished job was submitted, and say whether there were any."""
    latest.share(connection)
    since = sa.select(erasures.c.fingerprints).where(erasures.c.erased_at >= job.submitted_at)
    erased = {fingerprint for listed in connection.scalars(since) for fingerprint in listed or ()}
    for table in (staged if job.bulk else scores, rejects) if erased else ():
        ours, salt = table.c.job_id == job.job_id, _salt(connection)
        named = sa.select(table.c.record_id).where(ours, table.c.record_id.is_not(None))
        ids = connection.scalars(named.execution_options(yield_per=50_000))
        found = {record_id for record_id in ids if _fingerprint(salt, record_id) in erased}
        connection.execute(table.delete().where(ours, among(connection, table.c.record_id, found)))
    return bool(erased)


def forget_fingerprints(connection: sa.Connection) -> None:
    """Drop the fingerprints that no job can need any more."""
    needed = _UNPUBLISHED.where(jobs.c.submitted_at <= erasures.c.erased_at)
    connection.execute(
        erasures.update().where(erasures.c.fingerprints.is_not(None), ~needed).values(fingerprints=None)
    )


def _salt(connection: sa.Connection) -> bytes:
    return connection.execute(sa.select(installation.c.erasure_salt)).scalar_one().encode()


def _fingerprint(salt: bytes, record_id: str) -> str:
    return hashlib.blake2s(record_id.encode(), key=salt, digest_size=16).hexdigest()
