"""The contract and encodings that feed a user's network as its owner does."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import joblib
import numpy as np
import pandas as pd
from msgspec.structs import replace

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Encoding, Input, Lookup, Preprocessing, Scaled, WasMissing
from riskqueue_scoring.categories import WORDED_TRUTHS, loose_form
from riskqueue_scoring.encode import encode
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_scoring.rows import Floats
from riskqueue_training.column_stats import category_counts, plausible_range
from riskqueue_training.keras_import import networks
from riskqueue_training.keras_import.transformers import Frozen, dense, freeze
from riskqueue_training.table import Table

# A smaller sample says too little about what an ordinary patient may have.
MIN_ROWS_FOR_BOUNDS = 50


@dataclass(frozen=True)
class Adapter:
    preprocessing: Preprocessing
    # Checked values to the network's inputs the owner's way, with none of the frozen encodings.
    own_inputs: Callable[[Floats], list[Any]]


def load_preprocessor(path: Path) -> Any:
    try:
        return joblib.load(path)
    except Exception as error:
        raise ModelError(
            f"{path} cannot be loaded ({type(error).__name__}). Save a fitted preprocessor with joblib.dump, "
            "from this version of scikit-learn and with no classes or functions of your own."
        ) from None


def recorded_columns(network: Any, preprocessor: Any) -> list[str] | None:
    names = networks.input_names(network)
    if preprocessor is None:
        return names
    if len(network.inputs) > 1:
        raise ModelError("--preprocessor goes with a model that has one input. This one has one per column.")
    recorded = getattr(preprocessor, "feature_names_in_", None)
    return None if recorded is None else list(recorded)


def adapt(network: Any, preprocessor: Any, sample: Table, spare: Sequence[str]) -> Adapter:
    """Work out the contract and encodings. `spare` has the features in order, if nothing else names them."""
    recorded = recorded_columns(network, preprocessor)
    names = recorded or list(spare)
    whole_row = preprocessor is not None or recorded is None
    width = math.prod(size or 0 for size in network.inputs[0].shape[1:])
    if not recorded and len(names) != (expected := getattr(preprocessor, "n_features_in_", width)):
        raise ModelError(
            f"The model takes {expected} columns, and the sample has {len(names)}: {', '.join(names)}. "
            "Name the others with --id, --target or --drop, or give the fitted --preprocessor."
        )
    try:
        frozen = freeze(preprocessor, names)
    except AttributeError:
        raise ModelError(
            "The preprocessor is not fitted, or is from another version of scikit-learn."
        ) from None
    if whole_row and len(frozen.columns) != width:
        raise ModelError(
            f"The preprocessor makes {len(frozen.columns)} columns, and the model takes {width}."
        )
    used = [name for name in names if any(column.feature == name for column in frozen.columns)]
    sample.require(used)
    tensors = dict(zip(used, network.inputs * len(used) if whole_row else network.inputs, strict=False))
    for name, tensor in tensors.items() if not whole_row else ():
        known = networks.vocabulary(network, tensor)
        if known or tensor.dtype == "string":
            frozen.categories[name] = known or list(category_counts(sample.rows.columns[name]))
    for name in used:
        if name not in frozen.categories and _is_boolean(sample.rows.columns[name]):
            frozen.categories[name] = [False, True]
    whole = {name for name in used if preprocessor is None and "float" not in tensors[name].dtype}
    fills = {name: fill for name in used if (fill := _fill(name, frozen)) is not None}
    features = tuple(replace(_feature(n, frozen, sample, n in whole), required=n not in fills) for n in used)
    encodings = [_encoding(column, frozen) for column in frozen.columns]
    parts = [encodings] if whole_row else [[encoding] for encoding in encodings]
    inputs = (Input(encodings=tuple(p), dtype=t.dtype) for p, t in zip(parts, network.inputs, strict=True))

    def own_inputs(values: Floats) -> list[Any]:
        cells = {name: _own_values(name, row, frozen) for name, row in zip(used, values, strict=True)}
        frame = pd.DataFrame({name: cells.get(name, 0) for name in names})
        if preprocessor is not None:
            return [dense(preprocessor.transform(frame if recorded else frame.to_numpy()))]
        return [frame.to_numpy()] if whole_row else [frame[name].to_numpy() for name in names]

    return Adapter(Preprocessing(features=features, fills=fills, inputs=tuple(inputs)), own_inputs)


def _is_boolean(cells: Any) -> bool:
    forms = set(map(loose_form, category_counts(cells)))
    return bool(forms) and all(form.isalpha() and form in WORDED_TRUTHS for form in forms)


def _feature(name: str, frozen: Frozen, sample: Table, whole: bool) -> Feature:
    code = frozen.missing_values.get(name, np.nan)
    codes = () if pd.isna(code) else (code if isinstance(code, str) else float(code),)
    if name in frozen.categories:
        values = tuple(map(_label, frozen.categories[name]))
        if len(set(values)) < len(values):
            raise ModelError(
                f"The model has categories of {name} that differ only in surrounding spaces, which workers "
                "ignore. Strip them, and fit it again."
            )
        return Feature(name=name, kind="category", values=values, missing_codes=codes)
    numbers, unreadable, _ = parse_numbers(sample.rows.columns[name], sample.rows.decimal)
    if unreadable.mean() > 0.5:
        raise ModelError(
            f"{name} holds text, and the model takes a number. Give a fitted --preprocessor that encodes it."
        )
    numbers = numbers[np.isfinite(numbers) & (numbers != code)]
    low, high = plausible_range(numbers) if len(numbers) >= MIN_ROWS_FOR_BOUNDS else (None, None)
    if low is not None and set(numbers) == {0, 1} and min(numbers.mean(), 1 - numbers.mean()) >= 0.05:
        low, high, whole = 0, 1, True
    return Feature(name=name, kind="number", minimum=low, maximum=high, whole=whole, missing_codes=codes)


def _label(value: Any) -> str:
    if pd.isna(value):
        return "(missing)"
    return value.strip() if isinstance(value, str) else loose_form(str(value))


def _fill(name: str, frozen: Frozen) -> float | None:
    """The checked value for a gap, if the preprocessor has an answer to one."""
    fill = frozen.fills.get(name)
    if name not in frozen.categories:
        return None if fill is None else float(fill)
    known = frozen.categories[name]
    matches = (
        index for index, value in enumerate(known) if (pd.isna(value) if fill is None else value == fill)
    )
    return next(map(float, matches), None)


def _encoding(column: Encoding, frozen: Frozen) -> Encoding:
    """Turn arithmetic on a category's value into a table, since its checked value is a position."""
    known = frozen.categories.get(column.feature)
    if known is None or isinstance(column, Lookup | WasMissing):
        return column
    if column == Scaled(column.feature):
        return Lookup(column.feature, tuple(v if isinstance(v, str) else float(v) for v in known))
    number = Feature(name=column.feature, kind="number")
    alone = Preprocessing(features=(number,), fills={}, inputs=(Input(encodings=(column,), dtype="float64"),))
    return Lookup(column.feature, tuple(encode(np.array([known], float), alone)[0].ravel().tolist()))


def _own_values(name: str, checked: Floats, frozen: Frozen) -> list[Any]:
    known, gap = frozen.categories.get(name), frozen.missing_values.get(name, np.nan)
    if known and name not in frozen.missing_values:
        gap = next((value for value in known if pd.isna(value)), gap)
    return [gap if math.isnan(value) else known[int(value)] if known else value for value in checked.tolist()]
