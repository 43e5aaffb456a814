"""Numbers as people write them."""

import re
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_scoring.rows import Floats, Mask, Positions, mask, text_bytes, text_offsets

# As Excel writes them in English, German, French and Spanish, then Google Sheets and LibreOffice.
_SPREADSHEET_ERRORS = (
    *("#n/a", "#div/0!", "#name?", "#null!", "#num!", "#ref!", "#value!", "#spill!", "#calc!", "#field!"),
    *("#nv", "#zahl!", "#bezug!", "#wert!", "#nom?", "#nombre!", "#valeur!"),
    *("#n/d", "#¡div/0!", "#¿nombre?", "#¡num!", "#¡ref!", "#¡valor!"),
    *("#error!", *(f"err:{code}" for code in range(501, 541))),
)
# SAS and Stata write a dot, or a dot and a letter.
_DOTS = (".", *(f".{letter}" for letter in ascii_lowercase))
MISSING_WORDS = frozenset(("", "?", "na", "n/a", "<na>", "null", "nan", "\\n", *_DOTS, *_SPREADSHEET_ERRORS))
_MISSING = pa.array(sorted(MISSING_WORDS))

# The signs around a limit, as in <5, >= 60 and 90+.
_LIMIT = r"^(?:[<>]=?|[≤≥]|less than|greater than)\p{Zs}*(\S.*)$|^(.*\d)\+$"
_PLAIN = r"^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$"
_ONE_GROUP = r"^[+-]?[1-9]\d{0,2}[%s]\d{3}$"
# Thousands marks that cannot be decimal marks, and the mark to take out of each form.
_GROUPED = {
    r"^[+-]?[1-9]\d{0,2}((,\d{3})+\.\d+|(,\d{3}){2,})$": ",",
    r"^[+-]?[1-9]\d{0,2}((\.\d{3})+,\d+|(\.\d{3}){2,})$": r"\.",
    r"^[+-]?[1-9]\d{0,2}([\p{Zs}']\d{3})+([.,]\d+)?$": r"[\p{Zs}']",
}
_SURELY_DECIMAL = re.compile(r"[+-]?(?:\d*([.,])(?:\d{1,2}|\d{4,})|(?:0?|\d{4,})([.,])\d{3})")
# Made once: for a lone row, making them costs more than the cast.
_FLOAT = pa.float64()
_CAST, _TO_FLOAT = pc.get_function("cast"), pc.CastOptions.unsafe(_FLOAT)


class Numbers(NamedTuple):
    values: Floats  # NaN where a cell is missing, unreadable or ambiguous
    unreadable: Mask
    ambiguous: Mask


def decimal_mark(cells: Iterable[str], comma_separated: bool) -> str | None:
    """The decimal mark that a sample of a file proves. Commas between columns imply a point."""
    found = (_SURELY_DECIMAL.fullmatch(cell.strip()) for cell in cells)
    marks = {match[1] or match[2] for match in found if match}
    if len(marks) == 1:
        return marks.pop()
    return "." if comma_separated else None


def parse_numbers(cells: pa.Array, decimal: str | None = ".", limits: bool = True) -> Numbers:
    """Read cells as numbers. With `limits`, a value such as <5 is read as its limit."""
    nothing = np.zeros(len(cells), bool)
    if not pa.types.is_string(cells.type):
        return Numbers(_floats(cells), nothing, nothing)
    text = text_bytes(cells)
    others = text - ord("0") > 9
    try:
        if not others.any():
            return Numbers(_digits(cells, len(text)), nothing, nothing)
        others &= text != ord("-")
        if decimal:
            others &= text != ord(decimal)
        if decimal == "." and not others.any():
            return Numbers(_floats(cells), nothing, nothing)
    except pa.ArrowInvalid:  # An empty text, or a lone dash.
        pass
    return _parse_mixed(cells, np.flatnonzero(others), decimal, limits)


def _parse_mixed(cells: pa.Array, other_bytes: Positions, decimal: str | None, limits: bool) -> Numbers:
    """Parse the cells of digits, a sign and a decimal mark with Arrow, and only the rest as text."""
    text, offsets = text_bytes(cells), text_offsets(cells)
    offsets = offsets - offsets[0]
    if not len(text) or len(other_bytes) > len(cells):
        return _parse_distinct(cells, decimal, limits)
    present = mask(cells.is_valid())
    plain = (offsets[:-1] < offsets[1:]) & (text.take(offsets[1:] - 1) - ord("0") <= 9) & present
    plain[np.searchsorted(offsets, other_bytes.astype(np.int32), "right") - 1] = False
    pointed = text + (text == ord(",")) * np.uint8(ord(".") - ord(",")) if decimal == "," else text
    buffers = [pa.py_buffer(part) for part in (np.packbits(plain, bitorder="little"), offsets, pointed)]
    try:
        values = _floats(pa.Array.from_buffers(pa.string(), len(cells), buffers))
    except pa.ArrowInvalid:
        return _parse_distinct(cells, decimal, limits)
    numbers = Numbers(values, np.zeros(len(cells), bool), np.zeros(len(cells), bool))
    if len(rest := np.flatnonzero(present & ~plain)):
        for whole, part in zip(numbers, _parse_distinct(cells.take(rest), decimal, limits), strict=True):
            whole[rest] = part
    return numbers


def _parse_distinct(cells: pa.Array, decimal: str | None, limits: bool) -> Numbers:
    distinct = cells.dictionary_encode(null_encoding="encode")
    positions = distinct.indices.to_numpy()
    return Numbers(*(part.take(positions) for part in _parse_text(distinct.dictionary, decimal, limits)))


def _digits(cells: pa.Array, total_bytes: int) -> Floats:
    """Parse cells of digits alone. Arrow reads a whole number twice as fast as a float."""
    fits = total_bytes > 100 and np.diff(text_offsets(cells)).max() < 10
    return _floats(cells.cast(pa.uint32()) if fits else cells)


def _floats(cells: pa.Array) -> Floats:
    numbers = _CAST.call([cells], _TO_FLOAT) if cells.type != _FLOAT else cells
    return numbers.to_numpy(zero_copy_only=False)


def _parse_text(cells: pa.Array, decimal: str | None, limits: bool) -> Numbers:
    text = pc.replace_substring(pc.utf8_lower(pc.utf8_trim_whitespace(cells.fill_null(""))), "\u2212", "-")
    missing = mask(pc.is_in(text, _MISSING))
    if limits:
        text = pc.replace_substring_regex(text, _LIMIT, r"\1\2")
    doubted = ".,".replace(decimal or " ", "")
    ambiguous = mask(pc.match_substring_regex(text, _ONE_GROUP % doubted))
    readable = mask(pc.match_substring_regex(text, _PLAIN))
    if not (readable | missing).all():
        for form, thousands in _GROUPED.items():
            grouped = pc.match_substring_regex(text, form)
            if grouped.true_count:
                text = pc.if_else(grouped, pc.replace_substring_regex(text, thousands, ""), text)
                readable = readable | mask(grouped)
    values = _floats(pc.if_else(readable & ~ambiguous, pc.replace_substring(text, ",", "."), None))
    return Numbers(values, ~readable & ~missing, ambiguous)
