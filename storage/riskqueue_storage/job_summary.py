"""A finished job in figures, for its report."""

from typing import Any

import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.bundle import Bundle
from riskqueue_schemas.manifest import Manifest
from riskqueue_schemas.states import JobStatus
from riskqueue_schemas.tables import versions
from riskqueue_storage.views import jobs, rejects, results

drift = sa.table("riskqueue_shown_drift", *(sa.column(each.name, each.type) for each in tables.drift.c))


def manifest_of(connection: sa.Connection, model: str, version: int) -> Manifest:
    """Read a version's manifest without its network, which the reader's role cannot see."""
    stored = sa.select(versions.c.manifest).where(versions.c.model == model, versions.c.version == version)
    return Bundle(connection.execute(stored).scalar_one(), b"").manifest(f"{model}@{version}")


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


def recorded_scores(connection: sa.Connection, job_id: int) -> list[int]:
    """The histogram of probabilities that was recorded when the job ended, if one was."""
    spread = connection.scalar(sa.select(tables.jobs.c.spread).where(tables.jobs.c.job_id == job_id))
    return spread["counts"] if spread else []


def reject_reasons(connection: sa.Connection, job_id: int, limit: int | None = None) -> list[dict[str, Any]]:
    """Count a job's rejects by field and reason: all of them, or only `limit`."""
    causes = (
        sa.select(*rejects.c["field", "reason"]).where(rejects.c.job_id == job_id).limit(limit).subquery()
    )
    rows = sa.func.count().label("rows")
    counted = sa.select(causes, rows).group_by(*causes.c).order_by(rows.desc(), causes.c.field)
    return [dict(row) for row in connection.execute(counted).mappings()]


def drift_by_feature(connection: sa.Connection, job_id: int) -> dict[str, dict[str, Any]]:
    return {
        row["feature"]: dict(row)
        for row in connection.execute(drift.select().where(drift.c.job_id == job_id)).mappings()
    }


def previous_run(connection: sa.Connection, job: dict[str, Any]) -> dict[str, Any] | None:
    """The schedule's newest published job for the same model with an earlier as_of. A shadow's is its own."""
    if job["schedule"] is None:
        return None
    same = ("schedule", "model", "shadow", *(["model_version"] if job["shadow"] else []))
    earlier = jobs.select().where(
        *(jobs.c[name] == job[name] for name in same),
        jobs.c.as_of < job["as_of"],
        jobs.c.status == JobStatus.SUCCEEDED,
    )
    found = connection.execute(earlier.order_by(jobs.c.as_of.desc(), jobs.c.job_id.desc()).limit(1))
    return next(map(dict, found.mappings()), None)


def turnover(connection: sa.Connection, job_id: int, previous_id: int) -> dict[str, int]:
    """Count the patients who came, left, or changed their label between two published jobs."""
    labels = [
        sa.func.max(results.c.label).filter(results.c.job_id == which).label(name)
        for name, which in (("tonight", job_id), ("previous", previous_id))
    ]
    both = sa.select(*labels).where(
        results.c.job_id.in_([job_id, previous_id]), results.c.record_id.is_not(None)
    )
    now, before = both.group_by(results.c.record_id).subquery().c
    kinds = {
        "joined": before.is_(None),
        "left": now.is_(None),
        "newly_flagged": (now == 1) & before.is_distinct_from(1),
        "no_longer_flagged": (before == 1) & now.is_distinct_from(1),
    }
    counts = sa.select(*(sa.func.count().filter(test).label(name) for name, test in kinds.items()))
    return dict(connection.execute(counts.select_from(now.table)).mappings().one())
