"""Decides how a network's output becomes the probability of one outcome."""

import re
from collections.abc import Sequence
from typing import Any

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.manifest import Output
from riskqueue_scoring.model import import_keras
from riskqueue_training.keras_graph import RESHAPING, call_of, producer
from riskqueue_training.keras_import.files import Saved

_REGRESSION_LOSS = re.compile(r"squared|absolute|\b(mse|mae|mape|msle)\b|huber|log_?cosh|poisson", re.I)


def output_kind(saved: Saved, classes: Sequence[int], has_expected: bool) -> Output:
    """`classes` has the units that are the outcome, where the owner names them."""
    name, outputs = saved.name, saved.network.outputs
    if len(outputs) > 1:
        raise ModelError(f"{name} has {len(outputs)} outputs. Save a model with only the risk.")
    shape, ending = outputs[0].shape, _ending(outputs[0])
    units = shape[-1] if len(shape) > 1 else 1
    if ending not in ("sigmoid", "softmax") and _REGRESSION_LOSS.search(str(saved.loss)):
        raise ModelError(
            f"{name} is a regression: it was trained to predict a quantity, so its output is not a logit or a "
            "probability. riskqueue serves the risk of an outcome that happens or does not."
        )
    if ending not in ("sigmoid", "softmax", "linear") or len(shape) > 2 or (ending, units) == ("softmax", 1):
        raise ModelError(
            f"{name} ends in {ending} with shape {shape}. A risk model ends in a sigmoid, in a softmax of two "
            "or more units, or in logits."
        )
    if ending == "linear":
        _require_logits(saved, has_expected)
    _check_classes(name, ending, units, classes)
    if ending == "sigmoid":
        return "probability"
    if ending == "softmax":
        return "softmax"
    if units == 1 or "binary" in str(saved.loss).lower():
        # Each unit was trained as an outcome of its own.
        _check_classes(name, "sigmoid", units, classes)
        return "logit"
    return "logits" if classes else "two_logits"


def _require_logits(saved: Saved, has_expected: bool) -> None:
    """Without `from_logits`, Keras trains a linear output as if it were the probability itself."""
    if saved.loss is None and not has_expected:
        raise ModelError(
            f"{saved.name} has a linear output and records no loss, so it may give logits or be a regression. "
            "If it gives logits, add a column of your own probabilities to the sample, and name it with --expected."
        )
    if saved.loss is not None and "'from_logits': True" not in str(saved.loss):
        raise ModelError(
            f"{saved.name} has a linear output, and its loss does not have from_logits=True. So its output is "
            "not a logit, and is not held between 0 and 1 either. Train it again with a sigmoid on the last "
            "layer, or with from_logits=True."
        )


def _check_classes(name: str, ending: str, units: int, classes: Sequence[int]) -> None:
    if units == 1:
        if classes:
            raise ModelError(f"{name} has one output unit, so leave out --class.")
    elif ending == "sigmoid" and len(set(classes)) != 1:
        raise ModelError(
            f"{name} gives {units} separate probabilities. Name the one that is the outcome with --class, "
            f"from 0 to {units - 1}."
        )
    elif (units > 2 and not classes) or not set(classes) < set(range(units)):
        raise ModelError(
            f"{name} ends in {'softmax' if ending == 'softmax' else 'logits'} over {units} classes. Name each "
            f"that is the outcome with --class, from 0 to {units - 1}, and leave out one or more."
        )


def _ending(tensor: Any) -> str:
    """The activation that a tensor comes out of, or else the kind of layer."""
    layer, sources = producer(tensor), call_of(tensor).input_tensors
    kind = type(layer).__name__
    if isinstance(layer, import_keras().Model):
        return _ending(layer.outputs[0])
    if kind in RESHAPING or kind in ("Average", "Add"):
        endings = {_ending(source) for source in sources}
        return endings.pop() if len(endings) == 1 and (kind != "Add" or endings == {"linear"}) else kind
    if kind in ("Sigmoid", "Softmax"):
        return kind.lower()
    return getattr(getattr(layer, "activation", None), "__name__", kind)
