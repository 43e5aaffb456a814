"""Reading one chunk, or a whole table, as `Rows`."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import ColumnSpec, Match
from riskqueue_scoring.readers.arrow import read_arrow
from riskqueue_scoring.readers.chunks import Chunk, ChunkSize, Table
from riskqueue_scoring.readers.csv_rows import read_csv
from riskqueue_scoring.readers.formats import open_table, text_table
from riskqueue_scoring.readers.json_lines import read_json
from riskqueue_scoring.readers.layouts import ArrowLayout, CsvLayout, Layout, SharedLayout, own_layouts
from riskqueue_scoring.readers.parts import open_parts, part_names
from riskqueue_scoring.readers.text import GUESSED, decode, is_utf8
from riskqueue_scoring.readers.xport_zero import with_true_zeros
from riskqueue_scoring.rows import ID_FIELD, KEPT, Rows, concatenate

_SIZE = ChunkSize()


def read_chunk(chunk: Chunk, layout: Layout, first_row: int) -> Rows:
    """Read one chunk. `first_row` is the number of its first row, for errors."""
    layouts = own_layouts(layout)
    own = list(layouts.values())
    if isinstance(own[0], ArrowLayout) or is_utf8(chunk.data):
        found = _read(chunk, own, first_row)
    else:
        found, unguessed = (
            _read(chunk._replace(data=memoryview(text.encode())), own, first_row)
            for text in (decode(chunk.data), str(chunk.data, "utf-8", "replace"))
        )
        # A wrong guess makes a category unknown, which shows. It would make an id another patient's.
        if list(map(_stored_text, found)) != list(map(_stored_text, unguessed)):
            raise InputError(GUESSED)
    if isinstance(layout, SharedLayout):
        return replace(found[0], by_model=dict(zip(layouts, found, strict=True)))
    return found[0]


def _stored_text(rows: Rows) -> list[pa.Array | None]:
    return [rows.ids, *(cells for field, cells in rows.columns.items() if field.startswith(KEPT))]


def _read(chunk: Chunk, layouts: list[Any], first_row: int) -> list[Rows]:
    """Read a chunk by each of several layouts of one kind."""
    try:
        if isinstance(layouts[0], ArrowLayout):
            found = [read_arrow(chunk, layout) for layout in layouts]
        elif isinstance(layouts[0], CsvLayout):
            found = read_csv(chunk, layouts, first_row)
        else:
            found = read_json(chunk, layouts)
        if found[0].count == chunk.rows:
            return list(map(with_true_zeros, found))
    except pa.ArrowInvalid, pa.ArrowNotImplementedError:  # Their messages quote the data.
        pass
    raise InputError(
        f"Rows {first_row:,} to {first_row + chunk.rows - 1:,} cannot be read. Is the file damaged?"
    )


def read_table(path: Path, spec: ColumnSpec, size: ChunkSize = _SIZE) -> Rows:
    """Read a whole local file of any format, or a folder of part files."""

    def open_file(name: str) -> pa.NativeFile:
        try:
            return pa.BufferReader((path / name).read_bytes())
        except OSError as error:
            raise InputError(f"{path} cannot be read: {error.strerror}.") from None

    if path.is_dir():
        names = part_names(file.relative_to(path).as_posix() for file in path.rglob("*") if not file.is_dir())
        opening = open_parts(names, open_file, spec, size)
    else:
        opening = open_table(open_file(""), spec, size)
    with opening as table:
        return read_all(table, spec)


def read_text(text: str, spec: ColumnSpec) -> Rows:
    """Read the `csv` of a request."""
    data = text.encode(errors="replace")
    return read_all(text_table(lambda: BytesIO(data).read, spec, _SIZE, in_place=False), spec)


def read_all(table: Table, spec: ColumnSpec) -> Rows:
    """Read every chunk of an open table."""
    parts, first_row = [], 1
    for chunk in table.chunks:
        parts.append(read_chunk(chunk, table.layout, first_row))
        first_row += chunk.rows
    if not parts:
        return _no_rows(table.match)
    rows = concatenate(parts)
    # A nested value in a column that nobody asked for by name only leaves its cell empty.
    asked = {None, ID_FIELD, *spec.sources, *spec.kept_keys}
    rows.faults = [fault for fault in rows.faults if fault.field in asked]
    return rows


def _no_rows(match: Match) -> Rows:
    nothing = pa.array([], pa.string())
    by_model = {signature: _no_rows(own) for signature, own in match.members.items()}
    ids = None if match.id_column is None else nothing
    return Rows(0, dict.fromkeys(match.positions, nothing), ids, by_model=by_model)
