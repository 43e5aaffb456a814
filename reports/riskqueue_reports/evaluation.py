"""A job's scores against outcomes that became known later."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from riskqueue_reports.job_report import job_and_manifest, model_label
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import Options
from riskqueue_storage import evaluations, published, views
from riskqueue_storage.database import Database
from riskqueue_training import table
from riskqueue_training.cards.card import SMALLEST_GROUP, Performance, card_of
from riskqueue_training.cards.metrics import measure
from riskqueue_training.outcomes import read_outcomes, split_values


@dataclass(frozen=True)
class Evaluation:
    job: dict[str, Any]
    target: str
    positive: tuple[str, ...]
    scores_without_outcome: int
    outcomes_without_score: int
    performance: Performance
    # What the model card promised.
    card_auroc: float | None

    def facts(self) -> dict[str, str]:
        return {
            "job": f"{self.job['job_id']}, scored by {model_label(self.job)}",
            "outcome": f"{self.target} = {' or '.join(self.positive)}",
            "matched": f"{self.performance.rows:,} rows, {self.performance.positives:,} with the outcome",
            "not matched": f"{self.scores_without_outcome:,} scores have no outcome, "
            f"and {self.outcomes_without_score:,} outcomes have no score",
            **({"AUROC on its card": f"{self.card_auroc:.3f}"} if self.card_auroc else {}),
        }


def evaluate(
    database: Database, name: str, path: Path, target: str, positive: Sequence[str], options: Options
) -> Evaluation:
    with database.autocommit() as connection:
        job, manifest = job_and_manifest(connection, name)
        own_id = evaluations.id_column(connection, job["job_id"])
    views.require_success(job)
    card = card_of(manifest, model_label(job))
    rows = table.read(path, options, [target], own_id or manifest.id_column).rows
    if rows.ids is None:
        raise InputError(f"{path.name} has no id column to join by. Name it with --id.")
    if unreadable := sum(len(fault.rows) for fault in rows.faults):
        raise InputError(f"{unreadable:,} rows of {path.name} cannot be read: {rows.faults[0].reason}.")
    cells = rows.columns[target]
    if positive or not manifest.positive:
        positive, negative = split_values(cells, target, positive)
    else:
        positive, negative = manifest.positive, card.negative
    known = pd.DataFrame(
        {"record_id": rows.ids.to_pylist(), "outcome": read_outcomes(cells, target, positive, negative)}
    )
    known = known[known.record_id != ""].dropna().drop_duplicates()
    if clashes := int(known.record_id.duplicated().sum()):
        raise InputError(f"{path.name} gives both outcomes for {clashes:,} of its ids. Keep one for each.")
    schema = published.schema_of(["record_id", "probability"])
    scores = pa.Table.from_batches(
        published.batches_of(database, views.results, job, schema), schema
    ).to_pandas()
    joined = scores.astype({"record_id": object}).merge(known.astype({"record_id": object}), on="record_id")
    outcomes, patients = joined.outcome.to_numpy() == 1, joined.record_id.nunique()
    if patients < SMALLEST_GROUP or outcomes.all() or not outcomes.any():
        raise InputError(
            f"{patients:,} ids of job {job['job_id']} have an outcome in {path.name}, and {outcomes.sum():,} "
            f"rows are positive. It takes {SMALLEST_GROUP} or more, with both outcomes. Check that the job "
            "has ids, and that the file writes them the same way, leading zeros included."
        )
    return Evaluation(
        job=job,
        target=target,
        positive=tuple(positive),
        scores_without_outcome=job["rows_scored"] - len(joined),
        outcomes_without_score=len(known) - patients,
        performance=measure(outcomes, joined.probability.to_numpy(), manifest.threshold, patients),
        card_auroc=card.performance.auroc if card.performance else None,
    )
