"""Chunks in the inbox. Any worker can read one from its address, knowing nothing else."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
import xxhash

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.job_input import JobInput
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import Chunk, ChunkSize, Table
from riskqueue_scoring.readers.formats import open_table
from riskqueue_scoring.readers.layouts import Layout
from riskqueue_scoring.readers.parts import open_parts, part_names
from riskqueue_scoring.readers.read import read_chunk
from riskqueue_scoring.rows import Rows
from riskqueue_storage.inbox import Inbox

SIZE = ChunkSize()
_CHANGED = "The file changed or vanished while it was being read. Submit it again once it is complete."


class ChunkAddress(msgspec.Struct, frozen=True, kw_only=True):
    first_row: int
    rows: int
    name: str
    offset: int
    length: int
    checksum: str
    multiline: bool
    layout: Layout


def require_unchanged(inbox: Inbox, source: JobInput) -> None:
    if source.file is not None and inbox.stamp(source.file) != source.stamp:
        raise InputError(_CHANGED, "file_changed")


@contextmanager
def open_file(inbox: Inbox, name: str, spec: ColumnSpec) -> Iterator[Table]:
    """Open a file or a folder of parts as a table, and fail at its end if it has changed."""
    stamp = inbox.stamp(name)
    if parts := inbox.files_of(name):
        with open_parts(part_names(parts), lambda part: inbox.open(f"{name}/{part}"), spec, SIZE) as table:
            yield table
    else:
        with inbox.open(name) as file, open_table(file, spec, SIZE) as table:
            yield table
    with suppress(InputError):
        if inbox.stamp(name) == stamp:
            return
    raise InputError(_CHANGED, "file_changed")


def addresses(table: Table, inbox: Inbox, file: str | None, spool: str) -> Iterator[ChunkAddress]:
    """Give each chunk an address. One that is no byte range of the file is written to the folder `spool`."""
    first_row = 1
    for chunk in table.chunks:
        if first_row + chunk.rows - 1 > limits.ROWS_PER_JOB:
            raise InputError(f"There are more than {limits.ROWS_PER_JOB:,} rows. Split them over jobs.")
        checksum, name = xxhash.xxh3_64_hexdigest(chunk.data), file
        if name is None or chunk.offset is None:
            name = f"{spool}/{first_row}"
            inbox.write(name, chunk.data)
        yield ChunkAddress(
            first_row=first_row,
            rows=chunk.rows,
            name=name,
            offset=chunk.offset or 0,
            length=len(chunk.data),
            checksum=checksum,
            multiline=chunk.multiline,
            layout=table.layout,
        )
        first_row += chunk.rows


def read_at(inbox: Inbox, address: ChunkAddress) -> Rows:
    try:
        file = inbox.open(address.name)
    except InputError as error:
        raise InputError(f"{_CHANGED} {error}", "file_changed") from None
    with file:
        file.seek(min(address.offset, file.size()))
        data = memoryview(file.read_buffer(address.length)).cast("B")
    if xxhash.xxh3_64_hexdigest(data) != address.checksum:
        raise InputError(_CHANGED, "file_changed")
    return read_chunk(
        Chunk(data, address.rows, multiline=address.multiline), address.layout, address.first_row
    )
