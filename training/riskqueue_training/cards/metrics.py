"""How well probabilities match outcomes."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from sklearn import metrics

from riskqueue_schemas.features import Feature
from riskqueue_scoring.rows import Floats, Mask, Positions
from riskqueue_training.cards.card import SMALLEST_GROUP, Group, Operating, Performance
from riskqueue_training.cards.intervals import auroc_interval
from riskqueue_training.dataset import Cohort

_GRID = np.linspace(0, 1, 101)
_AGE_EDGES = (18, 45, 55, 65, 75, 150)
_AGE_GROUPS = ("under 18", "18 to 44", "45 to 54", "55 to 64", "65 to 74", "75 and over")

auroc, brier = metrics.roc_auc_score, metrics.brier_score_loss


def choose_threshold(outcomes: Mask, probabilities: Floats, sensitivity: float | None) -> float:
    """The highest threshold with this sensitivity, else the one with most sensitivity plus specificity."""
    false_rates, true_rates, cuts = metrics.roc_curve(outcomes, probabilities, drop_intermediate=False)
    merit = true_rates - false_rates if sensitivity is None else true_rates >= sensitivity
    index = 1 + int(merit[1:].argmax())
    return _round_threshold(probabilities, float(cuts[index]))


def top_threshold(probabilities: Floats, share: float) -> float:
    """The highest threshold that flags at least this share of the rows."""
    count = max(1, math.ceil(round(share * len(probabilities), 6)))
    return _round_threshold(probabilities, float(np.sort(probabilities)[-count]))


def _round_threshold(probabilities: Floats, lowest: float) -> float:
    """The roundest threshold that flags the rows from `lowest` up, and no others."""
    below = float(probabilities[probabilities < lowest].max(initial=0))
    roundings = (float(f"{(lowest + below) / 2:.{digits}g}") for digits in range(2, 10))
    return next((rounded for rounded in roundings if below < rounded <= lowest), lowest)


def measure(
    outcomes: Mask, probabilities: Floats, threshold: float, patients: Positions, flagged: Mask | None = None
) -> Performance:
    """A card's figures. `flagged` is for rows that were each judged by a threshold fitted without them."""
    probabilities = probabilities.astype(float)
    flagged = probabilities >= threshold if flagged is None else flagged
    false_rates, true_rates, _ = metrics.roc_curve(outcomes, probabilities)
    precisions, recalls, _ = metrics.precision_recall_curve(outcomes, probabilities)
    first_reaching = np.searchsorted(-recalls, -_GRID[1:], side="right") - 1
    # Equal parts: where scores tie, scikit-learn's quantile bins may hold a single patient.
    by_score = np.array_split(probabilities.argsort(), np.clip(len(outcomes) // 30, 1, 10))
    quantiles = np.quantile(probabilities, [0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99])
    thresholds = sorted({threshold, 0.5, *(float(f"{cut:.2g}") for cut in quantiles)})
    return Performance(
        rows=len(outcomes),
        positives=int(outcomes.sum()),
        auroc=float(auroc(outcomes, probabilities)),
        auroc_interval=auroc_interval(outcomes, probabilities, patients)[1:],
        average_precision=float(metrics.average_precision_score(outcomes, probabilities)),
        brier=brier(outcomes, probabilities),
        mean_probability=float(probabilities.mean()),
        operating=operating_point(outcomes, flagged, threshold),
        confusion=metrics.confusion_matrix(outcomes, flagged).tolist(),
        roc=[(0.0, 0.0), *_points(_GRID, np.interp(_GRID, false_rates, true_rates))],
        precision_recall=_points(_GRID[1:], precisions[first_reaching]),
        calibration=[(float(probabilities[part].mean()), float(outcomes[part].mean())) for part in by_score],
        thresholds=[
            operating_point(outcomes, flagged if cut == threshold else probabilities >= cut, cut)
            for cut in thresholds
        ],
    )


def assess(
    cohort: Cohort,
    features: Sequence[Feature],
    probabilities: Floats,
    threshold: float,
    flagged: Mask | None = None,
) -> Performance:
    """A card's figures, with results by sex and age group."""
    flagged = probabilities.astype(float) >= threshold if flagged is None else flagged
    performance = measure(cohort.outcomes, probabilities, threshold, cohort.groups, flagged)
    for name, member in _groups(features, cohort.values):
        if member.sum() >= SMALLEST_GROUP:
            truth, scores = cohort.outcomes[member], probabilities[member].astype(float)
            area = auroc(truth, scores) if min(truth.sum(), (~truth).sum()) >= 5 else None
            operating = operating_point(truth, flagged[member], threshold)
            performance.groups.append(
                Group(name, len(truth), float(truth.mean()), float(scores.mean()), area, operating)
            )
    return performance


def _groups(features: Sequence[Feature], values: Floats) -> Iterator[tuple[str, Mask]]:
    for feature, column in zip(features, values, strict=True):
        tokens = re.split(r"[\W_]+", feature.name.lower())
        levels = np.unique(column[~np.isnan(column)])
        if len(levels) <= 15 and (
            {"sex", "gender"} & set(tokens) or ("age" in tokens and feature.kind == "category")
        ):
            for level in levels:
                label = feature.values[int(level)] if feature.kind == "category" else f"{level:g}"
                yield f"{feature.name} {label}", column == level
        # An age that was scaled, or is in days, has no groups by years.
        elif "age" in tokens and feature.kind == "number" and 10 < levels.max(initial=0) < 150:
            band = np.searchsorted(_AGE_EDGES, column, side="right")
            yield from ((f"{feature.name} {label}", band == index) for index, label in enumerate(_AGE_GROUPS))


def operating_point(outcomes: Mask, flagged: Mask, threshold: float) -> Operating:
    hits = (flagged, flagged[outcomes], ~flagged[~outcomes], outcomes[flagged], flagged == outcomes)
    shares: list[Any] = [float(hit.mean()) if len(hit) else None for hit in hits]
    return Operating(threshold, *shares)


def _points(xs: Floats, ys: Floats) -> list[tuple[float, float]]:
    return list(zip(xs.round(4).tolist(), ys.round(4).tolist(), strict=True))
