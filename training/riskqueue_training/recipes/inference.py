"""Working out a recipe from a table alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.categories import loose_form
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_scoring.rows import Floats, Mask, Rows
from riskqueue_scoring.validate import check
from riskqueue_training.column_stats import category_counts, plausible_range
from riskqueue_training.outcomes import read_outcomes, split_values
from riskqueue_training.recipes.columns import ID_NAME, LeftOut, common_values, infer_feature
from riskqueue_training.recipes.recipe import Recipe, RecipeFeature
from riskqueue_training.table import Table

_PERSON = re.compile("patient|subject|member|person|mrn", re.I)
_MIN_VALUES = 10
# From here a fifth of the rows is a test set large enough to do without cross-validation.
_LARGE_TABLE = 20_000


def infer_recipe(
    table: Table, target: str, positive: Sequence[str] = (), drop: Sequence[str] = (), id_given: bool = False
) -> tuple[Recipe, list[str]]:
    """The recipe, and notes on the columns that it leaves out or reads in a way worth checking."""
    table.require([target, *drop])
    rows = table.rows
    positive, negative = split_values(rows.columns[target], target, positive)
    names = [name for name in rows.columns if name not in (target, *drop)]
    id_column = table.id_column if id_given else _likely_id(rows, names, table.id_column)
    ids = rows.columns.get(id_column or "")
    patients = rows.count if ids is None else len(ids.unique()) + ids.null_count
    found = {
        name: infer_feature(name, rows.columns[name], rows.decimal, patients)
        for name in names
        if name != id_column
    }
    read = {
        name: _with_gaps(completed(each, rows), rows)
        for name, each in found.items()
        if not isinstance(each, LeftOut)
    }
    known = ~np.isnan(read_outcomes(rows.columns[target], target, positive, negative))
    found |= _too_empty({name: values for name, (_, values) in read.items()}, known)
    features = tuple(read[name][0] for name, each in found.items() if not isinstance(each, LeftOut))
    notes = [f"{id_column} is the patient's id."] if id_column else []
    notes += _notes(found)
    if not features:
        raise InputError(f"No column is left to predict {target} from. {' '.join(notes)}".strip())
    holdout = 0.2 if rows.count >= _LARGE_TABLE else 0.0
    return Recipe(
        target=target,
        positive=positive,
        negative=negative,
        id_column=id_column,
        holdout=holdout,
        features=features,
    ), notes


def completed(feature: RecipeFeature, rows: Rows) -> RecipeFeature:
    """The feature with the categories or bounds that it leaves open taken from all rows."""
    cells = rows.columns.get(feature.name, pa.nulls(rows.count, pa.string()))
    if feature.kind == "number":
        numbers = parse_numbers(cells, rows.decimal).values
        codes = [code for code in feature.missing_codes if not isinstance(code, str)]
        low, high = plausible_range(numbers[~np.isin(numbers, codes)], feature.name)
        return replace(
            feature,
            minimum=low if feature.minimum is None else feature.minimum,
            maximum=high if feature.maximum is None else feature.maximum,
        )
    if feature.values:
        return feature
    gaps = {loose_form(str(code)) for code in feature.missing_codes}
    counts = {
        value: count for value, count in category_counts(cells).items() if loose_form(value) not in gaps
    }
    values = common_values(counts, 2 if feature.other else 1)
    # Where most values stand once, they are some patient's own, and no bundle may hold them.
    if not values or (
        not feature.other and (len(values) < len(counts) or 2 * len(values) > sum(counts.values()))
    ):
        raise InputError(
            f"{feature.name} has {len(counts):,} different values in {sum(counts.values()):,} rows, which is no list of "
            'categories. Give it kind = "number" or other = true, or leave it out of the recipe.'
        )
    return replace(feature, values=values)


def _likely_id(rows: Rows, names: list[str], usual: str | None) -> str | None:
    """The id column. A person's comes before a visit's, so that one patient's rows stay together."""
    distinct = {name: len(rows.columns[name].unique()) for name in names if ID_NAME.search(name)}
    likely = [name for name in distinct if distinct[name] > rows.count / (50 if _PERSON.search(name) else 2)]
    return max(
        [usual, *likely] if usual else likely, key=lambda name: bool(_PERSON.search(name)), default=None
    )


def _with_gaps(feature: RecipeFeature, rows: Rows) -> tuple[RecipeFeature, Floats]:
    """The feature, made optional if its column has gaps, and its checked values."""
    alone = Rows(rows.count, {feature.name: rows.columns[feature.name]}, decimal=rows.decimal)
    checked = check(alone, [feature.contract()])
    gaps = np.concatenate(
        [[], *(fault.rows for fault in checked.faults if fault.reason.startswith("missing"))]
    )
    # A row that could not be read at all has no cells, which says nothing about this column.
    unread = np.concatenate([[], *(fault.rows for fault in rows.faults)])
    return replace(feature, required=not len(np.setdiff1d(gaps, unread))), checked.values[0]


def _too_empty(values: dict[str, Floats], known: Mask) -> dict[str, LeftOut]:
    """The columns with hardly a value in the rows that training uses, such as those of a repeating form."""
    present = {name: ~np.isnan(column) for name, column in values.items()}
    used, needed = known, min(_MIN_VALUES, known.sum() / 2)
    for _ in range(2):  # First in the rows that have an outcome, then in those that also have enough values.
        present = {name: cells for name, cells in present.items() if (cells & used).sum() >= needed}
        used = known & (2 * sum(present.values()) >= len(present))
        if used.sum() < 2 * _MIN_VALUES:
            break
    reason = f"it has a value in fewer than {_MIN_VALUES} of the rows that can be trained on"
    return {name: LeftOut(reason) for name in values if name not in present}


def _notes(found: dict[str, RecipeFeature | LeftOut]) -> Iterator[str]:
    """One note for each kind of finding, however many columns share it."""
    columns: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, each in found.items():
        if isinstance(each, LeftOut):
            columns["Left out ", f": {each.reason}."].append(name)
            continue
        if each.missing_codes:
            columns[f"Read {' and '.join(map(str, each.missing_codes))} in ", " as missing."].append(name)
        if each.capped:
            columns["Read capped values in ", " as their limit, so that <5 is 5."].append(name)
        if each.other:
            columns[
                "Rare and unseen values of ", ' are scored as "other", and named in results.imputed.'
            ].append(name)
    for (before, after), names in columns.items():
        yield before + ", ".join(names) + (after.replace(": it ", ": each ") if len(names) > 1 else after)
