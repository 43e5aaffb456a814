"""`models adjust`."""

from pathlib import Path
from typing import Annotated

import typer

from riskqueue_cli import cards, shared
from riskqueue_cli.commands import Commands
from riskqueue_cli.models import ModelName
from riskqueue_cli.shared import Columns, Encoding, IdColumn, Json, Map, Sheet

app = Commands()


@app.command()
def adjust(
    model: ModelName,
    threshold: cards.Threshold = None,
    sensitivity: cards.Sensitivity = None,
    flag_top: cards.FlagTop = None,
    tiers: Annotated[
        str | None,
        typer.Option(
            metavar="LIST", help="Named ranges of probability, as in low,medium=0.1,high=0.3, or none."
        ),
    ] = None,
    recalibrate: Annotated[
        bool,
        typer.Option("--recalibrate", help="Fit the probabilities to the outcomes, and keep the ranking."),
    ] = False,
    data: Annotated[Path | None, typer.Option(metavar="FILE", help="A table of recent patients.")] = None,
    target: cards.Target = None,
    positive: cards.Positive = None,
    id_column: IdColumn = None,
    map: Map = None,
    columns: Columns = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """Change a model's threshold, tiers or calibration. This makes a candidate, with no retraining."""
    if sum(value is not None for value in (threshold, sensitivity, flag_top)) > 1:
        raise typer.BadParameter("Give only one of --threshold, --sensitivity and --flag-top.")
    if not (threshold or sensitivity or flag_top or tiers or recalibrate):
        raise typer.BadParameter("Give --threshold, --sensitivity, --flag-top, --tiers or --recalibrate.")
    if (sensitivity or recalibrate or positive) and not target:
        raise typer.BadParameter("--sensitivity, --recalibrate and --positive need --data and --target.")
    if (target or flag_top) and not data:
        raise typer.BadParameter("--target and --flag-top need recent rows: --data FILE.")
    from riskqueue_storage import models
    from riskqueue_training import adjustment

    bands = None if tiers is None else adjustment.parse_tiers(tiers)
    change = adjustment.Change(threshold, sensitivity, flag_top, bands, recalibrate)
    options = shared.options(model, id_column, map, columns, sheet, encoding)
    with shared.database().autocommit() as connection:
        version = models.resolve(connection, model)
        bundle = models.bundle_of(connection, version)
    rows = adjustment.Data(data, options, target, positive or ()) if data else None
    cards.store(version.model, adjustment.adjust(bundle, version.label, change, rows), as_json)
