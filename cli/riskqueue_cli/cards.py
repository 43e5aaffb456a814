"""What the commands about models share: their options, and a model card in the terminal."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from riskqueue_cli.shared import database, print_facts, print_json, print_table, say, share
from riskqueue_schemas.states import VersionState

if TYPE_CHECKING:
    from riskqueue_schemas.bundle import Bundle
    from riskqueue_storage.models import Version
    from riskqueue_training.cards.card import Performance


def _between_0_and_1(text: str) -> float:
    if not 0 < (value := share(text)) < 1:
        raise typer.BadParameter("Give a number between 0 and 1, such as 0.9 or 90%.")
    return value


outcome = partial(typer.Option, rich_help_panel="The outcome")
Target = Annotated[str | None, outcome(metavar="COL", help="The column that holds the outcome.")]
Positive = Annotated[
    list[str] | None, outcome(metavar="VALUE", help="A value that means the outcome happened.")
]
Drop = Annotated[list[str] | None, typer.Option(metavar="COL,COL", help="Columns that are not features.")]

_threshold = partial(typer.Option, parser=_between_0_and_1, rich_help_panel="The threshold (give one)")
Threshold = Annotated[
    float | None, _threshold(metavar="P", help="Flag patients at or above this probability.")
]
Sensitivity = Annotated[
    float | None, _threshold(metavar="SHARE", help="Flag this share of the patients with the outcome.")
]
FlagTop = Annotated[float | None, _threshold(metavar="SHARE", help="Flag this share of all patients.")]


def check_one_threshold(threshold: float | None, sensitivity: float | None) -> None:
    if threshold and sensitivity:
        raise typer.BadParameter("Give --threshold or --sensitivity, not both.")


def store(name: str, bundle: Bundle, as_json: bool) -> None:
    """Add a version, show the head of its card, and say what to do next."""
    from riskqueue_storage import models

    version = models.add(database(), name, bundle)
    print_card(version, bundle, as_json, in_full=False)
    if version.state != VersionState.LIVE:
        say(f"{version.label} is a candidate. To put it to use: riskqueue models promote {version.label}")
    say(f"For its whole card: riskqueue models show {version.label} --output card.html")


def print_card(version: Version, bundle: Bundle, as_json: bool, in_full: bool) -> None:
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


def print_performance_tables(performance: Performance) -> None:
    from riskqueue_reports import card_text

    for title, rows in card_text.tables(performance):
        print()
        print_table(rows, title)


def version_row(version: Version) -> dict[str, Any]:
    return {name: getattr(version, name) for name in ("model", "version", "state", "threshold", "created_at")}
