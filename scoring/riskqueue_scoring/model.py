"""A loaded model: the Keras network behind its preprocessing."""

import os
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from riskqueue_schemas.bundle import Bundle, damaged
from riskqueue_schemas.manifest import Manifest, Probe
from riskqueue_scoring.encode import encode
from riskqueue_scoring.rows import Floats

_PROBE_TOLERANCE = 1e-5


@cache
def import_keras() -> Any:
    """Import Keras when it is first needed, which takes seconds."""
    os.environ["KERAS_BACKEND"] = "tensorflow"
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
    # There is a process for each core already.
    os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")
    import keras
    import tensorflow as tf

    tf.config.set_visible_devices([], "GPU")
    return keras


def input_structure(network: Any) -> Any:
    """The network's inputs as it is called: one tensor, a list or a dict."""
    return network.inputs[0] if isinstance(network, import_keras().Sequential) else network.input


class Model:
    def __init__(self, manifest: Manifest, network: Any) -> None:
        self.manifest = manifest
        self.features = manifest.preprocessing.features
        self._call = _traced(network)
        width = sum(encoding.width for each in manifest.preprocessing.inputs for encoding in each.encodings)
        self._batch = _batch_rows(max([width, *(w.shape[-1] for w in network.weights if w.ndim)]))

    @classmethod
    def load(cls, bundle: Bundle, label: str) -> "Model":
        manifest = bundle.manifest(label)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "model.keras")
            path.write_bytes(bundle.network)
            try:
                model = cls(manifest, import_keras().saving.load_model(path, compile=False))
                scores = model.predict(np.array([probe.values for probe in manifest.probes]).T)
            except MemoryError:
                raise
            except Exception as error:
                raise damaged(label, f"Keras cannot run it ({type(error).__name__})") from None
        expected = [probe.probability for probe in manifest.probes]
        if not np.allclose(scores, expected, rtol=0, atol=_PROBE_TOLERANCE):
            raise damaged(label, "it no longer gives the scores that were stored with it")
        return model

    def predict(self, values: Floats) -> Floats:
        """The probability of each column of checked values, as float32."""
        probabilities = np.empty(values.shape[1], np.float32)
        for start in range(0, len(probabilities), self._batch):
            batch = slice(start, start + self._batch)
            arrays = encode(values[:, batch], self.manifest.preprocessing)
            probabilities[batch] = self._probability(self._call(*arrays))
        if self.manifest.inverted:
            probabilities = 1 - probabilities
        return recalibrated(probabilities, self.manifest.recalibration)

    def _probability(self, output: Floats) -> Floats:
        kind, classes = self.manifest.output, list(self.manifest.classes)
        if kind == "logits":
            output = np.exp(output - output.max(axis=1, keepdims=True), dtype=float)
            output /= output.sum(axis=1, keepdims=True)
        if len(classes) > 1:
            # Rounding can take a sum just past 1.
            return np.minimum(output[:, classes].sum(axis=1, dtype=float), 1)
        chosen = output[:, classes[0] if classes else -1]
        if kind in ("logit", "two_logits"):
            return _sigmoid(chosen - output[:, 0] if kind == "two_logits" else chosen)
        return chosen


def log_odds(probabilities: Floats) -> Floats:
    """The logit, kept finite where a float32 probability is 0 or 1."""
    inside = probabilities.astype(float).clip(1e-30, 1 - 2**-25)
    return np.log(inside / (1 - inside))


def recalibrated(probabilities: Floats, line: tuple[float, float] | None) -> Floats:
    """Apply a slope and an intercept to the log-odds. What was no probability becomes NaN."""
    if line is None:
        return probabilities
    odds = np.exp((line[0] * log_odds(probabilities) + line[1]).clip(max=700))
    return np.where((probabilities >= 0) & (probabilities <= 1), odds / (1 + odds), np.nan).astype(np.float32)


def _sigmoid(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(logits.astype(float) / 2)


def pack(manifest: Manifest, network: Any) -> Bundle:
    """Make a bundle, with made-up patients' scores, which every later load must reproduce."""
    rng = np.random.default_rng(0)
    columns = []
    for feature in manifest.preprocessing.features:
        reference = manifest.references[feature.name]
        choices = range(len(feature.values)) if feature.kind == "category" else reference.edges
        columns.append(rng.choice([*choices, reference.typical], 8))
    values = np.array(columns, float)
    scores = Model(manifest, network).predict(values)
    probes = tuple(map(Probe, map(tuple, values.T.tolist()), scores.tolist()))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.keras")
        network.save(path)
        return Bundle.of(replace(manifest, probes=probes), path.read_bytes())


def _batch_rows(width: int) -> int:
    """How many rows to predict at once: few enough for the processor's cache, and enough to spread overhead."""
    # Columns whose length is a round number of bytes all compete for one part of that cache.
    return min(int(120_000 / width**0.5), 16_000) // 32 * 32 + 16


def _traced(network: Any) -> Callable[..., Floats]:
    """The network as one graph, which costs a hundredth of `predict` for each call."""
    keras = import_keras()
    import tensorflow as tf

    inputs, structure = network.inputs, input_structure(network)

    def call(*arrays: Any) -> Any:
        shaped = [
            tf.reshape(array, [-1, *tensor.shape[1:]]) for array, tensor in zip(arrays, inputs, strict=True)
        ]
        output = network(keras.tree.pack_sequence_as(structure, shaped), training=False)
        return tf.reshape(keras.tree.flatten(output)[0], [tf.shape(arrays[0])[0], -1])

    signature = [tf.TensorSpec([None, None], tensor.dtype) for tensor in inputs]
    # The usual executor hands each call to a pool of threads, which spin while they wait for the next.
    in_this_thread = partial(tf.experimental.function_executor_type, "SINGLE_THREADED_EXECUTOR")
    with in_this_thread():  # Also here, or a recurrent layer's loop takes a form that it cannot run.
        graph = tf.function(call, autograph=False).get_concrete_function(*signature)

    def run(*arrays: Any) -> Floats:
        with in_this_thread():
            return graph(*arrays).numpy()

    return run
