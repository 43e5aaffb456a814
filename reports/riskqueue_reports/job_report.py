"""What the database holds about a finished job, for its report."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.manifest import Manifest
from riskqueue_scoring.drift import SCORE_BINS
from riskqueue_storage import models, views
from riskqueue_storage.database import Database


@dataclass(frozen=True)
class JobReport:
    job: dict[str, Any]
    manifest: Manifest
    flagged: int
    imputed: int
    # How many probabilities fall in each of SCORE_BINS equal bins.
    scores: list[int]
    rejects: list[dict[str, Any]]
    drift: list[dict[str, Any]]

    def summary(self) -> dict[str, Any]:
        counts = {"rows_flagged": self.flagged, "rows_imputed": self.imputed}
        return {**self.job, **counts, "rejects": self.rejects, "drift": self.drift}


def model_label(job: dict[str, Any]) -> str:
    return f"{job['model']}@{job['model_version']}"


def job_and_manifest(connection: sa.Connection, name: str) -> tuple[dict[str, Any], Manifest]:
    job = views.find_job(connection, name)
    version = models.resolve(connection, model_label(job))
    return job, models.bundle_of(connection, version).manifest(version.label)


def job_report(database: Database, name: str) -> JobReport:
    results, rejects, count = views.results.c, views.rejects.c, sa.func.count()
    with database.autocommit() as connection:
        job, manifest = job_and_manifest(connection, name)
        if job["status"] != "failed":
            views.require_success(job)
        # PostgreSQL rounds when it casts, and SQLite may be built without floor().
        scaled = results.probability * sa.literal_column(str(SCORE_BINS))
        place = sa.cast(sa.func.floor(scaled) if database.is_postgresql else scaled, sa.Integer)
        tallies = sa.select(place, count, sa.func.sum(results.label), sa.func.count(results.imputed))
        bins = connection.execute(tallies.where(results.job_id == job["job_id"]).group_by(place)).all()
        reasons = connection.execute(
            sa.select(rejects.field, rejects.reason, count.label("rows"))
            .where(rejects.job_id == job["job_id"])
            .group_by(rejects.field, rejects.reason)
            .order_by(count.desc(), rejects.field)
        )
        reject_rows = [dict(row) for row in reasons.mappings()]
        recorded = connection.execute(tables.drift.select().where(tables.drift.c.job_id == job["job_id"]))
        drift = {row["feature"]: dict(row) for row in recorded.mappings()}
    scores = [0] * SCORE_BINS
    for at, rows, _, _ in bins:
        scores[min(at, SCORE_BINS - 1)] += rows
    if job["status"] == "succeeded":
        views.require_whole(views.results, job, sum(scores))
    flagged, imputed = (sum(int(row[at]) for row in bins) for at in (2, 3))
    in_order = [drift[feature.name] for feature in manifest.preprocessing.features if feature.name in drift]
    return JobReport(job, manifest, flagged, imputed, scores, reject_rows, in_order)
