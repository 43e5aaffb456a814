"""Checking rows against the input contract of a model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas import limits
from riskqueue_schemas.features import Feature
from riskqueue_worker.reading.numbers import parse_numbers
from riskqueue_worker.reading.rows import Fault, Floats, Mask, Rows, mask
from riskqueue_worker.scoring.categories import UNKNOWN, category_positions, loose_form

_LARGEST = float(np.finfo(np.float32).max)
_AMBIGUOUS = "the number could be read two ways, with a decimal mark or a thousands mark; write it without"


@dataclass(frozen=True)
class Checked:
    # One line for each feature, one column for each row. NaN is missing or unreadable.
    values: Floats
    ids: pa.Array
    accepted: Mask
    # Every fault of every row. The first that names a row is its reason.
    faults: list[Fault]

    def accepted_values(self) -> Floats:
        return self.values.compress(self.accepted, axis=1) if self.faults else self.values


def check(rows: Rows, features: Sequence[Feature]) -> Checked:
    values = np.full((len(features), rows.count), np.nan)
    ids, id_faults = _checked_ids(rows)
    faults = [*rows.faults, *id_faults]
    for line, feature in zip(values, features, strict=True):
        for broken, cause in _read(rows, feature, line):
            if broken.any():
                faults.append(Fault(np.flatnonzero(broken), feature.name, _reason(cause, feature)))
    if 2 * sum(not feature.required for feature in features) > len(features):
        faults += _mostly_missing(values, features)
    accepted = np.ones(rows.count, bool)
    for fault in faults:
        accepted[fault.rows] = False
    return Checked(values, ids, accepted, faults)


def _reason(cause: str, feature: Feature) -> str:
    return f"{cause}: expected {feature.expectation}"


def _read(rows: Rows, feature: Feature, line: Floats) -> Iterator[tuple[Mask, str]]:
    """Fill `line` with the feature's values, and yield which rows break which rule."""
    cells = rows.columns.get(feature.name)
    if cells is None:
        pass
    elif feature.kind == "category":
        line[:] = category_positions(cells, feature)
        yield line == UNKNOWN, "unknown category"
    else:
        line[:], unreadable, ambiguous = parse_numbers(cells, rows.decimal)
        for code in feature.missing_codes:
            if isinstance(code, str):
                unreadable = unreadable & ~_spelled(cells, code, unreadable)
            else:
                line[line == code] = np.nan
        yield unreadable, "not a number"
        yield ambiguous, _AMBIGUOUS
        low = -_LARGEST if feature.minimum is None else feature.minimum
        high = _LARGEST if feature.maximum is None else feature.maximum
        yield (line < low) | (line > high), "out of range"
        if feature.whole:
            yield np.floor(line) < line, "has a fraction"
    if feature.required:
        yield np.isnan(line), "missing"


def _spelled(cells: pa.Array, code: str, candidates: Mask) -> Mask:
    if not candidates.any():
        return candidates
    return mask(pc.equal(pc.utf8_lower(pc.utf8_trim_whitespace(cells)), loose_form(code)))


def _mostly_missing(values: Floats, features: Sequence[Feature]) -> list[Fault]:
    missing = np.isnan(values)
    sparse = np.flatnonzero(2 * missing.sum(axis=0) > len(features))
    first_missing = missing[:, sparse].argmax(axis=0)
    reason = "too much is missing: expected values for at least half of the features"
    return [Fault(sparse[first_missing == at], features[at].name, reason) for at in np.unique(first_missing)]


def _checked_ids(rows: Rows) -> tuple[pa.Array, list[Fault]]:
    if rows.ids is None:
        return pa.nulls(rows.count, pa.string()), []
    lengths = pc.binary_length(rows.ids).fill_null(1).to_numpy()
    unusable = lengths > limits.ID_BYTES
    if not np.frombuffer(rows.ids.buffers()[2] or b"", np.uint8).all():
        unusable |= mask(pc.match_substring(rows.ids, "\0"))
    blank = unusable | (lengths == 0)
    ids = pc.if_else(blank, None, rows.ids) if blank.any() else rows.ids
    reason = f"unusable id: expected at most {limits.ID_BYTES} bytes and no NUL character"
    return ids, [Fault(np.flatnonzero(unusable), "record_id", reason)] if unusable.any() else []
