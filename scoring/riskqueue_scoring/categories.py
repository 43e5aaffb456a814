"""Matching cells to a feature's categories."""

import re
import unicodedata
from collections import Counter
from functools import cached_property, lru_cache

import numpy as np
import pyarrow as pa

from riskqueue_schemas.features import Feature
from riskqueue_scoring.numbers import MISSING_WORDS
from riskqueue_scoring.rows import Floats, Positions, Rows, text_bytes, text_offsets

UNKNOWN = -1.0
_FEW = 8
_CODES = 128

_NUMBER = re.compile(r"(-?(?:0|[1-9]\d*))(?:[.,](\d*?)0*)?")
TRUTHS = {"0": "0", "false": "0", "no": "0", "1": "1", "true": "1", "yes": "1"}
# As PostgreSQL exports them. Not for a field of 0 and 1, where f may be a sex.
WORDED_TRUTHS = TRUTHS | {"f": "0", "t": "1"}


def loose_form(text: str) -> str:
    """What spellings of one category share: "Fixed " and "fixed", or "1.0" and "1"."""
    folded = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    number = _NUMBER.fullmatch(folded)
    return folded if not number else f"{number[1]}.{number[2]}" if number[2] else number[1]


class _Spellings:
    def __init__(self, feature: Feature) -> None:
        self.unlisted = len(feature.values) - 1.0 if feature.other else UNKNOWN
        self.exact = {value: float(position) for position, value in enumerate(feature.values)}
        forms = [loose_form(value) for value in feature.values]
        shared = Counter(forms)
        self.loose = dict.fromkeys(MISSING_WORDS, np.nan)
        words = TRUTHS if len(forms) < 2 or "0" in forms else WORDED_TRUTHS
        truths = {words.get(form): float(position) for position, form in enumerate(forms)}
        if None not in truths and len(truths) == len(forms):
            self.loose |= {word: truths[truth] for word, truth in words.items() if truth in truths}
        self.loose |= {
            form: float(index) if shared[form] == 1 else UNKNOWN for index, form in enumerate(forms)
        }
        self.loose |= {loose_form(str(code)): np.nan for code in feature.missing_codes}

    @cached_property
    def by_character(self) -> Floats:
        return np.array([self.position(chr(code)) for code in range(_CODES)])

    @cached_property
    def by_number(self) -> Floats:
        return np.array([self.position(code) for code in range(_CODES)])

    def position(self, cell: object) -> float:
        text = "" if cell is None else str(cell).strip()
        if "\0" in text:  # As the readers mark a cell that cannot be used, so it is no "other" either.
            return self.exact.get(text, UNKNOWN)
        return self.exact[text] if text in self.exact else self.loose.get(loose_form(text), self.unlisted)


_spellings = lru_cache(maxsize=4096)(_Spellings)


def category_positions(cells: pa.Array, feature: Feature, rows: Rows | None = None) -> Floats:
    """Each cell's position in `feature.values`: NaN where it is missing, UNKNOWN where it is refused."""
    spellings = _spellings(feature)
    if len(cells) <= _FEW and cells.type != pa.float32():
        return np.array([spellings.position(cell) for cell in cells.to_pylist()], float)
    texts, codes = rows.once(_distinct, cells) if rows else _distinct(cells)
    if texts is None:
        positions = spellings.by_character if pa.types.is_string(cells.type) else spellings.by_number
    else:
        positions = np.array([spellings.position(text) for text in texts], float)
    return positions.take(codes)


def _distinct(cells: pa.Array) -> tuple[list[str | None] | None, Positions]:
    """The distinct cells as text, and each cell's place among them. Byte codes come with no texts."""
    if (codes := _byte_codes(cells)) is not None:
        return None, codes
    distinct = cells.dictionary_encode(null_encoding="encode")
    return distinct.dictionary.cast(pa.string()).to_pylist(), distinct.indices.to_numpy()


def _byte_codes(cells: pa.Array) -> Positions | None:
    """The cells as small integers, which need no hashing, if each is one character or one such integer."""
    if cells.null_count:
        return None
    if pa.types.is_string(cells.type):
        text = text_bytes(cells)
        return text if len(text) == len(cells) and (np.diff(text_offsets(cells)) == 1).all() else None
    if pa.types.is_signed_integer(cells.type):
        numbers = cells.to_numpy()
        return numbers if numbers.min() >= 0 and numbers.max() < _CODES else None
    return None
