"""Telling a file's format from its first bytes, since standard input has no name."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import msgspec
import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import ChunkSize, Read, Table, is_passing, split_text
from riskqueue_scoring.readers.csv_header import HEAD_BYTES, read_head
from riskqueue_scoring.readers.json_file import array_as_lines, json_lines_table

_COMPRESSIONS = {
    b"\x1f\x8b": "gzip",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"\x50\x2a\x4d\x18": "zstd",
    b"BZh91AY": "bz2",
}
_WIDE_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_JSON_LINES = re.compile(rb'\s*\{\s*["}]')
_JSON_ARRAY = re.compile(rb"\s*\[\s*([\[\]{]|null|$)")
_COMMENTED_JSON = re.compile(rb'(?:\s*+(?:#|//)[^\r\n]*+)++\s*+(\[\s*+)?\{\s*+"')
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


@contextmanager
def open_table(file: pa.NativeFile, wanted: ColumnSpec, size: ChunkSize) -> Iterator[Table]:
    """The libraries' own messages quote the data, so none leaves this block."""
    try:
        yield _source(file, wanted, size)
    except (OSError, pa.ArrowException, UnicodeError) as error:
        if is_passing(error) or isinstance(error, MemoryError):
            raise
        raise InputError("The file is cut off or damaged. Write or copy it again.") from None


def text_table(read: Read, wanted: ColumnSpec, size: ChunkSize, in_place: bool) -> Table:
    """`in_place` says that `read` gives the file's own bytes, which workers can read by range."""
    head = read(HEAD_BYTES)
    start = len(codecs.BOM_UTF8) if head.startswith(codecs.BOM_UTF8) else 0
    head = head[start:]
    if _JSON_ARRAY.match(head):
        read = _reader(array_as_lines(head, read))
        return json_lines_table(read(HEAD_BYTES), read, wanted, size, None)
    if _JSON_LINES.match(head):
        return json_lines_table(head, read, wanted, size, start if in_place else None)
    if _COMMENTED_JSON.match(head):
        raise InputError("The JSON starts with a comment, which JSON does not allow. Remove it.")
    if b"\0" in head[:16] or head.startswith((b"PAR1", b"PK\3\4")):
        raise InputError(
            "The file is in no format that can be read. Use CSV in UTF-8, JSON, Parquet or xlsx, "
            "and compress only CSV and JSON, with gzip or zstd."
        )
    return _csv_source(head, read, wanted, size, start if in_place else None)


def _source(file: pa.NativeFile, wanted: ColumnSpec, size: ChunkSize) -> Table:
    magic = file.read_at(8, 0) if file.size() else b""
    file.seek(0)
    if magic.startswith(b"PAR1\x15"):
        from riskqueue_scoring.readers.parquet import parquet_table

        return parquet_table(file, wanted, size)
    if magic.startswith(b"PK\3\4"):
        from riskqueue_scoring.readers.workbook import sheet_as_csv

        read = _reader(sheet_as_csv(file, wanted))
        source = _csv_source(read(HEAD_BYTES), read, wanted, size, None)
        # The sheet's numbers were written here, with points.
        return replace(source, layout=msgspec.structs.replace(source.layout, decimal="."))
    if magic.startswith(_OLD_WORKBOOK):
        raise InputError("The workbook is an old .xls file, or has a password. Save it as plain xlsx or CSV.")
    stream = file
    if compression := _by_prefix(magic, _COMPRESSIONS):
        stream = pa.CompressedInputStream(file, compression)
    magic = stream.read(4)
    if encoding := _by_prefix(magic, _WIDE_ENCODINGS):
        read = _reader(text.encode() for text in codecs.iterdecode(_blocks(magic, stream), encoding))
        return text_table(read, wanted, size, in_place=False)
    if compression:
        return text_table(_reader(_blocks(magic, stream)), wanted, size, in_place=False)
    file.seek(0)
    return text_table(file.read, wanted, size, in_place=True)


def _csv_source(head: bytes, read: Read, wanted: ColumnSpec, size: ChunkSize, offset: int | None) -> Table:
    match, layout, start = read_head(head, wanted)
    size = size.for_width(len(layout.positions))
    return Table(
        match,
        layout,
        split_text(head[start:], read, layout.separator, size, None if offset is None else offset + start),
    )


def _by_prefix(magic: bytes, table: dict[bytes, str]) -> str | None:
    return next((name for prefix, name in table.items() if magic.startswith(prefix)), None)


def _blocks(first: bytes, stream: pa.NativeFile) -> Iterator[bytes]:
    yield first
    while block := stream.read(HEAD_BYTES):
        yield block


def _reader(blocks: Iterator[bytes]) -> Read:
    held = bytearray()

    def read(count: int) -> bytes:
        while len(held) < count and (block := next(blocks, None)) is not None:
            held.extend(block)
        taken = bytes(memoryview(held)[:count])
        del held[:count]
        return taken

    return read
