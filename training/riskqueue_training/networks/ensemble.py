"""The default model: regressions, small networks and rules, summed inside one Keras model of built-in layers.

Predictions for rows that a fit left out choose the penalty, when to stop, and how much each part counts.
So a small table gets little more than a regression, and a large one gets its interactions.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize

from riskqueue_schemas.manifest import Input, Preprocessing, Ramps, WasMissing
from riskqueue_scoring.encode import encode
from riskqueue_scoring.model import import_keras
from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training.dataset import Cohort
from riskqueue_training.networks.parts import FOLDS, Dense, Part, fit_networks, fit_regression, log_loss
from riskqueue_training.networks.rules import fit_rules
from riskqueue_training.networks.trainer import Fitted, OnEpoch
from riskqueue_training.preprocess import fit_preprocessing
from riskqueue_training.recipes.recipe import RecipeFeature

_RAMP_QUANTILES = (0.01, 0.12, 0.37, 0.63, 0.88, 0.99)
_MAX_BENT_FEATURES = 12
# A wider column is penalized less.
_RAMP_SCALE = 2.0
# The shares of the straight and bent regressions, the networks and the rules when there is no evidence.
_USUAL_SHARES = np.array([0.4, 0.4, 0.7, 0.4])
_FIRMNESS = 3.0
# A part that counts for less is left out, which makes scoring cheaper.
_MIN_SHARE = 0.05


def fit_ensemble(features: Sequence[RecipeFeature], cohort: Cohort, seed: int, on_epoch: OnEpoch) -> Fitted:
    """Fit each part, weigh them, and lay them out as one model."""
    preprocessing = _with_flags_and_ramps(fit_preprocessing(features, cohort.values), cohort)
    table, *ramps = encode(cohort.values, preprocessing)
    outcomes, validates, width = cohort.outcomes, np.column_stack(cohort.folds(FOLDS, seed)), table.shape[1]
    straight, offsets = fit_regression(table, outcomes, validates)
    bent, bent_offsets = fit_regression(
        np.hstack([table, *(_RAMP_SCALE * each for each in ramps)]), outcomes, validates
    )
    networks, curves = fit_networks(table, (offsets + bent_offsets) / 2, outcomes, validates, seed, on_epoch)
    rules = fit_rules(table, (straight.held_out + bent.held_out) / 2 + networks.held_out, outcomes, validates)
    shares = _shares([straight, bent, networks, rules], outcomes)

    (straight_kernel, straight_bias), (kernel, bias) = straight.layers[0], bent.layers[0]
    linear = (
        shares[0] * straight_kernel + shares[1] * kernel[:width],
        shares[0] * straight_bias + shares[1] * bias + shares[4],
    )
    branches = {"regression": [linear]}
    if ramps:
        branches["bends"] = [(shares[1] * _RAMP_SCALE * kernel[width:], np.zeros(1))]
    for name, part, share in (("networks", networks, shares[2]), ("rules", rules, shares[3])):
        if share >= _MIN_SHARE:
            *hidden, (kernel, bias) = part.layers
            branches[name] = [*hidden, (share * kernel, share * bias)]
    return Fitted(preprocessing, _network(branches), curves)


def _with_flags_and_ramps(preprocessing: Preprocessing, cohort: Cohort) -> Preprocessing:
    """Add a flag for each feature that may be missing, and an input that lets the strongest numbers bend."""
    flagged = Input(encodings=(*preprocessing.inputs[0].encodings, *map(WasMissing, preprocessing.fills)))
    strengths = {}
    for feature, column in zip(preprocessing.features, cohort.values, strict=True):
        if feature.kind == "number" and (present := ~np.isnan(column)).any():
            edges = np.quantile(column[present], _RAMP_QUANTILES)
            # How far the outcome rates between the edges lie from the rate of the whole.
            bins = np.searchsorted(edges, column[present])
            excess = np.bincount(bins, cohort.outcomes[present] - cohort.outcomes[present].mean())
            strengths[Ramps(feature.name, tuple(edges.tolist()))] = (
                excess**2 / (np.bincount(bins) + 5)
            ).sum()
    ramps = tuple(sorted(strengths, key=lambda ramp: -strengths[ramp])[:_MAX_BENT_FEATURES])
    return replace(preprocessing, inputs=(flagged, Input(encodings=ramps)) if ramps else (flagged,))


def _shares(parts: list[Part], outcomes: Mask) -> Floats:
    """The weight of each part, then an intercept, for the lowest held-out loss. This also calibrates the sum."""
    held_out = np.column_stack([*(part.held_out for part in parts), np.ones(len(outcomes))])

    def loss(guess: Floats) -> float:
        return (
            len(outcomes) * log_loss(held_out @ guess, outcomes)
            + _FIRMNESS * np.square(guess[:-1] - _USUAL_SHARES).sum()
        )

    shares = minimize(loss, [*_USUAL_SHARES, 0], bounds=[(0, 2)] * len(parts) + [(None, None)]).x
    bounds = [(0, 2 * (share >= _MIN_SHARE)) for share in shares[:-1]]
    return minimize(loss, shares, bounds=[*bounds, (None, None)]).x


def _network(branches: dict[str, list[Dense]]) -> Any:
    """Add up the branches' log-odds. `bends` reads the ramps, and the others read the features."""
    keras = import_keras()
    inputs: dict[str, Any] = {}
    terms = []
    for name, layers in branches.items():
        source = "ramps" if name == "bends" else "features"
        tensor = inputs.setdefault(source, keras.Input((len(layers[0][0]),), name=source))
        for depth, (kernel, bias) in enumerate(layers, 1):
            activation, label = (None, name) if depth == len(layers) else ("relu", f"{name}_{depth}")
            layer = keras.layers.Dense(len(bias), activation, kernel_initializer="zeros", name=label)
            tensor = layer(tensor)
            layer.set_weights([kernel, bias])
        terms.append(tensor)
    probability = keras.layers.Activation("sigmoid", name="probability")(
        keras.layers.Add(name="log_odds")(terms)
    )
    return keras.Model([*inputs.values()] if len(inputs) > 1 else inputs["features"], probability)
