"""What the database holds about a finished job, for its report."""

from dataclasses import dataclass
from typing import Any

from riskqueue_schemas.manifest import Manifest
from riskqueue_schemas.states import JobStatus
from riskqueue_scoring.drift import SCORE_BINS
from riskqueue_storage import job_summary, models, views
from riskqueue_storage.database import Connection, Database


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


def job_and_manifest(connection: Connection, name: str) -> tuple[dict[str, Any], Manifest]:
    job = views.find_job(connection, name)
    version = models.resolve(connection, model_label(job))
    return job, models.bundle_of(connection, version).manifest(version.label)


def job_report(database: Database, name: str) -> JobReport:
    with database.autocommit() as connection:
        job, manifest = job_and_manifest(connection, name)
        if job["status"] != JobStatus.FAILED:
            views.require_success(job)
        bins = job_summary.score_bins(connection, job["job_id"], SCORE_BINS)
        reject_rows = job_summary.reject_reasons(connection, job["job_id"])
        drift = job_summary.drift_by_feature(connection, job["job_id"])
    scores = [0] * SCORE_BINS
    for at, rows, _, _ in bins:
        scores[min(at, SCORE_BINS - 1)] += rows
    if job["status"] == JobStatus.SUCCEEDED:
        views.require_whole(views.results, job, sum(scores))
    flagged, imputed = (sum(int(row[at]) for row in bins) for at in (2, 3))
    in_order = [drift[feature.name] for feature in manifest.preprocessing.features if feature.name in drift]
    return JobReport(job, manifest, flagged, imputed, scores, reject_rows, in_order)
