"""A piece is the address of a cut in the inbox. Any worker can read it, knowing nothing else."""

import msgspec
import pyarrow as pa
import xxhash

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.inbox import Inbox
from riskqueue_worker.reading.csv_rows import read_csv
from riskqueue_worker.reading.cuts import Cut
from riskqueue_worker.reading.json_rows import read_json
from riskqueue_worker.reading.layouts import CsvLayout, JsonLayout, Layout
from riskqueue_worker.reading.rows import Rows
from riskqueue_worker.reading.typed import read_typed

CHANGED = "The file changed or vanished while it was being read. Submit it again once it is complete."


class Piece(msgspec.Struct, frozen=True, kw_only=True):
    first_row: int
    rows: int
    name: str
    file_size: int
    offset: int
    length: int
    checksum: str
    multiline: bool
    layout: Layout


def checksum(data: memoryview) -> str:
    return xxhash.xxh3_64_hexdigest(data)


def read_piece(inbox: Inbox, piece: Piece) -> Rows:
    try:
        file = inbox.open(piece.name)
    except InputError as error:
        raise InputError(f"{CHANGED} {error}") from None
    with file:
        if file.size() != piece.file_size:
            raise InputError(CHANGED)
        file.seek(piece.offset)
        data = memoryview(file.read_buffer(piece.length)).cast("B")
    if checksum(data) != piece.checksum:
        raise InputError(CHANGED)
    return read_cut(Cut(data, piece.rows, multiline=piece.multiline), piece.layout, piece.first_row)


def read_cut(cut: Cut, layout: Layout, first_row: int) -> Rows:
    try:
        if isinstance(layout, CsvLayout):
            rows = read_csv(cut, layout, first_row)
        else:
            rows = read_json(cut, layout) if isinstance(layout, JsonLayout) else read_typed(cut, layout)
        if rows.count == cut.rows:
            return rows
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):  # Their messages quote the data.
        pass
    raise InputError(
        f"Rows {first_row:,} to {first_row + cut.rows - 1:,} cannot be read. Is the file damaged?"
    )
