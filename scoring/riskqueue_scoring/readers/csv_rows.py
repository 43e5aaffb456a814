"""Reading one chunk of delimited text, in UTF-8, with Arrow's parser."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from riskqueue_scoring.readers.arrow import UNUSABLE
from riskqueue_scoring.readers.chunks import Chunk, unclosed_quote
from riskqueue_scoring.readers.layouts import CsvLayout
from riskqueue_scoring.readers.lines import Lines, split_lines
from riskqueue_scoring.rows import (
    ID_FIELD,
    KEPT,
    Fault,
    Mask,
    Positions,
    Rows,
    mask,
    spread,
    text_bytes,
    text_offsets,
)

_NO_VALUE = "a formula with no stored result, or a number that the workbook rounded: expected a value"


def read_csv(chunk: Chunk, layouts: Sequence[CsvLayout], first_row: int) -> list[Rows]:
    """Parse a chunk once, and give its rows as each layout sees them. They differ only in their columns."""
    shared = layouts[0]
    used = {p for own in layouts for p in (*own.positions.values(), own.id_position or 0)}
    if not chunk.multiline:
        with suppress(pa.ArrowInvalid):
            cells = _parse(chunk.data, shared, used)
            # Arrow counts rows of separators alone, and repeated headers, which we do not.
            if len(cells[min(used)]) == chunk.rows:
                return [_rows(cells, layout) for layout in layouts]
    lines = split_lines(bytes(chunk.data), shared.separator, shared.header)
    ragged = np.zeros(len(lines.starts), bool)

    def skip(row: csv.InvalidRow) -> str:
        ragged[row.number - 1] = True
        return "skip"

    cells = _parse(text_bytes(lines.select(np.arange(len(ragged)))).data, shared, used, skip)
    if len(lines.quoted_breaks) and not shared.from_sheet:
        _refuse_swallowed_rows(lines, ragged, shared, first_row)
    return [_with_ragged(_rows(cells, layout), lines, ragged, layout) for layout in layouts]


def _parse(
    data: memoryview,
    layout: CsvLayout,
    used: set[int],
    on_ragged: Callable[[csv.InvalidRow], str] | None = None,
) -> dict[int, pa.Array]:
    """Return the cells of the used columns, and of any past the header's end, by position."""
    names = [str(position) for position in used.union(range(layout.header_width, layout.width))]
    # Arrow refuses an empty text, and takes a byte order mark off the front of any other.
    text = b"\n" + data if bytes(data[:3]) in (b"", b"\xef\xbb\xbf") else data
    table = csv.read_csv(
        pa.BufferReader(pa.py_buffer(text)),
        csv.ReadOptions(
            use_threads=False, block_size=len(text) + 1, column_names=list(map(str, range(layout.width)))
        ),
        csv.ParseOptions(
            delimiter=layout.separator, newlines_in_values=bool(on_ragged), invalid_row_handler=on_ragged
        ),
        csv.ConvertOptions(
            column_types=dict.fromkeys(names, pa.string()), include_columns=names, check_utf8=False
        ),
    )
    return {int(name): _empty_as_null(table[name]) for name in names}


def _rows(cells: dict[int, pa.Array], layout: CsvLayout) -> Rows:
    columns = {field: cells[position] for field, position in layout.positions.items()}
    rows = Rows(len(next(iter(cells.values()))), columns, decimal=layout.decimal)
    surplus = range(layout.header_width, layout.width)
    overfull = [mask(pc.not_equal(pc.ascii_trim_whitespace(cells[position]), "")) for position in surplus]
    shifted = np.any(overfull, axis=0)
    if shifted.any():
        rows.faults.append(_ragged(np.flatnonzero(shifted), layout))

    def exact(position: int) -> pa.Array:
        text = pc.ascii_trim(cells[position], " ") if layout.padded else cells[position]
        return pc.if_else(shifted, None, text) if position and rows.faults else text

    rows.ids = None if layout.id_position is None else exact(layout.id_position)
    columns |= {
        field: exact(position) for field, position in layout.positions.items() if field.startswith(KEPT)
    }
    for field, text in ({ID_FIELD: rows.ids} | columns).items() if layout.from_sheet else ():
        if text is not None and len(unusable := np.flatnonzero(mask(pc.equal(text, UNUSABLE)))):
            rows.faults.append(Fault(unusable, field, _NO_VALUE))
    return rows


def _with_ragged(rows: Rows, lines: Lines, ragged: Mask, layout: CsvLayout) -> Rows:
    """Put the ragged rows back among the others, as faults."""
    if not ragged.any():
        return rows
    rows, broken = spread(rows, np.flatnonzero(~ragged), len(ragged)), np.flatnonzero(ragged)
    rows.faults.append(_ragged(broken, layout))
    if layout.id_position == 0:  # Any later field may have been shifted.
        rows.ids = pc.replace_with_mask(rows.ids, ragged, _first_fields(lines.select(broken), layout))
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
    fields = pc.binary_join_element_wise(*first.flatten(), b"").cast(pa.string())
    return pc.ascii_trim(fields, " ") if layout.padded else fields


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
