"""Makes a bundle from a Keras file and a sample of its input."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from riskqueue_schemas.bundle import Bundle
from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_schemas.manifest import Manifest
from riskqueue_schemas.request import Options
from riskqueue_scoring.drift import references
from riskqueue_scoring.model import Model, pack
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_scoring.validate import Checked, check
from riskqueue_training import table
from riskqueue_training.cards import metrics
from riskqueue_training.cards.card import SMALLEST_GROUP, Card
from riskqueue_training.cards.diagram import outline
from riskqueue_training.cards.summary import importance, summarize
from riskqueue_training.keras_import import networks, proof
from riskqueue_training.keras_import.adapter import Adapter, adapt
from riskqueue_training.keras_import.files import load_network
from riskqueue_training.keras_import.outputs import output_kind
from riskqueue_training.keras_import.pickles import load_pickles
from riskqueue_training.keras_import.sample import Sample
from riskqueue_training.outcomes import model_outcomes
from riskqueue_training.recipes.overrides import Overrides


@dataclass(frozen=True)
class Original:
    """What the model's owner has."""

    network: Path
    sample: Path
    preprocessors: Sequence[Path] = ()
    # The sample's column of the owner's own predictions.
    expected: str | None = None
    # The network gives the probability that the outcome does not happen.
    inverted: bool = False
    # For a network that is only layers, in JSON.
    weights: Path | None = None
    # What each column's gaps were filled with before any preprocessor.
    fills: Mapping[str, str] = field(default_factory=dict)
    # The output units that are the outcome.
    classes: Sequence[int] = ()


def import_model(original: Original, options: Options, given: Overrides) -> Bundle:
    # The libraries warn of old files, which the proof judges, and of unknown categories, with their values.
    with warnings.catch_warnings(action="ignore"):
        return _imported(original, options, given)


def _imported(original: Original, options: Options, given: Overrides) -> Bundle:
    saved = load_network(original.network, original.weights)
    network, output = saved.network, output_kind(saved, original.classes, bool(original.expected))
    named = [column for column in (given.target, original.expected) if column]
    sample = table.read(original.sample, options, named)
    sample.require(drop := given.dropped(sample.rows.columns))
    if sample.rows.count < SMALLEST_GROUP:
        raise InputError(f"The sample needs {SMALLEST_GROUP} rows or more, and a few hundred are better.")
    adapter = _adapter(original, networks.inputs_of(network), sample, [*named, *drop])
    features = adapter.preprocessing.features
    checked, notes = _checked_rows(sample, adapter)
    values = checked.accepted_values()
    manifest = Manifest(
        preprocessing=adapter.preprocessing,
        output=output,
        classes=tuple(sorted(set(original.classes))),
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
    classes = f", class {' or '.join(map(str, manifest.classes))}" if manifest.classes else ""
    card = Card(
        origin=f"Imported from {saved.name}{classes}{', inverted' * original.inverted}. On "
        f"{values.shape[1]:,} rows of {sample.name} it differs from Keras's predict by {difference:.1g} at most.",
        notes=[*adapter.chain.notes, *notes],
        summary=summarize(features, values, None),
        importance=importance(served.predict, features, values),
        network=outline(network),
    )
    served.manifest = replace(manifest, inverted=original.inverted)
    if given.target:
        served.manifest = _evaluated(served, sample, given.target, given, card)
    bundle = pack(replace(served.manifest, card=card.stored()), network)
    Model.load(bundle, original.network.name)
    return bundle


def _adapter(
    original: Original, inputs: list[networks.NetworkInput], sample: table.Table, others: list[str]
) -> Adapter:
    """Work out the preprocessing. `others` has the sample's columns that are no features."""
    pickles = [pickled for path in original.preprocessors for pickled in load_pickles(path)]
    spare = [name for name in sample.rows.columns if name not in (*others, sample.id_column)]
    adapter = adapt(inputs, pickles, Sample(sample, spare, original.fills))
    if taken := [feature.name for feature in adapter.preprocessing.features if feature.name in others]:
        raise ModelError(f"The model takes {taken[0]} as an input, so it cannot be left out or predicted.")
    if adapter.chain.guesses and not original.expected:
        raise ModelError(
            f"{'. '.join(dict.fromkeys(adapter.chain.guesses))}. A wrong guess would pass unseen. To prove the "
            "guess, add a column of your own predictions to the sample, and name it with --expected."
        )
    if versions := ", ".join(sorted({pickled.saved_by for pickled in pickles if pickled.saved_by})):
        adapter.chain.notes.append(f"Read the preprocessing from scikit-learn {versions}.")
    return adapter


def _checked_rows(sample: table.Table, adapter: Adapter) -> tuple[Checked, list[str]]:
    """Check the sample as a worker would, with advice that fits a model whose inputs are fixed."""
    features = adapter.preprocessing.features
    faults = check(sample.rows, features).faults
    fills = " ".join(f"--fill {f.field}=VALUE" for f in faults if f.reason.startswith("missing"))
    advice = "Give a sample that is written as the model's training table was."
    if fills:
        advice = f"If you filled gaps before the preprocessor, give the values that you used: {fills}"
    checked, notes = table.checked_rows(sample, features, advice)
    return checked, [*notes, advice] if fills else notes


def _evaluated(served: Model, sample: table.Table, target: str, given: Overrides, card: Card) -> Manifest:
    """Add the model's results on the sample to `card`, and what it predicts to its manifest."""
    outcomes, positive, card.negative = model_outcomes(sample, target, given.positive, served.manifest, card)
    cohort, notes = table.cohort_of(sample, served.features, outcomes)
    probabilities = served.predict(cohort.values)
    threshold = served.manifest.threshold
    if given.sensitivity:
        threshold = metrics.choose_threshold(cohort.outcomes, probabilities, given.sensitivity)
    card.performance = metrics.assess(cohort, served.features, probabilities, threshold)
    low, high = card.performance.auroc_interval
    if low <= 0.5 <= high:
        notes.append(
            "This model cannot be told from chance on the sample: its AUROC's interval includes 0.5."
        )
    elif high < 0.5:
        options = "--positive and --class" if served.manifest.classes else "--positive"
        fix = "leave out" if served.manifest.inverted else "if the model predicts the opposite, add"
        raise ModelError(
            f"The model scores the wrong way round: patients with {target} = {' or '.join(positive)} get lower "
            f"scores (AUROC {card.performance.auroc:.2f}). Check {options}, or {fix} --invert."
        )
    card.method = f"{len(cohort):,} rows of the sample. If the model was trained on them, this flatters it."
    card.notes += [note for note in notes if note not in card.notes]
    card.summary = summarize(served.features, cohort.values, cohort.outcomes)
    return replace(served.manifest, threshold=threshold, target=target, positive=positive)
