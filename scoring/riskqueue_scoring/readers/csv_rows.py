"""Reading one cut of delimited text."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from riskqueue_scoring.readers.chunks import Chunk, unclosed_quote
from riskqueue_scoring.readers.layouts import CsvLayout
from riskqueue_scoring.readers.lines import Lines, field_breaks, split_lines
from riskqueue_scoring.readers.text import decode_cells
from riskqueue_scoring.rows import Fault, Mask, Positions, Rows, mask, spread, text_bytes, text_offsets


def read_csv(cut: Chunk, layout: CsvLayout, first_row: int) -> Rows:
    if not cut.multiline:
        try:
            rows = _parse(cut.data, layout, multiline=False)
            if rows.count == cut.rows:  # Arrow counts rows of separators alone, which we do not.
                return rows
        except pa.ArrowInvalid:
            pass
    return _read_uneven(split_lines(bytes(cut.data), layout.separator), layout, first_row)


def _read_uneven(lines: Lines, layout: CsvLayout, first_row: int) -> Rows:
    breaks = field_breaks(lines.text, layout.separator)
    ragged = _between(breaks, lines.starts, lines.ends) != layout.width - 1
    if len(lines.quoted_breaks):
        _refuse_swallowed_rows(lines, ragged, layout, first_row)
    even = np.flatnonzero(~ragged)
    rows = _parse(text_bytes(lines.select(even)).data, layout, multiline=True)
    if len(even) == len(ragged):
        return rows
    rows, broken = spread(rows, even, len(ragged)), np.flatnonzero(ragged)
    rows.faults.append(_ragged(broken, layout))
    if layout.id_position == 0:  # Any later field may have been shifted.
        rows.ids = pc.replace_with_mask(rows.ids, ragged, _first_fields(lines.select(broken), layout))
    return rows


def _parse(data: memoryview, layout: CsvLayout, multiline: bool) -> Rows:
    surplus = range(layout.header_width, layout.width)
    used = [str(at) for at in {*layout.positions.values(), layout.id_position or 0, *surplus}]
    # Arrow refuses an empty text, and takes a byte order mark off the front of any other.
    text = b"\n" + data if bytes(data[:3]) in (b"", b"\xef\xbb\xbf") else data
    table = csv.read_csv(
        pa.BufferReader(pa.py_buffer(text)),
        csv.ReadOptions(
            use_threads=False, block_size=len(text) + 1, column_names=[str(at) for at in range(layout.width)]
        ),
        csv.ParseOptions(delimiter=layout.separator, newlines_in_values=multiline),
        csv.ConvertOptions(column_types=dict.fromkeys(used, pa.binary()), include_columns=used),
    )
    cells = {int(name): decode_cells(_empty_as_null(table[name])) for name in used}
    ids = None if layout.id_position is None else cells[layout.id_position]
    if layout.padded and layout.id_position:
        ids = pc.ascii_ltrim(ids, " ")
    rows = Rows(
        len(table), {name: cells[at] for name, at in layout.positions.items()}, ids, [], layout.decimal
    )
    overfull = [mask(pc.not_equal(pc.ascii_trim_whitespace(cells[at]), "")) for at in surplus]
    if np.any(overfull):
        shifted = np.any(overfull, axis=0)
        rows.faults.append(_ragged(np.flatnonzero(shifted), layout))
        if layout.id_position:
            rows.ids = pc.if_else(shifted, None, ids)
    return rows


def _empty_as_null(column: pa.ChunkedArray) -> pa.Array:
    """Arrow's own test for nulls adds an eighth to the time of parsing."""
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
    return decode_cells(pc.binary_join_element_wise(*first.flatten(), b""))


def _between(places: Positions, starts: Positions, ends: Positions) -> Positions:
    return np.searchsorted(places, ends) - np.searchsorted(places, starts)


def _refuse_swallowed_rows(lines: Lines, ragged: Mask, layout: CsvLayout, first_row: int) -> None:
    """A stray quote can be closed by another, rows later. Tell that from a note of several lines."""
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
