"""Opening a file as a table. The format is told from the first bytes, since standard input has no name."""

import codecs
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from typing import IO

import pyarrow as pa

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.archive import only_member, open_archive, open_member
from riskqueue_scoring.readers.chunks import Chunk, ChunkSize, Read, Table, is_passing, reader, split_text
from riskqueue_scoring.readers.csv_header import HEAD_BYTES, csv_table
from riskqueue_scoring.readers.json_array import array_as_lines
from riskqueue_scoring.readers.json_document import document_as_lines
from riskqueue_scoring.readers.json_lines import json_table
from riskqueue_scoring.readers.text import UTF8, as_utf8, encoding_of
from riskqueue_scoring.readers.unsupported import SAVE_AS, refuse_by_name

_SIGNATURE_BYTES = 512
_COMPRESSIONS = {"gzip": rb"\x1f\x8b", "zstd": rb"\x28\xb5\x2f\xfd|\x50\x2a\x4d\x18", "bz2": rb"BZh[1-9]1AY"}
# These cannot be read as a stream.
_BINARY_FORMATS = {
    "Parquet": rb"PAR1\x15",
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "xls": rb"\xd0\xcf\x11\xe0",
    "SAS": rb"\0{12}\xc2\xea\x81\x60",
    "SAS transport": rb"HEADER RECORD\*{7}LIB",
    "Stata": rb"<stata_dta>|[h-s][\x01\x02]\x01",
    "SPSS": rb"\$FL[23]@",
}
_JSON_OBJECT = re.compile(rb'\s*\{\s*["}]')
_JSON_ARRAY = re.compile(rb"\s*\[\s*([\[\]{]|null|$)")
_COMMENTED_JSON = re.compile(rb'(?:\s*+(?:#|//)[^\r\n]*+)++\s*+(\[\s*+)?\{\s*+"')


@contextmanager
def open_table(file: pa.NativeFile, spec: ColumnSpec, size: ChunkSize) -> Iterator[Table]:
    """Open a file of any format."""
    with readable():
        encoding_of(b"", spec.options.encoding)
        yield _table(file, spec, size)


@contextmanager
def readable() -> Iterator[None]:
    """Replace the libraries' errors for a damaged file, whose messages quote the data."""
    try:
        yield
    except (OSError, pa.ArrowException, UnicodeError, zipfile.BadZipFile, zlib.error, EOFError) as error:
        if is_passing(error) or isinstance(error, MemoryError):
            raise
        raise InputError("The file is cut off or damaged. Write or copy it again.") from None


def text_table(rewind: Callable[[], Read], spec: ColumnSpec, size: ChunkSize, in_place: bool) -> Table:
    """Open CSV or JSON in UTF-8, which each call of `rewind` gives from its start.

    `in_place` says that these are the file's own bytes, which workers can read by range.
    """
    _refuse_sheet(spec)
    read = rewind()
    head = read(HEAD_BYTES)
    start = len(codecs.BOM_UTF8) if head.startswith(codecs.BOM_UTF8) else 0
    head, offset = head[start:], start if in_place else None
    lines = document_as_lines(head, read, spec) if _JSON_OBJECT.match(head) else None

    def split_json(size: ChunkSize) -> Iterator[Chunk]:
        if lines is not None:
            return split_text(b"", BytesIO(lines).read, None, size, None)
        read = rewind()
        read(start)
        if _JSON_ARRAY.match(head):
            return split_text(b"", reader(array_as_lines(read)), None, size, None)
        return split_text(b"", read, None, size, offset)

    if _JSON_ARRAY.match(head) or _JSON_OBJECT.match(head):
        return json_table(split_json, spec, size)
    if _COMMENTED_JSON.match(head):
        raise InputError("The JSON starts with a comment, which JSON does not allow. Remove it.")
    refuse_by_name(head)
    if b"\0" in head[:16] or head.startswith(b"PAR1"):
        raise InputError(f"The file is in no format that can be read, or has a NUL in its header. {SAVE_AS}")
    return csv_table(head, read, spec, size, offset)


def unpacked(file: pa.NativeFile) -> pa.NativeFile:
    """Open a stream of a file's content, which may be compressed."""
    stream, compression = file.get_stream(0, file.size()), _format(file, _COMPRESSIONS)
    return pa.CompressedInputStream(stream, compression) if compression else stream


def utf8_blocks(open_stream: Callable[[], IO[bytes]], spec: ColumnSpec) -> Iterator[bytes]:
    return as_utf8(open_stream(), encoding_of(open_stream().read(4), spec.options.encoding))


def _table(file: pa.NativeFile, spec: ColumnSpec, size: ChunkSize, is_unpacked: bool = False) -> Table:
    kind = _format(file, _BINARY_FORMATS)
    if kind is None:
        start = unpacked(file).read(_SIGNATURE_BYTES)
        if _format(file, _COMPRESSIONS) or encoding_of(start, spec.options.encoding) not in UTF8:
            return _stream_table(partial(unpacked, file), spec, size)
        return text_table(lambda: file.get_stream(0, file.size()).read, spec, size, in_place=True)
    if kind == "zip" and (member := only_member(archive := open_archive(file))):
        if is_unpacked:
            raise InputError("The file is an archive within an archive. Unpack it first.")
        return _stream_table(partial(open_member, archive, member), spec, size)
    if kind in ("zip", "xls"):
        from riskqueue_scoring.readers.workbook import sheet_as_csv

        read = reader(sheet_as_csv(file, kind == "xls", spec))
        return csv_table(read(HEAD_BYTES), read, spec, size, None, from_sheet=True)
    _refuse_sheet(spec)
    if kind == "Parquet":
        from riskqueue_scoring.readers.parquet import parquet_table

        return parquet_table(file, spec, size)
    from riskqueue_scoring.readers.statistical import statistical_table

    return statistical_table(file, kind, spec, size)


def _stream_table(open_stream: Callable[[], IO[bytes]], spec: ColumnSpec, size: ChunkSize) -> Table:
    """Open content that must be unpacked or converted. Text is streamed, and other formats held whole."""
    start = open_stream().read(_SIGNATURE_BYTES)
    if _format(pa.BufferReader(start), _COMPRESSIONS):
        raise InputError("The file is compressed twice. Unpack it first.")
    if not _format(pa.BufferReader(start), _BINARY_FORMATS):
        refuse_by_name(start)
        return text_table(lambda: reader(utf8_blocks(open_stream, spec)), spec, size, in_place=False)
    content = bytearray()
    for block in iter(partial(open_stream().read, limits.MIB), b""):
        content += block
        if len(content) > limits.UNPACKED_BYTES:
            raise InputError(
                f"The file unpacks to over {limits.UNPACKED_BYTES // limits.MIB} MiB. Unpack it first."
            )
    return _table(pa.BufferReader(content), spec, size, is_unpacked=True)


def _format(file: pa.NativeFile, signatures: dict[str, bytes]) -> str | None:
    start = file.read_at(min(32, file.size()), 0) if file.size() else b""
    return next((name for name, signature in signatures.items() if re.match(signature, start)), None)


def _refuse_sheet(spec: ColumnSpec) -> None:
    if spec.options.sheet:
        raise InputError(
            "--sheet is for a workbook, and this is not one. Leave it out, or give the workbook."
        )
