"""Training a Keras model with `model.fit`, once for each fold of a table."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from riskqueue_schemas.manifest import Preprocessing
from riskqueue_scoring.encode import encode
from riskqueue_scoring.model import import_keras
from riskqueue_scoring.rows import Floats, Mask

Curves = dict[str, list[float]]
OnEpoch = Callable[[int], None]


@dataclass(frozen=True)
class Fitted:
    """A trained model. Use it before fitting again: the next fit may train the same Keras layers."""

    preprocessing: Preprocessing
    network: Any
    curves: Curves

    def predict(self, values: Floats) -> Floats:
        inputs = encode(values, self.preprocessing)
        return self.network(inputs if len(inputs) > 1 else inputs[0]).numpy()[:, 0]


class Trainer:
    """Trains a model whose outputs are log-odds. Compiling it is slow, so the folds share one trainer."""

    def __init__(self, model: Any, optimizer: Any, steps_per_epoch: int) -> None:
        keras = import_keras()

        def loss(outcomes: Any, log_odds: Any) -> Any:
            return keras.ops.softplus(log_odds) - outcomes * log_odds

        model.compile(optimizer, loss, steps_per_execution=steps_per_epoch, jit_compile=False)
        optimizer.build(model.trainable_variables)
        self.model, self._steps = model, steps_per_epoch
        self._fresh_state = [variable.numpy() for variable in optimizer.variables]

    def reset(self, seed: int) -> None:
        """Forget the last fit, and draw new initial weights."""
        self.model.optimizer.set_weights(self._fresh_state)
        for index, layer in enumerate(self.model.layers, 100 * seed):
            if hasattr(layer, "kernel"):
                layer.kernel.assign(type(layer.kernel_initializer)(seed=index)(layer.kernel.shape))
                layer.bias.assign(np.zeros(layer.bias.shape))
            elif hasattr(layer, "seed_generator"):
                layer.seed_generator.state.assign([index, 0])

    def fit(
        self,
        inputs: Sequence[Floats],
        outcomes: Mask,
        trains: Mask,
        validates: Mask,
        *,
        batch_size: int,
        steps: int,
        callbacks: Sequence[Any],
        seed: int,
        on_epoch: OnEpoch,
    ) -> Curves:
        """Train, and return the losses. Each mask has a column for each output, and marks that output's rows."""
        keras = import_keras()
        import tensorflow as tf

        rows, watched = np.flatnonzero(trains.any(1)), validates.any(1)
        arrays = (tuple(inputs), outcomes[:, None], trains / trains[rows].mean())
        tensors = tf.nest.map_structure(
            lambda array: tf.constant(array.astype(np.float32, order="C")), arrays
        )
        watched_inputs = tuple(tf.constant(array[watched], tf.float32) for array in inputs)
        # An epoch's last batch is filled up from its first.
        places, epochs = (
            np.resize(np.arange(len(rows)), (self._steps, batch_size)),
            math.ceil(steps / self._steps),
        )
        shuffle, unconverted = (
            tf.random.experimental.stateless_shuffle,
            tf.autograph.experimental.do_not_convert,
        )
        batches = (
            tf.data.Dataset.range(epochs)
            .map(unconverted(lambda epoch: tf.gather(shuffle(rows, (seed, epoch)), places)))
            .unbatch()
            .take(steps)
            .map(
                unconverted(lambda batch: tf.nest.map_structure(lambda each: tf.gather(each, batch), tensors))
            )
        )

        # On a small table, `validation_data` takes five times as long as the training itself.
        def validate(epoch: int, logs: dict[str, float]) -> None:
            if watched.any():
                log_odds = self.model.predict_on_batch(watched_inputs)
                losses = np.logaddexp(0, log_odds) - outcomes[watched, None] * log_odds
                logs["val_loss"] = float(losses[validates[watched]].mean())
            on_epoch(epoch + 1)

        averaging = (
            [keras.callbacks.SwapEMAWeights(swap_on_epoch=True)] if self.model.optimizer.use_ema else []
        )
        history = self.model.fit(
            batches,
            epochs=epochs,
            steps_per_epoch=self._steps,
            shuffle=False,
            verbose=0,
            callbacks=[*averaging, keras.callbacks.LambdaCallback(on_epoch_end=validate), *callbacks],
        ).history
        return {"training": history["loss"], "validation": history.get("val_loss", [])}
