"""Numbers as people write them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_worker.reading.rows import Floats, Mask, mask

MISSING_WORDS = ("", "?", "na", "n/a", "#n/a", "null", "nan", "\\n")

_PLAIN = r"^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$"
_ONE_GROUP = r"^[+-]?[1-9]\d{0,2}[%s]\d{3}$"
# Thousands marks that cannot be decimal marks, and the mark to take out of each form.
_GROUPED = {
    r"^[+-]?[1-9]\d{0,2}((,\d{3})+\.\d+|(,\d{3}){2,})$": ",",
    r"^[+-]?[1-9]\d{0,2}((\.\d{3})+,\d+|(\.\d{3}){2,})$": r"\.",
    r"^[+-]?[1-9]\d{0,2}([\p{Zs}']\d{3})+([.,]\d+)?$": r"[\p{Zs}']",
}
_SURELY_DECIMAL = re.compile(r"[+-]?(?:\d*([.,])(?:\d{1,2}|\d{4,})|(?:0?|\d{4,})([.,])\d{3})")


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


def parse_numbers(cells: pa.Array, decimal: str | None = ".") -> Numbers:
    nothing = np.zeros(len(cells), bool)
    if pa.types.is_string(cells.type) and not _is_plain(cells, decimal):
        distinct = cells.dictionary_encode(null_encoding="encode")
        positions = distinct.indices.to_numpy()
        return Numbers(*(part[positions] for part in _parse_text(distinct.dictionary, decimal)))
    try:
        return Numbers(_floats(cells), nothing, nothing)
    except pa.ArrowInvalid:
        return parse_numbers(pc.binary_join_element_wise(cells, " ", ""), decimal)


def _is_plain(cells: pa.Array, decimal: str | None) -> bool:
    """Whether Arrow's own cast is worth trying: it is several times slower on cells that it refuses."""
    text = np.frombuffer(cells.buffers()[2] or b"", np.uint8)
    allowed = (text - ord("0") < 10) | (text == ord("-"))
    return bool((allowed | (text == ord(".")) if decimal == "." else allowed).all())


def _floats(cells: pa.Array) -> Floats:
    return cells.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False)


def _parse_text(cells: pa.Array, decimal: str | None) -> Numbers:
    text = pc.replace_substring(pc.utf8_lower(pc.utf8_trim_whitespace(cells.fill_null(""))), "\u2212", "-")
    missing = mask(pc.is_in(text, pa.array(MISSING_WORDS)))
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
