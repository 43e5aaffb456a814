"""The recipe format: everything that training needs besides the table. Built-in recipes use it too."""

import re
from contextlib import suppress
from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import tomli_w
from msgspec import Meta

from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_schemas.features import OTHER, Feature

Count = Annotated[int, Meta(ge=1)]
Initializer = Literal["glorot_uniform", "glorot_normal", "he_normal", "he_uniform"]
_MAX_SUMMARIZED = 15
_ITEMS_IN_A_LINE = 12
_BUILT_IN = files("riskqueue_training.recipes") / "builtin"


class Contradiction(ValueError):
    """Settings that cannot hold together. As a ValueError, it gets from msgspec where in the file it stands."""


class _Section(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class RecipeFeature(Feature, frozen=True, kw_only=True):
    """A feature's contract and its encoding. Bounds and values that are left out come from the data."""

    encoding: Literal["robust", "standard", "minmax", "bins", "onehot"] | None = None
    upper_edges: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        if self.encoding and (self.encoding == "onehot") != (self.kind == "category"):
            raise Contradiction(
                f"{self.name}: categories are encoded as onehot, and numbers in the other ways"
            )
        if (self.encoding == "bins") != (len(self.upper_edges) > 1):
            raise Contradiction(f'{self.name}: encoding = "bins" goes with two or more upper_edges')
        if list(self.upper_edges) != sorted(set(self.upper_edges)):
            raise Contradiction(f"{self.name}: upper_edges must rise")
        if len(set(self.values)) < len(self.values):
            raise Contradiction(f"{self.name}: a value is listed twice")
        if self.kind == "number" and (self.values or self.other):
            raise Contradiction(f'{self.name}: values and other go with kind = "category"')
        if self.minimum is not None and self.maximum is not None and self.minimum > self.maximum:
            raise Contradiction(f"{self.name}: minimum is above maximum")

    def contract(self) -> Feature:
        """The feature as a manifest holds it."""
        fields = {name: getattr(self, name) for name in Feature.__struct_fields__}
        if self.other:
            fields["values"] = (*(value for value in self.values if value != OTHER), OTHER)
        return Feature(**fields)


class Layer(_Section, frozen=True):
    """A dense ReLU layer, and the dropout after it."""

    units: Count
    dropout: Annotated[float, Meta(ge=0, lt=1)] = 0.0


class Network(_Section, frozen=True):
    """Layers that end in one sigmoid unit, and how to train them on binary cross-entropy."""

    layers: tuple[Layer, ...]
    initializer: Initializer = "glorot_uniform"
    output_initializer: Initializer = "glorot_uniform"
    l2: Annotated[float, Meta(ge=0)] = 0.0
    optimizer: Literal["adam", "sgd"] = "adam"
    learning_rate: Annotated[float, Meta(gt=0)] = 1e-3
    batch_size: Count = 32
    epochs: Count = 100
    # Stands in for `epochs`.
    steps: Count | None = None
    # Stop when the validation loss has not fallen for this many epochs.
    patience: Count | None = None


class Recipe(_Section, frozen=True, kw_only=True):
    description: str = ""
    # The table that the recipe brings, if any, and whom it comes from.
    dataset: Literal["cleveland"] | None = None
    credit: str = ""
    target: str
    positive: Annotated[tuple[str, ...], Meta(min_length=1)]
    # Where these are listed, any other outcome is an error rather than a negative.
    negative: tuple[str, ...] = ()
    id_column: str | None = None
    holdout: Annotated[float, Meta(ge=0, le=0.5)] = 0.0
    # Stands in for `holdout`: the rows after a date, written as COLUMN=DATE.
    validate_after: str | None = None
    threshold: Annotated[float, Meta(gt=0, lt=1)] | None = None
    sensitivity: Annotated[float, Meta(gt=0, le=1)] | None = None
    # None is the default ensemble.
    network: Network | None = None
    features: Annotated[tuple[RecipeFeature, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        names = [self.target, *(feature.name for feature in self.features), self.id_column]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise Contradiction(f"{twice} stands twice among the target, the features and the id column")
        if self.validate_after is not None:
            date_split(self.validate_after)
        if self.threshold and self.sensitivity:
            raise Contradiction("Give threshold or sensitivity, not both")


def date_split(validate_after: str) -> tuple[str, date]:
    """The column and the date in COLUMN=DATE."""
    column, _, day = validate_after.rpartition("=")
    with suppress(ValueError):
        if column.strip():
            return column.strip(), date.fromisoformat(day.strip())
    raise InputError("Write the date to validate after as COLUMN=DATE, such as admitted=2026-06-30.")


def built_in_names() -> list[str]:
    return sorted(entry.name.removesuffix(".toml") for entry in _BUILT_IN.iterdir())


def recipe_text(reference: str) -> str:
    """The TOML of a built-in recipe or of a file."""
    if reference in built_in_names():
        return (_BUILT_IN / f"{reference}.toml").read_text("utf-8")
    try:
        return Path(reference).read_text("utf-8-sig")
    except OSError, UnicodeError:
        raise ModelError(
            f"There is no recipe {reference}. Name a .toml file, or one of {', '.join(built_in_names())}."
        ) from None


def load_recipe(reference: str) -> Recipe:
    try:
        return msgspec.toml.decode(recipe_text(reference), type=Recipe)
    except msgspec.DecodeError as error:
        raise ModelError(
            f"{reference} is not a valid recipe: {error}. `riskqueue recipes heart` prints an example."
        ) from None


def summary(recipe: Recipe) -> str:
    """A few lines on the recipe for a terminal: its outcome, and its first features."""
    numbers = sum(feature.kind == "number" for feature in recipe.features)
    shown = recipe.features[:_MAX_SUMMARIZED]
    width = min(30, max(len(feature.name) for feature in shown))
    lines = [
        f"Predicting {recipe.target} = {' or '.join(recipe.positive)} from {len(recipe.features)} features "
        f"({numbers} numeric, {len(recipe.features) - numbers} categorical):",
        *(
            f"  {each.name:{width}}  {each.expectation}{'' if each.required else '; may be missing'}"
            for each in shown
        ),
    ]
    if rest := len(recipe.features) - len(shown):
        lines.append(f"  and {rest:,} more")
    return "\n".join("".join(filter(str.isprintable, line[:160])) for line in lines)


def to_toml(recipe: Recipe) -> str:
    """The recipe as TOML, with one block for each feature, which is easier to edit than the inline tables of short ones."""
    document = msgspec.to_builtins(recipe)
    features = [f"[[features]]\n{tomli_w.dumps(feature)}" for feature in document.pop("features")]
    text = "\n".join([tomli_w.dumps(document), *features])
    # tomli-w gives each item of a list a line.
    return re.sub(r"\[\n((?:    .*,\n)+)\]", lambda found: _packed(found[1].splitlines()), text)


def _packed(lines: list[str]) -> str:
    items = [line.strip() for line in lines]
    rows = [
        " ".join(items[start : start + _ITEMS_IN_A_LINE]) for start in range(0, len(items), _ITEMS_IN_A_LINE)
    ]
    return f"[{rows[0][:-1]}]" if len(rows) == 1 else "\n    ".join(["[", *rows]) + "\n]"
