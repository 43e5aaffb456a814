"""Rules such as "a is high and b is low", for the sharp thresholds that trees find and networks blur."""

import warnings
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np
from scipy.special import expit
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression, orthogonal_mp

from riskqueue_scoring.rows import Floats, Mask, Positions
from riskqueue_training.networks.parts import Dense, Part

_MAX_RULES = 16
# How much a rule must lower the deviance.
_RULE_COST = 18
_LENGTH_DISCOUNT = 0.92
# A power of two, so that a condition is computed exactly whatever the batch size.
_STEEPNESS = 4096

# Each condition is a column, a threshold, and the side of it that passes: 1 for above, -1 for below.
_Rule = tuple[tuple[int, float, int], ...]


def fit_rules(table: Floats, smooth: Floats, outcomes: Mask, validates: Mask) -> Part:
    """Fit rules for what the log-odds in `smooth` miss: on all rows, and once more without each fold."""
    held_out = np.empty(len(outcomes))
    for fold in validates.T:
        *hidden, (kernel, bias) = _fit(table[~fold], smooth[~fold], outcomes[~fold])
        held_out[fold] = _holds(hidden, table[fold]) @ kernel[:, 0] + bias
    return Part(_fit(table, smooth, outcomes), held_out)


def _fit(table: Floats, smooth: Floats, outcomes: Mask) -> list[Dense]:
    """Take each node of some boosted trees as a rule, keep the best few, and weigh them by regression."""
    boosting = HistGradientBoostingClassifier(
        learning_rate=0.4,
        max_iter=12,
        max_depth=3,
        max_bins=48,
        l2_regularization=4,
        early_stopping=False,
        random_state=0,
    ).fit(table, outcomes)
    # scikit-learn has no public view of these trees, and its other boosting sorts every column at every node.
    rules = sorted({rule for (tree,) in boosting._predictors for rule in _paths(tree.nodes, 0, ())})
    holds = _holds(_layers(rules, table.shape[1]), table)
    kept = _best(holds, expit(smooth), outcomes, np.array([len(rule) for rule in rules]))
    regression = LogisticRegression(C=0.25).fit(np.column_stack([holds[:, kept], smooth]), outcomes)
    return [
        *_layers([rules[index] for index in kept], table.shape[1]),
        (regression.coef_.T[:-1], regression.intercept_),
    ]


def _best(holds: Floats, known: Floats, outcomes: Mask, lengths: Positions) -> Positions:
    """Add rules greedily for as long as each explains more of the outcome than chance would, beyond `known`."""
    basis = np.linalg.qr(np.column_stack([np.ones(len(known)), known]).astype(np.float32)).Q
    terms, target = (each - basis @ (basis.T @ each) for each in (holds, outcomes.astype(np.float32)))
    # A longer rule was picked from more candidates, so it must explain more.
    terms *= _LENGTH_DISCOUNT**lengths / np.sqrt(np.square(terms).sum(axis=0) + 1)
    count = min(_MAX_RULES, len(lengths))
    with warnings.catch_warnings(action="ignore"):  # It warns where no rule is left that adds anything.
        path = orthogonal_mp(terms, target, n_nonzero_coefs=count, precompute=True, return_path=True)
    if not path.size:  # The trees found no split.
        return np.zeros(1, int)
    path = path.reshape(len(lengths), -1).astype(np.float32)
    errors = np.square(terms @ path - target[:, None]).sum(axis=0)
    best = np.argmin(len(target) * np.log(errors + 1e-6) + _RULE_COST * np.arange(len(errors)))
    return np.argsort(-np.abs(path[:, best]))[: best + 1]


def _paths(nodes: Any, index: int, rule: _Rule) -> Iterator[_Rule]:
    """The conditions that lead to each node, and every subset of them."""
    for length in range(len(rule) + 1):
        yield from combinations(sorted(rule), length)
    if not (node := nodes[index])["is_leaf"]:
        for child, side in (("left", -1), ("right", 1)):
            yield from _paths(nodes, node[child], (*rule, (node["feature_idx"], node["num_threshold"], side)))


def _layers(rules: list[_Rule], width: int) -> list[Dense]:
    """A layer that is 0 where each condition passes, and one that is 1 where all of a rule's do."""
    conditions = sorted({condition for rule in rules for condition in rule}) or [(0, 0.0, 1)]
    columns, thresholds, sides = map(np.array, zip(*conditions, strict=True))
    kernel = -_STEEPNESS * sides * (np.arange(width)[:, None] == columns)
    uses = np.array([[condition in rule for rule in rules] for condition in conditions], float)
    return [(kernel, _STEEPNESS * sides * thresholds), (-uses, np.ones(len(rules)))]


def _holds(layers: list[Dense], table: Floats) -> Floats:
    for kernel, bias in layers:
        table = np.maximum(table @ kernel.astype(np.float32) + bias.astype(np.float32), 0)
    return table
