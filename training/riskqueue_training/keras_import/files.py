"""Loads a network from any of the files that Keras 2 and 3 write, or says how to convert the file."""

import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import h5py  # type: ignore[import-untyped]

from riskqueue_schemas.errors import ModelError
from riskqueue_scoring.model import import_keras
from riskqueue_training.keras_import import keras2

_OTHER_LIBRARIES = {
    **dict.fromkeys((".pkl", ".pickle", ".joblib", ".sav", ".p"), "a pickle"),
    **dict.fromkeys((".pt", ".pth"), "a PyTorch model"),
    **dict.fromkeys((".ubj", ".bst", ".xgb"), "an XGBoost model"),
    ".onnx": "an ONNX model",
    ".tflite": "a TensorFlow Lite model",
    ".cbm": "a CatBoost model",
}
_SAVE = '  model.save("model.keras")'


@dataclass(frozen=True)
class Saved:
    network: Any
    # The files that it came from.
    name: str
    # The loss that it was compiled with, as Keras records it.
    loss: Any


def load_network(path: Path, weights: Path | None = None) -> Saved:
    """Go by what the file holds, since Keras has used each suffix for more than one format."""
    path = path.parent if path.name == "saved_model.pb" else path
    for given in (path, weights or path):
        if not given.exists():
            raise ModelError(f"{given} does not exist.")
    if weights and path.suffix != ".json":
        raise ModelError("--weights goes with a model's layers in a .json file.")
    try:
        saved = _load(path, weights)
    except ModelError, PermissionError:
        raise
    except Exception as error:
        raise _failure(path, error) from None
    if not getattr(saved.network, "inputs", None):
        raise ModelError(
            f"{path.name} has no declared inputs. Start it with `keras.Input`, and save it again."
        )
    return saved


def _load(path: Path, weights: Path | None) -> Saved:
    if path.is_dir():
        return _from_saved_model(path)
    if h5py.is_hdf5(path):
        return _from_hdf5(path)
    if zipfile.is_zipfile(path) and zipfile.Path(path, "config.json").exists():
        return _from_archive(path)
    if path.suffix == ".json":
        return _from_json(path, weights)
    raise _not_keras(path)


def _from_archive(path: Path) -> Saved:
    config = json.loads(zipfile.Path(path, "config.json").read_bytes())
    version = json.loads(zipfile.Path(path, "metadata.json").read_bytes())["keras_version"]
    network = _whole_model(path, "model.keras", version, config)
    return Saved(network, path.name, (config.get("compile_config") or {}).get("loss"))


def _from_hdf5(path: Path) -> Saved:
    with h5py.File(path) as file:
        facts = dict(file.attrs)
    if "model_config" not in facts:
        return _from_weights(path)
    network = _whole_model(
        path, "model.h5", str(facts.get("keras_version")), json.loads(facts["model_config"])
    )
    return Saved(network, path.name, json.loads(facts.get("training_config", "{}")).get("loss"))


def _whole_model(path: Path, usual_name: str, version: str, config: dict[str, Any]) -> Any:
    with _named(path, usual_name) as copy:
        if version.startswith("3."):
            return import_keras().saving.load_model(copy, compile=False)
        with _converting(path):
            network = keras2.from_config(config)
            network.load_weights(copy)
            return network


def _from_weights(path: Path) -> Saved:
    for layers in path.parent.glob("*.json"):
        if path in _weights_beside(layers):
            return _from_json(layers, path)
    raise ModelError(
        f"{path.name} holds weights, and no layers. If you have the layers as JSON, import that file with "
        f"--weights {path}. If not, build the model with its own code, and then:\n"
        f"  model.load_weights({str(path)!r})\n{_SAVE}"
    )


def _from_json(path: Path, weights: Path | None) -> Saved:
    config = json.loads(path.read_bytes())
    if not isinstance(config, dict) or "class_name" not in config:
        raise _not_keras(path)
    found = [weights] if weights else _weights_beside(path)
    if len(found) != 1:
        raise ModelError(
            f"{path.name} holds a model's layers, and no weights. Name those with --weights FILE."
        )
    if "module" in config:
        network = import_keras().models.model_from_json(json.dumps(config | {"compile_config": None}))
    else:
        with _converting(path):
            network = keras2.from_config(config)
    with h5py.File(found[0]) as file:
        is_legacy = "layer_names" in file.attrs or "model_weights" in file
    with _named(found[0], "model.h5" if is_legacy else "model.weights.h5") as copy:
        try:
            network.load_weights(copy)
        except ValueError:
            raise ModelError(
                f"{found[0].name} does not hold the weights of the layers in {path.name}."
            ) from None
    return Saved(
        network, f"{path.name} and {found[0].name}", (config.get("compile_config") or {}).get("loss")
    )


def _weights_beside(layers: Path) -> list[Path]:
    names = (f"{layers.stem}{ending}" for ending in (".weights.h5", "_weights.h5", ".h5", ".hdf5"))
    return [path for name in names if (path := layers.with_name(name)).is_file()]


def _from_saved_model(folder: Path) -> Saved:
    if (folder / "keras_metadata.pb").is_file():
        with _converting(folder):
            network, loss = keras2.from_saved_model(folder)
        return Saved(network, folder.absolute().name, loss)
    if not (folder / "saved_model.pb").is_file():
        raise ModelError(f"{folder} is neither a SavedModel nor a folder made by `riskqueue models export`.")
    raise ModelError(
        f"{folder} is a TensorFlow SavedModel that has no record of Keras's layers, as `model.export` writes. "
        "Build the model with its own code, and then:\n"
        f"  exported = tf.saved_model.load({str(folder)!r})\n"
        "  for variable, saved in zip(model.variables, exported.variables, strict=True): variable.assign(saved)\n"
        f"{_SAVE}\nIf TensorFlow 2.4 or older saved it, load it there, and save it as model.h5."
    )


@contextmanager
def _named(path: Path, name: str) -> Iterator[Path]:
    """A copy of a file, under the name by which Keras 3 knows its format."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(shutil.copy(path, Path(folder, name)))


@contextmanager
def _converting(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise _failure(path, error, keras2.how_to_convert(path)) from None


def _not_keras(path: Path) -> ModelError:
    kind = _OTHER_LIBRARIES.get(path.suffix.lower())
    return ModelError(
        f"{path.name} is not a Keras model file{f': it looks like {kind}' if kind else ''}. riskqueue serves only Keras "
        'models. If you have one, save it with `model.save("model.keras")`. If not, `riskqueue train --data` '
        "makes one from your table."
    )


def _failure(
    path: Path, error: Exception, advice: str = "Save the whole model with `model.save`."
) -> ModelError:
    if custom := re.findall(r"(?:locate (?:class|function)|Unknown layer:) '([\w>.]+)'|(Lambda)", str(error)):
        return ModelError(
            f"{path.name} holds code of its own ({''.join(custom[-1])}), which workers do not run. "
            "Rebuild that part from Keras's built-in layers."
        )
    return ModelError(f"Keras cannot load {path.name} ({type(error).__name__}). {advice}")
