"""The default model: regressions, small networks and rules, summed inside one Keras model of built-in layers.

Predictions for rows that a fit left out choose the penalty, when to stop, and how much each part counts.
So a small table gets little more than a regression, and a large one gets its interactions.
"""

from collections.abc import Sequence
from itertools import compress, product
from typing import Any

import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize
from scipy.special import expit

from riskqueue_schemas.manifest import Encoding, Input, Preprocessing, WasMissing
from riskqueue_scoring.encode import encode
from riskqueue_scoring.model import ADDITIVE_LAYER, SUM_LAYER, import_keras
from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training.dataset import Cohort
from riskqueue_training.networks import screening
from riskqueue_training.networks.parts import FOLDS, Dense, Part, fit_networks, fit_regression, log_loss
from riskqueue_training.networks.rules import fit_rules
from riskqueue_training.networks.trainer import Fitted, OnEpoch
from riskqueue_training.preprocess import fit_preprocessing
from riskqueue_training.recipes.recipe import RecipeFeature

# A wider column is penalized less.
_RAMP_SCALE = 2.0
# The shares of the straight and bent regressions, the networks and the rules when there is no evidence.
_USUAL_SHARES = np.array([0.4, 0.4, 0.7, 0.4])
_FIRMNESS = 3.0
# The networks and the rules are left out unless they lower the held-out loss, summed over the rows, by this much.
_MIN_GAIN = 0.2


def fit_ensemble(features: Sequence[RecipeFeature], cohort: Cohort, seed: int, on_epoch: OnEpoch) -> Fitted:
    """Fit each part, weigh them, and lay them out as one model."""
    outcomes, validates = cohort.outcomes, np.column_stack(cohort.folds(FOLDS, seed))
    preprocessing = fit_preprocessing(features, cohort.values)
    encodings = [*preprocessing.inputs[0].encodings, *map(WasMissing, preprocessing.fills)]

    def reading(*inputs: Sequence[Encoding]) -> Preprocessing:
        return replace(preprocessing, inputs=tuple(Input(encodings=tuple(each)) for each in inputs if each))

    (table,) = encode(cohort.values, reading(encodings))
    straight, straight_offsets = fit_regression(table, outcomes, validates)
    residuals = outcomes - expit(straight.held_out)
    ramps = screening.bending(features, cohort.values, residuals)
    with_ramps = np.hstack([table, *(_RAMP_SCALE * each for each in encode(cohort.values, reading(ramps)))])
    bent, bent_offsets = fit_regression(with_ramps, outcomes, validates)
    chosen = screening.interacting(encodings, table, outcomes, residuals)
    columns = np.flatnonzero(np.repeat(chosen, [encoding.width for encoding in encodings]))
    offsets = (straight_offsets + bent_offsets) / 2
    networks, curves = fit_networks(table[:, columns], offsets, outcomes, validates, seed, on_epoch)
    rules = fit_rules(table[:, columns], offsets[validates] + networks.held_out, outcomes, validates)

    *shares, intercept = _shares([straight, bent, networks, rules], outcomes)
    (kernel, bias), (straight_kernel, straight_bias) = (
        _weighed(bent, shares[1])[0],
        _weighed(straight, shares[0])[0],
    )
    kernel[len(straight_kernel) :] *= _RAMP_SCALE
    kernel[: len(straight_kernel)] += straight_kernel
    branches = {"regression": [(kernel[columns], bias + straight_bias + intercept)]}
    if shares[2]:
        branches["networks"] = _weighed(networks, shares[2])
    if shares[3]:
        branches["rules"] = _weighed(rules, shares[3])
    if others := [*compress(encodings, ~chosen), *ramps]:
        branches[ADDITIVE_LAYER] = [(np.delete(kernel, columns, axis=0), np.zeros(1))]
    return Fitted(reading([*compress(encodings, chosen)], others), _network(branches), curves)


def _weighed(part: Part, share: float) -> list[Dense]:
    *hidden, (kernel, bias) = part.layers
    return [*hidden, (share * kernel, share * bias)]


def _shares(parts: list[Part], outcomes: Mask) -> Floats:
    """The weight of each part, then an intercept, for the lowest held-out loss. This also calibrates the sum."""
    held_out = np.column_stack([*(part.held_out for part in parts), np.ones(len(outcomes))])

    def best(used: Mask) -> Any:
        def loss(guess: Floats) -> float:
            doubt = _FIRMNESS * np.square(guess[:-1] - _USUAL_SHARES)[used].sum()
            return len(outcomes) * log_loss(held_out @ guess, outcomes) + doubt + _MIN_GAIN * used.sum()

        return minimize(
            loss, [*_USUAL_SHARES * used, 0], bounds=[*((0, 2 * each) for each in used), (None, None)]
        )

    choices = (np.array([True, True, *optional]) for optional in product((False, True), repeat=2))
    return min(map(best, choices), key=lambda found: found.fun).x


def _network(branches: dict[str, list[Dense]]) -> Any:
    """Add up the branches' log-odds. `additive` has an input of its own: the columns that do not interact."""
    keras = import_keras()
    inputs: dict[str, Any] = {}
    terms = []
    for name, layers in branches.items():
        source = "other_columns" if name == ADDITIVE_LAYER else "features"
        tensor = inputs.setdefault(source, keras.Input((len(layers[0][0]),), name=source))
        for depth, (kernel, bias) in enumerate(layers, 1):
            activation, label = (None, name) if depth == len(layers) else ("relu", f"{name}_{depth}")
            layer = keras.layers.Dense(len(bias), activation, kernel_initializer="zeros", name=label)
            tensor = layer(tensor)
            layer.set_weights([kernel, bias])
        terms.append(tensor)
    probability = keras.layers.Activation("sigmoid", name="probability")(
        keras.layers.Add(name=SUM_LAYER)(terms)
    )
    return keras.Model([*inputs.values()] if len(inputs) > 1 else inputs["features"], probability)
