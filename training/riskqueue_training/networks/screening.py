"""Choosing, from a regression's residuals, which features may bend and which may interact.

Giving every feature both would make a wide table slow to train and to score, and would fit noise.
"""

from collections.abc import Sequence

import numpy as np

from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Encoding, Ramps
from riskqueue_scoring.rows import Floats, Mask

_RAMP_QUANTILES = (0.01, 0.12, 0.37, 0.63, 0.88, 0.99)
# The fewest and the most numbers that get ramps, and the chi-square that earns one a place.
_BENT_FEATURES = (6, 24)
_CLEAR_MISFIT = 12
_MAX_INTERACTING_COLUMNS = 24


def bending(features: Sequence[Feature], values: Floats, residuals: Floats) -> list[Ramps]:
    """Ramps for the numbers that a straight line fits worst."""
    misfits = {}
    for feature, column in zip(features, values, strict=True):
        if feature.kind == "number" and (present := ~np.isnan(column)).any():
            edges = np.quantile(column[present], _RAMP_QUANTILES)
            bins = np.searchsorted(edges, column[present])
            excess, variance = (np.bincount(bins, residuals[present] ** power) for power in (1, 2))
            misfits[Ramps(feature.name, tuple(edges.tolist()))] = (excess**2 / (variance + 1)).sum()
    count = np.clip(sum(misfit > _CLEAR_MISFIT for misfit in misfits.values()), *_BENT_FEATURES)
    return sorted(misfits, key=lambda ramps: -misfits[ramps])[:count]


def interacting(encodings: Sequence[Encoding], table: Floats, outcomes: Mask, residuals: Floats) -> Mask:
    """The encodings with the strongest effect, alone or multiplied by another column. `table` has their columns."""
    centered = table - table.mean(axis=0)
    weighted = centered * residuals.astype(np.float32)[:, None]
    in_pairs = np.square(centered.T @ weighted) / (np.square(centered).T @ np.square(weighted) + 1)
    alone = np.square((outcomes - outcomes.mean()) @ centered) / (
        outcomes.var() * np.square(centered).sum(axis=0) + 1
    )
    widths = np.array([encoding.width for encoding in encodings])
    strengths = np.maximum.reduceat(in_pairs.max(axis=0) + np.sqrt(alone), widths.cumsum() - widths)
    chosen = np.zeros(len(widths), bool)
    for index in np.argsort(-strengths, kind="stable"):
        chosen[index] = not chosen.any() or widths[chosen].sum() + widths[index] <= _MAX_INTERACTING_COLUMNS
    return chosen
