"""Any database's result as Arrow columns, by way of its driver's Python objects."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_scoring.columns import Match
from riskqueue_scoring.readers.arrow import EXACT_BELOW, UNUSABLE
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.text import decode
from riskqueue_scoring.rows import join_arrays

_FETCHED_CELLS = 100_000


def fetched(result: sa.Result[Any], match: Match, size: ChunkSize) -> Iterator[list[pa.Array]]:
    """Rows are fetched a few at a time, as Python's objects take many times the room of Arrow's."""
    limit = size.rows
    step = max(1, _FETCHED_CELLS // len(result.keys()))
    while True:
        parts, count, weight = [], 0, 0
        while count < limit and weight < size.bytes and (rows := result.fetchmany(min(step, limit - count))):
            columns = list(zip(*rows, strict=True))
            parts.append([_array(columns[at], at == match.id_position) for at in match.used])
            count, weight = count + len(rows), weight + sum(cells.nbytes for cells in parts[-1])
        if not parts:
            return
        yield [join_arrays(arrays) for arrays in zip(*parts, strict=True)]


def _array(values: Sequence[Any], is_id: bool) -> pa.Array:
    kinds = set(map(type, values)) - {type(None)}
    with suppress(OverflowError, ValueError):
        if kinds <= {int}:
            return pa.array(values, pa.int64())
        if kinds == {str}:
            return pa.array(values, pa.string())
        if kinds <= {int, float} and not is_id:
            return pa.array(values, pa.float64())
    return pa.array([None if value is None else _text(value, is_id) for value in values], pa.string())


def _text(value: Any, is_id: bool) -> str | None:
    if isinstance(value, float) and is_id:
        exact = value.is_integer() and abs(value) < EXACT_BELOW[64]
        return str(int(value)) if exact else None if math.isnan(value) else UNUSABLE
    if isinstance(value, bytes | memoryview):
        return decode(bytes(value))
    return UNUSABLE if isinstance(value, dict | list) else str(value)
