"""A model card's figures as labelled text, the same in the terminal and on a page."""

from collections.abc import Iterator

from riskqueue_schemas.manifest import Manifest
from riskqueue_training.cards.card import Card, Group, Operating, Performance

Row = dict[str, str | int]


def about(manifest: Manifest, card: Card) -> dict[str, str]:
    facts = {
        "purpose": card.description,
        "predicts": manifest.target and f"{manifest.target} = {' or '.join(manifest.positive)}",
        "origin": card.origin,
        "matters most": ", ".join(list(card.importance)[:5]),
        "threshold": f"{manifest.threshold:g}",
        "tiers": ", ".join(f"{tier.name} from {tier.lower:g}" for tier in manifest.tiers),
        "changed": "\n".join(card.changes),
        "id column": manifest.id_column,
        "measured by": card.method or "Not measured: no outcomes were given.",
        "data credit": card.credit,
    }
    return {name: fact for name, fact in facts.items() if fact}


def headline(performance: Performance) -> dict[str, str]:
    low, high = performance.auroc_interval
    rate = performance.positives / performance.rows
    return {
        "AUROC": f"{performance.auroc:.3f} (95% interval {low:.3f} to {high:.3f})",
        "average precision": f"{performance.average_precision:.3f} (chance gives {rate:.3f})",
        "Brier score": f"{performance.brier:.3g} (chance gives {rate * (1 - rate):.3g})",
        "mean probability": f"{performance.mean_probability:.1%} (the outcome rate is {rate:.1%})",
        **{name: fact for name, fact in _shares(performance.operating).items() if name != "flagged"},
    }


def baseline(card: Card) -> dict[str, str]:
    if card.baseline_auroc is None:
        return {}
    return {"logistic regression": f"AUROC {card.baseline_auroc:.3f}, Brier score {card.baseline_brier:.3g}"}


def tables(performance: Performance) -> Iterator[tuple[str, list[Row]]]:
    """Each table of results, with its title."""
    chosen = performance.operating.threshold
    counts = zip(("negative", "positive"), performance.confusion, strict=True)
    confusion: list[Row] = [
        {"outcome": name, "not flagged": no, "flagged": yes} for name, (no, yes) in counts
    ]
    yield f"Confusion matrix at {chosen:g}", confusion
    yield "Thresholds", [_threshold_row(operating, chosen) for operating in performance.thresholds]
    if performance.groups:
        yield "By sex and age (groups under 10 are hidden)", list(map(_group_row, performance.groups))


def _threshold_row(operating: Operating, chosen: float) -> Row:
    mark = " (in use)" if operating.threshold == chosen else ""
    return {"threshold": f"{operating.threshold:g}{mark}", **_shares(operating)}


def _group_row(group: Group) -> Row:
    return {
        "group": group.name,
        "rows": group.rows,
        "outcome": percent(group.outcome_rate),
        "predicted": percent(group.mean_probability),
        "AUROC": "-" if group.auroc is None else f"{group.auroc:.3f}",
        "sensitivity": percent(group.operating.sensitivity),
        "specificity": percent(group.operating.specificity),
    }


def contract(manifest: Manifest) -> list[Row]:
    features = manifest.preprocessing.features
    rows: list[Row] = []
    for feature in features:
        codes = "".join(f" or {code}".removesuffix(".0") for code in feature.missing_codes)
        row: Row = {
            "feature": feature.name,
            "expected": feature.expectation,
            "if missing": ("rejected" if feature.required else "imputed") + (codes and f" (empty{codes})"),
        }
        rows.append(row | {"meaning": feature.description} if any(f.description for f in features) else row)
    return rows


def _shares(operating: Operating) -> dict[str, str]:
    names = ("flagged", "accuracy", "sensitivity", "specificity", "precision")
    return {name: percent(getattr(operating, name)) for name in names}


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"
