"""The owner's preprocessing as a chain of steps, from the raw table's columns to the network's.

A step replaces the columns that it takes. Outputs with new names go to the end, as with `pd.concat`.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import pandas as pd

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.manifest import Scaled
from riskqueue_training.keras_import.transformers import Column, Fitted, freeze, transform


class Chain:
    def __init__(self, names: Sequence[str]) -> None:
        # The raw columns that the steps may read.
        self.sources = list(names)
        # The columns as they stand after the steps so far.
        self.columns: dict[str, Column] = {name: Scaled(name) for name in names}
        self.fitted = Fitted()
        # What had to be guessed. Only the owner's own predictions can prove it.
        self.guesses: list[str] = []
        self.notes: list[str] = []
        self._steps: list[tuple[Any, Sequence[str], list[str]]] = []
        self._given = set(names)

    def raw(self) -> list[str]:
        """The columns that the chain began with, and that no step has encoded or scaled."""
        return [
            name for name, column in self.columns.items() if name in self._given and column == Scaled(name)
        ]

    def add(self, step: Any, inputs: Sequence[str]) -> list[str]:
        """Apply a step to some columns, and return the names of its outputs."""
        made = freeze(step, self._columns_named(inputs), self.fitted)
        outputs = self._output_names(step, inputs, len(made))
        for name in set(inputs) - set(outputs):
            del self.columns[name]
        self.columns.update(zip(outputs, made, strict=True))
        self._steps.append((step, inputs, outputs))
        return outputs

    def select(self, names: Sequence[str]) -> None:
        self.columns = dict(zip(names, self._columns_named(names), strict=True))

    def transform(self, cells: dict[str, Any]) -> pd.DataFrame:
        """Run the steps themselves on raw columns, as the owner does."""
        # A column that reaches no output may hold anything that its step accepts.
        unused = {name: self.fitted.categories.get(name, [0])[0] for name in self.sources}
        frame = pd.DataFrame(unused | cells)
        for step, inputs, outputs in self._steps:
            made = pd.DataFrame(transform(step, frame[list(inputs)]), columns=outputs).infer_objects()
            frame = pd.concat([frame.drop(columns=[*inputs, *outputs], errors="ignore"), made], axis=1)
        return frame[list(self.columns)]

    def _columns_named(self, names: Sequence[str]) -> list[Column]:
        for name in names:
            if name not in self.columns:
                if name in self.sources:
                    raise ModelError(
                        f"Two steps take {name}. Give each --preprocessor once, in the order of use."
                    )
                self.sources.append(name)
                self.columns[name] = Scaled(name)
        return [self.columns[name] for name in names]

    def _output_names(self, step: Any, inputs: Sequence[str], count: int) -> list[str]:
        if hasattr(step, "classes_"):
            return list(inputs)
        # A pipeline cannot name its outputs unless each of its steps can.
        with suppress(AttributeError, TypeError, ValueError):
            if len(set(names := list(step.get_feature_names_out(list(inputs))))) == count:
                return names
        return [f"output {index + 1} of step {len(self._steps) + 1}" for index in range(count)]
