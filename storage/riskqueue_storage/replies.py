"""What was stored for requests that carried their rows, in the shape of their replies."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.states import JobStatus
from riskqueue_schemas.tables import jobs, scores, versions
from riskqueue_storage import views
from riskqueue_storage.backends import Backend, execute_for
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
_LIMIT = sa.bindparam("max_rows", type_=sa.Integer)


def summaries(database: Database, job_ids: Collection[int]) -> dict[int | None, dict[str, Any]]:
    """Return rows of the `jobs` view by id."""
    if not job_ids:
        return {}
    with database.autocommit() as connection:
        return {job["job_id"]: dict(job) for job in execute_for(connection, _summaries, job_ids).mappings()}


def results(database: Database, summaries: Collection[dict[str, Any]], limit: int) -> RowsByJob:
    """Return the jobs' first results. The limit is for all of them together."""
    return _rows(database, _results, [job["job_id"] for job in summaries if job["rows_scored"]], limit)


def rejects(database: Database, summaries: Collection[dict[str, Any]], limit: int) -> RowsByJob:
    shown = (JobStatus.SUCCEEDED, JobStatus.FAILED)
    rejected = [job["job_id"] for job in summaries if job["rows_rejected"] and job["status"] in shown]
    return _rows(database, _rejects, rejected, limit)


def _summaries(backend: Backend, job_ids: Any) -> Any:
    return views.jobs.select().where(
        backend.among(sa.type_coerce(views.jobs.c.job_id, sa.BigInteger), job_ids)
    )


def _results(backend: Backend, job_ids: Any) -> Any:
    return backend.of_each(_RESULTS, scores.c.job_id, job_ids).order_by("row_no").limit(_LIMIT)


def _rejects(backend: Backend, job_ids: Any) -> Any:
    return _REJECTS.where(backend.among(tables.rejects.c.job_id, job_ids)).order_by("row_no").limit(_LIMIT)


def _rows(
    database: Database, build: Callable[[Backend, Any], Any], job_ids: list[int], limit: int
) -> RowsByJob:
    by_job: RowsByJob = defaultdict(list)
    if not job_ids:
        return by_job
    with database.autocommit() as connection:
        found: Any = execute_for(connection, build, job_ids, max_rows=limit)
        _, *names = found.keys()
        for job_id, *cells in found:
            by_job[job_id].append(dict(zip(names, cells, strict=True)))
    return by_job
