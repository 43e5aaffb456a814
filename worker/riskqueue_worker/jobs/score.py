"""Scoring one chunk for each job of a group. The scores, the rejects and its "done" commit together."""

import msgspec
import numpy as np
from celery.exceptions import SoftTimeLimitExceeded

from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_scoring import drift
from riskqueue_scoring.rows import Rows
from riskqueue_scoring.score import Outcome, score_rows
from riskqueue_storage import results, steps
from riskqueue_storage.database import is_outage
from riskqueue_storage.jobs import Job
from riskqueue_storage.steps import Step
from riskqueue_worker.context import Context
from riskqueue_worker.jobs.chunks import ChunkAddress, read_at
from riskqueue_worker.jobs.publish import fail
from riskqueue_worker.jobs.verdict import Tally


def score_chunk(context: Context, group: list[Job], step: Step) -> None:
    address = msgspec.convert(step.detail, ChunkAddress)
    rows, scored = read_at(context.inbox, address), {}
    rows.shared = {} if group[1:] else None
    for job in group:
        try:
            scored[job.job_id] = job.bulk, *_score(context, job, rows, address.first_row)
        except Exception as error:
            # One model's fault leaves the others. If it is the only one, the job can be retried from here.
            # A shadow gets no second try, since the others would have to wait for it.
            is_final = (
                job.shadow or isinstance(error, ModelError | InputError) or step.tries == steps.MAX_TRIES
            )
            if (
                len(group) == 1
                or not is_final
                or is_outage(error)
                or isinstance(error, SoftTimeLimitExceeded)
            ):
                raise
            fail(context, [job], step, error)
    with context.database.transaction() as connection:
        for bulk, scores, rejects, _ in scored.values():
            results.add_scores(connection, scores, bulk)
            results.add_rejects(connection, rejects)
        # Last, so that a process that is frozen while it loads holds no lock on the step.
        steps.finish(
            connection,
            step,
            detail={str(job_id): msgspec.to_builtins(done[-1]) for job_id, done in scored.items()},
        )


def _score(
    context: Context, job: Job, rows: Rows, first_row: int
) -> tuple[results.Columns, results.Columns, Tally]:
    model = context.models.get(job.version_id)
    scored = score_rows(model, rows, job.source.options.explain)

    def numbered(outcome: Outcome) -> results.Columns:
        row_numbers = (outcome.positions + first_row).astype(np.int32)
        return {"job_id": np.full(len(outcome), job.job_id), "row_no": row_numbers, **outcome.columns}

    tally = Tally(
        scored=len(scored.scores),
        rejected=len(scored.rejects),
        flagged=int(scored.scores.columns["label"].to_numpy().sum()),
        without_id=scored.scores.columns["record_id"].null_count,
        profiles=[drift.profile(scored.values, scored.comparable, scored.probabilities, model.manifest)],
    )
    return numbered(scored.scores), numbered(scored.rejects), tally
