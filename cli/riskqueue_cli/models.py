"""`models`: looking at versions, choosing the live one, and moving them in and out."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskqueue_cli import cards
from riskqueue_cli.shared import (
    Columns,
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

if TYPE_CHECKING:
    from riskqueue_worker.scoring.bundle import Bundle
    from riskqueue_worker.store.models import Version

app = typer.Typer()
ModelName = Annotated[str, typer.Argument(metavar="MODEL", help="NAME for the live version, or NAME@N.")]


@app.command("list")
def list_versions(as_json: Json = False) -> None:
    """List every version of every model."""
    from riskqueue_worker.store import models

    with database().read() as connection:
        rows = [cards.version_row(version) for version in models.listed(connection)]
    if as_json:
        print_json(rows)
    elif rows:
        print_table(rows)
    else:
        say("There are no models yet. Train one, as with `riskqueue train heart`.")


@app.command()
def show(
    model: ModelName,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the card, with plots.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show a version's model card."""
    version, bundle = _stored(model)
    cards.print_card(version, bundle, as_json, in_full=True)
    if html:
        html.write_text(_card_page(version, bundle), "utf-8")
        say(f"Wrote {html}")


@app.command()
def promote(model: Annotated[str, typer.Argument(metavar="NAME@N")], as_json: Json = False) -> None:
    """Make a version the live one. Running workers use it from their next job."""
    from riskqueue_worker.store import models

    _print_live(models.promote(database(), model), as_json)


@app.command()
def rollback(name: Annotated[str, typer.Argument(metavar="NAME")], as_json: Json = False) -> None:
    """Withdraw the live version, and bring back the one before it."""
    from riskqueue_worker.store import models

    _print_live(models.rollback(database(), name), as_json)
    with database().read() as connection:
        for schedule in models.withdrawn_worklists(connection):
            say(
                f"The worklist of {schedule} still has the withdrawn scores. Run: riskqueue schedule run {schedule}"
            )


@app.command()
def export(model: ModelName, folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write a version to a folder that `models import` takes."""
    from riskqueue_training.folders import write_folder

    version, bundle = _stored(model)
    write_folder(bundle, folder, _card_page(version, bundle))
    print(f"Exported {version.label} to {folder}")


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
    as_json: Json = False,
) -> None:
    """Serve your own Keras model, or one that was exported."""
    from riskqueue_worker.store.models import check_name

    check_name(name)
    cards.check_one_threshold(threshold, sensitivity)
    if (positive or sensitivity) and not target:
        raise typer.BadParameter("--positive and --sensitivity need --target.")
    database()
    if path.is_dir():
        if any(
            [data, preprocessor, expected, target, invert, id_column, drop, threshold, map, columns, sheet]
        ):
            raise typer.BadParameter("An exported folder is imported unchanged, so it takes only --name.")
        from riskqueue_training.folders import read_folder

        bundle = read_folder(path)
    elif data:
        from riskqueue_training.amending import Overrides
        from riskqueue_training.importing.importer import Original, import_model

        bundle = import_model(
            Original(path, data, preprocessor, expected, invert),
            options(name, id_column, map, columns, sheet),
            Overrides(target, positive or (), drop or (), threshold, sensitivity),
        )
    else:
        raise typer.BadParameter(f"{path} is not an exported folder, so it needs a sample: --data FILE.")
    cards.store(name, bundle, as_json)


def _stored(model: str) -> tuple["Version", "Bundle"]:
    from riskqueue_worker.store import models

    with database().read() as connection:
        version = models.resolve(connection, model)
        return version, models.bundle_of(connection, version)


def _card_page(version: "Version", bundle: "Bundle") -> str:
    from riskqueue_training.pages.render import card_page

    return card_page(bundle.manifest(version.label), version.label)


def _print_live(version: "Version", as_json: bool) -> None:
    if as_json:
        print_json(cards.version_row(version))
    else:
        print(f"{version.label} is live.")
