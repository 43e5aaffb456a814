"""A loaded model: the Keras network behind its preprocessing."""

import math
import os
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from riskqueue_schemas.bundle import Bundle, damaged
from riskqueue_schemas.manifest import Manifest, Probe
from riskqueue_scoring.encode import Encoder
from riskqueue_scoring.rows import Floats

_PROBE_TOLERANCE = 1e-5
# Layers of the default model: the sum of its branches, and the branch that is linear in an input of its own.
SUM_LAYER, ADDITIVE_LAYER = "log_odds", "additive"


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
    # A product that is fused with its bias is slow for a single unit, and oneDNN's cannot read transposed rows.
    tf.config.optimizer.set_experimental_options({"remapping": False})
    return keras


def input_structure(network: Any) -> Any:
    """The network's inputs as it is called: one tensor, a list or a dict."""
    return network.inputs[0] if isinstance(network, import_keras().Sequential) else network.input


class Parts(NamedTuple):
    """The default model's log-odds: a function of its first input, plus a weight for each column of any second."""

    interacting: Callable[..., Floats]
    weights: Floats | None


class Model:
    def __init__(self, manifest: Manifest, network: Any) -> None:
        self.manifest = manifest
        self.features = manifest.preprocessing.features
        self.encoder = Encoder(manifest.preprocessing)
        self._network, self._call = network, _traced(network)
        width = sum(len(each.sources) for each in self.encoder.inputs)
        self._batch = _batch_rows(max([width, *(w.shape[-1] for w in network.weights if w.ndim)]))

    @classmethod
    def load(cls, bundle: Bundle, label: str) -> Model:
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
        for batch in self.batches(len(probabilities)):
            probabilities[batch] = self.run(*self.encoder(values[:, batch]))
        return probabilities

    def batches(self, rows: int) -> Iterator[slice]:
        return (slice(start, start + self._batch) for start in range(0, rows, self._batch))

    def run(self, *arrays: NDArray[Any]) -> Floats:
        """The probabilities of rows that the encoder has encoded."""
        probabilities = self._probability(self._call(*arrays)).astype(np.float32, copy=False)
        if self.manifest.inverted:
            probabilities = 1 - probabilities
        return recalibrated(probabilities, self.manifest.recalibration)

    @cached_property
    def parts(self) -> Parts | None:
        """The network's parts, if it is laid out as the default model is."""
        keras, network = import_keras(), self._network
        layers = {layer.name: layer for layer in network.layers}
        total, additive, last = layers.get(SUM_LAYER), layers.get(ADDITIVE_LAYER), network.layers[-1]
        if not (
            isinstance(total, keras.layers.Add)
            and isinstance(last, keras.layers.Activation)
            and (last.input is total.output and last.activation is keras.activations.sigmoid)
            and len(network.inputs) == (2 if additive else 1)
            and (self.manifest.output, self.manifest.inverted) == ("probability", False)
            and total.output.shape[1:] == (1,)
        ):
            return None
        terms = [
            term for term in keras.tree.flatten(total.input) if not additive or term is not additive.output
        ]
        call = _traced(keras.Model(network.inputs[0], sum(terms[1:], terms[0])))
        return Parts(lambda array: call(array)[:, 0], additive.kernel.numpy() if additive else None)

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
    probes = tuple(map(Probe, map(tuple, values.T.tolist()), scores.tolist(), strict=True))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.keras")
        network.save(path)
        return Bundle.of(replace(manifest, probes=probes), path.read_bytes())


def _batch_rows(width: int) -> int:
    """How many rows to predict at once: few enough for the processor's cache, and enough to spread overhead."""
    # Columns whose length is a round number of bytes all compete for one part of that cache.
    return min(int(120_000 / width**0.5), 16_000) // 32 * 32 + 16


def _traced(network: Any) -> Callable[..., Floats]:
    """The network as one graph, which costs a hundredth of `predict` for each call. It takes (width, rows)."""
    keras = import_keras()
    import tensorflow as tf

    inputs, structure = network.inputs, input_structure(network)

    def call(*arrays: Any) -> Any:
        # TensorFlow folds the transposing into a matrix product, unless a reshape stands between them.
        shaped = [
            array if len(tensor.shape) == 2 else tf.reshape(array, [-1, *tensor.shape[1:]])
            for array, tensor in zip(map(tf.transpose, arrays), inputs, strict=True)
        ]
        output = network(keras.tree.pack_sequence_as(structure, shaped), training=False)
        return tf.reshape(keras.tree.flatten(output)[0], [tf.shape(arrays[0])[1], -1])

    signature = [tf.TensorSpec([math.prod(tensor.shape[1:]), None], tensor.dtype) for tensor in inputs]
    # The usual executor hands each call to a pool of threads, which spin while they wait for the next.
    in_this_thread = partial(tf.experimental.function_executor_type, "SINGLE_THREADED_EXECUTOR")
    with in_this_thread():  # Also here, or a recurrent layer's loop takes a form that it cannot run.
        graph = tf.function(call, autograph=False).get_concrete_function(*signature)

    def as_tensor(array: Any) -> Any:
        # Any other way copies the array.
        return array if array.dtype.kind != "f" else tf.experimental.dlpack.from_dlpack(array.__dlpack__())

    def run(*arrays: Any) -> Floats:
        with in_this_thread():
            return graph(*map(as_tensor, arrays)).numpy()

    return run
