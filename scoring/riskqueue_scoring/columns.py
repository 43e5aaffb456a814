"""Matching the column names of a source to the features of a model."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache

import msgspec

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import Options

USUAL_IDS = ("record_id", "patient_id", "member_id", "mrn", "id")
TOO_MANY_COLUMNS = f"There are more than {limits.COLUMNS:,} columns. Leave out those that are not needed."
NUMERIC = re.compile(r"\s*[+-]?[\d.,]*\d\s*")
_GAPS = re.compile(r"[\s_-]+")


@lru_cache(maxsize=4 * limits.COLUMNS)
def _folded(name: str) -> str:
    return _GAPS.sub("", unicodedata.normalize("NFKC", name).casefold().strip())


class Names(msgspec.Struct, frozen=True):
    """Compares names without regard to letter case or gaps, unless that would confuse two features."""

    exact: frozenset[str] = frozenset()

    def key(self, name: str) -> str:
        folded = _folded(name[:1024])
        return name.strip() if folded in self.exact else folded


@dataclass(frozen=True)
class ColumnSpec:
    features: tuple[str, ...]
    required: frozenset[str]
    trained_id: str | None
    options: Options
    # Training wants every other named column too.
    others: bool = False

    @cached_property
    def sources(self) -> dict[str, str]:
        """The name of the column that holds each feature."""
        sources = {feature: feature for feature in self.features}
        known = {_folded(feature): feature for feature in self.features}
        for given, column in (self.options.map or {}).items():
            feature = given if given in sources else known.get(_folded(given))
            if feature is None and not self.others:
                raise InputError(
                    "--map FEATURE=COLUMN names a feature that the model does not have. "
                    f"Its features are {_listed(self.features)}."
                )
            sources[feature or given] = column
        return sources

    @cached_property
    def names(self) -> Names:
        spellings = Counter(_folded(name) for name in set(self.sources.values()))
        return Names(frozenset(name for name, count in spellings.items() if count > 1))

    @cached_property
    def keys(self) -> dict[str, str]:
        return {feature: self.names.key(column) for feature, column in self.sources.items()}

    @cached_property
    def id_keys(self) -> tuple[str, ...]:
        """The columns that may hold the id, best first."""
        given = self.options.id_column
        return tuple(
            self.names.key(name) for name in ([given] if given else [self.trained_id, *USUAL_IDS]) if name
        )

    @cached_property
    def known_keys(self) -> frozenset[str]:
        return frozenset([*self.keys.values(), *self.id_keys])


@dataclass(frozen=True)
class Match:
    """Where each needed column stands among the names of a source."""

    positions: dict[str, int]
    id_position: int | None
    id_column: str | None
    absent: tuple[str, ...]

    @property
    def used(self) -> list[int]:
        return sorted(index for index in {*self.positions.values(), self.id_position} if index is not None)


def match_columns(names: Sequence[str], spec: ColumnSpec, has_header: bool = True) -> Match:
    """Find the spec's columns among a table's. Records have no header, and each is checked for misspellings."""
    if len(names) > limits.COLUMNS:
        raise InputError(TOO_MANY_COLUMNS)
    places = defaultdict(list)
    for position, name in enumerate(names):
        places[spec.names.key(name)].append(position)
    id_key = next((key for key in spec.id_keys if key in places), None)
    unused = [names[found[0]].strip() for key, found in places.items() if key not in spec.known_keys]
    absent = tuple(feature for feature, key in spec.keys.items() if key not in places)
    looks_like_data = _looks_like_data(names, spec)
    _refuse_missing(absent, unused, spec, looks_like_data)
    if has_header and not looks_like_data:
        _refuse_misspelt(absent, unused)
    if id_key is None and spec.options.id_column:
        raise InputError(f"There is no id column named {spec.options.id_column}. Check --id.")
    positions = {
        feature: _only(places[key], spec.sources[feature])
        for feature, key in spec.keys.items()
        if key in places
    }
    id_position = None if id_key is None else _only(places[id_key], names[places[id_key][0]].strip())
    if spec.others:
        positions = dict(sorted((_others(names, positions) | positions).items(), key=lambda item: item[1]))
    return Match(positions, id_position, None if id_position is None else names[id_position].strip(), absent)


@lru_cache(maxsize=4 * limits.COLUMNS)
def is_misspelling(name: str, other: str) -> bool:
    """Tell whether two names are very nearly one. Numbered columns, such as lab_1 and lab_2, are not."""
    return re.findall(r"\d+", name) == re.findall(r"\d+", other) and bool(_nearest(name, [other], 0.85))


def _nearest(name: str, candidates: Iterable[str], cutoff: float) -> str | None:
    by_letters = {_folded(other[:256]).replace("_", ""): other for other in candidates}
    close = get_close_matches(_folded(name[:256]).replace("_", ""), by_letters, 1, cutoff)
    return by_letters[close[0]] if close else None


def _looks_like_data(names: Sequence[str], spec: ColumnSpec) -> bool:
    matched = sum(spec.names.key(name) in spec.known_keys for name in names)
    return matched < 2 and any(NUMERIC.fullmatch(name[:64]) for name in names)


def _refuse_missing(
    absent: Sequence[str], unused: list[str], spec: ColumnSpec, looks_like_data: bool
) -> None:
    sources = spec.sources
    needed = [feature for feature in absent if feature in spec.required or sources[feature] != feature]
    if absent and len(absent) == len(sources) and not spec.others:
        needed = needed or list(absent)
    if needed:
        message = f"Required columns are missing: {', '.join(sources[feature] for feature in needed)}."
        if looks_like_data:  # Then the names are a patient's values, and none may be shown.
            raise InputError(f"{message} If the file has no header, name its columns with --columns.")
        nearest = {feature: _nearest(sources[feature], unused, 0.6) for feature in needed[:20]}
        maps = " ".join(f"--map {feature}={column}" for feature, column in nearest.items() if column)
        advice = f"The nearest names give: {maps}" if maps else "Use --map FEATURE=COLUMN for other names."
        raise InputError(f"{message} {advice}")


def _refuse_misspelt(absent: Sequence[str], unused: list[str]) -> None:
    for feature in absent:
        if column := next((name for name in unused if is_misspelling(feature, name)), None):
            raise InputError(
                f"There is no column {feature}, but there is {column}. If they are the same, use "
                f"--map {feature}={column}. If not, add an empty column {feature}."
            )


def _others(names: Sequence[str], positions: dict[str, int]) -> dict[str, int]:
    taken = set(positions.values())
    places = defaultdict(list)
    for position, name in enumerate(names):
        if name.strip() and position not in taken:
            places[name.strip()].append(position)
    return {name: _only(found, None) for name, found in places.items()}


def _only(positions: list[int], name: str | None) -> int:
    if len(positions) > 1:
        first, second = (position + 1 for position in positions[:2])
        fix = (
            f", {name}. Rename or remove one."
            if name
            else ". Rename one; if there is no header, use --columns."
        )
        raise InputError(f"Two columns ({first} and {second}) have the same name{fix}")
    return positions[0]


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names[:30]) + (f" and {len(names) - 30} more" if len(names) > 30 else "")
