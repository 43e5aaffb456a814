"""A finished job in figures, for its report."""

from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.tables import drift
from riskqueue_storage.views import rejects, results


def score_bins(connection: sa.Connection, job_id: int, bins: int) -> list[Any]:
    """For each of some equal bins of probability: its number, and its rows, flagged rows and imputed rows."""
    # PostgreSQL rounds when it casts, and SQLite may be built without floor(). Both round to the nearest here.
    place = sa.cast(
        sa.func.round(
            results.c.probability * sa.literal_column(f"{bins:d}") - sa.literal_column("0.4999999999")
        ),
        sa.Integer,
    )
    tallies = sa.select(
        place, sa.func.count(), sa.func.sum(results.c.label), sa.func.count(results.c.imputed)
    )
    return list(connection.execute(tallies.where(results.c.job_id == job_id).group_by(place)))


def reject_reasons(connection: sa.Connection, job_id: int) -> list[dict[str, Any]]:
    causes, rows = rejects.c["field", "reason"], sa.func.count().label("rows")
    counted = sa.select(*causes, rows).where(rejects.c.job_id == job_id).group_by(*causes)
    return [
        dict(row) for row in connection.execute(counted.order_by(rows.desc(), rejects.c.field)).mappings()
    ]


def drift_by_feature(connection: sa.Connection, job_id: int) -> dict[str, dict[str, Any]]:
    return {
        row["feature"]: dict(row)
        for row in connection.execute(drift.select().where(drift.c.job_id == job_id)).mappings()
    }
