"""Scoring one chunk. Its scores, its rejects and its "done" commit together or not at all."""

import msgspec
import numpy as np

from riskqueue_worker.flow.context import Context
from riskqueue_worker.reading.pieces import Piece, read_piece
from riskqueue_worker.scoring import drift
from riskqueue_worker.scoring.batch import Outcome, score_rows
from riskqueue_worker.store import results, steps
from riskqueue_worker.store.jobs import Job
from riskqueue_worker.store.steps import Step


def score_chunk(context: Context, job: Job, step: Step) -> None:
    piece, model = msgspec.convert(step.detail, Piece), context.models.get(job.version_id)
    scored = score_rows(model, read_piece(context.inbox, piece), job.source.options.explain)
    profile = msgspec.to_builtins(drift.profile(scored.values, scored.probabilities, model.manifest))

    def numbered(outcome: Outcome) -> results.Columns:
        return {"row_no": (outcome.positions + piece.first_row).astype(np.int32), **outcome.columns}

    with context.database.write() as connection:
        results.add_scores(connection, job.job_id, job.bulk, numbered(scored.scores))
        results.add_rejects(connection, job.job_id, numbered(scored.rejects))
        # Last, so that a worker frozen while it loads holds no lock on the step.
        steps.finish(
            connection,
            step,
            rows_scored=len(scored.scores),
            rows_rejected=len(scored.rejects),
            detail={
                "rows": piece.rows,
                "nameless": scored.scores.columns["record_id"].null_count,
                "profile": profile,
            },
        )
