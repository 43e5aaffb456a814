"""Whether probabilities mean what they say, and the line that makes them."""

import warnings

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from riskqueue_scoring.model import log_odds
from riskqueue_scoring.rows import Floats, Mask, Positions
from riskqueue_training.cards.intervals import fewest_patients, standard_error

# A warning needs a gap that matters, in the outcome's odds or in the slope,
MAX_RATIO = 1.2
# and that chance makes only once in a hundred times.
_Z = 2.58


def calibration_line(outcomes: Mask, probabilities: Floats) -> tuple[float, float]:
    """The slope and intercept on the log-odds that fit the outcomes best. Right probabilities give 1 and 0."""
    # Where the scores part the outcomes fully, only the slight penalty keeps the slope finite.
    with warnings.catch_warnings(action="ignore"):
        fitted = LogisticRegression(C=1e4, solver="newton-cholesky", tol=1e-8)
        fitted.fit(log_odds(probabilities)[:, None], outcomes)
    return float(fitted.coef_[0, 0]), float(fitted.intercept_[0])


def rate_warning(outcomes: Mask, probabilities: Floats, patients: Positions) -> str | None:
    """Say so if the outcome is clearly more or less common than predicted."""
    observed, predicted = outcomes.mean(), probabilities.mean(dtype=float)
    odds, predicted_odds = observed * (1 - predicted), predicted * (1 - observed)
    error = standard_error(outcomes - probabilities - (observed - predicted), patients)
    if fewest_patients(outcomes, patients) < 30:
        # So few vary too little to go by. This is the error if each patient's nights all end alike.
        error = max(error, standard_error(np.sqrt(probabilities * (1 - probabilities)), patients))
    error /= len(outcomes)
    if (
        max(odds, predicted_odds) <= MAX_RATIO * min(odds, predicted_odds)
        or abs(observed - predicted) <= _Z * error
    ):
        return None
    return (
        f"The probabilities are too {'low' if observed > predicted else 'high'}: they average {predicted:.1%}, "
        f"and {observed:.1%} had the outcome."
    )


def slope_warning(
    outcomes: Mask, probabilities: Floats, patients: Positions, line: tuple[float, float]
) -> str | None:
    """Say so if the probabilities clearly spread more or less than the risks do. `line` is their calibration line."""
    slope, logits = line[0], log_odds(probabilities)
    fitted = expit(slope * logits + line[1])
    weights = fitted * (1 - fitted) + 1e-12
    centred = logits - np.average(logits, weights=weights)
    information = float(weights @ centred**2)
    error = max(standard_error(centred * (outcomes - fitted), patients) / information, information**-0.5)
    if 1 / MAX_RATIO <= slope <= MAX_RATIO or abs(slope - 1) <= _Z * error:
        return None
    if slope < 1:
        return "The probabilities are too extreme: high and low risks differ less than they say."
    return "The probabilities are too cautious: high and low risks differ more than they say."
