"""A recipe and its table from what the user gave: a recipe, a file, or both, and some overrides."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pyarrow as pa
from msgspec.structs import replace

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import Options
from riskqueue_scoring.rows import Rows
from riskqueue_training import table
from riskqueue_training.outcomes import split_values
from riskqueue_training.recipes.inference import infer_recipe
from riskqueue_training.recipes.recipe import Contradiction, Recipe, date_split, load_recipe, to_toml
from riskqueue_training.table import Table


@dataclass(frozen=True)
class Overrides:
    target: str | None = None
    positive: Sequence[str] = ()
    drop: Sequence[str] = ()
    threshold: float | None = None
    sensitivity: float | None = None
    # As COLUMN=DATE.
    validate_after: str | None = None

    def dropped(self, columns: Collection[str]) -> list[str]:
        """Return the columns to drop. Commas part them, unless a column has that whole name."""
        return [
            name
            for text in self.drop
            for name in ([text] if text in columns else map(str.strip, text.split(",")))
        ]


def prepare(
    reference: str | None, data: Path | None, options: Options, given: Overrides
) -> tuple[Recipe, Table, list[str]]:
    """The recipe, the table, and notes on what was worked out. With no recipe, all of it is."""
    notes: list[str] = []
    dated_by = [date_split(given.validate_after)[0]] if given.validate_after else []
    try:
        if reference:
            recipe, patients = _overridden(load_recipe(reference), data, options, given)
        elif data and given.target:
            patients = table.read(data, options, [given.target, *dated_by])
            drop = [*given.dropped(patients.rows.columns), *dated_by]
            recipe, notes = infer_recipe(
                patients, given.target, given.positive, drop, bool(options.id_column)
            )
        else:
            raise InputError("Name a recipe, or give --data and --target.")
    except Contradiction as error:
        raise InputError(f"{error}. Check --target and --id.") from None
    if given.validate_after:
        recipe = replace(recipe, validate_after=given.validate_after, holdout=0.0)
    if given.threshold or given.sensitivity:
        recipe = replace(recipe, threshold=given.threshold, sensitivity=given.sensitivity)
    return recipe, patients, notes


def brought_by(recipe: Recipe) -> Table:
    """The table that a built-in recipe comes with."""
    if recipe.dataset is None:
        raise InputError("This recipe brings no data. Give it a table of patients with --data FILE.")
    from sklego.datasets import load_hearts

    frame = load_hearts(as_frame=True)
    columns = {name: pa.array([str(cell) for cell in frame[name]]) for name in frame}
    return Table("the Cleveland heart disease table", Rows(len(frame), columns))


def write_recipe(recipe: Recipe, name: str) -> Path:
    """Write the recipe into the current folder, but never over a file that the user may have edited."""
    text = to_toml(recipe).encode()
    paths = (Path(f"{name}.toml" if number == 1 else f"{name}-{number}.toml") for number in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == text)
    path.write_bytes(text)
    return path


def _overridden(
    recipe: Recipe, data: Path | None, options: Options, given: Overrides
) -> tuple[Recipe, Table]:
    names = [feature.name for feature in recipe.features]
    drop = given.dropped(names)
    kept = tuple(feature for feature in recipe.features if feature.name not in drop)
    if not kept or set(drop) - set(names):
        raise InputError(f"--drop takes some, and not all, of the recipe's features: {', '.join(names)}.")
    recipe = replace(
        recipe,
        features=kept,
        target=given.target or recipe.target,
        id_column=options.id_column or recipe.id_column,
    )
    columns = [*(feature.name for feature in kept), recipe.target]
    if split := given.validate_after or recipe.validate_after:
        columns = list(dict.fromkeys([*columns, date_split(split)[0]]))
    if data:
        patients = table.read(data, replace(options, id_column=recipe.id_column), columns)
        if recipe.dataset:
            # The credit is for the table that the recipe brings.
            recipe = replace(recipe, dataset=None, credit="")
    else:
        patients = brought_by(recipe)
        patients.require(columns)
    if given.positive:
        positive, negative = split_values(patients.rows.columns[recipe.target], recipe.target, given.positive)
        recipe = replace(recipe, positive=positive, negative=negative)
    return recipe, patients
