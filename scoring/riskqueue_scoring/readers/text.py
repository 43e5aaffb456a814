"""Turning bytes into text."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import IO

import pyarrow as pa

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError

GUESSED = (
    "An id or a kept value is neither ASCII nor UTF-8. Name the file's encoding, as in --encoding cp1252 or "
    "--encoding cp1251, or save it as UTF-8."
)
UTF8 = ("utf-8", "utf-8-sig")

# Libraries choose one encoding for all that they are given, so a stray byte would change other rows' categories.
# Called for each line, UnicodeDammit takes 5 µs a row, which is five times the cost of scoring it.
codecs.register_error(
    "windows-1252",
    lambda error: (error.object[error.start : error.end].decode("cp1252", "replace"), error.end),  # type: ignore[union-attr]
)


def decode(raw: bytes | memoryview) -> str:
    """Decode UTF-8 or Windows-1252."""
    return str(raw, "utf-8", "windows-1252")


def is_utf8(data: memoryview) -> bool:
    offsets = pa.array([0, len(data)], pa.int32()).buffers()[1]
    try:
        pa.Array.from_buffers(pa.string(), 1, [None, offsets, pa.py_buffer(data)]).validate(full=True)
    except pa.ArrowInvalid:
        return False
    return True


def encoding_of(start: bytes, named: str | None) -> str:
    """Return the encoding that a text's byte order mark states, else the named one, else UTF-8."""
    try:
        named = io.TextIOWrapper(io.BytesIO(), named or "utf-8").encoding
    except LookupError, ValueError:
        raise InputError("--encoding names no known encoding. Give one such as utf-8 or cp1251.") from None
    marked = json.detect_encoding(start)
    return codecs.lookup(named).name if marked == "utf-8" else marked


def as_utf8(stream: IO[bytes], encoding: str) -> Iterator[bytes]:
    """Yield a stream's text as blocks of UTF-8."""
    blocks = iter(lambda: stream.read(limits.MIB), b"")
    try:
        yield from blocks if encoding in UTF8 else map(str.encode, codecs.iterdecode(blocks, encoding))
    except UnicodeError:
        raise InputError(f"The file is cut off, or is not in {encoding}. Check --encoding.") from None
