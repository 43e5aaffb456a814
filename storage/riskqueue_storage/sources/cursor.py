"""Converts any database's result to Arrow columns, by way of its driver's Python objects."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_scoring.columns import Match
from riskqueue_scoring.readers.arrow import EXACT_BELOW, UNUSABLE
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.rows import join_arrays

_MAX_FETCH_CELLS = 100_000


def fetch_batches(result: sa.Result[Any], match: Match, size: ChunkSize) -> Iterator[list[pa.Array]]:
    """Yield the used columns in batches. Fetches are small, because Python's objects take much room."""
    per_fetch = max(1, _MAX_FETCH_CELLS // len(result.keys()))
    while True:
        parts, count, nbytes = [], 0, 0
        while count < size.rows and nbytes < size.bytes:
            if not (rows := result.fetchmany(min(per_fetch, size.rows - count))):
                break
            columns = list(zip(*rows, strict=True))
            parts.append([_array(columns[index], index == match.id_position) for index in match.used])
            count, nbytes = count + len(rows), nbytes + sum(cells.nbytes for cells in parts[-1])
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
        return bytes(value).decode(errors="backslashreplace")
    return UNUSABLE if isinstance(value, dict | list) else str(value)
