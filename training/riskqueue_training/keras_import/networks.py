"""A user's network: what its inputs take, and what Keras itself predicts."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from riskqueue_schemas.errors import ModelError
from riskqueue_scoring.model import import_keras, input_structure
from riskqueue_training.keras_graph import RESHAPING, calls


@dataclass(frozen=True)
class NetworkInput:
    width: int
    dtype: str = "float32"
    # None for an input that takes a whole row.
    column: str | None = None
    vocabulary: list[Any] | None = None


def inputs_of(network: Any) -> list[NetworkInput]:
    names, first = _input_names(network), network.inputs[0]
    if names is None:
        return [NetworkInput(math.prod(size or 0 for size in first.shape[1:]), first.dtype)]
    pairs = zip(names, network.inputs, strict=True)
    return [NetworkInput(1, tensor.dtype, name, _vocabulary(network, tensor)) for name, tensor in pairs]


def _input_names(network: Any) -> list[str] | None:
    """The column of each input, or None for one input that takes a whole row."""
    shapes = [tensor.shape[1:] for tensor in network.inputs]
    structure = input_structure(network)
    if len(shapes) == 1 and not isinstance(structure, dict):
        return None
    if all(set(shape) <= {1} for shape in shapes):
        keys = {id(tensor): key for key, tensor in structure.items()} if isinstance(structure, dict) else {}
        return [keys.get(id(tensor), tensor.name) for tensor in network.inputs]
    if len(shapes) == 1:
        return None
    wide = next(tensor for tensor in network.inputs if set(tensor.shape[1:]) - {1})
    raise ModelError(
        f"The input {wide.name} has shape {wide.shape}. Give the model one input, or one for each column."
    )


def predict(network: Any, arrays: list[Any]) -> Any:
    """Keras's own `predict`, given an array for each input."""
    keras = import_keras()
    import tensorflow as tf

    tensors = []
    for array, tensor in zip(arrays, network.inputs, strict=True):
        dtype = object if tensor.dtype == "string" else tensor.dtype
        tensors.append(tf.constant(array.reshape(-1, *tensor.shape[1:]).astype(dtype)))
    output = network.predict(keras.tree.pack_sequence_as(input_structure(network), tensors), 1024, verbose=0)
    return keras.tree.flatten(output)[0].reshape(len(arrays[0]), -1)


def _vocabulary(network: Any, tensor: Any) -> list[Any] | None:
    """The values that the layers behind an input know, if they look it up."""
    keras = import_keras()
    for layer, call in calls(network):
        index = next((index for index, given in enumerate(call.input_tensors) if given is tensor), None)
        if index is None:
            continue
        known = None
        if isinstance(layer, keras.layers.IntegerLookup | keras.layers.StringLookup):
            known = np.array(layer.get_vocabulary(include_special_tokens=False)).tolist()
        elif isinstance(layer, keras.layers.CategoryEncoding):
            known = list(range(layer.num_tokens))
        elif isinstance(layer, keras.layers.Embedding):
            known = list(range(layer.input_dim))
        elif isinstance(layer, keras.Model):
            known = _vocabulary(layer, layer.inputs[index])
        elif type(layer).__name__ in RESHAPING:
            known = _vocabulary(network, call.output_tensors[0])
        if known:
            return known
    return None
