"""Which cells of an outcome column mean that the outcome happened."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Manifest
from riskqueue_scoring.categories import UNKNOWN, category_positions, loose_form
from riskqueue_scoring.rows import Floats
from riskqueue_training.cards.card import Card
from riskqueue_training.column_stats import category_counts
from riskqueue_training.table import Table

_EVIDENT = {"1": "0", "true": "false", "yes": "no", "y": "n", "t": "f", "positive": "negative", "pos": "neg"}
_MAX_VALUES = 20


def split_values(cells: pa.Array, target: str, given: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """The column's positive values and its negative ones."""
    found = _values(cells, target)
    forms = {loose_form(value) for value in found}
    if not given:
        given = [value for value in found if forms == {loose_form(value), _EVIDENT.get(loose_form(value))}]
    if not given:
        stray = len(found) > 2 and 1 in category_counts(cells).values()
        raise InputError(
            f"It is not evident which values of {target} mean that the outcome happened. It holds "
            f"{', '.join(found)}. Name each that does with --positive."
            + " One stands only once: if its row holds totals or units, remove that row."
            * stray
        )
    wanted = {loose_form(value): value for value in given}
    # A grade that no patient has is harmless. A word that none has is a typing mistake.
    absent = [value for form, value in wanted.items() if form not in forms]
    if len(absent) == len(wanted) or not all(value.isdecimal() for value in absent):
        raise InputError(f"{target} never holds {absent[0]}. Give --positive from {', '.join(found)}.")
    return tuple(wanted.values()), tuple(value for value in found if loose_form(value) not in wanted)


def read_outcomes(cells: pa.Array, target: str, positive: Sequence[str], negative: Sequence[str]) -> Floats:
    """1, 0, or NaN where the outcome is not known. With no `negative`, it is every other value."""
    negative = negative or split_values(cells, target, positive)[1]
    positions = category_positions(
        cells, Feature(name=target, kind="category", values=(*positive, *negative))
    )
    if (positions == UNKNOWN).any():
        raise InputError(
            f"{target} holds {', '.join(_values(cells, target))}, where {', '.join(positive)} (positive) and "
            f"{', '.join(negative)} (negative) were expected. Name each positive value with --positive."
        )
    return np.where(np.isnan(positions), np.nan, positions < len(positive))


def model_outcomes(
    table: Table, target: str, given: Sequence[str], manifest: Manifest, card: Card
) -> tuple[Floats, tuple[str, ...], tuple[str, ...]]:
    """A table's outcomes, and its positive and negative values: the model's own unless others are `given`."""
    cells = table.rows.columns[target]
    positive, negative = manifest.positive, card.negative
    if given or not positive:
        positive, negative = split_values(cells, target, given)
    return read_outcomes(cells, target, positive, negative), positive, negative


def _values(cells: pa.Array, target: str) -> list[str]:
    found = list(category_counts(cells))
    if not 0 < len(found) <= _MAX_VALUES:
        raise InputError(
            f"{target} has {len(found):,} different values, so it is not an outcome. "
            "Give --target a column that says whether it happened."
        )
    return found
