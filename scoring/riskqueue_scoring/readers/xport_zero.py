"""Restoring zeros that pandas read from a SAS transport file as 5.397605346934028e-79."""

import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_scoring.rows import KEPT, Rows

_ZERO = 16.0**-65
_WRITTEN = r"^\s*5\.(4|398|3976\d*)[eE]-0?79\s*$"
_STRING, _FLOAT = pa.string(), pa.float64()


def with_true_zeros(rows: Rows) -> Rows:
    for field, cells in rows.columns.items():
        kind = cells.type
        if kind == _STRING and b"-" in (text := bytes(cells.buffers()[2] or b"")) and b"79" in text:
            zeros, zero = pc.match_substring_regex(cells, _WRITTEN), pa.scalar("0")
        elif kind == _FLOAT:
            zeros, zero = pc.equal(cells, _ZERO), pa.scalar(0.0)
        else:
            continue
        if zeros.true_count and not field.startswith(KEPT):
            rows.columns[field] = pc.if_else(zeros, zero, cells)
    return rows
