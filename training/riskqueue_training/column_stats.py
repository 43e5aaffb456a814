"""What a column's cells hold: its categories, its codes for missing, and its plausible range."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from typing import Any

import numpy as np
import pyarrow as pa

from riskqueue_scoring.categories import loose_form
from riskqueue_scoring.numbers import MISSING_WORDS
from riskqueue_scoring.rows import Floats

_SENTINELS = (-9999, -999, -99, -9, -1, 0, 99, 999, 9999, 99999)
_MARGIN = 4
_MAX_AGE = 120
_OTHER_AGE_UNITS = {
    "days",
    "day",
    "d",
    "weeks",
    "week",
    "wk",
    "wks",
    "months",
    "month",
    "mo",
    "mos",
    "hours",
    "hrs",
}


def name_words(name: str) -> list[str]:
    """The words of a column's name in lower case, without digits: "dx" and "code" for DxCode2."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def category_counts(cells: pa.Array) -> dict[str, int]:
    """How often each category stands in the cells, under its commonest spelling, in natural order."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    distinct, counts = cells.drop_null().value_counts().flatten()
    for cell, count in zip(distinct.to_pylist(), counts.to_pylist(), strict=True):
        if (
            form := loose_form(text := unicodedata.normalize("NFC", str(cell).strip()))
        ) not in MISSING_WORDS and "\0" not in text:
            spellings[form][text if _number(form) is None else form] += count
    ordered = sorted(spellings, key=lambda form: (_number(form) or 0, form))
    return {spellings[form].most_common(1)[0][0]: spellings[form].total() for form in ordered}


def missing_codes(numbers: Floats) -> tuple[float, ...]:
    """The usual stand-ins for missing that lie apart from the measurements, as a cholesterol of 0 does."""
    rest = numbers[~np.isin(numbers, _SENTINELS)]
    if len(np.unique(rest)) < 3:
        return ()
    low, first, third, high = np.quantile(rest, [0.02, 0.25, 0.75, 1])
    measured = len(np.unique(rest)) > 15

    def is_apart(code: int) -> bool:
        if code == 0:
            return bool(measured and rest.min() > 0 and low > third - first)
        if code == -1:
            return bool(measured and rest.min() >= 0)
        return bool(
            rest.min() >= 0 or code < 2 * rest.min() if code < 0 else code > high + 3 * (third - first)
        )

    return tuple(code for code in _SENTINELS if np.count_nonzero(numbers == code) > 1 and is_apart(code))


def plausible_range(numbers: Floats, name: str = "") -> tuple[float | None, float | None]:
    """Bounds for a column's values. One that is named as an age, and looks like years, stays within 0 and 120."""
    low, high = _statistical_range(numbers)
    words = set(name_words(name))
    if low is None or high is None or not words & {"age", "ageyears", "ageyrs"} or words & _OTHER_AGE_UNITS:
        return low, high
    youngest, oldest = np.quantile(numbers[np.isfinite(numbers)], [0.02, 0.9])
    return (max(low, 0), min(high, _MAX_AGE)) if youngest >= 0 and oldest <= 105 else (low, high)


def _statistical_range(numbers: Floats) -> tuple[float | None, float | None]:
    """Bounds far outside the bulk of the values, which a few wild ones do not move."""
    ordered = np.sort(numbers[np.isfinite(numbers)])
    distinct = np.unique(ordered)
    if len(distinct) < 2:
        return None, None
    spread = np.ptp(np.quantile(ordered, [0.05, 0.95]))
    if not spread:
        # Nearly all are one value, so the others show the scale.
        ordered, spread = distinct, np.ptp(np.quantile(distinct, [0.05, 0.95]))
    low, high = -_tail_end(-ordered[::-1], spread), _tail_end(ordered, spread)
    margin = _MARGIN * (high - low)
    lowest, first, third = np.quantile(ordered, [0.03, 0.25, 0.75])
    if len(distinct) > 15 and lowest > 1.5 * (third - first):
        # A measurement that never comes near zero. A zero in it is a code for missing, not a patient's.
        return -_rounded_up(-lowest / 10), _rounded_up(high + _MARGIN * (high - lowest))
    never_negative = low > 0 or (low == 0 and (ordered == ordered.round()).all())
    return 0 if never_negative else -_rounded_up(margin - low), _rounded_up(high + margin)


def _tail_end(ordered: Floats, spread: Any) -> float:
    """How far the values go on upwards without a leap, short of the last thousandth."""
    tail = ordered[math.floor(0.95 * (len(ordered) - 1)) : math.ceil(0.999 * len(ordered))]
    leaps = np.flatnonzero(np.diff(tail) > 3 * (spread + tail[:-1] - tail[0]))
    return float(tail[leaps[0] if len(leaps) else -1])


def _rounded_up(bound: float) -> float:
    """Round up to two digits, so that no bound gives a patient's value away."""
    step = 10.0 ** (math.floor(math.log10(abs(bound) or 1)) - 1)
    return float(f"{math.ceil(bound / step) * step:.3g}")


def _number(form: str) -> float | None:
    return float(form) if form.removeprefix("-").replace(".", "", 1).isdecimal() else None
