"""What was stored for requests that carried their rows, in the shape of their replies."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.states import JobStatus
from riskqueue_schemas.tables import jobs, scores, versions
from riskqueue_storage import views
from riskqueue_storage.backends import among
from riskqueue_storage.latest import JOB_FACTS

# From history itself, since the view would also search the scores of any large job that is not yet merged.
_RESULTS = (
    JOB_FACTS.join(scores, scores.c.job_id == jobs.c.job_id)
    .where(jobs.c.status == JobStatus.SUCCEEDED)
    .with_only_columns(
        *scores.c["job_id", "row_no", "record_id"],
        sa.cast(scores.c.probability, sa.Double).label("probability"),
        sa.cast(scores.c.probability >= versions.c.threshold, sa.Integer).label("label"),
        versions.c.threshold,
        *scores.c["imputed", "reasons", "tier", "kept"],
    )
)
_REJECTS = sa.select(*views.rejects.c["job_id", "row_no", "record_id", "field", "reason", "kept"])


def of_jobs(connection: sa.Connection, job_ids: Collection[int]) -> dict[int, dict[str, Any]]:
    """Each job's row in the `jobs` view, with its `results` and `rejects`."""
    found = connection.execute(views.jobs.select().where(among(connection, views.jobs.c.job_id, job_ids)))
    answers = {job["job_id"]: {**job, "results": [], "rejects": []} for job in found.mappings()}
    for name, query, count in (("results", _RESULTS, "rows_scored"), ("rejects", _REJECTS, "rows_rejected")):
        if theirs := [job_id for job_id, job in answers.items() if job[count]]:
            rows = query.where(among(connection, query.selected_columns.job_id, theirs)).order_by("row_no")
            for row in map(dict, connection.execute(rows).mappings()):
                answers[row.pop("job_id")][name].append(row)
    return answers
