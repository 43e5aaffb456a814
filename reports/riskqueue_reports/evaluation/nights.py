"""Joins scores to outcomes one night at a time, and keeps a bounded table for each version."""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from riskqueue_reports.evaluation.outcomes import Outcomes, patient_keys
from riskqueue_reports.job_report import model_label

# Past this many scores, each patient counts on every second night, or every third, and so on. A patient's
# neighbouring nights say nearly the same, so little is lost.
MAX_ROWS = 3_000_000
MONTH = "month"
EMPTY = "(empty)"

Job = dict[str, Any]


@dataclass
class Scores:
    """One version's scores, as live or as a shadow, that have an outcome."""

    jobs: list[Job] = field(default_factory=list)
    parts: list[pd.DataFrame] = field(default_factory=list)
    # The live versions that a shadow was paired with.
    rivals: set[str] = field(default_factory=set)


@dataclass
class Joined:
    # By version and whether it was a shadow. A row's group in the first grouping is in column 0, and so on.
    scores: dict[tuple[str, bool], Scores]
    # For each grouping, the number of each group.
    groups: dict[str, dict[str, int]]
    # A patient counts on one night in so many.
    stride: int
    scores_without_outcome: int = 0
    outcomes_without_score: int = 0


def join(
    jobs: Sequence[Job],
    read: Callable[[Job], pa.Table],
    outcomes: Outcomes,
    by: Sequence[str],
    kept: Collection[str],
    known_groups: dict[str, pd.Series],
) -> Joined:
    """`read` gives a job's results. Each of `by` is a kept column, one of `known_groups`, or the month."""
    ordered = sorted(jobs, key=lambda job: (job["as_of"], job["shadow"], job["job_id"]))
    nights = [list(same) for _, same in groupby(ordered, lambda job: job["as_of"])]
    stride = max(1, min(len(nights), math.ceil(sum(job["rows_scored"] for job in jobs) / MAX_ROWS)))
    joined = Joined(defaultdict(Scores), {name: {} for name in by}, stride)
    known = outcomes.patients
    seen = np.zeros(len(known), bool)
    for night, same_night in enumerate(nights):
        live: dict[str, tuple[str, pd.DataFrame]] = {}
        for job in same_night:
            results = read(job)
            rows = _ranked(results)
            places = known.get_indexer(rows.patient)
            seen[places[places >= 0]] = True
            outcome = outcomes.after(job["as_of"], rows.patient.to_numpy())
            joined.scores_without_outcome += len(results) - int(np.isfinite(outcome).sum())
            counted = np.isfinite(outcome) & (rows.patient.to_numpy() % stride == night % stride)
            rows = rows.assign(outcome=outcome == 1)[counted]
            for column, name in enumerate(by):
                if name in kept:
                    values = _kept_values(name, results["kept"].take(rows.index.to_numpy()))
                elif name in known_groups:
                    values = known_groups[name].reindex(rows.patient)
                else:
                    values = pd.Series(f"{job['as_of']:%Y-%m}", rows.index)
                rows[column] = _numbered(values, joined.groups[name])
            scores = joined.scores[model_label(job), bool(job["shadow"])]
            if not job["shadow"]:
                live.setdefault(job["model"], (model_label(job), rows))
            elif live:
                label, rival = live.get(job["model"]) or next(iter(live.values()))
                if label != model_label(job):
                    rows["live"] = _by_patient(rival).reindex(_by_patient(rows).index).to_numpy()
                    scores.rivals.add(label)
            scores.jobs.append(job)
            scores.parts.append(rows)
    joined.outcomes_without_score = int((~seen).sum())
    return joined


def _ranked(results: pa.Table) -> pd.DataFrame:
    """The rows that have an id, each with its place among all. Ties fall in no order that the input had."""
    patients = patient_keys(results["record_id"].fill_null(""))
    probabilities = results["probability"].to_numpy().astype(np.float32)
    ranks = np.empty(len(results), np.int32)
    ranks[np.lexsort((patients, -probabilities))] = np.arange(len(results))
    rows = pd.DataFrame({"patient": patients, "probability": probabilities, "rank": ranks})
    return rows[results["record_id"].is_valid().to_numpy()]


def _kept_values(name: str, objects: pa.ChunkedArray) -> pd.Series:
    kept = objects.fill_null("{}").combine_chunks().dictionary_encode()
    values = [(json.loads(text).get(name) or "").strip() or None for text in kept.dictionary.to_pylist()]
    return pd.Series(values, dtype=object).take(kept.indices.to_numpy())


def _numbered(values: pd.Series, numbers: dict[str, int]) -> Any:
    codes, distinct = values.fillna(EMPTY).factorize()
    return np.array([numbers.setdefault(value, len(numbers)) for value in distinct], np.int32)[codes]


def _by_patient(rows: pd.DataFrame) -> pd.Series:
    """The probabilities, by a key that tells apart the rows of a patient who has several."""
    return rows.probability.set_axis(rows.patient + rows.groupby("patient").cumcount())
