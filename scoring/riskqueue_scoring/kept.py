"""Writing each row's kept columns as one JSON object."""

import json

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas import limits
from riskqueue_scoring.rows import KEPT, Fault, Rows, mask, text_bytes

_UNUSABLE = (
    f"cannot be kept: expected exact text of at most {limits.KEPT_BYTES:,} bytes, with no NUL character"
)
_TOO_LONG = f"the kept columns are too long: expected at most {limits.KEPT_BYTES:,} bytes together, as JSON"
# The backslash is first, since the other escapes add more.
_ESCAPED = np.array([ord("\\"), ord('"'), *range(1, 32)])


def kept_objects(rows: Rows) -> tuple[pa.Array | None, list[Fault]]:
    """Return the objects, or None if nothing is kept, and the faults of rows that cannot be kept whole."""
    fields = tuple(field for field in rows.columns if field.startswith(KEPT))
    return rows.once(_objects, fields, *(rows.columns[field] for field in fields)) if fields else (None, [])


def _objects(fields: tuple[str, ...], *columns: pa.Array) -> tuple[pa.Array, list[Fault]]:
    parts: list[str | pa.Array] = []
    faults = []
    for field, cells in zip(fields, map(_as_text, columns), strict=True):
        lengths = pc.binary_length(cells)
        unusable = mask(pc.greater(lengths, limits.KEPT_BYTES))
        if not text_bytes(cells).all():
            unusable = unusable | mask(pc.match_substring(cells, "\0"))
        if unusable.any():
            faults.append(Fault(np.flatnonzero(unusable), field, _UNUSABLE))
        if (blank := unusable | mask(pc.equal(lengths, 0))).any():
            cells = pc.if_else(blank, None, cells)
        name = json.dumps(field.removeprefix(KEPT), ensure_ascii=False)
        parts += [f"{',' if parts else '{'}{name}:", _as_json(cells)]
    objects = pc.binary_join_element_wise(*parts, "}", "")
    if (too_long := mask(pc.greater(pc.binary_length(objects), limits.KEPT_BYTES))).any():
        faults.append(Fault(np.flatnonzero(too_long), None, _TOO_LONG))
        objects = pc.if_else(too_long, None, objects)
    return objects, faults


def _as_text(cells: pa.Array) -> pa.Array:
    """Write typed numbers as a CSV file would hold them: whole ones in full, and NaN as nothing."""
    if not pa.types.is_floating(cells.type):
        return cells.cast(pa.string())
    values = cells.cast(pa.float64()).to_numpy(zero_copy_only=False)
    whole = (np.floor(values) == values) & (np.abs(values) < 2**53)
    integers = pa.array(np.where(whole, values, 0).astype(np.int64), mask=~whole)
    fractions = pc.if_else(whole | np.isnan(values), None, cells.cast(pa.string()))
    return pc.coalesce(integers.cast(pa.string()), fractions)


def _as_json(cells: pa.Array) -> pa.Array:
    text = text_bytes(cells)
    special = text[(text < 32) | (text == ord('"')) | (text == ord("\\"))]
    for char in map(chr, _ESCAPED[np.isin(_ESCAPED, special)] if len(special) else ()):
        cells = pc.replace_substring(cells, char, json.dumps(char)[1:-1])
    return pc.binary_join_element_wise('"', cells, '"', "").fill_null("null")
