"""Writes and reads the chunks of typed sources (Parquet files and queries) in Arrow's IPC format."""

from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_scoring.columns import Match
from riskqueue_scoring.readers.chunks import Chunk, Table
from riskqueue_scoring.readers.layouts import ArrowLayout, layout_for
from riskqueue_scoring.rows import ID_FIELD, NESTED, Fault, Rows, mask

# By a float's width in bits, the first whole number that may have been rounded.
EXACT_BELOW = {16: 2**11, 32: 2**24, 64: 2**53}
# Stands for a value that cannot be passed on. It is no number, no category and no usable id.
UNUSABLE = "\0"


def arrow_table(match: Match, batches: Iterable[list[pa.Array]]) -> Table:
    """Make a table with one chunk for each batch. A batch holds the columns in `match.used`."""
    used = match.used

    def layout(own: Match) -> ArrowLayout:
        return ArrowLayout(
            {field: used.index(position) for field, position in own.positions.items()},
            None if own.id_position is None else used.index(own.id_position),
        )

    return Table(match, layout_for(match, layout), _chunks(batches))


def _chunks(batches: Iterable[list[pa.Array]]) -> Iterator[Chunk]:
    for columns in batches:
        batch = pa.record_batch(columns, names=[str(index) for index in range(len(columns))])
        sink = pa.BufferOutputStream()
        with pa.ipc.new_stream(sink, batch.schema) as writer:
            writer.write_batch(batch)
        if len(batch):
            yield Chunk(memoryview(sink.getvalue()), len(batch))


def read_arrow(chunk: Chunk, layout: ArrowLayout) -> Rows:
    batch = pa.ipc.open_stream(pa.py_buffer(chunk.data)).read_next_batch()
    rows = Rows(len(batch), {})
    if layout.id_position is not None:
        rows.ids = _ids(_cells(batch.column(layout.id_position), ID_FIELD, rows), rows)
    rows.columns = {
        field: _cells(batch.column(index), field, rows) for field, index in layout.positions.items()
    }
    return rows


def _cells(column: pa.Array, field: str, rows: Rows) -> pa.Array:
    """Return numbers as they are, and anything else as text."""
    kind, types = column.type, pa.types
    if types.is_dictionary(kind):
        return _cells(column.dictionary_decode(), field, rows)
    if isinstance(kind, pa.UuidType):
        digits = pa.array([cell and cell.hex() for cell in column.storage.to_pylist()], pa.string())
        for place in (20, 16, 12, 8):
            digits = pc.binary_replace_slice(digits, place, place, "-")
        return digits
    if isinstance(kind, pa.BaseExtensionType):
        return _cells(column.storage, field, rows)
    if types.is_integer(kind) or types.is_floating(kind):
        return column
    if types.is_nested(kind):
        if column.null_count < len(column):
            rows.faults.append(Fault(np.flatnonzero(mask(column.is_valid())), field, NESTED))
        return pa.nulls(len(column), pa.string())
    text = column.cast(pa.string())
    text.validate(full=True)
    return text


def _ids(cells: pa.Array, rows: Rows) -> pa.Array:
    if pa.types.is_floating(cells.type):
        values = cells.cast(pa.float64()).to_numpy(zero_copy_only=False)
        exact = (np.abs(values) < EXACT_BELOW[cells.type.bit_width]) & (np.floor(values) == values)
        if len(rounded := np.flatnonzero(~exact & ~np.isnan(values))):
            reason = (
                "the id is a floating-point number and may have been rounded: expected text or an integer"
            )
            rows.faults.append(Fault(rounded, ID_FIELD, reason))
        cells = pa.array(np.where(exact, values, 0).astype(np.int64), mask=~exact)
    return cells.cast(pa.string())
