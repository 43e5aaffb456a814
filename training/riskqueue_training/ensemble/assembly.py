"""Fitting the parts, weighing them, and laying them out as one Keras model of built-in layers."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize

from riskqueue_schemas.manifest import Input, Preprocessing, Ramps, WasMissing
from riskqueue_scoring.encode import encode
from riskqueue_scoring.model import import_keras
from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training.dataset import Cohort
from riskqueue_training.ensemble.hidden import fit_hidden
from riskqueue_training.ensemble.parts import MEMBERS, Part, log_loss
from riskqueue_training.ensemble.regression import fit_regressions
from riskqueue_training.ensemble.rules import fit_rules
from riskqueue_training.fitted import Fitted
from riskqueue_training.preprocess import fit_preprocessing
from riskqueue_training.recipes.recipe import RecipeFeature

_RAMP_QUANTILES = (0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99)
# The shares of regression, networks and rules when there is no evidence, and how firmly they are held.
_USUAL_SHARES = np.array([0.7, 0.7, 0.3])
_FIRMNESS = 1.0


def fit_ensemble(
    features: Sequence[RecipeFeature], cohort: Cohort, seed: int, on_epoch: Callable[[int], None]
) -> Fitted:
    preprocessing = _with_extras(fit_preprocessing(features, cohort.values), cohort.values)
    inputs = encode(cohort.values, preprocessing)
    validates = np.column_stack(cohort.folds(MEMBERS, seed))
    kernel, bias = fit_regressions(inputs, cohort.outcomes, validates)
    offsets = np.hstack(inputs) @ kernel + bias
    regression = Part([], kernel.mean(axis=1), bias.mean(), offsets[validates])
    hidden, curves = fit_hidden(inputs[0], offsets, cohort.outcomes, validates, seed, on_epoch)
    rules = fit_rules(inputs[0], cohort.outcomes, validates, seed)
    parts = _weighed([regression, hidden, rules], cohort.outcomes)
    return Fitted(preprocessing, _network([array.shape[1] for array in inputs], *parts), curves)


def _with_extras(preprocessing: Preprocessing, values: Floats) -> Preprocessing:
    """Add a flag for each feature that may be missing, and an input that lets the regression bend."""
    flags = [WasMissing(name) for name in preprocessing.fills]
    flagged = Input(encodings=(*preprocessing.inputs[0].encodings, *flags))
    ramps = tuple(
        Ramps(feature.name, tuple(np.quantile(_present(line), _RAMP_QUANTILES).tolist()))
        for feature, line in zip(preprocessing.features, values, strict=True)
        if feature.kind == "number"
    )
    return replace(preprocessing, inputs=(flagged, Input(encodings=ramps)) if ramps else (flagged,))


def _present(line: Floats) -> Floats:
    return np.zeros(1) if np.isnan(line).all() else line[~np.isnan(line)]


def _weighed(parts: list[Part], outcomes: Mask) -> list[Part]:
    """Scale the parts for the lowest held-out loss, which also calibrates their sum."""
    held_out = np.column_stack([part.held_out for part in parts]).astype(float)

    def loss(guess: Floats) -> float:
        doubt = _FIRMNESS * np.square(guess[:-1] - _USUAL_SHARES).sum()
        return len(outcomes) * log_loss(held_out @ guess[:-1] + guess[-1], outcomes) + doubt

    bounds = [(0, 2)] * len(parts) + [(None, None)]
    *shares, shift = minimize(loss, [*_USUAL_SHARES, 0], bounds=bounds).x
    return [
        part._replace(weights=part.weights * share, bias=part.bias * share + shift / len(parts))
        for part, share in zip(parts, shares, strict=True)
    ]


def _network(widths: list[int], regression: Part, hidden: Part, rules: Part) -> Any:
    keras = import_keras()
    layers = keras.layers

    def dense(name: str, source: Any, weights: list[Floats], activation: str | None = None) -> Any:
        layer = layers.Dense(len(weights[1]), activation, kernel_initializer="zeros", name=name)
        output = layer(source)
        layer.set_weights(weights)
        return output

    def total(name: str, source: Any, weights: Floats, bias: float = 0.0) -> Any:
        return dense(name, source, [weights[:, None], np.array([bias])])

    features = keras.Input((widths[0],), name="features")
    ramps = [keras.Input((width,), name="ramps") for width in widths[1:]]
    straight, bent = np.split(regression.weights, widths[:1])
    conditions = [dense(f"condition_{at}", features, layer) for at, layer in enumerate(rules.layers, 1)]
    holds = layers.ReLU(max_value=1.0, name="rule_holds")(layers.Minimum(name="all_of")(conditions))
    terms = [
        total("regression", features, straight, regression.bias),
        total("networks", dense("hidden", features, hidden.layers[0], "relu"), hidden.weights, hidden.bias),
        total("rules", holds, rules.weights, rules.bias),
        *(total("bends", source, bent) for source in ramps),
    ]
    probability = layers.Activation("sigmoid", name="probability")(layers.Add(name="log_odds")(terms))
    return keras.Model([features, *ramps] if ramps else features, probability)
