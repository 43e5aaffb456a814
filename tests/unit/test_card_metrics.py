"""The figures of a model card."""

import numpy as np
import pytest
from scipy.special import expit

from riskqueue_training.cards.intervals import auroc_interval
from riskqueue_training.cards.metrics import choose_threshold, measure


def test_the_figures_of_a_small_known_case():
    outcomes, probabilities = np.array([0, 0, 1, 0, 1, 1], bool), np.array([0.1, 0.2, 0.3, 0.5, 0.8, 0.9])
    measured = measure(outcomes, probabilities, 0.5, np.arange(6))
    assert (measured.auroc, measured.brier) == pytest.approx((8 / 9, 0.84 / 6))
    assert measured.confusion == [[2, 1], [1, 2]]
    assert [dict(measured.precision_recall)[recall] for recall in (0.5, 1.0)] == [1, 0.75]
    assert choose_threshold(outcomes, probabilities, sensitivity=1) == 0.25


def test_the_interval_covers_the_true_auroc_about_95_times_in_100():
    rng, outcomes = np.random.default_rng(0), np.arange(200) < 50
    draws = (expit(rng.normal(size=200) + outcomes * 2**0.5) for _ in range(200))
    intervals = [auroc_interval(outcomes, draw, np.arange(200))[1:] for draw in draws]
    assert 0.91 <= np.mean([low < 0.8413 < high for low, high in intervals]) <= 0.99
