"""Reading one chunk, or a whole table, as `Rows`."""

from io import BytesIO
from pathlib import Path

import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.arrow import read_arrow
from riskqueue_scoring.readers.chunks import Chunk, ChunkSize, Table
from riskqueue_scoring.readers.csv_rows import read_csv
from riskqueue_scoring.readers.formats import open_table, text_table
from riskqueue_scoring.readers.json_lines import read_json
from riskqueue_scoring.readers.layouts import ArrowLayout, CsvLayout, Layout
from riskqueue_scoring.readers.text import decode, is_utf8
from riskqueue_scoring.rows import ID_FIELD, Rows, concatenate

_SIZE = ChunkSize()


def read_chunk(chunk: Chunk, layout: Layout, first_row: int) -> Rows:
    """Read one chunk. `first_row` is the number of its first row, for errors."""
    if isinstance(layout, ArrowLayout) or is_utf8(chunk.data):
        return _read(chunk, layout, first_row)
    rows, unguessed = (
        _read(chunk._replace(data=memoryview(text.encode())), layout, first_row)
        for text in (decode(chunk.data), str(chunk.data, "utf-8", "replace"))
    )
    # A wrong guess makes a category unknown, which shows. It would make an id another patient's.
    if rows.ids != unguessed.ids:
        raise InputError(
            "An id is neither ASCII nor UTF-8. Name the file's encoding, as in --encoding cp1252 or "
            "--encoding cp1251, or save it as UTF-8."
        )
    return rows


def _read(chunk: Chunk, layout: Layout, first_row: int) -> Rows:
    try:
        if isinstance(layout, CsvLayout):
            rows = read_csv(chunk, layout, first_row)
        else:
            rows = read_arrow(chunk, layout) if isinstance(layout, ArrowLayout) else read_json(chunk, layout)
        if rows.count == chunk.rows:
            return rows
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):  # Their messages quote the data.
        pass
    raise InputError(
        f"Rows {first_row:,} to {first_row + chunk.rows - 1:,} cannot be read. Is the file damaged?"
    )


def read_table(path: Path, spec: ColumnSpec, size: ChunkSize = _SIZE) -> Rows:
    """Read a whole local file of any format."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    with open_table(pa.BufferReader(data), spec, size) as table:
        return _read_all(table, spec)


def read_text(text: str, spec: ColumnSpec) -> Rows:
    """Read the `csv` of a request."""
    data = text.encode(errors="replace")
    return _read_all(text_table(lambda: BytesIO(data).read, spec, _SIZE, in_place=False), spec)


def _read_all(table: Table, spec: ColumnSpec) -> Rows:
    parts, first_row = [], 1
    for chunk in table.chunks:
        parts.append(read_chunk(chunk, table.layout, first_row))
        first_row += chunk.rows
    if not parts:
        nothing = pa.array([], pa.string())
        ids = None if table.match.id_column is None else nothing
        return Rows(0, dict.fromkeys(table.match.positions, nothing), ids)
    rows = concatenate(parts)
    # A nested value in a column that nobody asked for by name only leaves its cell empty.
    rows.faults = [fault for fault in rows.faults if fault.field in (None, ID_FIELD, *spec.sources)]
    return rows
