"""The result of one fit."""

from dataclasses import dataclass
from typing import Any

from riskqueue_schemas.manifest import Preprocessing
from riskqueue_worker.reading.rows import Floats
from riskqueue_worker.scoring.encoder import encode


@dataclass(frozen=True)
class Fitted:
    """Use it before fitting again: the next fit may train the same Keras layers."""

    preprocessing: Preprocessing
    network: Any
    curves: dict[str, list[float]]

    def predict(self, values: Floats) -> Floats:
        inputs = encode(values, self.preprocessing)
        return self.network(inputs if len(inputs) > 1 else inputs[0]).numpy()[:, 0]
