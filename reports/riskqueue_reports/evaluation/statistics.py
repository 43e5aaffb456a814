"""The figures of an evaluation, from a table with a row for each score whose outcome is known.

Its columns are patient, night, probability, outcome and rank, which is the score's place among all of its night,
from 0. A shadow's table also has live: the live version's probability for that patient and night, or NaN.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from riskqueue_training.cards import calibration, intervals, metrics
from riskqueue_training.cards.card import SMALLEST_GROUP

# With fewer patients of either outcome, an AUROC or a slope is noise.
_MIN_OF_EACH = 5
_ROUND_COUNTS = [step * 10**power for power in range(1, 8) for step in (1, 2, 4)]


@dataclass
class Summary:
    """One group's figures, under the names that the `evaluations` view has for them."""

    group_by: str | None
    group_value: str | None
    rows_evaluated: int
    patients: int
    events: int
    brier: float
    observed_rate: float
    predicted_rate: float
    flagged_share: float
    sensitivity: float | None
    ppv: float | None
    auroc: float | None = None
    auroc_low: float | None = None
    auroc_high: float | None = None
    calibration_slope: float | None = None
    calibration_warning: str | None = None
    auroc_difference: float | None = None
    difference_low: float | None = None
    difference_high: float | None = None


@dataclass(frozen=True)
class Workload:
    """What comes of flagging the highest scores of each night."""

    flagged: int
    sensitivity: float
    ppv: float


def summarize(
    rows: pd.DataFrame, threshold: float, by: str | None = None, value: str | None = None
) -> Summary:
    outcomes, patients = rows.outcome.to_numpy(), rows.patient.to_numpy()
    probabilities = rows.probability.to_numpy(float)
    operating = metrics.operating_point(outcomes, probabilities >= threshold, threshold)
    summary = Summary(
        group_by=by,
        group_value=value,
        rows_evaluated=len(rows),
        patients=rows.patient.nunique(),
        events=int(outcomes.sum()),
        brier=metrics.brier(outcomes, probabilities, pos_label=True),
        observed_rate=float(outcomes.mean()),
        predicted_rate=float(probabilities.mean()),
        flagged_share=operating.flagged,
        sensitivity=operating.sensitivity,
        ppv=operating.precision,
    )
    warnings = [calibration.rate_warning(outcomes, probabilities, patients)]
    if intervals.fewest_patients(outcomes, patients) >= _MIN_OF_EACH:
        summary.auroc, summary.auroc_low, summary.auroc_high = intervals.auroc_interval(
            outcomes, probabilities, patients
        )
        if np.ptp(probabilities) > 1e-6:
            line = calibration.calibration_line(outcomes, probabilities)
            summary.calibration_slope = line[0]
            warnings.append(calibration.slope_warning(outcomes, probabilities, patients, line))
    summary.calibration_warning = " ".join(filter(None, warnings)) or None
    if "live" in rows:
        live = rows.live.to_numpy()
        paired = ~np.isnan(live)
        if intervals.fewest_patients(outcomes[paired], patients[paired]) >= _MIN_OF_EACH:
            compared = intervals.auroc_difference(
                outcomes[paired], probabilities[paired], live[paired], patients[paired]
            )
            summary.auroc_difference, summary.difference_low, summary.difference_high = compared
    return summary


def workloads(rows: pd.DataFrame, rows_a_night: float) -> list[Workload]:
    """For round numbers of patients from a thousandth to half of a night."""
    found = []
    for count in (count for count in _ROUND_COUNTS if rows_a_night / 1000 <= count <= rows_a_night / 2):
        top = rows["rank"].to_numpy() < count
        if rows.patient[top].nunique() >= SMALLEST_GROUP:
            hits = int(rows.outcome[top].sum())
            found.append(Workload(count, hits / int(rows.outcome.sum()), hits / int(top.sum())))
    return found
