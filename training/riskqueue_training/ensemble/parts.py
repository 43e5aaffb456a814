"""What the parts of the ensemble share."""

from typing import NamedTuple

import numpy as np

from riskqueue_scoring.rows import Floats, Mask

MEMBERS = 4


class Part(NamedTuple):
    """The mean of some members: `terms @ weights + bias` is its log-odds."""

    # What makes the terms: the kernel and bias of each dense layer that leads to them.
    layers: list[list[Floats]]
    weights: Floats
    bias: float
    # Each row's log-odds from the member that left it out.
    held_out: Floats


def log_loss(log_odds: Floats, outcomes: Mask) -> float:
    return float((np.logaddexp(0, log_odds) - outcomes * log_odds).mean())
