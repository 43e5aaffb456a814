"""Columns that nearly give the outcome away, and so were probably filled in after it."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from riskqueue_schemas.features import Feature
from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training.cards.metrics import auroc
from riskqueue_training.dataset import Cohort

_TELLING = 0.95
# The length of follow-up is never known at scoring, though it tells only part of the outcome.
_FOLLOW_UP = re.compile(r"^(time|days|months)$|follow|futime|surviv|(time|days|months).?(to|until)", re.I)
_ADVICE = "If it is not known when a patient is scored, leave it out (--drop)."


def leak_notes(cohort: Cohort, features: Sequence[Feature]) -> Iterator[str]:
    for feature, column in zip(features, cohort.values, strict=True):
        missing = np.isnan(column)
        strength = _strength(feature, column[~missing], cohort.outcomes[~missing])
        if _tells_by_absence(missing, cohort.outcomes):
            yield f"Whether {feature.name} is missing nearly gives the outcome away. {_ADVICE}"
        elif strength >= _TELLING:
            yield f"{feature.name} alone nearly gives the outcome away (AUROC {strength:.2f}). {_ADVICE}"
        elif strength >= 0.7 and _FOLLOW_UP.search(feature.name):
            yield (
                f"{feature.name} looks like a length of follow-up, which gives the outcome away "
                f"(AUROC {strength:.2f} alone). {_ADVICE}"
            )


def _strength(feature: Feature, column: Floats, outcomes: Mask) -> float:
    if min(outcomes.sum(), (~outcomes).sum()) < 10:
        return 0.5
    if feature.kind == "category":
        level = column.astype(int)
        rates = np.bincount(level, outcomes) + 5 * outcomes.mean()
        column = (rates / (np.bincount(level) + 5))[level]
    area = auroc(outcomes, column)
    return max(area, 1 - area)


def _tells_by_absence(missing: Mask, outcomes: Mask) -> bool:
    """Missing for most of one outcome and few of the other, or only ever filled in for one of them."""
    rarer, commoner = sorted([(~missing[outcomes]).mean(), (~missing[~outcomes]).mean()])
    return bool(commoner - rarer >= 0.8 or (rarer <= 0.005 and commoner >= 0.4))
