"""Reading records, which are dicts from JSON: those of requests, and those of JSON files."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any

import numpy as np
import pyarrow as pa

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import OWN_NAMES, ColumnSpec
from riskqueue_scoring.names import is_misspelling
from riskqueue_scoring.readers.xport_zero import with_true_zeros
from riskqueue_scoring.rows import ID_FIELD, KEPT, NESTED, Fault, Rows

Record = dict[str, Any]
# Stands for the values of two fields that have one name.
TWICE = object()

_NONE = type(None)
_WHOLE, _TEXT, _PLAIN = {int, _NONE}, {str, _NONE}, {int, str, float, _NONE}
_STRING, _INT64 = pa.string(), pa.int64()
_TOO_WIDE = f"too many fields: expected at most {limits.COLUMNS:,} names in a request"


class Records:
    """Records whose fields are looked up as a spec compares names."""

    def __init__(self, records: list[Record], spec: ColumnSpec) -> None:
        self.records, self.spec = records, spec
        self.spellings: dict[str, list[str]] = {}
        for name in set().union(*records):
            self.spellings.setdefault(spec.names.key(name), []).append(name)
        self.id_key = next((key for key in spec.id_keys if key in self.spellings), None)

    def values(self, key: str | None) -> list[Any]:
        if key not in self.spellings:
            return [None] * len(self.records)
        spellings = self.spellings[key]
        if len(spellings) == 1:
            return list(map(dict.get, self.records, repeat(spellings[0])))
        among = set(spellings)
        present = ([record[name] for name in among.intersection(record)] for record in self.records)
        return [TWICE if len(values) > 1 else values[0] if values else None for values in present]

    def rows(self, ids: list[Any] | None) -> Rows:
        rows = Rows(len(self.records), {})
        if ids is not None:
            rows.ids = _cells(ids, ID_FIELD, rows, as_text=True)
        for field, key in self.spec.keys.items():
            if key in self.spellings:
                rows.columns[field] = _cells(self.values(key), field, rows, as_text=self.spec.others)
        for field, key in self.spec.kept_keys.items():
            rows.columns[field] = _cells(self.values(key), field, rows, as_text=True)
        rows.faults += self._misspellings()
        return rows

    def _misspellings(self) -> Iterator[Fault]:
        """Reject records with an optional value under a mistyped name, which would else be imputed."""
        spec = self.spec
        unused = self.spellings.keys() - spec.known_keys
        for feature in spec.features if unused else ():
            if feature in spec.required:
                continue
            key = spec.keys[feature]
            if near := {
                name for other in unused if is_misspelling(key, other) for name in self.spellings[other]
            }:
                right = set(self.spellings.get(key, ()))
                wrong = [right.isdisjoint(record) and not near.isdisjoint(record) for record in self.records]
                if any(wrong):
                    reason = f"a field has nearly this name: expected {spec.sources[feature]}"
                    yield Fault(np.flatnonzero(wrong), feature, reason)


def read_records(requests: Sequence[list[Record]], spec: ColumnSpec) -> Rows:
    """Read several requests' records, end to end. No request affects how another reads."""
    count = sum(map(len, requests))
    try:
        if spec.options.columns:
            raise InputError(OWN_NAMES)
        records, named = Records(list(chain.from_iterable(requests)), spec), named_keys(spec)
    except InputError as error:
        return Rows(count, {}, faults=[Fault(np.arange(count), None, str(error))])
    ids, has_ids = records.values(records.id_key), records.id_key is not None
    refused: dict[tuple[str | None, str], list[int]] = defaultdict(list)
    # Only gaps can hide that a request has another id field than its neighbours, or lacks a named one.
    if (
        len(records.spellings) > limits.COLUMNS
        or (None in ids and len(records.spellings.keys() & spec.id_keys) > 1)
        or any(None in records.values(key) for key in named.values())
    ):
        ids, readable = [], []
        for request in requests:
            own, span = Records(request, spec), range(len(ids), len(ids) + len(request))
            if len(own.spellings) > limits.COLUMNS:
                refused[None, _TOO_WIDE] += span
                own = Records([{}] * len(request), spec)
            for field in (field for field, key in named.items() if key not in own.spellings):
                refused[field, lacking_reason(field, spec)] += span
            ids += own.values(own.id_key)
            readable += own.records
        records = Records(readable, spec)
    rows = records.rows(ids if has_ids else None)
    causes = sorted(refused, key=lambda cause: [None, *named].index(cause[0]))
    rows.faults[:0] = [Fault(np.array(refused[cause]), *cause) for cause in causes if refused[cause]]
    return with_true_zeros(rows)


def named_keys(spec: ColumnSpec) -> dict[str, str]:
    """Return the id and the kept columns that were asked for by name, and that some record must have."""
    return ({ID_FIELD: spec.id_keys[0]} if spec.options.id_column else {}) | spec.kept_keys


def lacking_reason(field: str, spec: ColumnSpec) -> str:
    if field == ID_FIELD:
        return f"no id: expected a field named {spec.options.id_column}"
    return f"no column to keep: expected a field named {field.removeprefix(KEPT)}"


def _cells(values: list[Any], field: str, rows: Rows, as_text: bool) -> pa.Array:
    """Return the values as an array, and add a fault to `rows` for those that are no single value."""
    kinds = set(map(type, values))
    try:
        if kinds <= _TEXT:
            return pa.array(values, _STRING)
        if kinds <= _WHOLE:
            numbers = pa.array(values, _INT64)
            return numbers.cast(_STRING) if as_text else numbers
        if kinds <= _PLAIN:
            return pa.array([None if value is None else str(value) for value in values], _STRING)
    except OverflowError, ValueError:
        pass
    texts, broken = [], defaultdict(list)
    for index, value in enumerate(values):
        if reason := _unusable(value):
            broken[reason].append(index)
        texts.append(
            None if reason or value is None else str(value).lower() if type(value) is bool else str(value)
        )
    rows.faults += [Fault(np.array(indices), field, reason) for reason, indices in sorted(broken.items())]
    return pa.array(texts, _STRING)


def _unusable(value: Any) -> str | None:
    if value is TWICE:
        return "two fields have this name: expected one"
    if type(value) not in _PLAIN and type(value) is not bool:
        return NESTED
    try:
        str(value).encode()
    except ValueError:
        return "unreadable: expected valid Unicode text or a number of ordinary length"
    return None
