"""Penalized logistic regression, which ramps let bend as far as the held-out rows support."""

import warnings
from collections.abc import Sequence
from functools import cache

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training.ensemble.parts import MEMBERS, log_loss

_STRENGTHS = (0.01, 0.03, 0.1, 0.3, 1.0, 10.0)
# With this many positives and negatives, one fold is evidence enough to choose the penalty.
_PLENTY = 1000


def fit_regressions(inputs: Sequence[Floats], outcomes: Mask, validates: Mask) -> tuple[Floats, Floats]:
    """A kernel and a bias, with a column for each member."""
    table = np.ascontiguousarray(np.hstack(inputs))
    center = table.mean(axis=0)
    table -= center
    is_ramp = np.arange(table.shape[1]) >= inputs[0].shape[1]
    judges = MEMBERS if min(outcomes.sum(), (~outcomes).sum()) < _PLENTY else 1

    def fit(setting: tuple[float, float], members: int) -> tuple[Floats, Floats]:
        strength, bend = setting
        # Shrinking a column penalizes it more.
        scale = np.where(is_ramp, bend, 1).astype(np.float32)
        regression = LogisticRegression(C=strength, warm_start=True, max_iter=200)
        kernels, biases = [], []
        for trains in ~validates.T[:members]:
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                regression.fit(table[trains] * scale, outcomes[trains])
            kernels.append(regression.coef_[0] * scale)
            biases.append(regression.intercept_[0])
        return np.column_stack(kernels), np.array(biases)

    @cache
    def loss(setting: tuple[float, float]) -> float:
        kernel, bias = fit(setting, judges)
        judged = validates[:, :judges]
        return log_loss((table @ kernel + bias)[judged], outcomes[judged.any(axis=1)])

    strength, _ = min(((strength, 0.5) for strength in _STRENGTHS), key=loss)
    settings = [(strength, 0.0), (strength, 0.5), (strength, 1.5), (strength / 4, 3.0)]
    kernel, bias = fit(min(settings, key=loss), MEMBERS)
    return kernel, bias - center @ kernel
