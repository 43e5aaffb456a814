"""The default model's regressions, and the small networks that correct them."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegressionCV

from riskqueue_scoring.model import import_keras
from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training.networks.trainer import Curves, OnEpoch, Trainer

FOLDS = 4
_STRENGTHS = (0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 10.0)
_UNITS = 16
_SMALL = 1000
_SPARSITY = 0.01

Dense = tuple[Floats, Floats]  # A kernel and a bias.


class Part(NamedTuple):
    """Dense layers with ReLU between them, which end in log-odds."""

    layers: list[Dense]
    # Each row's log-odds from a fit that left the row out.
    held_out: Floats


def fit_regression(table: Floats, outcomes: Mask, validates: Mask) -> tuple[Part, Floats]:
    """Ridge logistic regression, and every row's log-odds from the fit of each fold."""
    center = table.mean(axis=0)
    search = LogisticRegressionCV(
        Cs=_STRENGTHS,
        l1_ratios=(0,),
        cv=[(np.flatnonzero(~fold), np.flatnonzero(fold)) for fold in validates.T],
        scoring=lambda fitted, rows, truth: -log_loss(fitted.decision_function(rows), truth),
        use_legacy_attributes=False,
    ).fit(table - center, outcomes)
    folds = search.coefs_paths_[:, 0, _STRENGTHS.index(search.C_), 0]
    log_odds = (table - center) @ folds[:, :-1].T + folds[:, -1]
    return Part([(search.coef_.T, search.intercept_ - search.coef_ @ center)], log_odds[validates]), log_odds


def fit_networks(
    table: Floats, offsets: Floats, outcomes: Mask, validates: Mask, seed: int, on_epoch: OnEpoch
) -> tuple[Part, Curves]:
    """One small network for each fold, which corrects that fold's log-odds in `offsets`."""
    keras = import_keras()
    # Only two lengths of epoch, so that the folds of a table can share a compiled model.
    steps = 16 if len(outcomes) < _SMALL else 40
    trainer, sparsity = _build_networks(table.shape[1], steps)
    trainer.reset(seed)
    hidden, output = trainer.model.get_layer("hidden"), trainer.model.get_layer("output")
    # Start near the regression, but not at it: from zero, the penalty wins before anything is learnt.
    output.kernel.assign(output.kernel * 0.1)
    # The less evidence there is, the harder weak inputs are pushed to zero.
    sparsity.assign(_SPARSITY * outcomes.std() / len(outcomes) ** 0.5 / FOLDS)
    curves = trainer.fit(
        [table, offsets],
        outcomes,
        ~validates,
        validates,
        batch_size=int(np.clip(len(outcomes) // steps, 64, 1024)),
        steps=60 * steps,
        callbacks=[
            keras.callbacks.EarlyStopping(min_delta=2e-4, patience=8, mode="min", restore_best_weights=True)
        ],
        seed=seed,
        on_epoch=on_epoch,
    )
    weights, biases = output.get_weights()
    corrections = trainer.model((table, np.zeros_like(offsets))).numpy()
    mean = (weights.reshape(-1, 1) / FOLDS, biases.mean(keepdims=True))
    return Part([tuple(hidden.get_weights()), mean], corrections[validates]), curves


@lru_cache(maxsize=2)
def _build_networks(width: int, steps: int) -> tuple[Trainer, Any]:
    """The folds' networks side by side in one model, and the variable that holds their L1 penalty."""
    keras = import_keras()
    features, offsets = keras.Input((width,)), keras.Input((FOLDS,))
    sparsity = keras.Variable(0.0, trainable=False)
    hidden = keras.layers.Dense(FOLDS * _UNITS, "relu", name="hidden")
    hidden.kernel_regularizer = lambda kernel: sparsity * keras.ops.sum(keras.ops.abs(kernel))
    units = keras.layers.Reshape((FOLDS, _UNITS))(hidden(features))
    corrections = keras.layers.EinsumDense("bfu,fu->bf", FOLDS, bias_axes="f", name="output")(units)
    model = keras.Model((features, offsets), offsets + corrections)
    return Trainer(
        model,
        keras.optimizers.Adam(0.01, weight_decay=0.02, use_ema=True, ema_momentum=0.97),
        steps,
    ), sparsity


def log_loss(log_odds: Floats, outcomes: Mask) -> float:
    return float((np.logaddexp(0, log_odds) - outcomes * log_odds).mean())
