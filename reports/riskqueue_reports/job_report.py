"""What the database holds about a job, for its report."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Manifest
from riskqueue_schemas.states import JobStatus
from riskqueue_scoring.drift import MIN_ROWS, SCORE_BINS
from riskqueue_storage import job_summary, views
from riskqueue_storage.database import Connection, Database

_MAX_REJECTS_COUNTED = 100_000


@dataclass
class Figures:
    """What was recorded when a job ended."""

    job: dict[str, Any]
    flagged: int | None
    # How many probabilities fall in each of SCORE_BINS equal bins.
    scores: list[int]
    drift: dict[str, dict[str, Any]]


@dataclass
class JobReport:
    figures: Figures
    manifest: Manifest
    rejects: list[dict[str, Any]]
    # The schedule's run before this one.
    previous: Figures | None
    # These two take a pass over the job's scores.
    imputed: int | None = None
    turnover: dict[str, int] = field(default_factory=dict)

    @property
    def job(self) -> dict[str, Any]:
        return self.figures.job

    @cached_property
    def features(self) -> dict[str, Feature]:
        return {feature.name: feature for feature in self.manifest.preprocessing.features}

    @property
    def drift(self) -> list[dict[str, Any]]:
        """In the order of the model's features."""
        return [self.figures.drift[name] for name in self.features if name in self.figures.drift]

    def summary(self) -> dict[str, Any]:
        counts = {"rows_flagged": self.figures.flagged or 0, "rows_imputed": self.imputed}
        previous = self.previous and self.previous.job | self.turnover
        return {**self.job, **counts, "rejects": self.rejects, "drift": self.drift, "previous": previous}


def model_label(job: dict[str, Any]) -> str:
    return f"{job['model']}@{job['model_version']}"


def share_flagged(job: dict[str, Any]) -> float | None:
    """None for a job so small that the share would give its patients' labels away."""
    is_known = job["rows_flagged"] is not None and (job["rows_scored"] or 0) >= MIN_ROWS
    return job["rows_flagged"] / job["rows_scored"] if is_known else None


def _figures(connection: Connection, job: dict[str, Any]) -> Figures:
    drift = job_summary.drift_by_feature(connection, job["job_id"])
    # The figures of a small job say too much about single patients.
    drift = drift if (job["rows_total"] or 0) >= MIN_ROWS else {}
    if share_flagged(job) is None:
        return Figures(job, None, [], drift)
    return Figures(job, job["rows_flagged"], job_summary.recorded_scores(connection, job["job_id"]), drift)


def quick_report(connection: Connection, job: dict[str, Any]) -> JobReport:
    """Report on a job from what was recorded when it ended, which takes no longer for a large one."""
    previous = job_summary.previous_run(connection, job) if job["rows_total"] is not None else None
    return JobReport(
        _figures(connection, job),
        job_summary.manifest_of(connection, job["model"], job["model_version"]),
        job_summary.reject_reasons(connection, job["job_id"], _MAX_REJECTS_COUNTED),
        _figures(connection, previous) if previous else None,
    )


def job_report(database: Database, name: str) -> JobReport:
    """Report on a job that succeeded or failed, counting all its rows."""
    with database.autocommit() as connection:
        job = views.find_job(connection, name)
        if job["status"] != JobStatus.FAILED:
            views.require_success(job)
        job_id, report = job["job_id"], quick_report(connection, job)
        report.rejects = job_summary.reject_reasons(connection, job_id)
        report.figures.drift = job_summary.drift_by_feature(connection, job_id)
        bins = job_summary.score_bins(connection, job_id, SCORE_BINS)
        report.imputed = sum(int(row[3]) for row in bins)
        if job["status"] == JobStatus.FAILED:
            return report
        if report.previous:
            report.turnover = job_summary.turnover(connection, job_id, report.previous.job["job_id"])
    report.figures.flagged, report.figures.scores = sum(int(row[2]) for row in bins), [0] * SCORE_BINS
    for index, rows, _, _ in bins:
        report.figures.scores[min(index, SCORE_BINS - 1)] += rows
    views.require_whole(views.results, job, sum(report.figures.scores))
    return report
