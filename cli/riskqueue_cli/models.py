"""`models`: looking at versions, choosing the live one, and moving them in and out."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskqueue_cli import cards
from riskqueue_cli.shared import (
    Json,
    database,
    print_json,
    print_table,
    say,
)

if TYPE_CHECKING:
    from riskqueue_schemas.bundle import Bundle
    from riskqueue_storage.models import Version

app = typer.Typer()
Reason = Annotated[str | None, typer.Option(metavar="TEXT", help="Why, for the record.")]
ModelName = Annotated[str, typer.Argument(metavar="MODEL", help="NAME for the live version, or NAME@N.")]


@app.command("list")
def list_versions(as_json: Json = False) -> None:
    """List every version of every model."""
    from riskqueue_storage import models

    with database().autocommit() as connection:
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
def promote(
    model: Annotated[str, typer.Argument(metavar="NAME@N")], reason: Reason = None, as_json: Json = False
) -> None:
    """Make a version the live one. Running workers use it from their next job."""
    from riskqueue_storage import models

    _print_live(models.promote(database(), model, reason), as_json)


@app.command()
def rollback(
    name: Annotated[str, typer.Argument(metavar="NAME")], reason: Reason = None, as_json: Json = False
) -> None:
    """Withdraw the live version, and bring back the one before it."""
    from riskqueue_storage import models

    _print_live(models.rollback(database(), name, reason), as_json)


@app.command()
def export(model: ModelName, folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write a version to a folder that `models import` takes."""
    from riskqueue_training.folders import write_folder

    version, bundle = _stored(model)
    write_folder(bundle, folder, _card_page(version, bundle))
    print(f"Exported {version.label} to {folder}")


def _stored(model: str) -> tuple["Version", "Bundle"]:
    from riskqueue_storage import models

    with database().autocommit() as connection:
        version = models.resolve(connection, model)
        return version, models.bundle_of(connection, version)


def _card_page(version: "Version", bundle: "Bundle") -> str:
    from riskqueue_reports.render import card_page

    return card_page(bundle.manifest(version.label), version.label)


def _print_live(version: "Version", as_json: bool) -> None:
    if as_json:
        print_json(cards.version_row(version))
    else:
        print(f"{version.label} is live.")
