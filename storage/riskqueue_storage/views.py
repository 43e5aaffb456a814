"""Reading jobs and their rows through the public views."""

import re
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.errors import JobError
from riskqueue_schemas.states import ACTIVE, JobStatus

_TYPES = {
    "as_of": tables.UtcTime,
    "worklist_as_of": tables.UtcTime,
    "next_slot": tables.UtcTime,
    "kept": tables.JsonObject,
    "superseded": sa.Boolean,
    "shadow": sa.Boolean,
}


def view_of(name: str, columns: str) -> sa.TableClause:
    types: dict[str, Any] = {
        c: tables.UtcTime if c.endswith("_at") else _TYPES.get(c) for c in columns.split()
    }
    return sa.table(name, *map(sa.column, types, types.values(), strict=True))


jobs = view_of(
    "jobs",
    "job_id job_key schedule status model model_version rows_total rows_scored rows_rejected as_of "
    "submitted_at finished_at error notes error_code rows_flagged superseded shadow",
)
results = view_of(
    "results",
    "job_id row_no record_id probability label threshold imputed reasons model model_version as_of scored_at "
    "tier kept",
)
rejects = view_of("rejects", "job_id row_no record_id field reason model as_of schedule kept")
dead_letters = view_of("dead_letters", "request_id received_at job_key reason code")
deliveries = view_of(
    "deliveries", "job_id schedule model as_of sink table_name status rows_delivered changed_at error"
)
_STATUS = sa.select(jobs.c.status).where(jobs.c.job_id == sa.bindparam("job_id"))


def find_job(connection: sa.Connection, name: str | int) -> dict[str, Any]:
    """The row of `jobs` for an id or a key. Where both match, "id:7" and "key:7" say which is meant."""
    number = re.fullmatch(r"(?:id:)?([1-9][0-9]{0,17})", str(name))
    matches = [jobs.c.job_id == int(number[1])] if number else []
    if isinstance(name, str):
        matches.append(jobs.c.job_key.in_([name, name.removeprefix("key:")]))
    found = connection.execute(jobs.select().where(sa.or_(sa.false(), *matches))).mappings().all()
    if not found:
        raise JobError(
            f"No job has the id or key {name}. `riskqueue jobs list` shows the newest.", "unknown_job"
        )
    if len(found) > 1:
        raise JobError(f"{name} names more than one job. Write id:{name} or key:{name}.")
    return dict(found[0])


def is_finished(connection: sa.Connection, job_id: int) -> bool:
    return connection.scalar(_STATUS, {"job_id": job_id}) not in ACTIVE


def delivery_of(connection: sa.Connection, job_id: int) -> Any:
    return connection.execute(deliveries.select().where(deliveries.c.job_id == job_id)).first()


def require_ended(job: dict[str, Any]) -> None:
    if job["status"] in ACTIVE:
        raise JobError(f"Job {job['job_id']} is still {job['status']}. Wait for it first.", "not_finished")


def require_success(job: dict[str, Any]) -> None:
    require_ended(job)
    if job["status"] == JobStatus.FAILED:
        raise JobError(f"Job {job['job_id']} failed. {job['error']}", job.get("error_code"))
    if job["status"] != JobStatus.SUCCEEDED:
        raise JobError(f"Job {job['job_id']} was {job['status']}, so it has no results.", job["status"])


def rows_query(view: sa.TableClause, job: dict[str, Any], columns: Sequence[str] = ()) -> sa.Select[Any]:
    """A job's results or rejects, in order."""
    query = sa.select(*(view.c[tuple(columns)] if columns else view.c))
    return query.where(view.c.job_id == job["job_id"]).order_by(view.c.row_no)


def row_count(view: sa.TableClause, job: dict[str, Any]) -> int | None:
    return job["rows_scored" if view is results else "rows_rejected"]


def require_whole(view: sa.TableClause, job: dict[str, Any], rows_read: int) -> None:
    """A short count is an error, never an answer."""
    if row_count(view, job) not in (None, rows_read):
        if job["status"] == JobStatus.WITHDRAWN:
            require_success(job)
        raise JobError(f"Rows of job {job['job_id']} were erased or pruned while they were read. Read again.")
