"""The contract and encodings that feed a user's network as its owner does."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from msgspec.structs import replace

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Encoding, Input, Lookup, Preprocessing, Scaled, WasMissing
from riskqueue_scoring.categories import loose_form
from riskqueue_scoring.encode import encode
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_scoring.rows import Floats
from riskqueue_training.column_stats import plausible_range
from riskqueue_training.keras_import.assembly import assemble
from riskqueue_training.keras_import.chain import Chain
from riskqueue_training.keras_import.networks import NetworkInput
from riskqueue_training.keras_import.pickles import Pickled, blaming
from riskqueue_training.keras_import.sample import PANDAS_GAPS, Sample
from riskqueue_training.keras_import.transformers import Fitted

# A smaller sample says too little about what an ordinary patient may have.
MIN_ROWS_FOR_BOUNDS = 50


@dataclass(frozen=True)
class Adapter:
    preprocessing: Preprocessing
    chain: Chain
    # What the owner's table holds for a gap in each feature, when the first step sees it.
    gaps: dict[str, Any]

    def own_inputs(self, values: Floats) -> list[Any]:
        """Turn checked values into the network's inputs the owner's way, with none of the frozen encodings."""
        cells = {}
        for (name, gap), checked in zip(self.gaps.items(), values.tolist(), strict=True):
            known = self.chain.fitted.categories.get(name)
            cells[name] = [gap if math.isnan(v) else known[int(v)] if known else v for v in checked]
        frame = self.chain.transform(cells)
        if len(self.preprocessing.inputs) == 1:
            return [frame.to_numpy()]
        return [frame[name].to_numpy() for name in frame]


def adapt(inputs: Sequence[NetworkInput], pickles: Sequence[Pickled], sample: Sample) -> Adapter:
    """Work out the contract and the encodings."""
    if pickles and len(inputs) > 1:
        raise ModelError("--preprocessor goes with a model that has one input. This one has one per column.")
    with blaming(*pickles):
        return _adapted(inputs, pickles, sample)


def _adapted(inputs: Sequence[NetworkInput], pickles: Sequence[Pickled], sample: Sample) -> Adapter:
    by_name = {} if pickles else {each.column: each for each in inputs if each.column}
    chain = Chain(list(by_name)) if by_name else assemble(pickles, sample, inputs[0].width)
    fitted, features_used = chain.fitted, {column.feature for column in chain.columns.values()}
    used = [name for name in chain.sources if name in features_used]
    sample.table.require(used)
    for name, each in by_name.items():
        if each.vocabulary or each.dtype == "string":
            fitted.categories[name] = each.vocabulary or list(sample.counts(name))
    for name in used:
        if name not in fitted.categories and sample.is_boolean(name):
            fitted.categories[name] = [False, True]
    given = {name: _given_fill(name, text, used, fitted) for name, text in sample.fills.items()}
    gaps = {name: given.get(name, _gap(name, fitted)) for name in used}
    fitted.fills |= given
    fills = {name: fill for name in used if (fill := _checked_fill(name, fitted)) is not None}
    whole = {name for name in used if not pickles and "float" not in by_name.get(name, inputs[0]).dtype}
    features = tuple(_feature(name, fitted, sample, name in whole, name not in fills) for name in used)
    encodings = [_encoding(column, fitted) for column in chain.columns.values()]
    parts = [[encoding] for encoding in encodings] if by_name else [encodings]
    encoded = tuple(
        Input(encodings=tuple(part), dtype=i.dtype) for part, i in zip(parts, inputs, strict=True)
    )
    return Adapter(Preprocessing(features=features, fills=fills, inputs=encoded), chain, gaps)


def _feature(name: str, fitted: Fitted, sample: Sample, whole: bool, required: bool) -> Feature:
    values = tuple(map(_label, fitted.categories.get(name, ())))
    code = fitted.missing_values.get(name, np.nan)
    codes: tuple[float | str, ...]
    if pd.notna(code):
        codes = (code if isinstance(code, str) else float(code),)
    else:
        seen = (
            word for word in PANDAS_GAPS if word in sample.counts(name) or (word == "None" and not required)
        )
        codes = tuple(word for word in seen if loose_form(word) not in map(loose_form, values))
    feature = Feature(name=name, kind="category", values=values, missing_codes=codes, required=required)
    if len(set(values)) < len(values):
        raise ModelError(
            f"The model has categories of {name} that differ only in surrounding spaces, which workers "
            "ignore. Strip them, and fit it again."
        )
    if values:
        return feature
    if sample.is_text(name):
        raise ModelError(
            f"{name} holds text, and the model takes a number. Give the fitted encoder as another --preprocessor. "
            "If you mapped its values by hand, list them in the order of their codes, from 0:\n"
            f'  encoder = OrdinalEncoder(categories=[["first", "second"]]).fit(table[[{name!r}]])\n'
            '  joblib.dump(encoder, "encoder.joblib")'
        )
    numbers = parse_numbers(sample.table.rows.columns[name], sample.table.rows.decimal).values
    numbers = numbers[np.isfinite(numbers) & (numbers != code)]
    low, high = plausible_range(numbers, name) if len(numbers) >= MIN_ROWS_FOR_BOUNDS else (None, None)
    if low is not None and set(numbers) == {0, 1} and min(numbers.mean(), 1 - numbers.mean()) >= 0.05:
        low, high, whole = 0, 1, True
    return replace(feature, kind="number", minimum=low, maximum=high, whole=whole)


def _label(value: Any) -> str:
    if pd.isna(value):
        return "(missing)"
    return value.strip() if isinstance(value, str) else loose_form(str(value))


def _given_fill(name: str, text: str, features: list[str], fitted: Fitted) -> Any:
    """The value of a --fill, as the owner's table holds it."""
    if name not in features:
        raise ModelError(f"--fill names {name}, and the model's features are {', '.join(features)}.")
    if pd.notna(fitted.missing_values.get(name, np.nan)):
        raise ModelError(f"The preprocessor has its own code for a gap in {name}. Leave out that --fill.")
    if known := fitted.categories.get(name):
        spelled = {loose_form(str(value)): value for value in known} | {str(value): value for value in known}
        if text not in spelled and loose_form(text) not in spelled:
            raise ModelError(f"--fill {name} takes one of {', '.join(map(str, known))}.")
        return spelled[text if text in spelled else loose_form(text)]
    if not np.isfinite(number := pd.to_numeric(text, errors="coerce")):
        raise ModelError(f"--fill {name} takes the number that you filled its gaps with in training.")
    return float(number)


