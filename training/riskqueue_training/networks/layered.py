"""The network that a recipe spells out layer by layer."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from riskqueue_scoring.encode import encode
from riskqueue_scoring.model import import_keras
from riskqueue_scoring.rows import Mask
from riskqueue_training.dataset import Cohort
from riskqueue_training.networks.trainer import Fitted, OnEpoch, Trainer
from riskqueue_training.preprocess import fit_preprocessing
from riskqueue_training.recipes.recipe import Network, RecipeFeature


def fit_layered(
    network: Network,
    features: Sequence[RecipeFeature],
    cohort: Cohort,
    held_out: Mask,
    seed: int,
    on_epoch: OnEpoch,
) -> Fitted:
    """Train the recipe's network on the rows that are not held out."""
    trains, validates, callbacks = ~held_out, held_out, []
    if network.patience:
        # Rows that choose when to stop cannot also judge the result.
        validates = np.zeros_like(held_out)
        validates[trains] = cohort[trains].sample(0.2, seed)
        trains = trains & ~validates
        callbacks = [
            import_keras().callbacks.EarlyStopping(
                patience=network.patience, mode="min", restore_best_weights=True
            )
        ]
    preprocessing = fit_preprocessing(features, cohort.values[:, trains])
    inputs = encode(cohort.values, preprocessing)
    steps_per_epoch = math.ceil(trains.sum() / network.batch_size)
    trainer, scorer = _build(network, inputs[0].shape[1], steps_per_epoch)
    trainer.reset(seed)
    curves = trainer.fit(
        inputs,
        cohort.outcomes,
        trains[:, None],
        validates[:, None],
        batch_size=network.batch_size,
        steps=network.steps or network.epochs * steps_per_epoch,
        callbacks=callbacks,
        seed=seed,
        on_epoch=on_epoch,
    )
    return Fitted(preprocessing, scorer, curves)


@lru_cache(maxsize=4)
def _build(network: Network, width: int, steps_per_epoch: int) -> tuple[Trainer, Any]:
    """A trainer, and the model that turns its log-odds into a probability."""
    keras = import_keras()

    def dense(units: int, initializer: str, **options: Any) -> Any:
        penalty = keras.regularizers.L2(network.l2) if network.l2 else None
        return keras.layers.Dense(
            units, kernel_initializer=initializer, kernel_regularizer=penalty, **options
        )

    hidden = features = keras.Input((width,), name="features")
    for number, layer in enumerate(network.layers, 1):
        hidden = dense(layer.units, network.initializer, activation="relu", name=f"dense_{number}")(hidden)
        if layer.dropout:
            hidden = keras.layers.Dropout(layer.dropout, name=f"dropout_{number}")(hidden)
    log_odds = dense(1, network.output_initializer, name="log_odds")(hidden)
    probability = keras.layers.Activation("sigmoid", name="probability")(log_odds)
    optimizer = {"adam": keras.optimizers.Adam, "sgd": keras.optimizers.SGD}[network.optimizer]
    trainer = Trainer(keras.Model((features,), log_odds), optimizer(network.learning_rate), steps_per_epoch)
    return trainer, keras.Model(features, probability)
