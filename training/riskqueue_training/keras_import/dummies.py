"""Works out the `pd.get_dummies` call behind a model's columns, which leaves nothing to pickle."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from riskqueue_schemas.errors import ModelError
from riskqueue_scoring.categories import loose_form
from riskqueue_training.keras_import.chain import Chain
from riskqueue_training.keras_import.sample import Sample
from riskqueue_training.keras_import.transformers import Dummies


def add_named(chain: Chain, names: Sequence[str], sample: Sample) -> None:
    """Make those of `names` that are dummies of a raw column, as ward_east is of ward."""
    absent = [name for name in names if name not in chain.columns]
    for column, values in sources_of(absent, [c for c in chain.raw() if c not in names], sample).items():
        _add(chain, column, values, sample)


def add_unnamed(chain: Chain, width: int, sample: Sample) -> None:
    """Make dummies of the text columns if that gives `width` columns, with or without `drop_first`."""
    text = {column: sample.values(column) for column in chain.raw() if sample.is_text(column)}
    if len(chain.columns) == width and all(map(sample.is_boolean, text)):
        return
    for first in (0, 1):
        if len(chain.columns) - len(text) + sum(len(values) - first for values in text.values()) == width:
            for column, values in text.items():
                _add(chain, column, values[first:], sample)
            return


def sources_of(names: Sequence[str], columns: Sequence[str], sample: Sample) -> dict[str, list[str]]:
    """Each of the columns that `names` has dummies of, with the values that have one."""
    found = defaultdict(list)
    for name in names:
        if column := max((c for c in columns if name.startswith(f"{c}_")), key=len, default=None):
            found[column].append(name[len(column) + 1 :])
    # A name such as age_years is no dummy of age. A small sample may hold only the value that has none.
    return {
        column: values
        for column, values in found.items()
        if sample.is_text(column) or sample.forms(column) & set(map(loose_form, values))
    }


def _add(chain: Chain, column: str, values: list[str], sample: Sample) -> None:
    forms = set(map(loose_form, values))
    dropped: list[Any] = [value for value in sample.values(column) if loose_form(value) not in forms]
    if dropped and not sample.forms(column) & forms:
        raise ModelError(
            f"The model takes {column}_{values[0]}, and {column} never has a value that it has such a column for. "
            "Give a sample with every value, written as it was in training."
        )
    if len(dropped) > 1:
        chain.guesses.append(f"{len(dropped)} values of {column} have no dummy column")
    zeros = f", with no column for {', '.join(dropped)}" if dropped else ""
    chain.notes.append(f"Encoded {column} as pd.get_dummies does{zeros}.")
    if "nan" not in values:
        if column not in (*sample.fills, *chain.fitted.fills) and sample.has_gaps(column, values):
            chain.guesses.append(
                f"{column} has gaps. Give --fill {column}=VALUE if you filled them, or --fill {column}=nan if you "
                "left them to pd.get_dummies"
            )
            dropped.append(np.nan)
        elif sample.fills.get(column) == "nan":
            dropped.append(np.nan)
    chain.add(Dummies([np.nan if value == "nan" else value for value in values], dropped), [column])
