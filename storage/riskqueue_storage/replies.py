"""What was stored for requests that carried their rows, in the shape of their replies."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.states import JobStatus
from riskqueue_schemas.tables import jobs, scores, versions
from riskqueue_storage import views
from riskqueue_storage.backends import among, as_json
from riskqueue_storage.database import Database
from riskqueue_storage.latest import JOB_FACTS

RowsByJob = dict[int | None, list[dict[str, Any]]]

# From history itself, since the view would also search the scores of any large job that is not yet merged.
_RESULTS = (
    JOB_FACTS.join(scores, scores.c.job_id == jobs.c.job_id)
    .where(jobs.c.status == JobStatus.SUCCEEDED)
    .with_only_columns(
        *scores.c["job_id", "row_no", "record_id"],
        sa.cast(scores.c.probability, sa.Double).label("probability"),
        scores.c.label,
        versions.c.threshold,
        *scores.c["imputed", "reasons", "tier", "kept"],
    )
)
_REJECTS = sa.select(*tables.rejects.c["job_id", "row_no", "record_id", "field", "reason", "kept"])


def summaries(database: Database, job_ids: Collection[int]) -> dict[int | None, dict[str, Any]]:
    """Return rows of the `jobs` view by id."""
    if not job_ids:
        return {}
    with database.autocommit() as connection:
        theirs = among(connection, sa.type_coerce(views.jobs.c.job_id, sa.BigInteger), job_ids)
        return {
            job["job_id"]: dict(job)
            for job in connection.execute(views.jobs.select().where(theirs)).mappings()
        }


def results(database: Database, summaries: Collection[dict[str, Any]], limit: int) -> RowsByJob:
    """Return the jobs' first results. The limit is for all of them together."""
    scored = [job["job_id"] for job in summaries if job["rows_scored"]]
    return _rows(database, database.backend.of_each_job(_RESULTS, as_json(scored)), limit if scored else 0)


def rejects(database: Database, summaries: Collection[dict[str, Any]], limit: int) -> RowsByJob:
    shown = (JobStatus.SUCCEEDED, JobStatus.FAILED)
    rejected = [job["job_id"] for job in summaries if job["rows_rejected"] and job["status"] in shown]
    theirs = database.backend.among(tables.rejects.c.job_id, as_json(rejected))
    return _rows(database, _REJECTS.where(theirs), limit if rejected else 0)


def _rows(database: Database, query: Any, limit: int) -> RowsByJob:
    by_job: RowsByJob = defaultdict(list)
    if not limit:
        return by_job
    with database.autocommit() as connection:
        found = connection.execute(query.order_by("row_no").limit(limit))
        _, *names = found.keys()
        for job_id, *cells in found:
            by_job[job_id].append(dict(zip(names, cells, strict=True)))
    return by_job
