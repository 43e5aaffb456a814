"""Bytes as text."""

import pyarrow as pa

from riskqueue_scoring.rows import text_bytes


def decode(raw: bytes) -> str:
    if raw.isascii():
        return raw.decode()
    from bs4 import UnicodeDammit

    return UnicodeDammit(raw, user_encodings=["utf-8", "windows-1252", "latin-1"]).unicode_markup or ""


def decode_cells(cells: pa.Array) -> pa.Array:
    """Each cell is decoded alone, so that a stray byte in one cannot change how its neighbours read."""
    if text_bytes(cells).max(initial=0) < 0x80:
        return cells.view(pa.string())
    try:
        return cells.cast(pa.string())
    except pa.ArrowInvalid:
        distinct = cells.dictionary_encode()
        # The space keeps a cell's first bytes from being taken for a file's byte order mark.
        texts = [decode(b" " + raw)[1:] for raw in distinct.dictionary.to_pylist()]
        return pa.array(texts, pa.string()).take(distinct.indices)
