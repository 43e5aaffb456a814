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
from riskqueue_scoring.readers.json_rows import read_json
from riskqueue_scoring.readers.layouts import CsvLayout, JsonLayout, Layout
from riskqueue_scoring.rows import ID_FIELD, Rows, concatenate

_SIZE = ChunkSize()


def read_chunk(cut: Chunk, layout: Layout, first_row: int) -> Rows:
    try:
        if isinstance(layout, CsvLayout):
            rows = read_csv(cut, layout, first_row)
        else:
            rows = read_json(cut, layout) if isinstance(layout, JsonLayout) else read_arrow(cut, layout)
        if rows.count == cut.rows:
            return rows
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):  # Their messages quote the data.
        pass
    raise InputError(
        f"Rows {first_row:,} to {first_row + cut.rows - 1:,} cannot be read. Is the file damaged?"
    )


def read_table(path: Path, wanted: ColumnSpec, size: ChunkSize = _SIZE) -> Rows:
    """A whole local file of any format."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    with open_table(pa.BufferReader(data), wanted, size) as source:
        return _read_all(source, wanted)


def read_text(text: str, wanted: ColumnSpec) -> Rows:
    """The `csv` of a request."""
    read = BytesIO(text.encode(errors="replace")).read
    return _read_all(text_table(read, wanted, _SIZE, in_place=False), wanted)


def _read_all(source: Table, wanted: ColumnSpec) -> Rows:
    parts, first_row = [], 1
    for cut in source.chunks:
        parts.append(read_chunk(cut, source.layout, first_row))
        first_row += cut.rows
    if not parts:
        nothing = pa.array([], pa.string())
        ids = None if source.match.id_column is None else nothing
        return Rows(0, dict.fromkeys(source.match.positions, nothing), ids)
    rows = concatenate(parts)
    # A nested value in a column that nobody asked for by name only leaves its cell empty.
    rows.faults = [fault for fault in rows.faults if fault.field in (None, ID_FIELD, *wanted.sources)]
    return rows
