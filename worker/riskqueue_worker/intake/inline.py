"""Scoring the requests that carry their own rows, many requests to one call of the model."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import Request
from riskqueue_schemas.tables import rejects, scores
from riskqueue_scoring.readers.read import read_text
from riskqueue_scoring.readers.records import read_records
from riskqueue_scoring.rows import Positions, mask
from riskqueue_scoring.score import Outcome, Scored, score_rows
from riskqueue_storage.admission import NewJob
from riskqueue_storage.loading import append
from riskqueue_worker.context import Context
from riskqueue_worker.jobs import verdict


@dataclass(frozen=True)
class ScoredJobs:
    """Jobs whose rows were scored together, end to end."""

    jobs: Sequence[NewJob]
    owners: Positions  # for each row, its job's place in `jobs`
    row_numbers: Positions
    scored: Scored

    def store(self, connection: sa.Connection) -> None:
        """Store the rows of those jobs that `admit` found to be new."""
        job_ids = np.array([job.job_id for job in self.jobs], np.int64)
        new = np.array([job.is_new for job in self.jobs])
        succeeded = new & np.array([job.error is None for job in self.jobs])
        for table, outcome, kept in (
            (scores, self.scored.scores, succeeded),
            (rejects, self.scored.rejects, new),
        ):
            keep = kept[self.owners[outcome.positions]]
            if keep.any():
                positions = outcome.positions[keep]
                place = {"job_id": job_ids[self.owners[positions]], "row_no": self.row_numbers[positions]}
                columns = (
                    outcome.columns if keep.all() else {n: c.filter(keep) for n, c in outcome.columns.items()}
                )
                append(connection, table.name, place | columns)


def score_requests(
    context: Context, requests: Sequence[Request], jobs: Sequence[NewJob]
) -> ScoredJobs | None:
    """Fill in each job's outcome. The requests are one csv, or records that share their options."""
    first, version_id = requests[0], jobs[0].version.version_id
    model, wanted = context.models.get(version_id), context.models.wanted(version_id, first.options())
    if first.csv is None:
        records = [request.records or [] for request in requests]
        rows, sizes, max_rejected = read_records(records, wanted), np.array(list(map(len, records))), 1.0
    else:
        try:
            rows = read_text(first.csv, wanted)
        except InputError as error:
            jobs[0].status, jobs[0].error = "failed", str(error)
            return None
        sizes, max_rejected = np.array([rows.count]), first.max_rejected
        absent = [feature for feature in wanted.features if feature not in rows.columns]
        jobs[0].notes = verdict.absent_note(absent)
    scored = score_rows(model, rows, first.explain)
    owners = np.repeat(np.arange(len(jobs)), sizes)
    row_numbers = (np.arange(rows.count) - (sizes.cumsum() - sizes)[owners] + 1).astype(np.int32)
    counts = np.bincount(owners[scored.scores.positions], minlength=len(jobs))
    causes = None
    for at, (job, good, bad) in enumerate(zip(jobs, counts.tolist(), (sizes - counts).tolist(), strict=True)):
        job.status, job.rows_scored, job.rows_rejected = "succeeded", good, bad
        if verdict.fails(good, bad, max_rejected):
            causes = causes or _causes_by_job(scored.rejects, owners)
            counted = [(field, reason, count) for (field, reason), count in causes[at].items()]
            job.status, job.error = "failed", verdict.failure(good, bad, max_rejected, counted)
    nameless = np.bincount(
        owners[scored.scores.positions[mask(scored.scores.columns["record_id"].is_null())]]
    )
    for at in np.flatnonzero(nameless).tolist():
        jobs[at].notes = verdict.joined(jobs[at].notes, verdict.nameless_note(nameless[at], counts[at]))
    return ScoredJobs(jobs, owners, row_numbers, scored)


def _causes_by_job(rejected: Outcome, owners: Positions) -> dict[int, Counter[tuple[str | None, str]]]:
    causes: dict[int, Counter[tuple[str | None, str]]] = defaultdict(Counter)
    if len(rejected):
        fields, reasons = (rejected.columns[name].to_pylist() for name in ("field", "reason"))
        for owner, field, reason in zip(owners[rejected.positions].tolist(), fields, reasons, strict=True):
            causes[owner][field, reason] += 1
    return causes
