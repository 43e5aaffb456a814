"""Makes a new version from an old one with no retraining: another threshold, tiers, or a recalibration."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from riskqueue_schemas.bundle import Bundle
from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_schemas.manifest import Manifest, Probe, Tier
from riskqueue_schemas.request import Options
from riskqueue_scoring.model import Model, recalibrated
from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training import table
from riskqueue_training.cards import metrics
from riskqueue_training.cards.calibration import calibration_line
from riskqueue_training.cards.card import SMALLEST_GROUP, Card, card_of
from riskqueue_training.dataset import Cohort
from riskqueue_training.outcomes import model_outcomes

_FOLDS = 5
_ADVICE = "Give rows that this model can score."

Line = tuple[float, float] | None


@dataclass(frozen=True)
class Change:
    """What to change. At most one of the first three is set."""

    threshold: float | None = None
    sensitivity: float | None = None
    flag_top: float | None = None
    # An empty tuple removes them.
    tiers: tuple[Tier, ...] | None = None
    recalibrate: bool = False


@dataclass(frozen=True)
class Data:
    """Recent rows to fit the change on, and to judge it by."""

    path: Path
    options: Options
    target: str | None = None
    positive: Sequence[str] = ()


def adjust(bundle: Bundle, label: str, change: Change, data: Data | None = None) -> Bundle:
    old = bundle.manifest(label)
    card = card_of(old, label)
    tiers = old.tiers if change.tiers is None else change.tiers
    new = replace(old, threshold=change.threshold or old.threshold, tiers=tiers)
    card.changes = []
    if data:
        new = _fitted(Model.load(bundle, label), new, change, data, card)
    if new.threshold != old.threshold and not (data and data.target) and card.performance:
        card.changes.append(f"The ranking is that of {label}, whose AUROC was {card.performance.auroc:.3f}.")
        card.method = "Not measured at this threshold. To measure it, adjust with --data and --target."
        card.performance = card.baseline_auroc = card.baseline_brier = None
    card.changes[:0] = [f"Made from {label}, with no retraining.", *_differences(old, new, change)]
    return Bundle.of(replace(new, card=card.stored()), bundle.network)


def parse_tiers(text: str) -> tuple[Tier, ...]:
    """Read tiers that are written as low,medium=0.1,high=0.3, or none."""
    if text == "none":
        return ()
    problem = InputError(
        "Write --tiers as low,medium=0.1,high=0.3: two or more different names, each but the first with the "
        "probability that it starts at, rising and between 0 and 1."
    )
    pairs = (part.partition("=") for part in text.split(","))
    try:
        tiers = tuple(Tier(name.strip(), float(lower or 0)) for name, _, lower in pairs)
    except ValueError:
        raise problem from None
    names, bounds = {tier.name for tier in tiers}, [*(tier.lower for tier in tiers), 1]
    usable = all(name.isprintable() and 0 < len(name) <= 64 for name in names)
    if not usable or not 1 < len(names) == len(tiers) or bounds[0] != 0 or not (np.diff(bounds) > 0).all():
        raise problem
    return tiers


def _fitted(model: Model, new: Manifest, change: Change, data: Data, card: Card) -> Manifest:
    """Fit the change on all rows, and put on `card` how it does on rows that did not fit it."""
    old = model.manifest
    # A new recalibration takes the place of an earlier one.
    model.manifest = replace(old, recalibration=None)
    columns = [*(feature.name for feature in model.features), *filter(None, [data.target])]
    rows = table.read(data.path, data.options, columns, old.id_column)
    checked, notes = table.checked_rows(rows, model.features, _ADVICE)
    if data.target:
        outcomes, positive, card.negative = model_outcomes(rows, data.target, data.positive, old, card)
        cohort, notes = table.cohort_of(rows, model.features, outcomes)
        new = replace(new, target=data.target, positive=positive)
    else:
        count = int(checked.accepted.sum())
        cohort = Cohort(checked.accepted_values(), np.zeros(count, bool), np.arange(count))
        if count < _FOLDS * SMALLEST_GROUP:
            raise InputError(
                f"{rows.name} needs {_FOLDS * SMALLEST_GROUP} rows or more, and a night's are better."
            )
    raw = model.predict(cohort.values)
    if not ((raw >= 0) & (raw <= 1)).all():
        raise InputError(f"The model gives no probability for some rows of {rows.name}. {_ADVICE}")
    after, flagged = np.empty(len(cohort)), np.empty(len(cohort), bool)
    for fold in cohort.folds(_FOLDS, seed=0):
        line, threshold = _fit(cohort.outcomes[~fold], raw[~fold], new, change)
        after[fold] = recalibrated(raw[fold], line)
        flagged[fold] = after[fold] >= threshold
    line, threshold = _fit(cohort.outcomes, raw, new, change)
    unadjusted = model.predict(np.array([probe.values for probe in old.probes]).T)
    probes = map(
        Probe, (probe.values for probe in old.probes), recalibrated(unadjusted, line).tolist(), strict=True
    )
    new = replace(new, recalibration=line, threshold=threshold, probes=tuple(probes))
    before = recalibrated(raw, old.recalibration).astype(float)
    method = f"{len(cohort):,} rows of {rows.name}"
    if change.recalibrate or change.sensitivity or change.flag_top:
        method += ", each judged by the change as fitted on the other four fifths"
    effects = [f"The share flagged was {(before >= old.threshold).mean():.1%}, and is {flagged.mean():.1%}."]
    if data.target:
        effects += _effects(cohort.outcomes, before, before >= old.threshold, after, flagged, change)
        _measure(card, cohort, new, before, after, flagged)
        card.method = f"{method}. If the model was trained on them, this flatters it."
    card.changes += [f"Compared on {method}.", *notes, *effects]
    card.changes += _tier_results(new.tiers, after, cohort.outcomes if data.target else None)
    return new


def _fit(outcomes: Mask, raw: Floats, manifest: Manifest, change: Change) -> tuple[Line, float]:
    line = manifest.recalibration
    if change.recalibrate:
        line = calibration_line(outcomes, raw)
        if line[0] <= 0 or not np.ptp(raw):
            raise ModelError(
                "In these rows the outcome is no more common where the scores are higher, so no recalibration "
                "can keep the ranking. Check --positive, or train the model again."
            )
    probabilities = recalibrated(raw, line).astype(float)
    if change.sensitivity:
        return line, metrics.choose_threshold(outcomes, probabilities, change.sensitivity)
    return line, metrics.top_threshold(
        probabilities, change.flag_top
    ) if change.flag_top else manifest.threshold


def _measure(
    card: Card, cohort: Cohort, manifest: Manifest, before: Floats, after: Floats, flagged: Mask
) -> None:
    judged = metrics.assess(cohort, manifest.preprocessing.features, after, manifest.threshold, flagged)
    # No change fits the ranking, and joining the folds would only blur it.
    ranked = metrics.measure(cohort.outcomes, before, manifest.threshold, cohort.groups)
    same = ("auroc", "auroc_interval", "average_precision", "roc", "precision_recall")
    card.performance = replace(judged, **{name: getattr(ranked, name) for name in same})
    card.baseline_auroc = card.baseline_brier = None


def _effects(
    outcomes: Mask, before: Floats, was_flagged: Mask, after: Floats, flagged: Mask, change: Change
) -> Iterator[str]:
    yield f"The sensitivity was {was_flagged[outcomes].mean():.1%}, and is {flagged[outcomes].mean():.1%}."
    if change.recalibrate:
        yield (
            f"The mean probability was {before.mean():.1%}, and is {after.mean():.1%}, where {outcomes.mean():.1%} "
            "had the outcome."
        )
        yield f"The Brier score was {metrics.brier(outcomes, before):.3g}, and is {metrics.brier(outcomes, after):.3g}."


def _tier_results(tiers: Sequence[Tier], probabilities: Floats, outcomes: Mask | None) -> Iterator[str]:
    places = np.searchsorted([tier.lower for tier in tiers], probabilities, side="right") - 1
    members = [places == index for index in range(len(tiers))]
    # With one tier's outcomes hidden, the others would give them away.
    shown = not any(0 < member.sum() < SMALLEST_GROUP for member in members)
    for tier, member in zip(tiers, members, strict=True):
        rate = ""
        if outcomes is not None and shown and member.any():
            rate = f", and {outcomes[member].mean():.1%} of them had the outcome"
        yield f"Tier {tier.name} holds {member.mean():.1%} of the rows{rate}."


def _differences(old: Manifest, new: Manifest, change: Change) -> Iterator[str]:
    if change.recalibrate and new.recalibration:
        slope, intercept = new.recalibration
        yield f"Recalibrated the log-odds with slope {slope:.3g} and intercept {intercept:.3g}, which keeps the ranking."
    if new.threshold != old.threshold:
        aim = f", for a sensitivity of {change.sensitivity:.4g}" if change.sensitivity else ""
        aim = f", to flag the top {100 * change.flag_top:.4g}%" if change.flag_top else aim
        yield f"Moved the threshold from {old.threshold:g} to {new.threshold:g}{aim}."
    else:
        yield f"Kept the threshold at {new.threshold:g}."
    if new.tiers != old.tiers:
        yield "Set the tiers." if new.tiers else "Removed the tiers."
