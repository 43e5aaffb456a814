"""Loads the fitted preprocessors that a model's owner pickled, those of an older scikit-learn too."""

import inspect
import warnings
from collections import UserList
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import joblib
import sklearn
from sklearn.base import BaseEstimator
from sklearn.compose import _column_transformer
from sklearn.exceptions import InconsistentVersionWarning
from sklearn.preprocessing import FunctionTransformer

from riskqueue_schemas.errors import ModelError


@dataclass(frozen=True)
class Pickled:
    """A fitted step, or a list of column names."""

    # Its key in a pickled dict, or else its file's name.
    name: str
    step: Any
    # The version of scikit-learn that saved it, if that is not the installed one.
    saved_by: str | None = None


def load_pickles(path: Path) -> list[Pickled]:
    """What a file holds. A dict or a list of steps is taken apart."""
    # ColumnTransformers of versions 1.5 and 1.6 keep their remaining columns in this class.
    vars(_column_transformer).setdefault("_RemainderColsList", UserList)
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            loaded = joblib.load(path)
        except OSError:
            raise
        except Exception as error:
            loaded = error
    versions = (w.message for w in caught if isinstance(w.message, InconsistentVersionWarning))
    saved_by = next((version.original_sklearn_version for version in versions), None)
    if isinstance(loaded, Exception):
        if (module := getattr(loaded, "name", None)) and isinstance(loaded, ImportError):
            raise ModelError(f"{path.name} needs the module {module}. {how_to_save(saved_by)}")
        raise ModelError(f"{path.name} cannot be loaded ({type(loaded).__name__}). {how_to_save(saved_by)}")
    if saved_by:
        _update(loaded)
    return [Pickled(name, step, saved_by) for name, step in _parts(path.name, loaded)]


def how_to_save(saved_by: str | None) -> str:
    """The lines that make a preprocessor which the installed scikit-learn can use."""
    origin = f"It was saved by scikit-learn {saved_by}. " if saved_by else ""
    return (
        f"{origin}Build it again from scikit-learn's own steps, and fit it on the rows that trained the model:\n"
        f"  pip install scikit-learn=={sklearn.__version__}\n"
        '  joblib.dump(preprocessor.fit(training_rows), "fitted.joblib")'
    )


@contextmanager
def blaming(*pickles: Pickled) -> Iterator[None]:
    """Report a step whose attributes are not those that the installed scikit-learn gives it."""
    try:
        yield
    except AttributeError, LookupError, TypeError, ValueError:
        if not pickles:
            raise
        names = " or ".join(dict.fromkeys(pickled.name for pickled in pickles))
        raise ModelError(f"{names} cannot be run. {how_to_save(pickles[0].saved_by)}") from None


def _parts(name: str, loaded: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(loaded, dict):
        for key, part in loaded.items():
            yield from _parts(str(key), part)
    elif isinstance(loaded, list | tuple) and all(isinstance(part, BaseEstimator) for part in loaded):
        yield from ((name, part) for part in loaded)
    elif hasattr(loaded, "transform") and hasattr(loaded, "fit"):
        yield name, loaded
    elif hasattr(loaded, "__len__") and not isinstance(loaded, str) and _are_names(loaded):
        yield name, list(loaded)
    else:
        raise ModelError(
            f"{name} holds a {type(loaded).__name__}, where --preprocessor takes fitted steps of scikit-learn "
            "or a list of column names."
        )


def _are_names(loaded: Any) -> bool:
    return getattr(loaded, "ndim", 1) == 1 and all(isinstance(part, str) for part in loaded)


def _update(step: Any) -> None:
    """Give each step within `step` the attributes that scikit-learn has gained since it was saved."""
    if isinstance(step, list | tuple | dict):
        for part in step.values() if isinstance(step, dict) else step:
            _update(part)
    if not isinstance(step, BaseEstimator):
        return
    state = vars(step)
    for name, parameter in inspect.signature(type(step)).parameters.items():
        state.setdefault(name, parameter.default)
    if "statistics_" in state:
        state.setdefault("_fit_dtype", state["statistics_"].dtype)
        state.setdefault("_fill_dtype", state["statistics_"].dtype)
    if "categories_" in state:
        state.setdefault("_infrequent_enabled", False)
    if "drop_idx_" in state:
        state.setdefault("_drop_idx_after_grouping", state["drop_idx_"])
    if "transformers_" in state:
        state["transformers_"] = [
            (
                name,
                FunctionTransformer() if inner == "passthrough" else inner,
                columns.data if isinstance(columns, UserList) else columns,
            )
            for name, inner, columns in state["transformers_"]
        ]
    _update(state)
