"""Reads a query through PostgreSQL's binary COPY, so that numbers are never written out and parsed again."""

from collections.abc import Generator, Sequence
from contextlib import closing
from functools import cache

import numpy as np
import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.arrow import Batch
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.rows import Mask, spans
from riskqueue_storage.backends.postgresql_copy import copied_rows

_HEADER = b"PGCOPY\n\xff\r\n\0" + bytes(8)
# A row is a count of its cells, and a cell is a length, which is -1 for NULL, and then that many bytes.
_COUNT_BYTES, _LENGTH_BYTES, _WIDEST_NUMBER = 2, 4, 8
_TEXT = pa.string()


def read(
    connection: sa.Connection, query: str, types: Sequence[pa.DataType], size: ChunkSize
) -> Generator[Batch]:
    """Yield a query's columns, whose types must be exactly `types`. Close it before the connection."""
    with closing(copied_rows(connection, f"COPY ({query}\n) TO STDOUT (FORMAT binary)", size)) as batches:
        for number, (data, ends) in enumerate(batches):
            bounds = np.array([0 if number else len(_HEADER), *ends])
            # The trailer is a count with no cells.
            is_row = np.diff(bounds) > _COUNT_BYTES
            if is_row.any():
                yield _columns(data, bounds[:-1][is_row], bounds[1:][is_row], types)


def _columns(data: bytearray, starts: np.ndarray, ends: np.ndarray, types: Sequence[pa.DataType]) -> Batch:
    """Step through all rows together, a column at a time."""
    data += bytes(_WIDEST_NUMBER)  # A NULL at the very end is read as if it had a value.
    text, places, columns = np.frombuffer(data, np.uint8), starts + _COUNT_BYTES, []
    bounds, every_other = (
        np.empty(2 * len(starts), np.int32),
        np.arange(0, 2 * len(starts), 2, dtype=np.int32),
    )
    for kind in types:
        opaque, cell, stored = _cell_types(kind)
        # An item starts at every byte, so that one lookup fetches each row's cell.
        cells = np.ndarray(len(text) - cell.itemsize + 1, opaque, text, strides=(1,))[places].view(cell)
        lengths = cells["length"].astype(np.intp)
        present = lengths >= 0
        places += _LENGTH_BYTES
        if not present.all():
            lengths *= present
        if kind == _TEXT:
            # Every other span is a cell, and the rest lie between cells.
            bounds[::2], bounds[1::2] = places, places + lengths
            columns.append(spans(text, bounds).take(_array(pa.int32(), every_other, present)).view(kind))
        else:
            columns.append(_array(kind, cells["value"].astype(stored), present))
        places += lengths
    if not np.array_equal(places, ends):
        raise InputError("The source's rows are not laid out as PostgreSQL's binary COPY lays them out.")
    return columns


@cache
def _cell_types(kind: pa.DataType) -> tuple[np.dtype, np.dtype, np.dtype]:
    """A cell as plain bytes, a cell as its length and value, and the value as Arrow stores it."""
    stored = np.dtype(np.uint8 if kind == _TEXT else kind.to_pandas_dtype())
    cell = np.dtype([("length", ">i4"), ("value", stored.newbyteorder(">"))])
    return np.dtype(f"V{cell.itemsize}"), cell, stored


def _array(kind: pa.DataType, values: np.ndarray, present: Mask) -> pa.Array:
    """As `pa.array` with a mask, which takes several times as long."""
    buffers = [
        np.packbits(each, bitorder="little") if each.dtype == bool else each for each in (present, values)
    ]
    return pa.Array.from_buffers(kind, len(values), [*map(pa.py_buffer, buffers)])
