"""Checking rows against the input contract of a model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas import limits
from riskqueue_schemas.features import Feature
from riskqueue_scoring.categories import TRUTHS, UNKNOWN, category_positions, loose_form
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_scoring.rows import ID_FIELD, Fault, Floats, Mask, Rows, mask, text_bytes, text_offsets

MOSTLY_MISSING = "too much is missing: expected values for at least half of the features"
_OUT_OF_RANGE, _FRACTION = "out of range", "has a fraction"
_LARGEST = float(np.finfo(np.float32).max)
_AMBIGUOUS = "the number could be read two ways, with a decimal mark or a thousands mark; write it without"


@dataclass(frozen=True)
class Checked:
    # Of shape (features, rows). NaN is missing or unreadable.
    values: Floats
    ids: pa.Array
    accepted: Mask
    # Every fault of every row. The first that names a row is its reason.
    faults: list[Fault]
    # The rows that drift is measured on: those that are accepted, or only out of range, as after a change of unit.
    comparable: Mask

    def accepted_values(self) -> Floats:
        return self.values.compress(self.accepted, axis=1) if self.faults else self.values


def check(rows: Rows, features: Sequence[Feature]) -> Checked:
    """Read each feature's cells as checked values, and find the rows that break the contract."""
    values = np.empty((len(features), rows.count))
    ids, id_faults = rows.once(_checked_ids, rows.ids, rows.count)
    faults, out_of_range = [*rows.faults, *id_faults], []
    for column, feature in zip(values, features, strict=True):
        for broken, cause in _read(rows, feature, column):
            if np.count_nonzero(broken):
                faults.append(Fault(np.flatnonzero(broken), feature.name, _reason(cause, feature)))
                if cause in (_OUT_OF_RANGE, _FRACTION):
                    out_of_range.append(len(faults) - 1)
    comparable = np.ones(rows.count, bool)
    for index, fault in enumerate(faults):
        if index not in out_of_range:
            comparable[fault.rows] = False
    if 2 * sum(not feature.required for feature in features) > len(features):
        sparse = np.flatnonzero(
            comparable & (np.isnan(values).sum(axis=0, dtype=np.uint16) > len(features) // 2)
        )
        faults += [Fault(sparse, None, MOSTLY_MISSING)] if len(sparse) else []
        comparable[sparse] = False
    accepted = comparable.copy()
    for index in out_of_range:
        accepted[faults[index].rows] = False
    return Checked(values, ids, accepted, faults, comparable)


def _reason(cause: str, feature: Feature) -> str:
    return f"{cause}: expected {feature.expectation}"


def _read(rows: Rows, feature: Feature, column: Floats) -> Iterator[tuple[Mask, str]]:
    """Fill `column` with the feature's values, and yield which rows break which rule."""
    cells = rows.columns.get(feature.name)
    refused = None
    if cells is None:
        column[:] = np.nan
    elif feature.kind == "category":
        column[:] = category_positions(cells, feature, rows)
        yield column == UNKNOWN, "unknown category"
    else:
        column[:], unreadable, ambiguous = rows.once(
            parse_numbers, cells, rows.decimal, feature.capped != "reject"
        )
        # A 32-bit column holds the nearest that it can to a bound or a code.
        stored = np.float32 if cells.type == pa.float32() else float
        if np.count_nonzero(unreadable):
            words = {loose_form(code): np.nan for code in feature.missing_codes if isinstance(code, str)}
            if (feature.minimum, feature.maximum) == (0, 1):
                words = {word: float(truth) for word, truth in TRUTHS.items()} | words
            unreadable = _read_words(cells, words, column, unreadable)
            yield unreadable, "not a number"
        refused = unreadable | ambiguous
        for code in feature.missing_codes:
            if not isinstance(code, str):
                column[column == stored(code)] = np.nan
        yield ambiguous, _AMBIGUOUS
        low = -_LARGEST if feature.minimum is None else stored(feature.minimum)
        high = _LARGEST if feature.maximum is None else stored(feature.maximum)
        outside = (column < low) | (column > high)
        yield outside, _OUT_OF_RANGE
        if feature.whole:
            yield (np.floor(column) < column) & ~outside, _FRACTION
    if feature.required:
        yield np.isnan(column) if refused is None else np.isnan(column) & ~refused, "missing"


def _read_words(cells: pa.Array, words: dict[str, float], column: Floats, unreadable: Mask) -> Mask:
    """Give their values to the unreadable cells that are known words, and return those that are left."""
    if not words:
        return unreadable
    distinct = cells.filter(unreadable).dictionary_encode()
    forms = [loose_form(text) for text in distinct.dictionary.to_pylist()]
    positions = distinct.indices.to_numpy()
    column[unreadable] = np.array([words.get(form, np.nan) for form in forms])[positions]
    left = unreadable.copy()
    left[unreadable] = np.array([form not in words for form in forms])[positions]
    return left


def _checked_ids(cells: pa.Array | None, count: int) -> tuple[pa.Array, list[Fault]]:
    if cells is None or not count:
        return pa.nulls(count, pa.string()), []
    lengths = np.diff(text_offsets(cells))
    unusable = lengths > limits.ID_BYTES
    if not text_bytes(cells).all():
        unusable |= mask(pc.match_substring(cells, "\0"))
    blank = unusable | (lengths == 0)
    ids = pc.if_else(blank, None, cells) if np.count_nonzero(blank) > cells.null_count else cells
    reason = f"unusable id: expected at most {limits.ID_BYTES} bytes and no NUL character"
    return ids, [Fault(np.flatnonzero(unusable), ID_FIELD, reason)] if unusable.any() else []
