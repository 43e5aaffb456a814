"""`models`: looking at versions, choosing the live one, and moving them in and out."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskqueue_cli import cards
from riskqueue_cli.commands import Commands
from riskqueue_cli.shared import (
    Json,
    Reason,
    database,
    print_json,
    print_table,
    say,
)

if TYPE_CHECKING:
    from riskqueue_schemas.bundle import Bundle
    from riskqueue_storage.models import Version

app = Commands()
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
        Path | None,
        typer.Option(
            "--output", "-o", "--html", metavar="FILE", help="Also save the card as HTML, with plots."
        ),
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
def schema(model: ModelName) -> None:
    """Print the JSON Schema of the records that a model takes."""
    from riskqueue_schemas.record_schema import record_schema

    version, bundle = _stored(model)
    manifest = bundle.manifest(version.label)
    print_json(record_schema(version.label, manifest.preprocessing.features, manifest.id_column))


@app.command()
def promote(
    model: Annotated[str, typer.Argument(metavar="NAME@N", help="The version, such as heart@2.")],
    reason: Reason = None,
    as_json: Json = False,
) -> None:
    """Make a version the live one. Running workers use it from their next job."""
    from riskqueue_storage import models

    _print_live(models.promote(database(), model, reason), as_json)


@app.command()
def rollback(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The model.")],
    reason: Reason = None,
    as_json: Json = False,
) -> None:
    """Go back to the version that was live before."""
    from riskqueue_storage import deliveries, models

    _print_live(version := models.rollback(database(), name, reason), as_json)
    with database().autocommit() as connection:
        delivered = deliveries.rolled_back(connection, version.model)
    if delivered:
        say(
            f"Your own tables still hold rolled-back scores, from job {', '.join(map(str, delivered))}. "
            "To remove them: riskqueue jobs withdraw JOB"
        )


@app.command()
def export(
    model: ModelName, folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to save it.")]
) -> None:
    """Save a version as a folder that `models import` takes."""
    from riskqueue_training.folders import write_folder

    version, bundle = _stored(model)
    write_folder(bundle, folder, _card_page(version, bundle))
    print(f"Exported {version.label} to {folder}")


def _stored(model: str) -> tuple[Version, Bundle]:
    from riskqueue_storage import models

    with database().autocommit() as connection:
        version = models.resolve(connection, model)
        return version, models.bundle_of(connection, version)


def _card_page(version: Version, bundle: Bundle) -> str:
    from riskqueue_reports.render import card_page

    return card_page(bundle.manifest(version.label), version.label)


def _print_live(version: Version, as_json: bool) -> None:
    if as_json:
        print_json(cards.version_row(version))
    else:
        print(f"{version.label} is live.")
