"""From a recipe and a table to a bundle with its model card."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace
from sklearn.linear_model import LogisticRegression

from riskqueue_schemas.bundle import Bundle
from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.manifest import Manifest
from riskqueue_scoring.drift import references
from riskqueue_scoring.encode import encode
from riskqueue_scoring.model import pack
from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training.cards import metrics
from riskqueue_training.cards.card import Card
from riskqueue_training.cards.diagram import outline
from riskqueue_training.cards.summary import summarize
from riskqueue_training.dataset import Cohort
from riskqueue_training.leaks import leak_notes
from riskqueue_training.networks.ensemble import fit_ensemble
from riskqueue_training.networks.layered import fit_layered
from riskqueue_training.networks.trainer import Fitted
from riskqueue_training.outcomes import read_outcomes
from riskqueue_training.recipes.inference import completed
from riskqueue_training.recipes.recipe import Recipe, load_recipe, to_toml
from riskqueue_training.table import Table, brought_by, cohort_of

# Called with the number of fits done, the number there are, and the epoch of the present one.
Progress = Callable[[int, int, int], None]

_FOLDS = 5
# A held-out part with fewer rows, or fewer of either outcome, says too little without cross-validation.
_ENOUGH_ROWS, _ENOUGH_OF_EACH = 1000, 30


@dataclass(frozen=True)
class _Trial:
    """The final fit, and predictions for the `tested` rows by fits that never saw them."""

    fitted: Fitted
    tested: Mask
    probabilities: Floats
    baseline: Floats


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
    table = table.identified_by(recipe.id_column)
    recipe = replace(recipe, features=tuple(completed(feature, table.rows) for feature in recipe.features))
    features = [feature.contract() for feature in recipe.features]
    outcomes = read_outcomes(
        table.rows.columns[recipe.target], recipe.target, recipe.positive, recipe.negative
    )
    cohort, left_out = cohort_of(table, features, outcomes)
    held_out = cohort.sample(recipe.holdout, seed)
    trial = _try(recipe, cohort, held_out, seed, progress)
    tested = cohort[trial.tested]
    threshold = recipe.threshold or metrics.choose_threshold(
        tested.outcomes, trial.probabilities, recipe.sensitivity
    )
    trained = cohort[~held_out]
    card = Card(
        description=recipe.description,
        credit=recipe.credit,
        origin=f"Trained with seed {seed} on {len(trained):,} of the {table.rows.count:,} rows of {table.name}.",
        method=f"{_FOLDS}-fold cross-validation on {len(tested):,} rows."
        if trial.tested.all()
        else f"{len(tested):,} held-out rows.",
        negative=recipe.negative,
        notes=[*notes, *left_out, *leak_notes(cohort, features)],
        performance=metrics.assess(tested, features, trial.probabilities, threshold),
        baseline_auroc=metrics.auroc(tested.outcomes, trial.baseline),
        baseline_brier=metrics.brier(tested.outcomes, trial.baseline),
        learning_curves=trial.fitted.curves,
        summary=summarize(features, trained.values, trained.outcomes),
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
        card=card.stored(),
    )
    return pack(manifest, trial.fitted.network)


def _warnings(card: Card, recipe: Recipe) -> Iterator[str]:
    if card.performance and card.baseline_auroc:
        low, high = card.performance.auroc_interval
        if low <= 0.5:
            yield "This model cannot be told from chance: its AUROC's interval reaches 0.5."
        if recipe.network and high < card.baseline_auroc:
            yield "Logistic regression does clearly better. Try the recipe without its [network] section."


def _try(recipe: Recipe, cohort: Cohort, held_out: Mask, seed: int, progress: Progress) -> _Trial:
    positives = cohort.outcomes[held_out].sum()
    enough = held_out.sum() >= _ENOUGH_ROWS and min(positives, held_out.sum() - positives) >= _ENOUGH_OF_EACH
    # The fit that is kept comes last.
    splits = [held_out] if enough else [*cohort.folds(_FOLDS, seed), held_out]
    probabilities, baseline = np.full((2, len(cohort)), np.nan)
    for done, test in enumerate(splits):

        def on_epoch(epoch: int, done: int = done) -> None:
            progress(done, len(splits), epoch)

        on_epoch(0)
        if recipe.network:
            fitted = fit_layered(recipe.network, recipe.features, cohort, test, seed, on_epoch)
        else:
            fitted = fit_ensemble(recipe.features, cohort[~test], seed, on_epoch)
        if not np.isfinite(fitted.curves["training"]).all():
            raise ModelError("Training diverged. Lower the recipe's learning_rate.")
        if enough or test is not held_out:
            probabilities[test] = fitted.predict(cohort.values[:, test])
            table = encode(cohort.values, fitted.preprocessing)[0]
            regression = LogisticRegression(max_iter=1000).fit(table[~test], cohort.outcomes[~test])
            baseline[test] = regression.predict_proba(table[test])[:, 1]
    tested = held_out if enough else np.ones(len(cohort), bool)
    return _Trial(fitted, tested, probabilities[tested], baseline[tested])
