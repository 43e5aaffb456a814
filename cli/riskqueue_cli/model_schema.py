"""`models schema`: a model's input, for producers to check their records against."""

from typing import Annotated

import typer

from riskqueue_cli import shared

app = typer.Typer()


@app.command()
def schema(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="NAME for the live version, or NAME@N.")],
) -> None:
    """Print the JSON Schema of one record for a model."""
    from riskqueue_schemas.record_schema import record_schema
    from riskqueue_storage import models

    with shared.database().autocommit() as connection:
        version = models.resolve(connection, model)
    manifest = shared.context().models.manifest(version.version_id)
    shared.print_json(record_schema(version.label, manifest.preprocessing.features, manifest.id_column))
