"""`models import`."""

from pathlib import Path
from typing import Annotated

import typer

from riskqueue_cli import cards
from riskqueue_cli.commands import Commands
from riskqueue_cli.shared import Columns, Encoding, IdColumn, Json, Map, Sheet, database, options

app = Commands()


@app.command("import")
def import_(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A Keras model's file, or an exported folder.")
    ],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="The model's name in riskqueue.")],
    data: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A sample of your table, before any preprocessing.")
    ] = None,
    weights: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The weights of a model in JSON.")
    ] = None,
    preprocessor: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            help="A pickled scikit-learn step. Loading it runs code, so give only files that you trust.",
        ),
    ] = None,
    fill: Annotated[
        list[str] | None,
        typer.Option(metavar="COL=VALUE", help="What you filled a column's missing values with."),
    ] = None,
    classes: Annotated[
        list[int] | None,
        cards.outcome(
            "--class", metavar="INDEX", help="An output unit that is the outcome, counting from 0."
        ),
    ] = None,
    expected: Annotated[
        str | None,
        typer.Option(metavar="COL", help="A column of your own predictions, which the scores must match."),
    ] = None,
    target: cards.Target = None,
    positive: cards.Positive = None,
    invert: Annotated[bool, cards.outcome("--invert", help="Use 1 minus the model's probability.")] = False,
    id_column: IdColumn = None,
    drop: cards.Drop = None,
    threshold: cards.Threshold = None,
    sensitivity: cards.Sensitivity = None,
    map: Map = None,
    columns: Columns = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """Import your own Keras model, or one that was exported."""
    from riskqueue_storage.models import check_name

    check_name(name)
    cards.check_one_threshold(threshold, sensitivity)
    if (positive or sensitivity) and not target:
        raise typer.BadParameter("--positive and --sensitivity need --target.")
    fills = {
        column.strip(): value.strip() for column, _, value in (pair.partition("=") for pair in fill or ())
    }
    if not all(fills.values()) or len(fills) < len(fill or ()):
        raise typer.BadParameter("Write COL=VALUE, once for each column.", param_hint="--fill")
    database()
    if path.is_dir() and not (path / "saved_model.pb").exists():
        from riskqueue_training.folders import read_folder

        reading = (id_column, map, columns, sheet, encoding)
        bundle = read_folder(path)
        if any(
            (data, weights, preprocessor, fill, classes, expected, target, invert, drop, threshold, *reading)
        ):
            raise typer.BadParameter("An exported folder is imported unchanged, so it takes only --name.")
    elif data:
        from riskqueue_training.keras_import.importer import Original, import_model
        from riskqueue_training.recipes.overrides import Overrides

        bundle = import_model(
            Original(path, data, preprocessor or (), expected, invert, weights, fills, classes or ()),
            options(name, id_column, map, columns, sheet, encoding),
            Overrides(target, positive or (), drop or (), threshold, sensitivity),
        )
    else:
        raise typer.BadParameter(f"{path} is not an exported folder, so it needs a sample: --data FILE.")
    cards.store(name, bundle, as_json)
