"""Rules such as "a is high and b is low", for the sharp thresholds that trees find and networks blur."""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from riskqueue_scoring.rows import Floats, Mask, Positions
from riskqueue_training.ensemble.parts import MEMBERS, Part, log_loss

_MAX_RULES = 20
_DEPTH = 3
_CUTS = 24
_RIDGE = 4.0
_LENGTH_COST = 5.0
# Bounds the table of which rows pass which cut, and with it time and memory.
_SEARCHED_CELLS = 8_000_000
# A power of two, so that a condition is computed exactly whatever the batch size.
_STEEPNESS = 4096

# Each condition is the number of a cut, and whether the value is above it.
_Rule = tuple[tuple[int, bool], ...]


class _Stage(NamedTuple):
    rules: list[_Rule]
    # The intercept comes first.
    weights: Floats
    held_out: Floats


def fit_rules(table: Floats, outcomes: Mask, validates: Mask, seed: int) -> Part:
    """Each member adds one rule at a time. All stop where their held-out loss is lowest."""
    columns, cuts = _cuts(table)
    rng = np.random.default_rng(seed)
    members = [_grow(table, columns, cuts, outcomes, left_out, rng) for left_out in validates.T]

    def held_out(stages: tuple[_Stage, ...]) -> Floats:
        log_odds = np.empty(len(outcomes))
        for stage, left_out in zip(stages, validates.T, strict=True):
            log_odds[left_out] = stage.held_out
        return log_odds

    best = min(zip(*members, strict=True), key=lambda stages: log_loss(held_out(stages), outcomes))
    merged: dict[_Rule, float] = {}
    for stage in best:
        for rule, weight in zip(stage.rules, stage.weights[1:], strict=True):
            merged[rule] = merged.get(rule, 0.0) + weight / MEMBERS
    kernels, biases = np.zeros((_DEPTH, table.shape[1], len(merged))), np.ones((_DEPTH, len(merged)))
    for at, rule in enumerate(merged):
        for depth, (cut, above) in enumerate(rule):
            kernels[depth, columns[cut], at] = slope = _STEEPNESS if above else -_STEEPNESS
            biases[depth, at] = 0.5 - slope * cuts[cut]
    layers: list[list[Floats]] = [[kernel, bias] for kernel, bias in zip(kernels, biases, strict=True)]
    bias = float(np.mean([stage.weights[0] for stage in best]))
    return Part(layers, np.array([*merged.values()]), bias, held_out(best))


def _cuts(table: Floats) -> tuple[Positions, Floats]:
    """Columns and where to cut them: halfway from a quantile to the next value above it."""
    columns, cuts = [0], [float(table[:, 0].mean())]
    for at, column in enumerate(table.T):
        distinct = np.unique(column)
        quantiles = np.quantile(column, [0, *np.linspace(0.02, 0.98, _CUTS)], method="lower")
        above = np.unique(np.searchsorted(distinct, quantiles, side="right"))
        above = above[above < len(distinct)]
        cuts += ((distinct[above - 1] + distinct[above]) / 2).tolist()
        columns += [at] * len(above)
    return np.array(columns), np.array(cuts, np.float32)


def _grow(
    table: Floats, columns: Positions, cuts: Floats, outcomes: Mask, left_out: Mask, rng: np.random.Generator
) -> list[_Stage]:
    trains = ~left_out
    truth = outcomes[trains]
    searched = rng.permutation(len(truth))[: _SEARCHED_CELLS // len(cuts)]
    passes = (table[trains][searched][:, columns] > cuts).astype(np.float32)
    rules: list[_Rule] = []
    terms = np.ones((1, len(outcomes)))
    weights = np.array([logit(truth.mean())])
    stages = []
    for _ in range(_MAX_RULES):
        fitted = expit(weights @ terms[:, trains])
        rules.append(_best_rule(passes, (truth - fitted)[searched], (fitted * (1 - fitted))[searched]))
        holds = np.all([(table[:, columns[cut]] > cuts[cut]) == above for cut, above in rules[-1]], axis=0)
        terms = np.vstack([terms, holds])
        weights = _ridge(terms[:, trains], truth, np.append(weights, 0))
        stages.append(_Stage(rules.copy(), weights, weights @ terms[:, left_out]))
    return stages


def _best_rule(passes: Floats, residuals: Floats, curvatures: Floats) -> _Rule:
    """The node of a greedy tree that, set against all other rows, lowers the loss most."""
    slopes = np.array([residuals, curvatures], np.float32)
    total = curvatures.sum()
    nodes: list[tuple[_Rule, Floats]] = [((), slopes)]
    best: tuple[float, _Rule] = (-np.inf, ())
    for depth in range(_DEPTH):
        children = []
        sums = (np.vstack([part for _, part in nodes]) @ passes).reshape(len(nodes), 2, -1)
        for (rule, part), above in zip(nodes, sums, strict=True):
            sides = {True: above, False: part.sum(axis=1, keepdims=True) - above}
            cut = int(np.argmax(sum(push**2 / (mass + _RIDGE) for push, mass in sides.values())))
            for side, (push, mass) in sides.items():
                child = (*rule, (cut, side))
                gain = push[cut] ** 2 * (1 / (mass[cut] + _RIDGE) + 1 / (total - mass[cut] + _RIDGE))
                # A longer rule was picked from more candidates, so it must gain more.
                best = max(best, (gain - _LENGTH_COST * depth, child))
                children.append((child, part * (passes[:, cut] == side)))
        nodes = children
    return tuple(sorted(best[1]))


def _ridge(terms: Floats, truth: Mask, weights: Floats) -> Floats:
    """Newton steps of a ridge logistic regression, held short so that a rare outcome cannot derail them."""
    penalty = np.append(1e-6, np.full(len(weights) - 1, _RIDGE))
    for _ in range(3):
        fitted = expit(weights @ terms)
        hessian = (terms * (fitted * (1 - fitted))) @ terms.T + np.diag(penalty)
        step = np.linalg.solve(hessian, terms @ (truth - fitted) - penalty * weights)
        weights = weights + step / max(1, np.abs(step).max() / 1.5)
    return weights
