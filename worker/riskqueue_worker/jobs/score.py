"""Scoring one chunk. Its scores, its rejects and its "done" commit together or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import chain

import msgspec
import numpy as np
import pyarrow as pa

from riskqueue_scoring import drift
from riskqueue_scoring.score import Outcome, score_rows
from riskqueue_storage import results, shards, steps
from riskqueue_storage.jobs import Job
from riskqueue_storage.steps import Step
from riskqueue_worker.context import Context
from riskqueue_worker.jobs.chunks import Piece, read_piece

# What a process gathers before it writes. The longer a sorted run, the less the database has to sort.
_HELD_BYTES = 40 << 20


class Chunk(msgspec.Struct, frozen=True):
    """The work of one step. Only a shard has several pieces."""

    first_row: int
    rows: int
    pieces: Sequence[Piece]
    is_shard: bool

    @classmethod
    def of(cls, pieces: Sequence[Piece], is_shard: bool = False) -> "Chunk":
        return cls(pieces[0].first_row, sum(piece.rows for piece in pieces), pieces, is_shard)


@dataclass
class _Tally:
    scored: int = 0
    rejected: int = 0
    nameless: int = 0
    profiles: list[drift.Profile] = field(default_factory=list)

    @property
    def counts(self) -> dict[str, int]:
        return {"rows_scored": self.scored, "rows_rejected": self.rejected}


def score_chunk(context: Context, job: Job, step: Step) -> None:
    chunk, tally = msgspec.convert(step.detail, Chunk), _Tally()
    runs = _scored_runs(context, job, step, chunk, tally)
    first = next(runs)  # Before the transaction, since SQLite has one writer at a time.
    with context.database.transaction() as connection:
        rows = range(chunk.first_row, chunk.first_row + chunk.rows)
        with shards.building(connection, job.job_id, rows) if chunk.is_shard else nullcontext() as shard:
            for scores, rejects in chain([first], runs):
                results.add_scores(connection, job.job_id, job.bulk, scores, shard)
                results.add_rejects(connection, job.job_id, rejects)
        # Last, so that a worker frozen while it loads holds no lock on the step.
        detail = {"rows": chunk.rows, "nameless": tally.nameless, "profiles": tally.profiles}
        steps.finish(connection, step, **tally.counts, detail=msgspec.to_builtins(detail))


def _scored_runs(
    context: Context, job: Job, step: Step, chunk: Chunk, tally: _Tally
) -> Iterator[tuple[results.Columns, results.Columns]]:
    """Scores and rejects, of as many pieces at a time as a process may hold."""
    model = context.models.get(job.version_id)
    scores: list[pa.Table] = []
    rejects: list[pa.Table] = []
    for piece in chunk.pieces:
        scored = score_rows(model, read_piece(context.inbox, piece), job.source.options.explain)
        scores.append(_numbered(scored.scores, piece))
        rejects.append(_numbered(scored.rejects, piece))
        tally.scored, tally.rejected = tally.scored + len(scored.scores), tally.rejected + len(scored.rejects)
        tally.nameless += scored.scores.columns["record_id"].null_count
        tally.profiles.append(drift.profile(scored.values, scored.probabilities, model.manifest))
        del scored
        is_last = piece is chunk.pieces[-1]
        if is_last or sum(table.nbytes for table in scores + rejects) > _HELD_BYTES:
            yield _drained(scores), _drained(rejects)
        if not is_last:
            # This shows progress, and stops a long chunk whose job was cancelled.
            with context.database.autocommit() as connection:
                steps.hold(connection, step, **tally.counts)


def _numbered(outcome: Outcome, piece: Piece) -> pa.Table:
    return pa.table({"row_no": (outcome.positions + piece.first_row).astype(np.int32), **outcome.columns})


def _drained(tables: list[pa.Table]) -> results.Columns:
    """A column that only some of them have, such as `imputed`, is NULL in the rows of the others."""
    whole = pa.concat_tables(tables, promote_options="default")
    tables.clear()
    return {
        name: column.combine_chunks() for name, column in zip(whole.column_names, whole.columns, strict=True)
    }
