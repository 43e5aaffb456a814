"""`train` and `recipes`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from riskqueue_cli import cards
from riskqueue_cli.commands import Commands
from riskqueue_cli.shared import (
    Columns,
    Encoding,
    IdColumn,
    Json,
    Map,
    Sheet,
    database,
    options,
    print_json,
    print_table,
    say,
)

app = Commands()


@app.command()
def train(
    recipe: Annotated[
        str | None, typer.Argument(metavar="RECIPE", help="A built-in recipe's name, or a .toml file.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A table of patients with outcomes.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="The model's name. Default: the recipe's.")
    ] = None,
    target: cards.Target = None,
    positive: cards.Positive = None,
    id_column: IdColumn = None,
    drop: cards.Drop = None,
    threshold: cards.Threshold = None,
    sensitivity: cards.Sensitivity = None,
    validate_after: Annotated[
        str | None,
        typer.Option(metavar="COL=DATE", help="Train on rows up to this date, and test on later ones."),
    ] = None,
    seed: Annotated[
        int, typer.Option(min=0, max=999_999, metavar="N", help="The same seed gives the same model.")
    ] = 0,
    map: Map = None,
    columns: Columns = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """Train a model on your own table, or from a recipe.

    With no recipe, give --data, --target and --name.
    """
    if not recipe and not (data and target and name):
        raise typer.BadParameter("Name a recipe, such as heart, or give all of --data, --target and --name.")
    cards.check_one_threshold(threshold, sensitivity)
    from riskqueue_storage.models import check_name
    from riskqueue_training import train as training
    from riskqueue_training.recipes.overrides import Overrides, prepare, write_recipe
    from riskqueue_training.recipes.recipe import summary

    name = name or Path(str(recipe)).name.removesuffix(".toml")
    check_name(name)
    # A database that cannot be reached should fail now, not after training.
    database()
    given = Overrides(target, positive or (), drop or (), threshold, sensitivity, validate_after)
    used, table, notes = prepare(recipe, data, options(name, id_column, map, columns, sheet, encoding), given)
    if not recipe:
        path = write_recipe(used, name)
        say(f"{summary(used)}\nWrote the whole recipe to {path}. After editing it:")
        say(f"  riskqueue train {path} --data {data} --name {name}")
    with _progress(name) as progress:
        bundle = training.train(used, table, seed, tuple(notes), progress)
    cards.store(name, bundle, as_json)


@app.command()
def recipes(
    name: Annotated[str | None, typer.Argument(metavar="RECIPE", help="The recipe to print.")] = None,
    as_json: Json = False,
) -> None:
    """List the built-in recipes, or print one to edit."""
    from riskqueue_training.recipes.recipe import built_in_names, load_recipe, recipe_text

    if name and as_json:
        print_json(load_recipe(name))
    elif name:
        print(recipe_text(name), end="")
    else:
        loaded = {name: load_recipe(name) for name in built_in_names()}
        rows = [
            {
                "recipe": name,
                "data": "included" if recipe.dataset else "yours",
                "predicts": recipe.description,
            }
            for name, recipe in loaded.items()
        ]
        (print_json if as_json else print_table)(rows)


@contextmanager
def _progress(name: str) -> Iterator[Callable[[int, int, int], None]]:
    """A bar on a terminal, and a line for each fit in a log."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    parts = (
        TextColumn(f"Training {name}"),
        BarColumn(),
        TextColumn("{task.description}"),
        TimeElapsedColumn(),
    )
    with Progress(
        *parts, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("", total=None)

        def advance(done: int, fits: int, epoch: int) -> None:
            step = f"fit {done + 1} of {fits}"
            bar.update(
                task, description=f"{step}, epoch {epoch}", completed=done, total=fits if fits > 1 else None
            )
            if bar.disable and not epoch:
                say(f"Training {name}: {step}")

        yield advance
