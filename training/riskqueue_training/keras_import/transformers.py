"""A fitted scikit-learn preprocessor as plain encodings, so that no worker has to unpickle it.

Each column starts as its feature unchanged, and each step rewrites the columns as it would their values.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from msgspec.structs import replace

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.manifest import Lookup, Scaled, Stepped, WasMissing

Column = Scaled | Lookup | Stepped | WasMissing


@dataclass
class Frozen:
    """What a preprocessor makes, and what it knows of each feature."""

    columns: list[Column] = field(default_factory=list)
    # By feature, as the Python values that the preprocessor was fitted on.
    categories: dict[str, list[Any]] = field(default_factory=dict)
    fills: dict[str, Any] = field(default_factory=dict)
    missing_values: dict[str, Any] = field(default_factory=dict)


def freeze(preprocessor: Any, names: list[str]) -> Frozen:
    frozen = Frozen()
    frozen.columns = _apply(preprocessor, [Scaled(name) for name in names], frozen)
    return frozen


def _apply(step: Any, columns: list[Column], frozen: Frozen) -> list[Column]:
    if step is None or isinstance(step, str):
        return [] if step == "drop" else columns
    kind = type(step)
    if kind.__name__ not in _STEPS or not kind.__module__.startswith("sklearn."):
        raise _refusal(step, f"The steps that can be are {', '.join(_STEPS)}.")
    return _STEPS[kind.__name__](step, columns, frozen) if columns else []


def _refusal(step: Any, advice: str) -> ModelError:
    return ModelError(f"The preprocessor's {type(step).__name__} cannot be reproduced. {advice}")


def _pipeline(step: Any, columns: list[Column], frozen: Frozen) -> list[Column]:
    for _, inner in step.steps:
        columns = _apply(inner, columns, frozen)
    return columns


def _column_transformer(step: Any, columns: list[Column], frozen: Frozen) -> list[Column]:
    positions = pd.Series(range(len(columns)), getattr(step, "feature_names_in_", None))
    outputs = []
    for name, inner, chosen in step.transformers_:
        ends = [chosen.start, chosen.stop] if isinstance(chosen, slice) else np.atleast_1d(chosen)
        by_name = any(isinstance(end, str) for end in ends)
        picked = np.atleast_1d(positions.loc[chosen] if by_name else positions.iloc[chosen])
        weight = (step.transformer_weights or {}).get(name, 1)
        made = _apply(inner, [columns[index] for index in picked], frozen)
        outputs += [_scaled(column, 0, 1 / weight) for column in made]
    return outputs


def _function(step: Any, columns: list[Column], frozen: Frozen) -> list[Column]:
    if step.func is not None:
        raise _refusal(step, "Move its function into the model, or into the query that makes the table.")
    return columns


def _imputer(step: Any, columns: list[Column], frozen: Frozen) -> list[Column]:
    kept = []
    for column, fill in zip(columns, step.statistics_, strict=True):
        if not isinstance(column, Scaled) or (
            column != Scaled(column.feature) and pd.notna(step.missing_values)
        ):
            raise _refusal(step, "Put it before the other steps.")
        if pd.notna(fill):
            unscaled = fill if isinstance(fill, str) else float(fill) * column.scale + column.center
            frozen.fills.setdefault(column.feature, unscaled)
            kept.append(column)
        frozen.missing_values.setdefault(column.feature, step.missing_values)
    flagged = step.indicator_.features_ if step.add_indicator else []
    return [*kept, *(WasMissing(columns[index].feature) for index in flagged)]


def _scaler(step: Any, columns: list[Column], frozen: Frozen) -> list[Column]:
    # Every scaler is a straight line, so two points give it.
    zeros, ones = step.inverse_transform(np.repeat([[0.0], [1.0]], len(columns), axis=1)).tolist()
    clip = getattr(step, "feature_range", (-1, 1)) if getattr(step, "clip", False) else None
    return [_scaled(c, zero, one - zero, clip) for c, zero, one in zip(columns, zeros, ones, strict=True)]


def _scaled(column: Column, center: float, scale: float, clip: tuple[float, float] | None = None) -> Column:
    def moved(values: Any) -> Any:
        return tuple(((np.array(values, float) - center) / scale).clip(*clip or (None, np.inf)).tolist())

    if not isinstance(column, Scaled):
        return replace(column, table=moved(column.table))
    bounds = moved(column.clip) if column.clip else clip and (float(clip[0]), float(clip[1]))
    return Scaled(column.feature, column.center + center * column.scale, column.scale * scale, bounds)


def _categorical(step: Any, columns: list[Column], frozen: Frozen) -> list[Column]:
    tables: list[Column] = []
    for column, known in zip(columns, step.categories_, strict=True):
        if column == Scaled(column.feature):
            column = Lookup(
                column.feature, tuple(frozen.categories.setdefault(column.feature, known.tolist()))
            )
        elif not isinstance(column, Stepped):
            raise _refusal(step, "Give it columns that are unchanged, imputed or binned.")
        tables.append(column)
    return list(_tabulated(step, tables))


def _binner(step: Any, columns: list[Column], frozen: Frozen) -> list[Column]:
    tables: list[Column] = []
    for column, edges in zip(columns, step.bin_edges_, strict=True):
        if not isinstance(column, Scaled) or column.clip:
            raise _refusal(step, "Give it columns that are unchanged, imputed or scaled.")
        inner = edges[1:-1] * column.scale + column.center
        if column != Scaled(column.feature):
            # A value on an edge must stay in the upper bin, whichever way undoing the scaling rounds.
            inner -= 1e-12 * (np.abs(inner) + abs(column.center))
        middles = np.nan_to_num(edges[:-1], neginf=0) + np.nan_to_num(np.diff(edges), posinf=0) / 2
        tables.append(Stepped(column.feature, tuple(inner.tolist()), tuple(middles.tolist())))
    return list(_tabulated(step, tables))


def _tabulated(step: Any, tables: list[Any]) -> Iterator[Column]:
    """Run the step on each entry of each column's table. An output belongs to the column that moves it."""
    outputs = []
    for varied in tables:
        cells = [each.table if each is varied else each.table[:1] * len(varied.table) for each in tables]
        names = getattr(step, "feature_names_in_", range(len(tables)))
        outputs.append(dense(step.transform(pd.DataFrame(dict(zip(names, cells, strict=True))))))
    for index in range(outputs[0].shape[1]):
        owner = int(np.argmax([len(np.unique(output[:, index])) for output in outputs]))
        yield replace(tables[owner], table=tuple(outputs[owner][:, index].tolist()))


def dense(table: Any) -> Any:
    return np.asarray(table.toarray() if hasattr(table, "toarray") else table, float)


_STEPS: dict[str, Callable[[Any, list[Column], Frozen], list[Column]]] = {
    "Pipeline": _pipeline,
    "ColumnTransformer": _column_transformer,
    "SimpleImputer": _imputer,
    **dict.fromkeys(("StandardScaler", "MinMaxScaler", "RobustScaler", "MaxAbsScaler"), _scaler),
    **dict.fromkeys(("OneHotEncoder", "OrdinalEncoder"), _categorical),
    "KBinsDiscretizer": _binner,
    "FunctionTransformer": _function,
}
