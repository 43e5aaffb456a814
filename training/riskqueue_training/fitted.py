"""The result of one fit."""

from dataclasses import dataclass
from typing import Any

from riskqueue_schemas.manifest import Preprocessing
from riskqueue_scoring.encode import encode
from riskqueue_scoring.rows import Floats


@dataclass(frozen=True)
class Fitted:
    """Use it before fitting again: the next fit may train the same Keras layers."""

    preprocessing: Preprocessing
    network: Any
    curves: dict[str, list[float]]

    def predict(self, values: Floats) -> Floats:
        inputs = encode(values, self.preprocessing)
        return self.network(inputs if len(inputs) > 1 else inputs[0]).numpy()[:, 0]
