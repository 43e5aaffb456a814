"""What a user's Keras file says about its inputs and its output."""

import json
import re
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.manifest import Output
from riskqueue_scoring.model import import_keras, input_structure
from riskqueue_training.keras_import.graph import call_of, calls, producer

_RESHAPING = {"Cast", "Dropout", "ExpandDims", "Flatten", "Identity", "Reshape", "Squeeze"}
_OUTPUTS: dict[tuple[str, int], Output] = {
    ("sigmoid", 1): "probability",
    ("linear", 1): "logit",
    ("softmax", 2): "softmax",
    ("linear", 2): "two_logits",
}
_NOT_LOG_ODDS = re.compile(r"squared|absolute|\bmse\b|\bmae\b|huber|hinge", re.I)


def load_network(path: Path) -> Any:
    if not path.is_file() or path.suffix not in (".keras", ".h5", ".hdf5"):
        raise ModelError(f"{path} is not a .keras or .h5 file, or a folder made by `models export`.")
    try:
        network = import_keras().saving.load_model(path, compile=False)
    except Exception as error:
        custom = re.findall(r"(?:locate (?:class|function)|Unknown layer:) '([\w>.]+)'|(Lambda)", str(error))
        if custom:
            raise ModelError(
                f"{path.name} holds code of its own ({''.join(custom[-1])}), which workers do not run. "
                "Rebuild that part from Keras's built-in layers."
            ) from None
        raise ModelError(
            f"Keras cannot load {path.name} ({type(error).__name__}). Save the whole model with `model.save`."
        ) from None
    if not getattr(network, "inputs", None):
        raise ModelError(
            f"{path.name} has no declared inputs. Start it with `keras.Input`, and save it again."
        )
    return network


def output_kind(network: Any, path: Path) -> Output:
    if len(network.outputs) > 1:
        raise ModelError(f"{path.name} has {len(network.outputs)} outputs. Save a model with only the risk.")
    output = network.outputs[0]
    ending, width = _ending(output), output.shape[-1] if len(output.shape) > 1 else 1
    if (ending, width) not in _OUTPUTS or len(output.shape) > 2:
        raise ModelError(
            f"{path.name} ends in {ending} with shape {output.shape}. A risk model ends in one sigmoid unit, "
            "one logit, or a two-way softmax."
        )
    if ending == "linear" and _NOT_LOG_ODDS.search(_loss(path)):
        raise ModelError(f"{path.name} was not trained on cross-entropy, so its output is not a logit.")
    return _OUTPUTS[ending, width]


def input_names(network: Any) -> list[str] | None:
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


def vocabulary(network: Any, tensor: Any) -> list[Any] | None:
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
            known = vocabulary(layer, layer.inputs[index])
        elif type(layer).__name__ in _RESHAPING:
            known = vocabulary(network, call.output_tensors[0])
        if known:
            return known
    return None


def _ending(tensor: Any) -> str:
    """The activation that a tensor comes out of, or else the kind of layer."""
    layer, sources = producer(tensor), call_of(tensor).input_tensors
    kind = type(layer).__name__
    if isinstance(layer, import_keras().Model):
        return _ending(layer.outputs[0])
    if kind in _RESHAPING or kind in ("Average", "Add"):
        endings = {_ending(source) for source in sources}
        return endings.pop() if len(endings) == 1 and (kind != "Add" or endings == {"linear"}) else kind
    if kind in ("Sigmoid", "Softmax"):
        return kind.lower()
    return getattr(getattr(layer, "activation", None), "__name__", kind)


def _loss(path: Path) -> str:
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            settings = json.loads(archive.read("config.json")).get("compile_config")
    else:
        import h5py  # type: ignore[import-untyped]

        with h5py.File(path) as file:
            settings = json.loads(file.attrs.get("training_config", "{}"))
    return str((settings or {}).get("loss"))
