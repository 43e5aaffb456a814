"""Matching cells to a feature's categories."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

import numpy as np
import pyarrow as pa

from riskqueue_schemas.features import Feature
from riskqueue_worker.reading.numbers import MISSING_WORDS
from riskqueue_worker.reading.rows import Floats

UNKNOWN = -1.0

_NUMBER = re.compile(r"(-?(?:0|[1-9]\d*))(?:[.,](\d*?)0*)?")
_TRUTHS = {"0": "0", "false": "0", "no": "0", "1": "1", "true": "1", "yes": "1"}


def loose_form(text: str) -> str:
    """What spellings of one category share: "Fixed " and "fixed", or "1.0" and "1"."""
    folded = " ".join(unicodedata.normalize("NFC", text).casefold().split())
    number = _NUMBER.fullmatch(folded)
    return folded if not number else f"{number[1]}.{number[2]}" if number[2] else number[1]


class _Spellings:
    def __init__(self, feature: Feature) -> None:
        self.exact = {value: float(position) for position, value in enumerate(feature.values)}
        forms = [loose_form(value) for value in feature.values]
        shared = Counter(forms)
        self.loose = dict.fromkeys(MISSING_WORDS, np.nan)
        truths = {_TRUTHS.get(form): float(position) for position, form in enumerate(forms)}
        if None not in truths and len(truths) == len(forms):
            self.loose |= {word: truths[truth] for word, truth in _TRUTHS.items() if truth in truths}
        self.loose |= {form: float(at) if shared[form] == 1 else UNKNOWN for at, form in enumerate(forms)}
        self.loose |= {loose_form(str(code)): np.nan for code in feature.missing_codes}

    def position(self, cell: object) -> float:
        text = "" if cell is None else str(cell).strip()
        return self.exact[text] if text in self.exact else self.loose.get(loose_form(text), UNKNOWN)


_spellings = lru_cache(maxsize=4096)(_Spellings)


def category_positions(cells: pa.Array, feature: Feature) -> Floats:
    """Each cell's position in `feature.values`: NaN where it is missing, UNKNOWN where it is neither."""
    distinct = cells.dictionary_encode(null_encoding="encode")
    position = _spellings(feature).position
    return np.array([position(cell) for cell in distinct.dictionary.to_pylist()]).take(distinct.indices)
