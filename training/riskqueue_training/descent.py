"""Gradient descent on a Keras model.

`model.fit` spends seconds on tracing for each fit, and a millisecond on each step. Here an epoch is one
graph, traced once for all the folds of a table.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from riskqueue_scoring.model import import_keras
from riskqueue_scoring.rows import Floats, Mask


@dataclass(frozen=True)
class Examples:
    """Encoded rows. The masks have a column for each output: which rows train it, and which check it."""

    inputs: Sequence[Floats]
    outcomes: Mask
    trains: Mask
    validates: Mask


class Descent:
    """Trains `model`, whose outputs are log-odds, any number of times."""

    def __init__(self, model: Any, optimizer: Any, penalty: Callable[[], Any] = float) -> None:
        import_keras()
        import tensorflow as tf

        self.model = model
        self._optimizer = optimizer
        optimizer.build(model.trainable_variables)
        self._unused_state = [variable.numpy() for variable in optimizer.variables]
        variables = [variable.value for variable in model.trainable_variables]

        def losses(inputs: Any, outcomes: Any, *, training: bool) -> Any:
            logits = model(inputs if len(inputs) > 1 else inputs[0], training=training)
            return tf.math.softplus(logits) - outcomes * logits

        def epoch(inputs: Any, outcomes: Any, trains: Any, batches: Any) -> Any:
            def step(at: Any, total: Any) -> Any:
                batch = tf.nest.map_structure(lambda part: tf.gather(part, batches[at]), (inputs, outcomes))
                with tf.GradientTape() as tape:
                    loss = tf.reduce_mean(losses(*batch, training=True) * tf.gather(trains, batches[at]))
                    penalized = loss + sum(model.losses) + penalty()
                optimizer.apply(tape.gradient(penalized, variables), model.trainable_variables)
                return at + 1, total + loss

            count = tf.shape(batches)[0]
            _, total = tf.while_loop(lambda at, _: at < count, step, (0, 0.0), parallel_iterations=1)
            return total / tf.cast(count, tf.float32)

        table = tf.TensorSpec([None, None])
        inputs = [tf.TensorSpec(tensor.shape) for tensor in model.inputs]
        self._epoch = tf.function(epoch, [inputs, table, table, tf.TensorSpec([None, None], tf.int32)], False)
        self._losses = tf.function(lambda *rows: losses(*rows, training=False), [inputs, table], False)
        self._tensor = lambda array: tf.constant(np.ascontiguousarray(array, np.float32))

    def restart(self, seed: int) -> None:
        """Forget the last fit."""
        keras = import_keras()
        self._optimizer.set_weights(self._unused_state)
        for at, layer in enumerate(self.model.layers):
            if hasattr(layer, "kernel"):
                fresh = type(layer.kernel_initializer)(seed=seed * 100 + at)
                layer.kernel.assign(fresh(layer.kernel.shape))
                layer.bias.assign(np.zeros(layer.bias.shape))
            elif isinstance(layer, keras.layers.Dropout):
                layer.seed_generator.state.assign([seed * 100 + at, 0])

    def run(
        self,
        examples: Examples,
        *,
        batch_size: int,
        epochs: int,
        steps: int | None = None,
        patience: int | None,
        least_fall: float = 0.0,
        seed: int,
        on_epoch: Callable[[int], None],
    ) -> dict[str, list[float]]:
        """The losses after each epoch. With `patience`, the weights end as they were at the best one.

        Patience is renewed when the validation loss falls by more than the share `least_fall`.
        """
        rng = np.random.default_rng(seed)
        inputs = [self._tensor(array) for array in examples.inputs]
        outcomes = self._tensor(examples.outcomes[:, None])
        rows = np.flatnonzero(examples.trains.any(axis=1))
        weights = self._tensor(examples.trains / examples.trains[rows].mean())
        watched = examples.validates.any(axis=1)
        watched_inputs = [self._tensor(array[watched]) for array in examples.inputs]
        watched_outcomes = self._tensor(examples.outcomes[watched, None])

        def validation_loss() -> float:
            losses = self._losses(watched_inputs, watched_outcomes).numpy()
            return float(losses[examples.validates[watched]].mean())

        per_epoch = -(-len(rows) // batch_size)
        steps = steps or epochs * per_epoch
        curves: dict[str, list[float]] = {"training": [], "validation": []}
        best, best_epoch, best_weights = validation_loss() if patience else 0, 0, self.model.get_weights()
        for epoch, done in enumerate(range(0, steps, per_epoch), 1):
            # The last batch is filled up from the first.
            batches = np.resize(rng.permutation(rows), (min(per_epoch, steps - done), batch_size))
            curves["training"].append(float(self._epoch(inputs, outcomes, weights, batches.astype(np.int32))))
            moving = self.model.get_weights() if self._optimizer.use_ema else None
            # An optimizer that keeps a running mean of the weights now puts that in their place.
            self._optimizer.finalize_variable_values(self.model.trainable_variables)
            if watched.any():
                curves["validation"].append(validation_loss())
            on_epoch(epoch)
            if patience and (loss := curves["validation"][-1]) < best:
                if loss < best * (1 - least_fall):
                    best_epoch = epoch
                best, best_weights = loss, self.model.get_weights()
            if patience and epoch - best_epoch >= patience:
                break
            if moving:
                self.model.set_weights(moving)
        if patience:
            self.model.set_weights(best_weights)
        return curves
