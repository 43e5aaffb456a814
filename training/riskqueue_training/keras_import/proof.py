"""Checks that the imported model gives the scores of the original."""

from typing import Any

import numpy as np
from scipy.special import expit, softmax

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.manifest import Manifest
from riskqueue_scoring.model import Model
from riskqueue_scoring.rows import Floats
from riskqueue_training.keras_import import networks
from riskqueue_training.keras_import.adapter import Adapter

_TOLERANCE = 1e-6
# The owner's predictions may come from another machine, by way of text.
_EXPECTED_TOLERANCE = 1e-5


def prove(served: Model, network: Any, adapter: Adapter, values: Floats) -> float:
    """The largest difference from Keras's `predict`, on the sample and on patients that it lacks."""
    changed, variants = _variants(served.manifest)
    patients = np.hstack([values, variants])
    try:
        own = _probabilities(networks.predict(network, adapter.own_inputs(patients)), served.manifest)
    except Exception as error:
        raise ModelError(
            f"The model cannot be run on its own categories and gaps ({type(error).__name__}). "
            "Check that the preprocessor and the sample belong to it."
        ) from None
    differences = np.nan_to_num(np.abs(served.predict(patients) - own), nan=1)
    wrong = differences > _TOLERANCE
    if wrong.any():
        culprits = dict.fromkeys(np.array(changed)[wrong[values.shape[1] :]].tolist())
        where = "the sample" if wrong[: values.shape[1]].any() else f"some values of {', '.join(culprits)}"
        raise ModelError(
            f"The model cannot be reproduced for {where}: scores differ from Keras's by up to "
            f"{differences.max():.2g}, or are not numbers. Impute each column once, before any other step."
        )
    return float(differences.max())


def compare_expected(probabilities: Floats, expected: Floats, column: str, manifest: Manifest) -> None:
    """Fail unless the scores are the owner's own probabilities, as they stand in the sample."""
    error = np.nan_to_num(np.abs(probabilities - expected), nan=1).max()
    if error > _EXPECTED_TOLERANCE:
        if np.allclose(probabilities, expit(expected), rtol=0, atol=_EXPECTED_TOLERANCE):
            raise ModelError(
                f"{column} holds the model's raw output, and the scores would be its sigmoid. If that output is "
                f"a logit, put your own probabilities in {column}."
            )
        names = ", ".join(feature.name for feature in manifest.preprocessing.features)
        raise ModelError(
            f"The scores differ from {column} by up to {error:.2g}. The columns were taken in this order: "
            f"{names}. Check that order, any --preprocessor, --fill or --class that it needs, and that {column} has a "
            "prediction with six or more decimals in every row."
        )
    if np.ptp(probabilities) < 100 * _EXPECTED_TOLERANCE:
        raise ModelError(
            "Every row of the sample gets the same score, which proves nothing. Give varied rows."
        )


def _variants(manifest: Manifest) -> tuple[list[str], Floats]:
    """The typical patient with each category and each allowed gap in turn, and which feature was changed."""
    features = manifest.preprocessing.features
    typical = [manifest.references[feature.name].typical for feature in features]
    changed, variants = [], []
    for index, feature in enumerate(features):
        for value in [*range(len(feature.values)), *([] if feature.required else [np.nan])]:
            changed.append(feature.name)
            variants.append([*typical[:index], value, *typical[index + 1 :]])
    return changed, np.array(variants, float).reshape(-1, len(features)).T


def _probabilities(output: Floats, manifest: Manifest) -> Floats:
    """What `Model` does with an output, worked out another way."""
    output = output.astype(float)
    if manifest.output in ("logits", "two_logits"):
        output = softmax(output, axis=1)
    return (expit(output) if manifest.output == "logit" else output)[:, list(manifest.classes) or [-1]].sum(
        axis=1
    )
