"""Fitting a recipe's model, and getting predictions for rows that a fit has not seen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
from msgspec.structs import replace
from sklearn.linear_model import LogisticRegression

from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_schemas.manifest import Input, Preprocessing, Ramps
from riskqueue_scoring.encode import encode
from riskqueue_scoring.rows import Floats, Mask
from riskqueue_training.dataset import Cohort
from riskqueue_training.dates import read_times
from riskqueue_training.networks.ensemble import fit_ensemble
from riskqueue_training.networks.layered import fit_layered
from riskqueue_training.networks.trainer import Fitted
from riskqueue_training.recipes.recipe import Recipe, date_split
from riskqueue_training.table import MIN_OF_EACH, Table, count_rows

# Called with the number of fits done, the number there are, and the epoch of the present one.
Progress = Callable[[int, int, int], None]

FOLDS = 5
# The rows, and the rows of each outcome, that spare a held-out part cross-validation, or spare the remaining folds.
_ENOUGH_HELD_OUT = (1000, 30)
_ENOUGH_IN_FOLDS = (3000, 100)


@dataclass(frozen=True)
class Trial:
    """The final fit, and predictions for the `tested` rows by fits that never saw them."""

    fitted: Fitted
    tested: Mask
    probabilities: Floats
    baseline: Floats
    method: str


def fit_and_test(recipe: Recipe, cohort: Cohort, held_out: Mask, seed: int, progress: Progress) -> Trial:
    """Fit on the rows that are not held out. Where the others are too few to judge by, cross-validate first."""
    folds, method = _folds(recipe, cohort, held_out, seed)
    probabilities, baseline = np.full((2, len(cohort)), np.nan)
    for done, test in enumerate([*folds, held_out]):
        on_epoch = partial(progress, done, len(folds) + 1)
        on_epoch(0)
        if recipe.network:
            fitted = fit_layered(recipe.network, recipe.features, cohort, test, seed, on_epoch)
        else:
            fitted = fit_ensemble(recipe.features, cohort[~test], seed, on_epoch)
        if not np.isfinite(fitted.curves["training"]).all():
            raise ModelError("Training diverged. Lower the recipe's learning_rate.")
        if test is not held_out or not folds:
            probabilities[test] = fitted.predict(cohort.values[:, test])
            baseline[test] = _baseline(fitted.preprocessing, cohort, test)
    tested = ~np.isnan(baseline)
    return Trial(fitted, tested, probabilities[tested], baseline[tested], method)


def _baseline(preprocessing: Preprocessing, cohort: Cohort, test: Mask) -> Floats:
    """The test rows' probabilities from an untuned logistic regression on the model's columns, without ramps."""
    straight = tuple(
        each for part in preprocessing.inputs for each in part.encodings if not isinstance(each, Ramps)
    )
    (table,) = encode(cohort.values, replace(preprocessing, inputs=(Input(encodings=straight),)))
    regression = LogisticRegression(max_iter=1000).fit(table[~test], cohort.outcomes[~test])
    return regression.predict_proba(table[test])[:, 1]


def _folds(recipe: Recipe, cohort: Cohort, held_out: Mask, seed: int) -> tuple[list[Mask], str]:
    """The folds that need a fit of their own, and how the card describes the test."""

    def is_enough(rows: Mask, enough: tuple[int, int]) -> bool:
        return bool(
            rows.sum() >= enough[0] and np.bincount(cohort.outcomes[rows], minlength=2).min() >= enough[1]
        )

    if recipe.validate_after:
        column, day = date_split(recipe.validate_after)
        return [], f"{held_out.sum():,} held-out rows whose {column} is after {day}."
    if is_enough(held_out, _ENOUGH_HELD_OUT):
        return [], f"{held_out.sum():,} held-out rows."
    folds = cohort.folds(FOLDS, seed)
    for count in range(1, FOLDS):
        if is_enough(tested := np.any(folds[:count], axis=0), _ENOUGH_IN_FOLDS):
            return folds[:count], f"{tested.sum():,} rows, in {count} of {FOLDS} cross-validation folds."
    return folds, f"{FOLDS}-fold cross-validation on {len(cohort):,} rows."


def split_by_date(cohort: Cohort, table: Table, validate_after: str) -> tuple[Cohort, Mask, list[str]]:
    """The rows that a split by date can use, which of them are after the date, and notes on the others."""
    column, day = date_split(validate_after)
    cells = table.rows.columns[column].take(cohort.positions).cast(pa.string()).to_pandas()
    # The day is the one that a cell shows, whatever its time and zone.
    days = read_times(cells.str.replace(r"[T :]\d\d?:\d\d.*", "", regex=True), column, "UTC")
    last = pd.Timestamp(day, tz="UTC")
    earlier, later = (days <= last).to_numpy(), (days > last).to_numpy()
    returning = later & np.isin(cohort.groups, cohort.groups[earlier])
    later = later & ~returning
    left_out = {
        f"with no {column}": days.isna().sum(),
        f"after {day} whose patient is also trained on": returning.sum(),
    }
    notes = [f"Left out {count_rows(count)} {why}." for why, count in left_out.items() if count]
    for side, rows in (("up to", earlier), ("after", later)):
        negatives, positives = np.bincount(cohort.outcomes[rows], minlength=2)
        if min(negatives, positives) < MIN_OF_EACH:
            raise InputError(
                f"Of the rows {side} {day}, {positives:,} have the outcome and {negatives:,} do not, and "
                f"{MIN_OF_EACH} of each are needed. {' '.join([*notes, 'Check --validate-after.'])}"
            )
    return cohort[earlier | later], later[earlier | later], notes
