"""95% intervals that count patients, and not rows.

Each row pulls an estimate a little. The pulls of one patient's rows are added up before they are squared, so a
patient who is scored on many nights gives no more certainty than those nights really hold.
"""

import numpy as np
import pandas as pd
from scipy.special import expit, logit
from scipy.stats import rankdata

from riskqueue_scoring.rows import Floats, Mask, Positions

_Z = 1.96


def standard_error(pulls: Floats, patients: Positions) -> float:
    return float(np.linalg.norm(np.bincount(pd.factorize(patients)[0], pulls)))


def fewest_patients(outcomes: Mask, patients: Positions) -> int:
    """How many patients have the rarer of the two outcomes."""
    return min(len(pd.unique(patients[side])) for side in (outcomes, ~outcomes))


def auroc_interval(outcomes: Mask, scores: Floats, patients: Positions) -> tuple[float, float, float]:
    """The AUROC, and DeLong's interval. That is taken on the log-odds scale, to stay within 0 and 1."""
    area, pulls = _auroc_pulls(outcomes, scores, patients)
    if area in (0, 1):
        # With no wrong pair there is no variance to go by, so this is the rule of three.
        reach = 3 / fewest_patients(outcomes, patients)
        return area, max(0.0, area - reach), min(1.0, area + reach)
    reach = _Z * standard_error(pulls, patients) / (area * (1 - area))
    return area, float(expit(logit(area) - reach)), float(expit(logit(area) + reach))


def auroc_difference(
    outcomes: Mask, scores: Floats, rival: Floats, patients: Positions
) -> tuple[float, float, float]:
    """By how much `scores` beat the `rival` scores of the same rows, and the interval of that."""
    (area, pulls), (rival_area, rival_pulls) = (_auroc_pulls(outcomes, s, patients) for s in (scores, rival))
    difference, reach = area - rival_area, _Z * standard_error(pulls - rival_pulls, patients)
    return difference, difference - reach, difference + reach


def _auroc_pulls(outcomes: Mask, scores: Floats, patients: Positions) -> tuple[float, Floats]:
    """A row pulls by the share of the other outcome's rows that it is in the right order with."""
    ranks, pulls, area = rankdata(scores.astype(float)), np.empty(len(scores)), 0.0
    for side, sign in ((~outcomes, -1), (outcomes, 1)):
        beaten = (ranks[side] - rankdata(ranks[side])) / (~side).sum()
        area, count = float(beaten.mean()), len(pd.unique(patients[side]))
        pulls[side] = sign * (beaten - area) / len(beaten) * np.sqrt(count / max(1, count - 1))
    return area, pulls
