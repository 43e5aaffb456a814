"""Small networks that learn what the regressions miss: smooth interactions."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from riskqueue_scoring.model import import_keras
from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training.descent import Descent, Examples
from riskqueue_training.ensemble.parts import MEMBERS, Part

_UNITS = 32
_SPARSITY = 0.005
_STEPS_PER_EPOCH = 60


def fit_hidden(
    table: Floats,
    offsets: Floats,
    outcomes: Mask,
    validates: Mask,
    seed: int,
    on_epoch: Callable[[int], None],
) -> tuple[Part, dict[str, list[float]]]:
    """Corrections to `offsets`, which has each member's log-odds so far, and the learning curves."""
    descent, sparsity = _build(table.shape[1])
    descent.restart(seed)
    hidden, output = descent.model.get_layer("hidden"), descent.model.get_layer("output")
    # Start near the regression, but not at it: from zero, the penalty below wins before anything is learnt.
    output.kernel.assign(output.kernel * 0.1)
    # The less evidence there is, the harder weak inputs are pushed to zero.
    sparsity.assign(_SPARSITY * outcomes.std() / len(outcomes) ** 0.5)
    curves = descent.run(
        Examples([table, offsets], outcomes, ~validates, validates),
        batch_size=int(np.clip(len(outcomes) // _STEPS_PER_EPOCH, 32, 512)),
        epochs=80,
        patience=15,
        least_fall=5e-4,
        seed=seed,
        on_epoch=on_epoch,
    )
    weights, biases = output.get_weights()
    corrections = descent.model([table, np.zeros_like(offsets)]).numpy()
    part = Part([hidden.get_weights()], weights.ravel() / MEMBERS, biases.mean(), corrections[validates])
    return part, curves


@lru_cache(maxsize=2)
def _build(width: int) -> tuple[Descent, Any]:
    keras = import_keras()
    features, offsets = keras.Input((width,)), keras.Input((MEMBERS,))
    hidden = keras.layers.Dense(MEMBERS * _UNITS, "relu", name="hidden")
    members = keras.layers.Reshape((MEMBERS, _UNITS))(hidden(features))
    corrections = keras.layers.EinsumDense("bmu,mu->bm", MEMBERS, bias_axes="m", name="output")(members)
    sparsity = keras.Variable(0.0, trainable=False)
    descent = Descent(
        keras.Model([features, offsets], offsets + corrections),
        keras.optimizers.Adam(0.01, weight_decay=0.02, use_ema=True, ema_momentum=0.98),
        lambda: sparsity * keras.ops.sum(keras.ops.abs(hidden.kernel)) / MEMBERS,
    )
    return descent, sparsity
