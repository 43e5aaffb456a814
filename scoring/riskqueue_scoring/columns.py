"""Matching the column names of a table to the features of a model, or of several."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b
from itertools import chain

import msgspec

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.manifest import Manifest
from riskqueue_schemas.request import Options
from riskqueue_scoring.names import Names, folded, is_misspelling, nearest
from riskqueue_scoring.rows import KEPT

USUAL_IDS = ("record_id", "patient_id", "member_id", "mrn", "id")
TOO_MANY_COLUMNS = f"There are more than {limits.COLUMNS:,} columns. Leave out those that are not needed."
NUMERIC = re.compile(r"\s*[+-]?[\d.,]*\d\s*")
OWN_NAMES = (
    "--columns is for text with no header, and these rows name their own fields. Use --map for other names."
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_QUALIFIED = re.compile(r"\s*(?:[^\W\d]\w*\.)+(.+)")


@dataclass(frozen=True)
class ColumnSpec:
    """The columns to read from a table."""

    features: tuple[str, ...]
    required: frozenset[str]
    trained_id: str | None
    options: Options
    # Training wants every other named column too.
    others: bool = False
    # Each model's own spec, where this one combines several.
    members: tuple[ColumnSpec, ...] = ()

    @classmethod
    def for_model(cls, manifest: Manifest, options: Options) -> ColumnSpec:
        features = manifest.preprocessing.features
        required = frozenset(feature.name for feature in features if feature.required)
        return cls(tuple(feature.name for feature in features), required, manifest.id_column, options)

    @classmethod
    def combine(cls, specs: Sequence[ColumnSpec]) -> ColumnSpec:
        """Make one spec of several models' specs, which have the same options for reading but for the map."""
        distinct = {spec.signature: spec for spec in specs}.values()
        if len(distinct) == 1:
            return specs[0]
        features = tuple(dict.fromkeys(chain.from_iterable(spec.features for spec in distinct)))
        required = frozenset().union(*(spec.required for spec in distinct))
        mapped = {feature: column for spec in specs for feature, column in (spec.options.map or {}).items()}
        options = msgspec.structs.replace(specs[0].options, map=mapped or None)
        return cls(features, required, None, options, members=tuple(map(_with_own_map, distinct)))

    @cached_property
    def signature(self) -> str:
        """What models share if they read a table alike."""
        reading = (self.features, sorted(self.required), self.trained_id)
        return blake2b(msgspec.json.encode(reading), digest_size=8).hexdigest()

    @cached_property
    def sources(self) -> dict[str, str]:
        """The name of the column that holds each feature."""
        sources = {feature: feature for feature in self.features}
        known = {folded(feature): feature for feature in self.features}
        for given, column in (self.options.map or {}).items():
            feature = given if given in sources else known.get(folded(given))
            if feature is None and not self.others:
                more = f" and {len(self.features) - 30} more" if len(self.features) > 30 else ""
                raise InputError(
                    "--map FEATURE=COLUMN names a feature that the model does not have. "
                    f"Its features are {', '.join(self.features[:30])}{more}."
                )
            sources[feature or given] = column
        return sources

    @cached_property
    def names(self) -> Names:
        spellings = Counter(folded(name) for name in set(self.sources.values()))
        return Names(frozenset(name for name, count in spellings.items() if count > 1))

    @cached_property
    def keys(self) -> dict[str, str]:
        return {feature: self.names.key(column) for feature, column in self.sources.items()}

    @cached_property
    def kept_keys(self) -> dict[str, str]:
        if len(kept := self.options.keep or ()) > limits.KEPT_COLUMNS:
            raise InputError(f"--keep names more than {limits.KEPT_COLUMNS} columns. Keep fewer.")
        return {KEPT + name: self.names.key(name) for name in kept}

    @cached_property
    def id_keys(self) -> tuple[str, ...]:
        """The columns that may hold the id, best first."""
        given = self.options.id_column
        trained = [spec.trained_id for spec in self.members or [self]]
        return tuple(self.names.key(name) for name in ([given] if given else [*trained, *USUAL_IDS]) if name)

    @cached_property
    def known_keys(self) -> frozenset[str]:
        return frozenset([*self.keys.values(), *self.id_keys])

    def unqualified(self, names: Sequence[str]) -> Sequence[str]:
        """Drop the table from names such as visits.age, if all have one and that is what hides a feature."""
        if not all(_QUALIFIED.fullmatch(name[:1024]) for name in names if name.strip()):
            return names
        asked = self.known_keys.union(self.kept_keys.values())
        short = [name if self.names.key(name) in asked else _QUALIFIED.sub(r"\1", name, 1) for name in names]
        gained = set(map(self.names.key, short)) - set(map(self.names.key, names))
        return short if gained.intersection(self.keys.values()) else names


def _with_own_map(spec: ColumnSpec) -> ColumnSpec:
    own = set(map(folded, spec.features))
    mapped = {
        feature: column for feature, column in (spec.options.map or {}).items() if folded(feature) in own
    }
    return replace(spec, options=msgspec.structs.replace(spec.options, map=mapped))


