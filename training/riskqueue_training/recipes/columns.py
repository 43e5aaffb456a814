"""Deciding what one column of a table is: a number, a category, or nothing to learn from."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.categories import loose_form
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_scoring.rows import Floats
from riskqueue_training.column_stats import category_counts, missing_codes, name_words
from riskqueue_training.recipes.recipe import RecipeFeature

ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|mrn|ssn|uuid|nbr)$|^(patient|subject|member).?(id|no|number)$)|[a-z]I[Dd]$"
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{2,4}|\d\d?-?[a-z]{3}-?\d{2,4}\b", re.I)
_WORDS_FOR_MISSING = {"-", "--", "none", "nil", "unknown", "unk", "missing", "nd", "not done"}
_CODE_NAME = re.compile(
    r"((primary|principal|prim|pri|secondary|sec|main|first|other|admit|admitting|admission|discharge|ms|apr) )*"
    r"(diag|diagnosis|dx|dgns|proc|procedure|px|prcdr)( cd)?|(.* )?(code|zip|zipcode|postcode)"
    r"|(?!(.* )?(n|num|number|count|weight|score|cost|days|age|los)\b)"
    r"(.* )?(icd|cpt|hcpcs|drg|msdrg|snomed|opcs|loinc|ndc)( .*)?"
)
# ICD-10, the V and E codes of ICD-9, HCPCS, and the lettered codes of CPT.
_LETTERED_CODE = re.compile(r"[a-z]\d\d[\da-z]*(\.[\da-z]+)?|\d{4}[ftu]", re.I)
# A number that still has something attached, as in 72 kg, 45% and 120/80.
_MEASUREMENT = re.compile(r"[<>~$€£]?\s*-?\d*[.,]?\d+\s*([a-zµ%°/*(].*)?", re.I)
_MAX_CLOSED_VALUES = 12
_MAX_VALUES = 1000
# A word among numbers, or a text in a long tail, is stored only if it stands this often.
_MIN_REPEATS = 5


@dataclass(frozen=True)
class LeftOut:
    reason: str


def infer_feature(name: str, cells: pa.Array, decimal: str | None, patients: int) -> RecipeFeature | LeftOut:
    """The column as a feature, with its bounds still open, or why it is not one."""
    numbers, unreadable, ambiguous = parse_numbers(cells, decimal)
    plain = parse_numbers(cells, decimal, limits=False).values
    plain, numbers = plain[np.isfinite(plain)], numbers[np.isfinite(numbers)]
    words = category_counts(cells.filter(unreadable))
    is_capped, codes = len(plain) < len(numbers), missing_codes(numbers)
    if ID_NAME.search(name):
        return _category(name, cells, (), patients)
    if _holds_clinical_codes(name, numbers, words):
        return _category(name, cells, (), patients, is_coded=True)
    if (words or is_capped) and not ambiguous.any():
        # "Unknown" or ">3" among a few codes is one more code. Among measurements it is a gap or a limit.
        if _are_few_codes(plain) and np.isin(plain, range(-19, 20)).all():
            return _category(name, cells, (), patients)
        if len(words) > 1 and 10 * len(numbers) < sum(words.values()):  # Stray numbers are no categories.
            return _category(name, cells.filter(unreadable), (), patients)
    numbers = numbers[~np.isin(numbers, codes)]
    gaps = tuple(word for word, count in words.items() if _means_missing(word, count))
    if sum(count for word, count in words.items() if word not in gaps) > 0.1 * (
        len(numbers) + ambiguous.sum()
    ):
        return LeftOut("it mixes numbers with other text")
    if ambiguous.sum() > len(numbers):
        raise InputError(
            f"{name} has numbers that could be read two ways, with a decimal mark or a thousands mark. "
            "Save the file without thousands marks, or leave the column out with --drop."
        )
    if _are_few_codes(numbers) and not (words or is_capped):
        return _category(name, cells, codes, patients)
    if _is_counter(numbers, len(cells)):
        return LeftOut("it numbers the rows")
    return RecipeFeature(
        name=name, kind="number", missing_codes=(*codes, *gaps), capped="limit" if is_capped else None
    )


def common_values(counts: dict[str, int], min_count: int) -> tuple[str, ...]:
    """The values of a long tail that get a place of their own. The rest are scored as "other"."""
    commonest = set(sorted(counts, key=lambda value: -counts[value])[:_MAX_VALUES])
    return tuple(value for value, count in counts.items() if count >= min_count and value in commonest)


def are_measurements(counts: dict[str, int]) -> bool:
    """Whether values are numbers, perhaps with a unit, and too varied to be a list of doses or grades."""
    numeric = [count for value, count in counts.items() if _MEASUREMENT.fullmatch(value)]
    is_varied = len(numeric) > 2 * _MAX_CLOSED_VALUES or 2 * sum(count < 3 for count in numeric) > max(
        5, len(numeric)
    )
    return is_varied and 2 * len(numeric) > len(counts)


def _category(
    name: str, cells: pa.Array, codes: tuple[float, ...], patients: int, is_coded: bool = False
) -> RecipeFeature | LeftOut:
    counts = {value: n for value, n in category_counts(cells).items() if value not in map(str, codes)}
    if len(counts) < 2:
        return LeftOut("it has one value" if counts else "it is empty")
    if sum(bool(_DATE.match(value)) for value in counts) > 0.8 * len(counts):
        return LeftOut("it holds dates")
    is_id, rows = bool(ID_NAME.search(name)), sum(counts.values())
    if not is_coded and not is_id and are_measurements(counts):
        return LeftOut("it holds measurements that are not plain numbers")
    if len(counts) <= _MAX_CLOSED_VALUES and not (is_coded and min(counts.values()) < 2):
        return RecipeFeature(name=name, kind="category", values=tuple(counts), missing_codes=codes)
    values = common_values(counts, 2 if is_coded else _MIN_REPEATS)
    has_common_values = not is_id and 2 * sum(count for count in counts.values() if count >= 10) > rows
    is_varied = len(counts) > patients / 2 or (len(counts) > rows / 10 and not has_common_values)
    if len(values) < 2 or (is_varied and not is_coded):
        return LeftOut(
            "its codes hardly repeat" if is_coded else "it is an id" if is_id else "it is free text or an id"
        )
    return RecipeFeature(name=name, kind="category", values=values, other=True, missing_codes=codes)


def _holds_clinical_codes(name: str, numbers: Floats, words: Collection[str]) -> bool:
    """Whether a column holds codes such as those of ICD or CPT, going by its name or by its values."""
    lettered = [word for word in words if _LETTERED_CODE.fullmatch(word)]
    *_, last_word = spelt = name_words(name) or [""]
    if _CODE_NAME.fullmatch(" ".join(spelt)):
        # Small numbers under such a name are counts, as of an implanted ICD's shocks.
        return bool(lettered or (len(numbers) and (last_word == "code" or np.median(numbers) >= 20)))
    if len(lettered) > 1 and 2 * len(lettered) > len(words):
        # Ids have the same shape, but share their letter.
        return bool(len(numbers)) or len({word[0] for word in lettered}) > 2
    # Measurements that repeat lie evenly side by side. Codes that repeat are scattered, and seldom round.
    distinct, counts = np.unique(np.floor(numbers), return_counts=True)
    common = distinct[counts >= _MIN_REPEATS]
    if (
        len(common) < 8
        or counts[counts >= _MIN_REPEATS].sum() < 0.9 * len(numbers)
        or np.median(common) < 100
    ):
        return False
    low, middle, high = np.quantile(np.diff(common), [0.15, 0.5, 0.85])
    return bool(
        middle >= 4 and high > 8 * low and (common % 5 == 0).mean() < 0.5 and (common % 2).mean() > 0.15
    )


def _means_missing(word: str, count: int) -> bool:
    """Whether a word among numbers stands for no result, as "pending" or "haemolysed" does."""
    return loose_form(word) in _WORDS_FOR_MISSING or (count >= _MIN_REPEATS and not re.search(r"\d", word))


def _are_few_codes(numbers: Floats) -> bool:
    """Whether these are a few codes, and not a count, whose highest value is rare and may be passed."""
    distinct, counts = np.unique(numbers, return_counts=True)
    if len(distinct) < 2 or set(distinct) == {0, 1}:
        return True
    small = (distinct == distinct.round()).all() and np.abs(distinct).max() < 20
    common_top = counts[-1] >= max(5, 0.01 * len(numbers))
    tails_off = len(distinct) > 4 and distinct[0] == 0 and counts[-1] < counts[-3] < counts[0]
    return bool(small and not tails_off and len(distinct) <= (8 if common_top else 3))


def _is_counter(numbers: Floats, rows: int) -> bool:
    if len(np.unique(numbers)) < rows or (numbers != numbers.round()).any():
        return False
    return bool(np.ptp(numbers) < 2 * rows or (np.diff(numbers) > 0).all())
