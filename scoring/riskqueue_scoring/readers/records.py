"""Reading records, which are dicts from JSON. No record affects how another request's records read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any

import numpy as np
import pyarrow as pa

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import ColumnSpec, Names, is_misspelling
from riskqueue_scoring.rows import ID_FIELD, NESTED, Fault, Rows

Record = dict[str, Any]
# Stands for the values of two fields that have one name.
TWICE = object()
SAME_NAME = "two fields have this name: expected one"

_NONE = type(None)
_WHOLE, _TEXT, _SIMPLE = {int, _NONE}, {str, _NONE}, {int, str, bool, float, _NONE}
_STRING, _INT64 = pa.string(), pa.int64()


def read_records(requests: Sequence[list[Record]], wanted: ColumnSpec) -> Rows:
    records = list(chain.from_iterable(requests))
    rows = Rows(len(records), {})
    try:
        keys = wanted.keys
    except InputError as error:
        rows.faults.append(Fault(np.arange(rows.count), None, str(error)))
        return rows
    names = set().union(*records)
    if len(names) > limits.COLUMNS:
        requests, records = _without_wide(requests, rows)
        names = set().union(*records)
    spellings = group_spellings(names, wanted.names)
    id_keys = [key for key in wanted.id_keys if key in spellings]
    if id_keys:
        rows.ids = to_cells(
            _ids(requests, records, [spellings[key] for key in id_keys]), ID_FIELD, rows, text=True
        )
    if wanted.options.id_column:
        _fault_requests_without(
            spellings.get(wanted.id_keys[0], []), requests, wanted.options.id_column, rows
        )
    for feature, key in keys.items():
        if key in spellings:
            rows.columns[feature] = to_cells(values_of(records, spellings[key]), feature, rows)
    if len(wanted.required) < len(keys):
        rows.faults += _misspelt(records, spellings, wanted)
    return rows


def group_spellings(found: Iterable[str], names: Names) -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for name in found:
        spellings.setdefault(names.key(name), []).append(name)
    return spellings


def values_of(records: Sequence[Record], spellings: Sequence[str]) -> list[Any]:
    if len(spellings) == 1:
        return list(map(dict.get, records, repeat(spellings[0])))
    among = set(spellings)
    present = ([record[name] for name in among.intersection(record)] for record in records)
    return [TWICE if len(values) > 1 else values[0] if values else None for values in present]


def to_cells(values: list[Any], field: str, rows: Rows, text: bool = False) -> pa.Array:
    """The values as an array. Those that are no single value become faults of `rows`."""
    kinds = set(map(type, values))
    try:
        if kinds <= _TEXT:
            return pa.array(values, _STRING)
        if kinds <= _WHOLE and not text:
            return pa.array(values, _INT64)
        if kinds <= _SIMPLE:
            return pa.array([None if value is None else str(value) for value in values], _STRING)
    except (OverflowError, ValueError):
        pass
    texts, broken = [], defaultdict(list)
    for position, value in enumerate(values):
        reason = _unusable(value)
        texts.append(None if reason or value is None else str(value))
        if reason:
            broken[reason].append(position)
    rows.faults += [Fault(np.array(positions), field, reason) for reason, positions in sorted(broken.items())]
    return pa.array(texts, _STRING)


def _unusable(value: Any) -> str | None:
    if value is TWICE:
        return SAME_NAME
    if type(value) not in _SIMPLE:
        return NESTED
    try:
        str(value).encode()
    except ValueError:
        return "unreadable: expected valid Unicode text or a number of ordinary length"
    return None


def _spans(requests: Sequence[list[Record]]) -> Iterator[tuple[list[Record], range]]:
    start = 0
    for request in requests:
        yield request, range(start, start := start + len(request))


def _has(request: list[Record], spellings: Sequence[str]) -> bool:
    return any(name in record for record in request for name in spellings)


def _ids(requests: Sequence[list[Record]], records: list[Record], candidates: list[list[str]]) -> list[Any]:
    if len(candidates) == 1:
        return values_of(records, candidates[0])
    columns = [values_of(records, spellings) for spellings in candidates]
    if None not in columns[0]:
        return columns[0]
    ids = []
    for request, span in _spans(requests):
        chosen = next((at for at, spellings in enumerate(candidates) if _has(request, spellings)), 0)
        ids += columns[chosen][span.start : span.stop]
    return ids


def _fault_requests_without(
    spellings: list[str], requests: Sequence[list[Record]], name: str, rows: Rows
) -> None:
    if rows.ids is None or rows.ids.null_count:
        lacking = [at for request, span in _spans(requests) if not _has(request, spellings) for at in span]
        if lacking:
            rows.faults.append(Fault(np.array(lacking), ID_FIELD, f"no id: expected a field named {name}"))


def _without_wide(requests: Sequence[list[Record]], rows: Rows) -> tuple[list[list[Record]], list[Record]]:
    kept = []
    for request, span in _spans(requests):
        wide = len(set().union(*request)) > limits.COLUMNS
        kept.append([{}] * len(request) if wide else request)
        if wide:
            reason = f"too many fields: expected at most {limits.COLUMNS:,} names in a request"
            rows.faults.append(Fault(np.array(span), None, reason))
    return kept, list(chain.from_iterable(kept))


def _misspelt(records: list[Record], spellings: dict[str, list[str]], wanted: ColumnSpec) -> Iterator[Fault]:
    """An optional value under a mistyped name must not be filled in as if it were missing."""
    unused = [key for key in spellings if key not in wanted.known_keys]
    for feature, key in wanted.keys.items():
        if unused and feature not in wanted.required:
            near = {name for other in unused if is_misspelling(key, other) for name in spellings[other]}
            right = set(spellings.get(key, ()))
            if near and (
                at := [
                    at
                    for at, record in enumerate(records)
                    if right.isdisjoint(record) and not near.isdisjoint(record)
                ]
            ):
                yield Fault(
                    np.array(at), feature, f"a field has nearly this name: expected {wanted.sources[feature]}"
                )
