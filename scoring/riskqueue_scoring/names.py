"""Comparing column names."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

import msgspec

from riskqueue_schemas import limits

_GAPS = re.compile(r"[\s_-]+")


@lru_cache(maxsize=4 * limits.COLUMNS)
def folded(name: str) -> str:
    """Return a name without letter case or gaps."""
    return _GAPS.sub("", unicodedata.normalize("NFKC", name).casefold().strip())


class Names(msgspec.Struct, frozen=True):
    """Compares names without regard to letter case or gaps, unless that would confuse two features."""

    exact: frozenset[str] = frozenset()

    def key(self, name: str) -> str:
        key = folded(name[:1024])
        return name.strip() if key in self.exact else key


@lru_cache(maxsize=4 * limits.COLUMNS)
def is_misspelling(name: str, other: str) -> bool:
    """Tell whether two names are very nearly one. Numbered columns, such as lab_1 and lab_2, are not."""
    return re.findall(r"\d+", name) == re.findall(r"\d+", other) and bool(nearest(name, [other], 0.85))


def nearest(name: str, candidates: Iterable[str], cutoff: float) -> str | None:
    by_letters = {folded(other[:256]): other for other in candidates}
    close = get_close_matches(folded(name[:256]), by_letters, 1, cutoff)
    return by_letters[close[0]] if close else None
