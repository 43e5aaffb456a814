"""Working out a recipe from a table alone."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.categories import loose_form
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_scoring.rows import Floats, Rows
from riskqueue_scoring.validate import check
from riskqueue_training.column_stats import category_counts, missing_codes, plausible_range
from riskqueue_training.outcomes import split_values
from riskqueue_training.recipes.recipe import Recipe, RecipeFeature
from riskqueue_training.table import Table

_ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|mrn|ssn|uuid|nbr)$|^(patient|subject|member).?(id|no|number)$)|[a-z]I[Dd]$"
)
_PERSON = re.compile("patient|subject|member|person|mrn", re.I)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{2,4}")
_WORDS_FOR_MISSING = {".", "-", "--", "none", "nil", "unknown", "unk", "missing", "nd", "not done", "#null!"}
_MAX_CATEGORIES = 1000
# From here a fifth of the rows is a test set large enough to do without cross-validation.
_LARGE_TABLE = 20_000


def infer_recipe(
    table: Table, target: str, positive: Sequence[str] = (), drop: Sequence[str] = (), id_given: bool = False
) -> tuple[Recipe, list[str]]:
    """The recipe, and a note on each column that it leaves out or reads in a way worth checking."""
    table.require([target, *drop])
    rows = table.rows
    positive, negative = split_values(rows.columns[target], target, positive)
    names = [name for name in rows.columns if name not in (target, *drop)]
    id_column = table.id_column if id_given else _likely_id(rows, names, table.id_column)
    notes = [f"{id_column} is the patient's id."] if id_column else []
    features = []
    for name in (name for name in names if name != id_column):
        feature = _feature(name, rows.columns[name], rows.decimal)
        if isinstance(feature, str):
            notes.append(f"Left out {name}: {feature}.")
            continue
        if feature.missing_codes:
            notes.append(f"Read {' and '.join(map(str, feature.missing_codes))} in {name} as missing.")
        features.append(_optional_if_missing(completed(feature, rows), rows))
    if not features:
        raise InputError(f"No column is left to predict {target} from. {' '.join(notes)}".strip())
    recipe = Recipe(
        target=target,
        positive=positive,
        negative=negative,
        id_column=id_column,
        holdout=0.2 if rows.count >= _LARGE_TABLE else 0.0,
        features=tuple(features),
    )
    return recipe, notes


def completed(feature: RecipeFeature, rows: Rows) -> RecipeFeature:
    """The feature with the categories or bounds that it leaves open taken from all rows."""
    cells = rows.columns.get(feature.name, pa.nulls(rows.count, pa.string()))
    if feature.kind == "category":
        if feature.values:
            return feature
        codes = {loose_form(str(code)) for code in feature.missing_codes}
        values = tuple(value for value in category_counts(cells) if loose_form(value) not in codes)
        if not 0 < len(values) <= _MAX_CATEGORIES:
            raise InputError(f"{feature.name} has {len(values):,} categories. Leave it out of the recipe.")
        return replace(feature, values=values)
    numbers = parse_numbers(cells, rows.decimal).values
    low, high = plausible_range(numbers[~np.isin(numbers, [c for c in feature.missing_codes if c != str(c)])])
    return replace(
        feature,
        minimum=low if feature.minimum is None else feature.minimum,
        maximum=high if feature.maximum is None else feature.maximum,
    )


def _likely_id(rows: Rows, names: list[str], usual: str | None) -> str | None:
    """The id column. A person's comes before a visit's, so that one patient's rows stay together."""
    distinct = {name: len(rows.columns[name].unique()) for name in names if _ID_NAME.search(name)}
    likely = [name for name in distinct if distinct[name] > rows.count / (50 if _PERSON.search(name) else 2)]
    return max(
        [usual, *likely] if usual else likely, key=lambda name: bool(_PERSON.search(name)), default=None
    )


def _feature(name: str, cells: pa.Array, decimal: str | None) -> RecipeFeature | str:
    """A column as a feature, or why it is not one."""
    numbers, unreadable, ambiguous = parse_numbers(cells, decimal)
    numbers = numbers[np.isfinite(numbers)]
    words = category_counts(cells.filter(unreadable))
    blanks = tuple(word for word in words if loose_form(word) in _WORDS_FOR_MISSING)
    other_words = sum(count for word, count in words.items() if word not in blanks)
    # "Unknown" among a few codes is one more code. Among measurements it is a gap.
    is_text = other_words > 0.1 * (len(numbers) + ambiguous.sum()) or (words and _are_codes(numbers))
    codes: tuple[Any, ...] = () if is_text else missing_codes(numbers)
    numbers = numbers[~np.isin(numbers, codes)]
    if not is_text and ambiguous.sum() > len(numbers):
        raise InputError(
            f"{name} has numbers that could be read two ways, with a decimal mark or a thousands mark. "
            "Save the file without thousands marks, or leave the column out with --drop."
        )
    if is_text or _are_codes(numbers) or _ID_NAME.search(name):
        return _category(name, cells, codes)
    if _is_counter(numbers, len(cells)):
        return "it numbers the rows"
    return RecipeFeature(name=name, kind="number", missing_codes=(*codes, *blanks))


def _category(name: str, cells: pa.Array, codes: tuple[float, ...]) -> RecipeFeature | str:
    counts = {value: n for value, n in category_counts(cells).items() if value not in map(str, codes)}
    if len(counts) < 2:
        return "it has one value" if counts else "it is empty"
    if all(_DATE.match(value) for value in counts):
        return "it holds dates"
    if len(counts) > min(_MAX_CATEGORIES, max(12, sum(counts.values()) / 10)):
        return "it is an id" if _ID_NAME.search(name) else "it is free text or an id"
    return RecipeFeature(name=name, kind="category", values=tuple(counts), missing_codes=codes)


def _are_codes(numbers: Floats) -> bool:
    """Whether these are a few codes, and not a count, whose highest value is rare and may be passed."""
    distinct, counts = np.unique(numbers, return_counts=True)
    if len(distinct) < 2 or set(distinct) == {0, 1}:
        return True
    small = (distinct == distinct.round()).all() and np.abs(distinct).max() < 20
    common_top = counts[-1] >= max(5, 0.01 * len(numbers))
    tails_off = len(distinct) > 4 and distinct[0] == 0 and counts[-1] < counts[-3] < counts[0]
    return bool(small and not tails_off and len(distinct) <= (8 if common_top else 3))


def _is_counter(numbers: Floats, rows: int) -> bool:
    if len(np.unique(numbers)) < rows or (numbers != numbers.round()).any():
        return False
    return bool(np.ptp(numbers) < 2 * rows or (np.diff(numbers) > 0).all())


def _optional_if_missing(feature: RecipeFeature, rows: Rows) -> RecipeFeature:
    alone = Rows(rows.count, {feature.name: rows.columns[feature.name]}, decimal=rows.decimal)
    faults = check(alone, [feature.contract()]).faults
    unusable = [fault.rows for fault in faults if not fault.reason.startswith("missing")]
    gaps = [fault.rows for fault in faults if fault.reason.startswith("missing")]
    # A row that could not be read at all has no cells, which says nothing about this column.
    excused = np.concatenate([[], *unusable, *(fault.rows for fault in rows.faults)])
    return replace(feature, required=not any(len(np.setdiff1d(gap, excused)) for gap in gaps))
