"""Writes and reads the chunks of typed sources (Parquet files and queries) in Arrow's IPC format."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_scoring.columns import Match
from riskqueue_scoring.readers.chunks import Chunk, ChunkSize, Table
from riskqueue_scoring.readers.layouts import ArrowLayout, layout_for
from riskqueue_scoring.rows import ID_FIELD, NESTED, Fault, Rows, join_arrays, mask

# By a float's width in bits, the first whole number that may have been rounded.
EXACT_BELOW = {16: 2**11, 32: 2**24, 64: 2**53}
# Stands for a value that cannot be passed on. It is no number, no category and no usable id.
UNUSABLE = "\0"
_POWERS_OF_TEN = 10.0 ** np.arange(16)

# Some rows of the columns in `Match.used`.
Batch = list[pa.Array]


def arrow_table(match: Match, batches: Iterable[Batch], size: ChunkSize) -> Table:
    """Make a table from batches, which should be small: each is held whole in memory."""
    used = match.used

    def layout(own: Match) -> ArrowLayout:
        return ArrowLayout(
            {field: used.index(position) for field, position in own.positions.items()},
            None if own.id_position is None else used.index(own.id_position),
        )

    # A file's chunks are sized for text, and numbers take about four times that room.
    size = size._replace(bytes=4 * size.bytes).for_width(len(used))
    return Table(match, layout_for(match, layout), _chunks(batches, size))


def id_positions(match: Match) -> set[int | None]:
    """Return the positions of the columns that hold any model's id."""
    return {own.id_position for own in match.members.values() or [match]}


def _chunks(batches: Iterable[Batch], size: ChunkSize) -> Iterator[Chunk]:
    """Join and split batches into chunks of at most `size.rows` rows and about `size.bytes` bytes."""
    parts: list[Batch] = []
    rows = nbytes = 0
    for batch in batches:
        start, count = 0, len(batch[0])
        row_bytes = sum(cells.nbytes for cells in batch) // max(count, 1) + 1
        while start < count:
            taken = min(count - start, size.rows - rows, (size.bytes - nbytes) // row_bytes + 1)
            parts.append(batch if taken == count else [cells.slice(start, taken) for cells in batch])
            start, rows, nbytes = start + taken, rows + taken, nbytes + taken * row_bytes
            if rows == size.rows or nbytes >= size.bytes:
                yield _serialize(parts)
                parts, rows, nbytes = [], 0, 0
    if parts:
        yield _serialize(parts)


def _serialize(parts: list[Batch]) -> Chunk:
    columns = parts[0] if len(parts) == 1 else [join_arrays(arrays) for arrays in zip(*parts, strict=True)]
    batch = pa.record_batch(columns, names=[str(index) for index in range(len(columns))])
    # It is measured first, since a buffer that grows would be copied again and again.
    _write(batch, counter := pa.MockOutputStream())
    _write(batch, pa.FixedSizeBufferWriter(data := pa.allocate_buffer(counter.size())))
    return Chunk(memoryview(data), len(batch))


def _write(batch: pa.RecordBatch, sink: pa.NativeFile) -> None:
    with pa.ipc.new_stream(sink, batch.schema) as writer:
        writer.write_batch(batch)


def read_arrow(chunk: Chunk, layout: ArrowLayout) -> Rows:
    batch = pa.ipc.open_stream(pa.py_buffer(chunk.data)).read_next_batch()
    rows = Rows(len(batch), {})
    if layout.id_position is not None:
        rows.ids = _ids(batch.column(layout.id_position), rows)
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
    if kind == pa.float32():
        return _widen(column)
    if types.is_integer(kind) or types.is_floating(kind):
        return column
    if types.is_nested(kind):
        if column.null_count < len(column):
            rows.faults.append(Fault(np.flatnonzero(mask(column.is_valid())), field, NESTED))
        return pa.nulls(len(column), pa.string())
    if kind in (pa.binary(), pa.large_binary(), pa.binary_view()) or types.is_fixed_size_binary(kind):
        return map_distinct(column.cast(pa.binary()), bytes_as_text)
    text = column.cast(pa.string())
    if types.is_decimal(kind) and (has_exponent := pc.match_substring(text, "E")).true_count:
        plain = map_distinct(text.filter(has_exponent), lambda number: format(Decimal(number), "f"))
        return pc.replace_with_mask(text, has_exponent, plain)
    text.validate(full=True)
    return text


def _widen(column: pa.Array) -> pa.Array:
    """Return 32-bit floats as the numbers that they are written as: 2.3, and not 2.299999952."""
    narrow = column.to_numpy(zero_copy_only=False)
    with np.errstate(all="ignore"):
        # Most measurements have at most six digits, and rounding finds those far faster than printing.
        places = np.nan_to_num(5 - np.floor(np.log10(np.abs(narrow)))).clip(0, len(_POWERS_OF_TEN) - 1)
        scale = _POWERS_OF_TEN.take(places.astype(np.intp))
        wide = np.rint(narrow * scale) / scale
        longer = np.flatnonzero(
            (wide.astype(np.float32) != narrow) & ~np.isnan(narrow) | (np.abs(narrow) > 1e7)
        )
    wide[longer] = column.take(longer).cast(pa.string()).cast(pa.float64())
    return pa.array(wide, mask=mask(column.is_null()) if column.null_count else None)


def _ids(column: pa.Array, rows: Rows) -> pa.Array:
    cells = column if pa.types.is_floating(column.type) else _cells(column, ID_FIELD, rows)
    if pa.types.is_decimal(column.type):
        return trim_zeros(cells)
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


def trim_zeros(decimals: pa.Array) -> pa.Array:
    """Drop the zeros that a decimal type's scale adds to its text, so that the id 7.00 is 7."""
    return pc.if_else(
        pc.match_substring(decimals, "."), pc.ascii_rtrim(pc.ascii_rtrim(decimals, "0"), "."), decimals
    )


def bytes_as_text(raw: bytes, in_hex: str | None = None) -> str:
    """Return bytes as they are if they are printable UTF-8, and else in hexadecimal, such as 0x00FF."""
    with suppress(UnicodeDecodeError):
        if (text := raw.decode()).isprintable():
            return text
    return in_hex or f"0x{raw.hex().upper()}"


def map_distinct(cells: pa.Array, convert: Callable[[Any], str]) -> pa.Array:
    """Convert each cell to text with a Python function, which is called once for each distinct value."""
    distinct = cells.dictionary_encode()
    return pa.array(map(convert, distinct.dictionary.to_pylist()), pa.string()).take(distinct.indices)
