"""Makes a bundle from a Keras file and a sample of its input."""

import warnings
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from riskqueue_schemas.bundle import Bundle
from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_schemas.manifest import Manifest
from riskqueue_schemas.request import Options
from riskqueue_scoring.drift import references
from riskqueue_scoring.model import Model, pack
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_training import table
from riskqueue_training.cards import metrics
from riskqueue_training.cards.card import SMALLEST_GROUP, Card
from riskqueue_training.cards.diagram import outline
from riskqueue_training.cards.summary import summarize
from riskqueue_training.keras_import import networks, proof
from riskqueue_training.keras_import.adapter import adapt, load_preprocessor, recorded_columns
from riskqueue_training.outcomes import read_outcomes, split_values
from riskqueue_training.recipes.overrides import Overrides


@dataclass(frozen=True)
class Original:
    """What the model's owner has."""

    network: Path
    sample: Path
    preprocessor: Path | None = None
    # The sample's column of the owner's own predictions.
    expected: str | None = None
    # The network gives the probability that the outcome does not happen.
    inverted: bool = False


def import_model(original: Original, options: Options, given: Overrides) -> Bundle:
    named = [column for column in (given.target, original.expected) if column]
    sample = table.read(original.sample, options, named)
    sample.require(given.drop)
    if sample.rows.count < SMALLEST_GROUP:
        raise InputError(f"The sample needs {SMALLEST_GROUP} rows or more, and a few hundred are better.")
    network = networks.load_network(original.network)
    output = networks.output_kind(network, original.network)
    preprocessor = load_preprocessor(original.preprocessor) if original.preprocessor else None
    if not original.expected and recorded_columns(network, preprocessor) is None:
        raise ModelError(
            "Neither the model nor a preprocessor records column names, so a wrong order would pass unseen. "
            "Add a column of your own predictions to the sample, and name it with --expected."
        )
    spare = [name for name in sample.rows.columns if name not in (*named, *given.drop, sample.id_column)]
    # scikit-learn warns of unknown categories, with their values.
    with warnings.catch_warnings(action="ignore"):
        adapter = adapt(network, preprocessor, sample, spare)
        features = adapter.preprocessing.features
        if taken := [feature.name for feature in features if feature.name in (*named, *given.drop)]:
            raise ModelError(
                f"The model takes {taken[0]} as an input, so it cannot be left out or predicted."
            )
        checked, notes = table.checked_rows(sample, features)
        values = checked.accepted_values()
        manifest = Manifest(
            preprocessing=adapter.preprocessing,
            output=output,
            threshold=given.threshold or 0.5,
            id_column=sample.id_column,
            references=references(values, features),
        )
        served = Model(manifest, network)
        difference = proof.prove(served, network, adapter, values)
    if original.expected:
        expected = parse_numbers(sample.rows.columns[original.expected], sample.rows.decimal).values
        proof.compare_expected(
            served.predict(values), expected[checked.accepted], original.expected, manifest
        )
    if unbounded := [f.name for f in features if f.kind == "number" and f.maximum is None]:
        notes.append(f"The sample shows too few values to set bounds on {', '.join(unbounded)}.")
    card = Card(
        origin=f"Imported from {original.network.name}{', inverted' * original.inverted}. On "
        f"{values.shape[1]:,} rows of {sample.name} it differs from Keras's predict by {difference:.1g} at most.",
        notes=notes,
        summary=summarize(features, values, None),
        network=outline(network),
    )
    served.manifest = replace(manifest, inverted=original.inverted)
    if given.target:
        served.manifest = _evaluated(served, sample, given.target, given, card)
    bundle = pack(replace(served.manifest, card=card.stored()), network)
    Model.load(bundle, original.network.name)
    return bundle


def _evaluated(served: Model, sample: table.Table, target: str, given: Overrides, card: Card) -> Manifest:
    """Add the model's results on the sample to `card`, and what it predicts to its manifest."""
    cells = sample.rows.columns[target]
    positive, card.negative = split_values(cells, target, given.positive)
    cohort, notes = table.cohort_of(
        sample, served.features, read_outcomes(cells, target, positive, card.negative)
    )
    probabilities = served.predict(cohort.values)
    threshold = served.manifest.threshold
    if given.sensitivity:
        threshold = metrics.choose_threshold(cohort.outcomes, probabilities, given.sensitivity)
    card.performance = metrics.assess(cohort, served.features, probabilities, threshold)
    if card.performance.auroc < 0.5:
        fix = "leave out" if served.manifest.inverted else "if the model predicts the opposite, add"
        raise ModelError(
            f"The model scores the wrong way round: patients with {target} = {' or '.join(positive)} get lower "
            f"scores (AUROC {card.performance.auroc:.2f}). Check --positive, or {fix} --invert."
        )
    card.method = f"{len(cohort):,} rows of the sample. If the model was trained on them, this flatters it."
    card.notes += [note for note in notes if note not in card.notes]
    card.summary = summarize(served.features, cohort.values, cohort.outcomes)
    return replace(served.manifest, threshold=threshold, target=target, positive=positive)
