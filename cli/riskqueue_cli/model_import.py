"""`models import`."""

from pathlib import Path
from typing import Annotated

import typer

from riskqueue_cli import cards
from riskqueue_cli.shared import Columns, Encoding, IdColumn, Json, Map, Sheet, database, options

app = typer.Typer()


@app.command("import")
def import_(
    path: Annotated[
        Path, typer.Argument(metavar="MODEL", help="A .keras or .h5 file, or an exported folder.")
    ],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="The name to serve it under.")],
    data: Annotated[Path | None, typer.Option(metavar="FILE", help="A sample of the model's input.")] = None,
    preprocessor: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A fitted scikit-learn preprocessor. It is unpickled: trust it."),
    ] = None,
    expected: Annotated[str | None, typer.Option(metavar="COL", help="The sample's own predictions.")] = None,
    target: cards.Target = None,
    positive: cards.Positive = None,
    invert: Annotated[bool, typer.Option("--invert", help="Serve 1 minus the model's probability.")] = False,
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
    """Serve your own Keras model, or one that was exported."""
    from riskqueue_storage.models import check_name

    check_name(name)
    cards.check_one_threshold(threshold, sensitivity)
    if (positive or sensitivity) and not target:
        raise typer.BadParameter("--positive and --sensitivity need --target.")
    database()
    if path.is_dir():
        reading = (id_column, map, columns, sheet, encoding)
        if any((data, preprocessor, expected, target, invert, drop, threshold, *reading)):
            raise typer.BadParameter("An exported folder is imported unchanged, so it takes only --name.")
        from riskqueue_training.folders import read_folder

        bundle = read_folder(path)
    elif data:
        from riskqueue_training.keras_import.importer import Original, import_model
        from riskqueue_training.recipes.overrides import Overrides

        bundle = import_model(
            Original(path, data, preprocessor, expected, invert),
            options(name, id_column, map, columns, sheet, encoding),
            Overrides(target, positive or (), drop or (), threshold, sensitivity),
        )
    else:
        raise typer.BadParameter(f"{path} is not an exported folder, so it needs a sample: --data FILE.")
    cards.store(name, bundle, as_json)