def _gap(name: str, fitted: Fitted) -> Any:
    """How the preprocessor expects a gap to be written: NaN, None or a code."""
    blank = next((value for value in fitted.categories.get(name, ()) if pd.isna(value)), np.nan)
    return fitted.missing_values.get(name, blank)


def _checked_fill(name: str, fitted: Fitted) -> float | None:
    """The checked value for a gap, if the preprocessing has an answer to one."""
    fill = fitted.fills.get(name)
    if name not in fitted.categories:
        return None if fill is None else float(fill)
    matches = [pd.isna(value) if pd.isna(fill) else value == fill for value in fitted.categories[name]]
    return float(matches.index(True)) if any(matches) else None


def _encoding(column: Encoding, fitted: Fitted) -> Encoding:
    """Turn arithmetic on a category's value into a table, since its checked value is a position."""
    known = fitted.categories.get(column.feature)
    if known is None or isinstance(column, Lookup | WasMissing):
        return column
    if column == Scaled(column.feature):
        return Lookup(column.feature, tuple(v if isinstance(v, str) else float(v) for v in known))
    number = Feature(name=column.feature, kind="number")
    alone = Preprocessing(features=(number,), fills={}, inputs=(Input(encodings=(column,), dtype="float64"),))
    return Lookup(column.feature, tuple(encode(np.array([known], float), alone)[0].ravel().tolist()))
