"""A piece is the address of a cut in the inbox. Any worker can read it, knowing nothing else."""

import msgspec
import xxhash

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.chunks import Chunk
from riskqueue_scoring.readers.layouts import Layout
from riskqueue_scoring.readers.read import read_chunk
from riskqueue_scoring.rows import Rows
from riskqueue_storage.inbox import Inbox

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
    return read_chunk(Chunk(data, piece.rows, multiline=piece.multiline), piece.layout, piece.first_row)
