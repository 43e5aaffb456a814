"""A fitted scikit-learn preprocessor as plain encodings, so that no worker has to unpickle it.

Each column starts as its feature unchanged, and each step rewrites the columns as it would their values.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from msgspec.structs import replace

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.manifest import Lookup, Scaled, Stepped, WasMissing

Column = Scaled | Lookup | Stepped | WasMissing


SCALERS = ("StandardScaler", "MinMaxScaler", "RobustScaler", "MaxAbsScaler")


@dataclass
class Fitted:
    """What the steps know of each feature, as the Python values that they were fitted on."""

    categories: dict[str, list[Any]] = field(default_factory=dict)
    fills: dict[str, Any] = field(default_factory=dict)
    missing_values: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Dummies:
    """What `pd.get_dummies` does to one column, with the attributes of a fitted encoder."""

    # The values that have a column. With `dummy_na`, one is NaN.
    kept: list[Any]
    # The values that are 0 in every column.
    dropped: list[Any]

    @property
    def categories_(self) -> list[Any]:
        return [np.array([*self.dropped, *self.kept], object)]

    def transform(self, cells: Any) -> pd.DataFrame:
        dummies = pd.get_dummies(pd.Series(cells[:, 0], dtype=object), dummy_na=True)
        return dummies.reindex(columns=self.kept, fill_value=False).astype(float)

    def get_feature_names_out(self, names: Sequence[str]) -> list[str]:
        return [f"{names[0]}_{value}" for value in self.kept]


def freeze(step: Any, columns: list[Column], fitted: Fitted) -> list[Column]:
    """The columns that a step makes of `columns`. What it knows of their features is added to `fitted`."""
    if step is None or isinstance(step, str):
        return [] if step == "drop" else columns
    kind = type(step)
    if kind is Dummies:
        return _categorical(step, columns, fitted)
    if kind.__name__ not in _STEPS or not kind.__module__.startswith("sklearn."):
        raise _refusal(step, f"The steps that can be are {', '.join(_STEPS)}.")
    return _STEPS[kind.__name__](step, columns, fitted) if columns else []


def transform(step: Any, frame: pd.DataFrame) -> Any:
    """Run a step on a table, in the form that it was fitted on."""
    if hasattr(step, "classes_"):
        return step.transform(frame.iloc[:, 0].to_numpy())[:, None]
    names = getattr(step, "feature_names_in_", None)
    made = step.transform(frame.to_numpy() if names is None else frame.set_axis(names, axis=1))
    return np.asarray(made.toarray() if hasattr(made, "toarray") else made)


def categories_of(step: Any) -> list[list[Any]]:
    """The values that an encoder knows in each of its columns. Other steps have none."""
    if type(step).__name__ == "LabelEncoder" and hasattr(step, "classes_"):
        return [step.classes_.tolist()]
    return [known.tolist() for known in getattr(step, "categories_", ())]


def _refusal(step: Any, advice: str) -> ModelError:
    return ModelError(f"The preprocessor's {type(step).__name__} cannot be reproduced. {advice}")


def _pipeline(step: Any, columns: list[Column], fitted: Fitted) -> list[Column]:
    for _, inner in step.steps:
        columns = freeze(inner, columns, fitted)
    return columns


def _column_transformer(step: Any, columns: list[Column], fitted: Fitted) -> list[Column]:
    positions = pd.Series(range(len(columns)), getattr(step, "feature_names_in_", None))
    outputs = []
    for name, inner, chosen in step.transformers_:
        ends = [chosen.start, chosen.stop] if isinstance(chosen, slice) else np.atleast_1d(chosen)
        by_name = any(isinstance(end, str) for end in ends)
        picked = np.atleast_1d(positions.loc[chosen] if by_name else positions.iloc[chosen])
        weight = (step.transformer_weights or {}).get(name, 1)
        made = freeze(inner, [columns[index] for index in picked], fitted)
        outputs += [_scaled(column, 0, 1 / weight) for column in made]
    return outputs


def _function(step: Any, columns: list[Column], fitted: Fitted) -> list[Column]:
    if step.func is not None:
        raise _refusal(step, "Move its function into the model, or into the query that makes the table.")
    return columns


def _imputer(step: Any, columns: list[Column], fitted: Fitted) -> list[Column]:
    kept: list[Column] = []
    for column, fill in zip(columns, step.statistics_, strict=True):
        if isinstance(column, Lookup) and pd.isna(step.missing_values) and all(map(pd.notna, column.table)):
            kept.append(column)  # An encoded column has no gaps to fill.
            continue
        if not isinstance(column, Scaled) or (
            column != Scaled(column.feature) and pd.notna(step.missing_values)
        ):
            raise _refusal(step, "Put it before the other steps.")
        if pd.notna(fill):
            unscaled = fill if isinstance(fill, str) else float(fill) * column.scale + column.center
            fitted.fills.setdefault(column.feature, unscaled)
            kept.append(column)
        fitted.missing_values.setdefault(column.feature, step.missing_values)
    flagged = step.indicator_.features_ if step.add_indicator else []
    return [*kept, *(WasMissing(columns[index].feature) for index in flagged)]


def _scaler(step: Any, columns: list[Column], fitted: Fitted) -> list[Column]:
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


def _categorical(step: Any, columns: list[Column], fitted: Fitted) -> list[Column]:
    tables: list[Column] = []
    for column, known in zip(columns, categories_of(step), strict=True):
        if column == Scaled(column.feature):
            column = Lookup(column.feature, tuple(fitted.categories.setdefault(column.feature, known)))
        elif not isinstance(column, Stepped | Lookup):
            raise _refusal(step, "Give it columns that are unchanged, imputed, encoded or binned.")
        tables.append(column)
    return list(_tabulated(step, tables))


def _binner(step: Any, columns: list[Column], fitted: Fitted) -> list[Column]:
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
        outputs.append(transform(step, pd.DataFrame(dict(enumerate(cells)))).astype(float))
    for index in range(outputs[0].shape[1]):
        owner = int(np.argmax([len(np.unique(output[:, index])) for output in outputs]))
        yield replace(tables[owner], table=tuple(outputs[owner][:, index].tolist()))


_STEPS: dict[str, Callable[[Any, list[Column], Fitted], list[Column]]] = {
    "Pipeline": _pipeline,
    "ColumnTransformer": _column_transformer,
    "SimpleImputer": _imputer,
    **dict.fromkeys(SCALERS, _scaler),
    **dict.fromkeys(("OneHotEncoder", "OrdinalEncoder", "LabelEncoder"), _categorical),
    "KBinsDiscretizer": _binner,
    "FunctionTransformer": _function,
}
