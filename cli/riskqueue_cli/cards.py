"""What the commands about models share: their options, and a model card in the terminal."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from riskqueue_cli.shared import database, print_facts, print_json, print_table, say
from riskqueue_schemas.states import VersionState

if TYPE_CHECKING:
    from riskqueue_schemas.bundle import Bundle
    from riskqueue_storage.models import Version
    from riskqueue_training.cards.card import Performance


def _share(value: float | None) -> float | None:
    if value is not None and not 0 < value < 1:
        raise typer.BadParameter("Give a number between 0 and 1, such as 0.9.")
    return value


Target = Annotated[str | None, typer.Option(metavar="COL", help="The column that holds the outcome.")]
Positive = Annotated[
    list[str] | None,
    typer.Option(metavar="VALUE", help="A value that means the outcome happened. Repeatable."),
]
Drop = Annotated[list[str] | None, typer.Option(metavar="COL", help="A column to leave out. Repeatable.")]
Threshold = Annotated[
    float | None, typer.Option(metavar="P", callback=_share, help="Flag patients from this probability.")
]
Sensitivity = Annotated[
    float | None,
    typer.Option(metavar="SHARE", callback=_share, help="Set the threshold to flag this share of positives."),
]
FlagTop = Annotated[
    float | None,
    typer.Option(metavar="SHARE", callback=_share, help="Set the threshold to flag this share of rows."),
]


def check_one_threshold(threshold: float | None, sensitivity: float | None) -> None:
    if threshold and sensitivity:
        raise typer.BadParameter("Give --threshold or --sensitivity, not both.")


def store(name: str, bundle: "Bundle", as_json: bool) -> None:
    """Add a version, show the head of its card, and say what to do next."""
    from riskqueue_storage import models

    version = models.add(database(), name, bundle)
    print_card(version, bundle, as_json, in_full=False)
    if version.state != VersionState.LIVE:
        say(f"{version.label} is a candidate. To put it to use: riskqueue models promote {version.label}")
    say(f"For its whole card: riskqueue models show {version.label} --html card.html")


def print_card(version: "Version", bundle: "Bundle", as_json: bool, in_full: bool) -> None:
    from riskqueue_reports import card_text
    from riskqueue_storage import models
    from riskqueue_training.cards.card import DISCLAIMER, card_of

    manifest = bundle.manifest(version.label)
    card = card_of(manifest, version.label)
    with database().autocommit() as connection:
        history = [dict(row._mapping) for row in models.history(connection, version.model)]
    if as_json:
        contract = {name: getattr(manifest, name) for name in ("id_column", "target", "positive", "tiers")}
        stored = {"checksum": bundle.checksum, "features": manifest.preprocessing.features, "card": card}
        print_json(version_row(version) | contract | stored | {"history": history})
        return
    figures = card_text.headline(card.performance) | card_text.baseline(card) if card.performance else {}
    facts = {"model": f"{version.label} ({version.state})", **card_text.about(manifest, card), **figures}
    print_facts(facts | {"notes": "\n".join([*card.notes, DISCLAIMER])})
    if in_full:
        print()
        print_table(card_text.contract(manifest), "Input contract")
        if card.performance:
            print_performance_tables(card.performance)
        print()
        print_table(history, "When each version went live")


def print_performance_tables(performance: "Performance") -> None:
    from riskqueue_reports import card_text

    for title, rows in card_text.tables(performance):
        print()
        print_table(rows, title)


def version_row(version: "Version") -> dict[str, Any]:
    return {name: getattr(version, name) for name in ("model", "version", "state", "threshold", "created_at")}
