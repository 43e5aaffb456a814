"""Scoring the requests that carry their own rows, many requests to one call of the model."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress

import numpy as np

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import Request
from riskqueue_schemas.states import JobStatus
from riskqueue_scoring import drift
from riskqueue_scoring.readers.read import read_text
from riskqueue_scoring.readers.records import read_records
from riskqueue_scoring.rows import Mask, Positions, mask
from riskqueue_scoring.score import Outcome, Scored, score_rows
from riskqueue_storage import latest, results
from riskqueue_storage.admission import NewJob
from riskqueue_storage.database import Connection
from riskqueue_storage.jobs import Verdict
from riskqueue_worker.context import Context
from riskqueue_worker.jobs import verdict
from riskqueue_worker.jobs.verdict import Tally


@dataclass(frozen=True)
class ScoredJobs:
    """Jobs whose rows were scored together, end to end."""

    jobs: Sequence[NewJob]
    owners: Positions  # for each row, its job's place in `jobs`
    row_numbers: Positions
    scored: Scored

    def columns(self, outcome: Outcome, chosen_jobs: Mask) -> results.Columns:
        chosen = chosen_jobs[self.owners[outcome.positions]]
        positions, job_ids = outcome.positions[chosen], np.array([job.job_id for job in self.jobs], np.int64)
        columns = (
            outcome.columns
            if chosen.all()
            else {n: cells.filter(chosen) for n, cells in outcome.columns.items()}
        )
        return {"job_id": job_ids[self.owners[positions]], "row_no": self.row_numbers[positions], **columns}


def store(connection: Connection, batches: Sequence[ScoredJobs]) -> None:
    """Store the rows of those jobs that `admit` found to be new, and publish those that succeeded."""
    published: list[int] = []
    for batch in batches:
        is_new = np.array([job.is_new for job in batch.jobs])
        succeeded = is_new & np.array([job.verdict.error is None for job in batch.jobs])
        results.add_scores(connection, batch.columns(batch.scored.scores, succeeded))
        if len(batch.scored.rejects):
            results.add_rejects(connection, batch.columns(batch.scored.rejects, is_new))
        published += [job.job_id for job in compress(batch.jobs, succeeded.tolist())]
    if published:
        latest.add_jobs(connection, published)


def score_requests(
    context: Context, requests: Sequence[Request], jobs: Sequence[NewJob]
) -> ScoredJobs | None:
    """Give each job its verdict. The requests are one csv, or records that share their options."""
    first, version_id, note = requests[0], jobs[0].version.version_id, None
    model, spec = context.models.get(version_id), context.models.spec(version_id, first.options())
    if first.csv is None:
        records = [request.records or [] for request in requests]
        rows, sizes, max_rejected = read_records(records, spec), np.array(list(map(len, records))), 1.0
    else:
        try:
            rows = read_text(first.csv, spec)
        except InputError as error:
            jobs[0].verdict = Verdict(JobStatus.FAILED, str(error), error.code)
            return None
        sizes, max_rejected = np.array([rows.count]), first.max_rejected
        note = verdict.absent_note([feature for feature in spec.features if feature not in rows.columns])
    scored, owners = score_rows(model, rows, first.explain), np.repeat(np.arange(len(jobs)), sizes)
    starts, scored_by = sizes.cumsum() - sizes, owners[scored.scores.positions]
    kinds = (
        scored.scores.columns["label"].to_numpy() == 1,
        mask(scored.scores.columns["record_id"].is_null()),
    )
    counts = [
        np.bincount(chosen, minlength=len(jobs)).tolist()
        for chosen in (scored_by, *(scored_by[k] for k in kinds))
    ]
    for job, start, size, good, flagged, without_id in zip(
        jobs, starts.tolist(), sizes.tolist(), *counts, strict=True
    ):
        tally = Tally(good, size - good, flagged, without_id)
        if size >= drift.MIN_ROWS:
            theirs = scored.probabilities[_span(scored.scores, start, size)]
            own = slice(start, start + size)
            tally.profiles = [
                drift.profile(scored.values[:, own], scored.comparable[own], theirs, model.manifest)
            ]
        job.verdict = verdict.judge(
            tally, model.manifest, max_rejected, partial(_causes, scored.rejects, start, size), note
        )
    return ScoredJobs(jobs, owners, (np.arange(rows.count) - starts[owners] + 1).astype(np.int32), scored)


def _span(outcome: Outcome, start: int, size: int) -> slice:
    """Where one job's rows stand among the scores or rejects."""
    return slice(*np.searchsorted(outcome.positions, [start, start + size]).tolist())


def _causes(rejects: Outcome, start: int, size: int) -> list[verdict.Cause]:
    theirs = (rejects.columns[name][_span(rejects, start, size)].to_pylist() for name in ("field", "reason"))
    return [(field, reason, rows) for (field, reason), rows in Counter(zip(*theirs, strict=True)).items()]
