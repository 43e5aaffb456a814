"""Reading one chunk of delimited text, in UTF-8, with Arrow's parser."""

import re
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from riskqueue_scoring.readers.chunks import Chunk, unclosed_quote
from riskqueue_scoring.readers.layouts import CsvLayout
from riskqueue_scoring.readers.lines import Lines, split_lines
from riskqueue_scoring.rows import Fault, Mask, Positions, Rows, mask, spread, text_bytes, text_offsets


def read_csv(chunk: Chunk, layout: CsvLayout, first_row: int) -> Rows:
    if not chunk.multiline:
        try:
            rows = _parse(chunk.data, layout)
            if rows.count == chunk.rows:  # Arrow counts rows of separators alone, which we do not.
                return rows
        except pa.ArrowInvalid:
            pass
    return _read_uneven(split_lines(bytes(chunk.data), layout.separator), layout, first_row)


def _read_uneven(lines: Lines, layout: CsvLayout, first_row: int) -> Rows:
    ragged = np.zeros(len(lines.starts), bool)

    def skip(row: csv.InvalidRow) -> str:
        ragged[row.number - 1] = True
        return "skip"

    rows = _parse(text_bytes(lines.select(np.arange(len(ragged)))).data, layout, skip)
    if len(lines.quoted_breaks):
        _refuse_swallowed_rows(lines, ragged, layout, first_row)
    even = np.flatnonzero(~ragged)
    if len(even) == len(ragged):
        return rows
    rows, broken = spread(rows, even, len(ragged)), np.flatnonzero(ragged)
    rows.faults.append(_ragged(broken, layout))
    if layout.id_position == 0:  # Any later field may have been shifted.
        rows.ids = pc.replace_with_mask(rows.ids, ragged, _first_fields(lines.select(broken), layout))
    return rows


def _parse(
    data: memoryview, layout: CsvLayout, on_ragged: Callable[[csv.InvalidRow], str] | None = None
) -> Rows:
    surplus = range(layout.header_width, layout.width)
    used = [str(index) for index in {*layout.positions.values(), layout.id_position or 0, *surplus}]
    # Arrow refuses an empty text, and takes a byte order mark off the front of any other.
    text = b"\n" + data if bytes(data[:3]) in (b"", b"\xef\xbb\xbf") else data
    table = csv.read_csv(
        pa.BufferReader(pa.py_buffer(text)),
        csv.ReadOptions(
            use_threads=False,
            block_size=len(text) + 1,
            column_names=[str(index) for index in range(layout.width)],
        ),
        csv.ParseOptions(
            delimiter=layout.separator, newlines_in_values=bool(on_ragged), invalid_row_handler=on_ragged
        ),
        csv.ConvertOptions(
            column_types=dict.fromkeys(used, pa.string()), include_columns=used, check_utf8=False
        ),
    )
    cells = {int(name): _empty_as_null(table[name]) for name in used}
    ids = None if layout.id_position is None else cells[layout.id_position]
    if layout.padded and layout.id_position:
        ids = pc.ascii_ltrim(ids, " ")
    rows = Rows(
        len(table), {name: cells[index] for name, index in layout.positions.items()}, ids, [], layout.decimal
    )
    overfull = [mask(pc.not_equal(pc.ascii_trim_whitespace(cells[index]), "")) for index in surplus]
    if np.any(overfull):
        shifted = np.any(overfull, axis=0)
        rows.faults.append(_ragged(np.flatnonzero(shifted), layout))
        if layout.id_position:
            rows.ids = pc.if_else(shifted, None, ids)
    return rows


def _empty_as_null(column: pa.ChunkedArray) -> pa.Array:
    """Make empty cells null. Arrow's own test for nulls adds an eighth to the time of parsing."""
    cells = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
    offsets = text_offsets(cells)
    filled = offsets[:-1] < offsets[1:]
    if filled.all():
        return cells
    validity = pa.py_buffer(np.packbits(filled, bitorder="little"))
    return pa.Array.from_buffers(cells.type, len(cells), [validity, *cells.buffers()[1:]])


def _ragged(rows: Positions, layout: CsvLayout) -> Fault:
    expected = min(layout.width, layout.header_width)
    ending = " and a trailing separator" if layout.width > expected else ""
    return Fault(rows, None, f"wrong number of fields: expected {expected}{ending}")


def _first_fields(rows: pa.Array, layout: CsvLayout) -> pa.Array:
    separator = re.escape(layout.separator)
    first = pc.extract_regex(rows, rf'^(?:"(?P<quoted>[^"]*)"|(?P<bare>[^"{separator}]*)){separator}')
    return pc.binary_join_element_wise(*first.flatten(), b"").cast(pa.string())


def _between(places: Positions, starts: Positions, ends: Positions) -> Positions:
    return np.searchsorted(places, ends) - np.searchsorted(places, starts)


def _refuse_swallowed_rows(lines: Lines, ragged: Mask, layout: CsvLayout, first_row: int) -> None:
    """Refuse a stray quote that another closes rows later, and let a note of several lines pass."""
    owners = np.searchsorted(lines.starts, lines.quoted_breaks, "right") - 1
    rows = np.unique(owners)
    separator = re.escape(layout.separator)
    field = rf'("([^"]|"")*" *|[^"{separator}][^{separator}]*|)'
    well_formed = mask(
        pc.match_substring_regex(lines.select(rows), rf"^{field}({separator}{field})*[\r\n]?$")
    )
    starts = np.sort(np.append(lines.starts[rows], lines.quoted_breaks + 1))
    ends = np.sort(np.append(lines.ends[rows], lines.quoted_breaks))
    separators = _between(np.flatnonzero(lines.text == ord(layout.separator)), starts, ends)
    firsts = np.searchsorted(starts, lines.starts[rows])
    like_rows = np.add.reduceat(separators >= layout.width - 1, firsts, dtype=np.int64)
    filled = np.add.reduceat(starts < ends, firsts, dtype=np.int64)
    swallowing = ragged[rows] | ~well_formed | ((like_rows > 1) & (2 * like_rows > filled))
    if swallowing.any():
        raise unclosed_quote(first_row + int(rows[swallowing.argmax()]))
