"""Opening a file as a table. The format is told from the first bytes, since standard input has no name."""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import msgspec
import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import Chunk, ChunkSize, Read, Table, is_passing, reader, split_text
from riskqueue_scoring.readers.csv_header import HEAD_BYTES, read_head
from riskqueue_scoring.readers.json_array import array_as_lines
from riskqueue_scoring.readers.json_lines import json_table
from riskqueue_scoring.readers.text import UTF8, as_utf8, encoding_of

_COMPRESSIONS = {
    b"\x1f\x8b": "gzip",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"\x50\x2a\x4d\x18": "zstd",
    b"BZh91AY": "bz2",
}
_JSON_LINES = re.compile(rb'\s*\{\s*["}]')
_JSON_ARRAY = re.compile(rb"\s*\[\s*([\[\]{]|null|$)")
_COMMENTED_JSON = re.compile(rb'(?:\s*+(?:#|//)[^\r\n]*+)++\s*+(\[\s*+)?\{\s*+"')
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


@contextmanager
def open_table(file: pa.NativeFile, spec: ColumnSpec, size: ChunkSize) -> Iterator[Table]:
    """Open a file of any format. The libraries' own messages quote the data, so none leaves this block."""
    try:
        yield _table(file, spec, size)
    except (OSError, pa.ArrowException, UnicodeError) as error:
        if is_passing(error) or isinstance(error, MemoryError):
            raise
        raise InputError("The file is cut off or damaged. Write or copy it again.") from None


def text_table(rewind: Callable[[], Read], spec: ColumnSpec, size: ChunkSize, in_place: bool) -> Table:
    """Open CSV or JSON in UTF-8, which each call of `rewind` gives from its start.

    `in_place` says that these are the file's own bytes, which workers can read by range.
    """
    read = rewind()
    head = read(HEAD_BYTES)
    start = len(codecs.BOM_UTF8) if head.startswith(codecs.BOM_UTF8) else 0
    head, offset = head[start:], start if in_place else None

    def split_json(size: ChunkSize) -> Iterator[Chunk]:
        read = rewind()
        read(start)
        if _JSON_ARRAY.match(head):
            return split_text(b"", reader(array_as_lines(read)), None, size, None)
        return split_text(b"", read, None, size, offset)

    if _JSON_ARRAY.match(head) or _JSON_LINES.match(head):
        return json_table(split_json, spec, size)
    if _COMMENTED_JSON.match(head):
        raise InputError("The JSON starts with a comment, which JSON does not allow. Remove it.")
    if b"\0" in head[:16] or head.startswith((b"PAR1", b"PK\3\4")):
        raise InputError(
            "The file is in no format that can be read. Use CSV in UTF-8, JSON, Parquet or xlsx, "
            "and compress only CSV and JSON, with gzip or zstd."
        )
    return _csv_table(head, read, spec, size, offset)


def _table(file: pa.NativeFile, spec: ColumnSpec, size: ChunkSize) -> Table:
    magic = file.read_at(8, 0) if file.size() else b""
    file.seek(0)
    if magic.startswith(b"PAR1\x15"):
        from riskqueue_scoring.readers.parquet import parquet_table

        return parquet_table(file, spec, size)
    if magic.startswith(b"PK\3\4"):
        from riskqueue_scoring.readers.workbook import sheet_as_csv

        read = reader(sheet_as_csv(file, spec))
        table = _csv_table(read(HEAD_BYTES), read, spec, size, None)
        # The sheet's numbers were written here, with points.
        return replace(table, layout=msgspec.structs.replace(table.layout, decimal="."))
    if magic.startswith(_OLD_WORKBOOK):
        raise InputError("The workbook is an old .xls file, or has a password. Save it as plain xlsx or CSV.")
    compression = next((name for prefix, name in _COMPRESSIONS.items() if magic.startswith(prefix)), None)

    def unpacked() -> pa.NativeFile:
        stream = file.get_stream(0, file.size())
        return pa.CompressedInputStream(stream, compression) if compression else stream

    encoding = encoding_of(unpacked().read(4), spec.options.encoding)
    if compression or encoding not in UTF8:
        return text_table(lambda: reader(as_utf8(unpacked(), encoding)), spec, size, in_place=False)
    return text_table(lambda: unpacked().read, spec, size, in_place=True)


def _csv_table(head: bytes, read: Read, spec: ColumnSpec, size: ChunkSize, offset: int | None) -> Table:
    match, layout, start = read_head(head, spec)
    size, offset = size.for_width(len(layout.positions)), None if offset is None else offset + start
    return Table(match, layout, split_text(head[start:], read, layout.separator, size, offset))
