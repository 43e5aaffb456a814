"""Rebuilds models of Keras 2 with the reader that Keras 3 keeps for .h5 files."""

import json
from pathlib import Path
from typing import Any

from riskqueue_scoring.model import import_keras

# Keras 2.13 added these to each layer's record, and the reader of .h5 files does not expect them.
_LATER_KEYS = ("module", "registered_name", "build_config", "compile_config", "shared_object_id")


def from_config(config: dict[str, Any]) -> Any:
    """The network that a Keras 2 record of layers describes, without its weights."""
    keras = import_keras()
    from keras.src.legacy.saving import json_utils, saving_options, saving_utils
    from keras.src.saving.serialization_lib import SafeModeScope

    with saving_options.keras_option_scope(use_legacy_config=True), SafeModeScope(True):
        network = saving_utils.model_from_config(json_utils.decode(json.dumps(_as_in_hdf5(config))))
    for layer in network._flatten_layers():
        if isinstance(layer, keras.layers.StringLookup | keras.layers.IntegerLookup):
            # Raises if the vocabulary was adapted, and so is stored apart from the layers and the weights.
            layer.get_vocabulary(include_special_tokens=False)[0]
    return network


def from_saved_model(folder: Path) -> tuple[Any, Any]:
    """The network in a SavedModel, and its loss."""
    import_keras()
    import tensorflow as tf
    from tensorflow.python.keras.protobuf.saved_metadata_pb2 import SavedMetadata

    nodes = SavedMetadata.FromString((folder / "keras_metadata.pb").read_bytes()).nodes
    root = json.loads(next(node.metadata for node in nodes if node.node_path == "root"))
    network = from_config(root["model_config"])
    paths = {
        json.loads(node.metadata)["name"]: node.node_path for node in nodes if "layer_with" in node.node_path
    }
    checkpoint = tf.train.load_checkpoint(str(folder / "variables" / "variables"))
    for layer in network.layers:
        if layer.weights:
            prefix = paths[layer.name].removeprefix("root.")
            keys = (f"{prefix}/{weight.name}/.ATTRIBUTES/VARIABLE_VALUE" for weight in layer.weights)
            layer.set_weights([checkpoint.get_tensor(key) for key in keys])
        if hasattr(layer, "finalize_state"):
            layer.finalize_state()  # Normalization works from copies of its weights.
    return network, (root.get("training_config") or {}).get("loss")


def how_to_convert(path: Path) -> str:
    load = f"keras.models.load_model({str(path)!r})" if path.suffix != ".json" else "your_loaded_model"
    return (
        "It was saved by Keras 2. Take out its weights under `pip install tensorflow==2.15.1`:\n"
        f"  old = {load}\n"
        '  np.savez("weights.npz", *[w.numpy() for w in old.weights if isinstance(w, tf.Variable)])\n'
        "Then build the model with its own code under Keras 3, adapt any lookups on the training rows, and:\n"
        '  model.set_weights(list(np.load("weights.npz").values()))\n'
        '  model.save("model.keras")'
    )


def _as_in_hdf5(config: Any) -> Any:
    if isinstance(config, dict):
        if config.get("class_name") == "Sequential":
            config = config | {"config": _with_input_layer(config["config"])}
        # Keras 3 has no time_major, and acts as if it were false.
        kept = (key for key in config if key not in _LATER_KEYS and (key != "time_major" or config[key]))
        return {key: _as_in_hdf5(config[key]) for key in kept}
    return list(map(_as_in_hdf5, config)) if isinstance(config, list) else config


def _with_input_layer(sequential: Any) -> dict[str, Any]:
    """Early versions kept the input's shape on the first layer, where Keras 3 reads it with an axis too many."""
    if isinstance(sequential, list):
        sequential = {"name": "sequential", "layers": sequential}
    first = sequential["layers"][0]
    shape = first["config"].get("batch_input_shape")
    if first["class_name"] == "InputLayer" or not shape:
        return sequential
    entry = {"class_name": "InputLayer", "config": {"name": "input", "batch_input_shape": shape}}
    return sequential | {"layers": [entry, *sequential["layers"]]}