@dataclass(frozen=True)
class Match:
    """Where each needed column stands among the names of a table."""

    spec: ColumnSpec
    # By field: the features that are there, and the kept columns.
    positions: dict[str, int]
    id_position: int | None
    id_column: str | None
    absent: tuple[str, ...]
    # For a combined spec, by signature: each model's own match, or why it has none.
    members: dict[str, Match] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)

    @property
    def used(self) -> list[int]:
        found = {
            p for own in self.members.values() or [self] for p in (*own.positions.values(), own.id_position)
        }
        return sorted(position for position in found if position is not None)

    @property
    def kept(self) -> set[int]:
        return {position for name, position in self.positions.items() if name.startswith(KEPT)}

    def of(self, spec: ColumnSpec) -> Match:
        """Return one model's match, or raise the error that the model would get alone."""
        if spec.signature in self.errors:
            raise InputError(self.errors[spec.signature])
        return self.members[spec.signature] if self.members else self


def match_columns(names: Sequence[str], spec: ColumnSpec, has_header: bool = True) -> Match:
    """Find the spec's columns among a table's. JSON has no header: each record is checked for misspellings."""
    if len(names) > limits.COLUMNS:
        raise InputError(TOO_MANY_COLUMNS)
    given = spec.options.columns
    if given and (not has_header or list(map(folded, given)) != list(map(folded, names))):
        raise InputError(OWN_NAMES)
    if not spec.members:
        return _match(names, spec, has_header)
    spec.sources  # noqa: B018  # Refuses a --map that suits none of the models.
    members, errors = {}, {}
    for member in spec.members:
        try:
            members[member.signature] = _match(names, member, has_header)
        except InputError as error:
            errors[member.signature] = str(error)
    if not members:
        raise InputError(" ".join(dict.fromkeys(errors.values())))
    positions = {name: position for own in members.values() for name, position in own.positions.items()}
    return replace(
        next(iter(members.values())), spec=spec, positions=positions, members=members, errors=errors
    )


def _match(names: Sequence[str], spec: ColumnSpec, has_header: bool) -> Match:
    # Records may each spell a name in their own way.
    names = (
        spec.unqualified(names)
        if has_header
        else list({spec.names.key(name): name for name in names}.values())
    )
    places = defaultdict(list)
    for position, name in enumerate(names):
        places[spec.names.key(name)].append(position)
    absent = tuple(feature for feature, key in spec.keys.items() if key not in places)
    _refuse_absent(absent, [names[found[0]].strip() for found in places.values()], spec, has_header)
    id_key = next((key for key in spec.id_keys if key in places), None)
    if id_key is None and spec.options.id_column:
        raise InputError(f"There is no id column named {spec.options.id_column}. Check --id.")
    if lacking := [name.removeprefix(KEPT) for name, key in spec.kept_keys.items() if key not in places]:
        raise InputError(f"Columns to keep are missing: {', '.join(lacking)}. Check --keep.")
    positions = {
        name: _only(places[key], spec.sources.get(name) or name.removeprefix(KEPT))
        for name, key in (spec.keys | spec.kept_keys).items()
        if key in places
    }
    id_column = None if id_key is None else names[places[id_key][0]].strip()
    id_position = None if id_key is None else _only(places[id_key], id_column)
    if spec.others:
        positions = dict(sorted((_others(names, positions) | positions).items(), key=lambda item: item[1]))
    return Match(spec, positions, id_position, id_column, absent)


def _refuse_absent(absent: Sequence[str], names: list[str], spec: ColumnSpec, has_header: bool) -> None:
    sources = spec.sources
    unused = [name for name in names if spec.names.key(name) not in spec.known_keys]
    known = len(names) - len(unused)
    looks_like_data = known < 2 and any(NUMERIC.fullmatch(name[:64]) for name in names)
    needed = [feature for feature in absent if feature in spec.required or sources[feature] != feature]
    if len(absent) == len(sources) and not spec.others:
        needed = needed or list(absent)
    if needed:
        message = f"Required columns are missing: {', '.join(sources[name] for name in needed)}."
        if looks_like_data and has_header:
            raise InputError(f"{message} If the file has no header, name its columns with --columns.")
        hints = {feature: _hint(sources[feature], unused, known > 0) for feature in needed[:20]}
        maps = " ".join(f"--map {feature}={column}" for feature, column in hints.items() if column)
        advice = f"The nearest names give: {maps}" if maps else "Use --map FEATURE=COLUMN for other names."
        raise InputError(f"{message} {advice}")
    for feature in absent if has_header and not looks_like_data else ():
        if column := next((name for name in unused if is_misspelling(feature, name)), None):
            raise InputError(
                f"There is no column {feature}, but there is {column}. If they are the same, use "
                f"--map {feature}={column}. If not, add an empty column {feature}."
            )


def _hint(name: str, unused: list[str], is_header: bool) -> str | None:
    """Suggest a column for a name. What is taken for a header may be a patient's row, or hold ids."""
    word = re.compile(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", re.IGNORECASE)
    value = re.compile(r'\d{3,}|[:="]' if is_header else r'\d+|[:="]')
    safe = [other for other in unused if all(found in name for found in value.findall(other))]
    holders = [other for other in safe if word.search(other) and len(other.split()) <= len(name.split())]
    return nearest(name, safe if is_header else holders, 0.6) or nearest(name, holders, 0.3)


def _others(names: Sequence[str], positions: dict[str, int]) -> dict[str, int]:
    taken = set(positions.values())
    places = defaultdict(list)
    for position, name in enumerate(names):
        if name.strip() and position not in taken:
            if _CONTROL.search(name):
                raise InputError(f"The name of column {position + 1} has a control character. Remove it.")
            places[" ".join(name.strip().splitlines())].append(position)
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
