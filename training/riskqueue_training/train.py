"""From a recipe and a table to a bundle with its model card."""

from collections.abc import Iterator

from msgspec.structs import replace
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from riskqueue_schemas.bundle import Bundle
from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Manifest
from riskqueue_scoring.drift import references
from riskqueue_scoring.model import pack
from riskqueue_scoring.validate import MOSTLY_MISSING, check
from riskqueue_training.cards import metrics
from riskqueue_training.cards.card import Card
from riskqueue_training.cards.diagram import outline
from riskqueue_training.cards.summary import importance, summarize
from riskqueue_training.leaks import leak_notes
from riskqueue_training.outcomes import read_outcomes
from riskqueue_training.recipes.inference import completed
from riskqueue_training.recipes.overrides import brought_by
from riskqueue_training.recipes.recipe import Recipe, load_recipe, to_toml
from riskqueue_training.table import Table, cohort_of
from riskqueue_training.validation import Progress, fit_and_test, split_by_date


def train_builtin(name: str, seed: int = 0) -> Bundle:
    """Train a built-in recipe on the table that it brings."""
    recipe = load_recipe(name)
    return train(recipe, brought_by(recipe), seed)


def train(
    recipe: Recipe,
    table: Table,
    seed: int = 0,
    notes: tuple[str, ...] = (),
    progress: Progress = lambda *_: None,
) -> Bundle:
    """Fit the recipe's model, judge it on rows that it has not seen, and describe it."""
    # Idle BLAS and OpenMP threads spin, which on a busy machine costs many times the work itself.
    with threadpool_limits(1):
        return _train(recipe, table.identified_by(recipe.id_column), seed, notes, progress)


def _train(recipe: Recipe, table: Table, seed: int, notes: tuple[str, ...], progress: Progress) -> Bundle:
    recipe = replace(recipe, features=tuple(completed(feature, table.rows) for feature in recipe.features))
    features = [feature.contract() for feature in recipe.features]
    outcomes = read_outcomes(
        table.rows.columns[recipe.target], recipe.target, recipe.positive, recipe.negative
    )
    cohort, left_out = cohort_of(table, features, outcomes)
    if recipe.validate_after:
        cohort, held_out, undated = split_by_date(cohort, table, recipe.validate_after)
        left_out += undated
    else:
        held_out = cohort.sample(recipe.holdout, seed)
    if sparse_share := _sparse_share(table, features):
        left_out.append(
            f"{sparse_share:.0%} of the rows lack over half of their features, as the rows of a repeating form do. "
            "A job rejects such rows, and under the default --max-rejected that share of them does not fail it."
        )
    trial = fit_and_test(recipe, cohort, held_out, seed, progress)
    tested = cohort[trial.tested]
    threshold = recipe.threshold or metrics.choose_threshold(
        tested.outcomes, trial.probabilities, recipe.sensitivity
    )
    trained = cohort[~held_out]
    card = Card(
        description=recipe.description,
        credit=recipe.credit,
        origin=f"Trained with seed {seed} on {len(trained):,} of the {table.rows.count:,} rows of {table.name}.",
        method=trial.method,
        negative=recipe.negative,
        notes=[*notes, *left_out, *leak_notes(cohort, features)],
        performance=metrics.assess(tested, features, trial.probabilities, threshold),
        baseline_auroc=metrics.auroc(tested.outcomes, trial.baseline),
        baseline_brier=metrics.brier(tested.outcomes, trial.baseline),
        learning_curves=trial.fitted.curves,
        summary=summarize(features, trained.values, trained.outcomes),
        importance=importance(trial.fitted.predict, features, trained.values),
        network=outline(trial.fitted.network),
        recipe=to_toml(recipe),
    )
    card.notes += _warnings(card, recipe)
    manifest = Manifest(
        preprocessing=trial.fitted.preprocessing,
        threshold=threshold,
        id_column=table.id_column,
        target=recipe.target,
        positive=recipe.positive,
        references=references(trained.values, features),
        sparse_share=sparse_share,
        card=card.stored(),
    )
    return pack(manifest, trial.fitted.network)


def _sparse_share(table: Table, features: list[Feature]) -> float:
    """The share of rows that have too few values to be scored, to the nearest percent."""
    faults = check(table.rows, features).faults
    return round(
        sum(len(fault.rows) for fault in faults if fault.reason == MOSTLY_MISSING) / table.rows.count, 2
    )


def _warnings(card: Card, recipe: Recipe) -> Iterator[str]:
    if card.performance and card.baseline_auroc:
        low, high = card.performance.auroc_interval
        if low <= 0.5:
            yield "This model cannot be told from chance: its AUROC's interval reaches 0.5."
        if recipe.network and high < card.baseline_auroc:
            yield "Logistic regression does clearly better. Try the recipe without its [network] section."
