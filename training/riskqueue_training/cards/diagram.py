"""A Keras model's layers and their wiring, so that a page can draw them without TensorFlow."""

from typing import Any

from riskqueue_training.cards.card import Node
from riskqueue_training.keras_graph import calls, producer


def outline(network: Any) -> list[Node]:
    nodes = []
    for layer, call in calls(network):
        activation = getattr(getattr(layer, "activation", None), "__name__", "linear")
        kind = type(layer).__name__.removesuffix("Layer") + (
            "" if activation == "linear" else f", {activation}"
        )
        shape = call.output_tensors[0].shape
        parameters = layer.count_params() if getattr(layer, "built", False) else 0
        sources = [producer(tensor).name for tensor in call.input_tensors]
        nodes.append(Node(layer.name, kind, shape[-1] if shape else None, parameters, sources))
    return nodes
