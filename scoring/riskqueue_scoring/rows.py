"""Rows as they were read: columns of cells, not yet checked against any model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
Positions = NDArray[np.integer[Any]]

ID_FIELD = "record_id"
# The field of a kept column is its name after this character, which starts no name of a feature.
KEPT = "\x1f"
NESTED = "a list or an object: expected a single value"


@dataclass(frozen=True)
class Fault:
    """Why some rows cannot be scored. The reason holds no patient value."""

    rows: Positions
    field: str | None
    reason: str


@dataclass
class Rows:
    count: int
    # By field: a feature's name, or KEPT and a column's. Cells are text, or numbers where the source has types.
    columns: dict[str, pa.Array]
    ids: pa.Array | None = None
    faults: list[Fault] = field(default_factory=list)
    # The mark that is known to be decimal in a number such as 1,234 or 1.234, if any.
    decimal: str | None = "."
    # Where several models share one reading: the rows as each sees them, by its spec's signature.
    by_model: dict[str, Rows] = field(default_factory=dict)
    # Where several models score these rows: the work that `once` has done for one of them.
    shared: dict[Any, Any] | None = None

    def once[T](self, work: Callable[..., T], *arguments: Any) -> T:
        """Do work on some cells, unless it was done on the same ones for another model. Do not change its result."""
        if self.shared is None:
            return work(*arguments)
        key = (work, *(_identity(each) if isinstance(each, pa.Array) else each for each in arguments))
        if key not in self.shared:
            # The arguments are held so that no other cells can take their addresses.
            self.shared[key] = work(*arguments), arguments
        return self.shared[key][0]


def _identity(cells: pa.Array) -> tuple[Any, ...]:
    addresses = (buffer.address for buffer in cells.buffers() if buffer is not None)
    return cells.type, cells.offset, len(cells), *addresses


def mask(condition: pa.Array) -> Mask:
    """Return an Arrow condition as NumPy booleans, false where it is null."""
    return (condition.fill_null(False) if condition.null_count else condition).to_numpy(zero_copy_only=False)


def text_offsets(cells: pa.Array) -> Positions:
    """Return where each cell of a text array starts in its buffer, and where the last one ends."""
    return np.frombuffer(cells.buffers()[1], np.int32, len(cells) + 1, 4 * cells.offset)


def text_bytes(cells: pa.Array) -> Bytes:
    """Return the bytes of all the cells of a text array, end to end."""
    if not len(cells):
        return np.empty(0, np.uint8)
    offsets = text_offsets(cells)
    return np.frombuffer(cells.buffers()[2] or b"", np.uint8)[offsets[0] : offsets[-1]]


def spans(data: Bytes, offsets: Positions) -> pa.Array:
    """Return the stretches of `data` between offsets as a binary array, with no copy."""
    buffers = [None, pa.py_buffer(offsets.astype(np.int32)), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.binary(), len(offsets) - 1, buffers)


def spread(rows: Rows, positions: Positions, count: int) -> Rows:
    """Place `rows` at the given positions among `count` rows. The others are empty."""
    sources = np.full(count, -1)
    sources[positions] = np.arange(rows.count)
    indices = pa.array(sources, mask=sources < 0)
    columns = {name: cells.take(indices) for name, cells in rows.columns.items()}
    faults = [replace(fault, rows=positions[fault.rows]) for fault in rows.faults]
    return Rows(count, columns, None if rows.ids is None else rows.ids.take(indices), faults, rows.decimal)


def concatenate(parts: Sequence[Rows]) -> Rows:
    """Join parts of one table, end to end."""
    if len(parts) == 1:
        return parts[0]
    starts = np.cumsum([0, *(part.count for part in parts)])
    faults = [
        replace(fault, rows=fault.rows + start)
        for part, start in zip(parts, starts, strict=False)
        for fault in part.faults
    ]
    columns = {name: join_arrays([part.columns[name] for part in parts]) for name in parts[0].columns}
    ids = None if parts[0].ids is None else join_arrays([part.ids for part in parts])
    by_model = {key: concatenate([part.by_model[key] for part in parts]) for key in parts[0].by_model}
    return Rows(int(starts[-1]), columns, ids, faults, parts[0].decimal, by_model)


def join_arrays(arrays: Sequence[pa.Array]) -> pa.Array:
    alike = len({cells.type for cells in arrays}) == 1
    return pa.concat_arrays(arrays if alike else [cells.cast(pa.string()) for cells in arrays])
