"""A Keras model's graph of layers. Keras has no public view of it, so its private names are used only here."""

from collections.abc import Iterator
from typing import Any

# The layers that pass values on unchanged.
RESHAPING = {"Cast", "Dropout", "ExpandDims", "Flatten", "Identity", "Reshape", "Squeeze"}


def producer(tensor: Any) -> Any:
    return tensor._keras_history.operation


def call_of(tensor: Any) -> Any:
    """The call that made the tensor. It has `input_tensors` and `output_tensors`."""
    return producer(tensor)._inbound_nodes[tensor._keras_history.node_index]


def calls(network: Any) -> Iterator[tuple[Any, Any]]:
    """Each layer of the network with its call, from the inputs to the output."""
    by_depth = (getattr(network, "_functional", None) or network)._nodes_by_depth
    for depth in sorted(by_depth, reverse=True):
        yield from ((call.operation, call) for call in by_depth[depth])
