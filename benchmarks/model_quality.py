"""The default model against tuned logistic regression and gradient boosting, as a Markdown table.

    python benchmarks/model_quality.py                       # generated tables
    python benchmarks/model_quality.py FILE:TARGET:POSITIVE[,POSITIVE...][:DROP,...]... [--columns A,B,...]

A file is cross-validated, with the same folds for all three. A generated table is tested on fresh rows.
"""

import argparse
import warnings
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy.special import expit
from sklearn.compose import make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from riskqueue_schemas.request import Options
from riskqueue_scoring.rows import Rows
from riskqueue_training.networks.ensemble import fit_ensemble
from riskqueue_training.outcomes import read_outcomes
from riskqueue_training.recipes.inference import infer_recipe
from riskqueue_training.recipes.overrides import Overrides, prepare
from riskqueue_training.table import Table, cohort_of

TEST_ROWS = 30_000
SIZES = {
    "linear": (300, 1000, 5000, 100_000),
    "interactions": (300, 1000, 5000, 100_000),
    "thresholds": (300, 1000, 5000, 100_000),
    "outliers": (300, 5000, 100_000),
    "rare": (5000, 100_000),
}


def generate(kind, rows, seed):
    """Ten numbers, two of them skewed and three of them noise, and three categories. All synthetic."""
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(10, rows))
    x[1] = 0.6 * x[0] + 0.8 * x[1]
    a, b, c = (rng.integers(0, levels, rows) for levels in (2, 3, 4))
    linear = 0.8 * x[0] - 0.6 * x[2] + 0.5 * x[3] + 0.3 * x[4] + 0.6 * a + 0.5 * (c == 3)
    steps = [
        (x[0] > 0.5) & (x[2] < 0),
        abs(x[3]) > 1.2,
        (b == 2) & (x[5] > 0.3),
        (x[6] > 0) & (x[4] > 0) & (a == 1),
    ]
    log_odds = {
        "linear": linear - 1,
        "interactions": linear / 2 + 1.2 * x[1] * x[5] + x[6] * (2 * a - 1) + 0.6 * x[4] ** 2 - 1.6,
        "thresholds": np.dot([2, 1.5, 2, -1.5], steps) - 1.5,
        "outliers": linear + 0.8 * x[1] * x[5] - 1,
        "rare": linear + 0.8 * x[1] * x[5] - 5.6,
    }[kind]
    x[3], x[5] = np.exp(x[3]), np.exp(0.7 * x[5])
    if kind == "outliers":
        x[:5][rng.random((5, rows)) < 0.01] *= 100
        x[2][rng.random(rows) < 0.1] = np.nan
    columns = {f"x{at}": line for at, line in enumerate(x)} | {"a": a, "b": b, "c": c}
    columns["outcome"] = (rng.random(rows) < expit(log_odds)).astype(int)
    return Table(kind, Rows(rows, {name: pa.array(line) for name, line in columns.items()}))


def checked(recipe, table):
    outcomes = read_outcomes(
        table.rows.columns[recipe.target], recipe.target, recipe.positive, recipe.negative
    )
    return cohort_of(table, [feature.contract() for feature in recipe.features], outcomes)[0]


def rivals(features, rows):
    is_number = np.array([feature.kind == "number" for feature in features])
    encoded = make_column_transformer(
        (make_pipeline(SimpleImputer(strategy="median", add_indicator=True), StandardScaler()), is_number),
        (OneHotEncoder(handle_unknown="ignore"), ~is_number),
    )
    regression = make_pipeline(encoded, LogisticRegression(max_iter=1000))
    boosting = HistGradientBoostingClassifier(learning_rate=0.07, random_state=0)
    # From 10,000 rows, boosting stops early by itself.
    rounds = [40, 150] if rows <= 10_000 else [600]
    search = {"cv": StratifiedKFold(3, shuffle=True, random_state=0), "scoring": "neg_log_loss"}
    return [
        GridSearchCV(regression, {"logisticregression__C": [0.01, 0.1, 0.3, 1, 10]}, **search),
        GridSearchCV(boosting, {"max_depth": [2, 3, 6], "max_iter": rounds}, **search),
    ]


def contest(recipe, training, test, seed):
    """The three AUROCs, then the default model's mean probability and its calibration error."""
    ours = fit_ensemble(recipe.features, training, seed, lambda _: None).predict(test.values)
    # Boosting cannot bin a column that is empty in one of its folds.
    known, fresh = (np.nan_to_num(part.values.T, nan=-1e9) for part in (training, test))
    regression, boosting = rivals(recipe.features, len(training))
    scores = [
        ours,
        regression.fit(training.values.T, training.outcomes).predict_proba(test.values.T)[:, 1],
        boosting.fit(known, training.outcomes).predict_proba(fresh)[:, 1],
    ]
    tenths = np.array_split(ours.argsort(), 10)
    error = np.mean([abs(ours[part].mean() - test.outcomes[part].mean()) for part in tenths])
    return [
        *(roc_auc_score(test.outcomes, each) for each in scores),
        test.outcomes.mean(),
        ours.mean(),
        error,
    ]


def generated_trials(kind, rows):
    for seed in range(1, 6 if rows <= 1000 else 4 if rows <= 5000 else 2):
        table = generate(kind, rows, seed)
        recipe, _ = infer_recipe(table, "outcome")
        yield contest(recipe, checked(recipe, table), checked(recipe, generate(kind, TEST_ROWS, 0)), seed)


def file_trials(recipe, cohort):
    for seed in range(3):
        for test in cohort.folds(5, seed):
            yield contest(recipe, cohort[~test], cohort[test], seed)


def show(name, rows, trials, calibration):
    ours, regression, boosting, rate, mean, error = np.mean(list(trials), axis=0)
    cells = [name, f"{rows:,}", *(f"{area:.3f}" for area in (ours, regression, boosting))]
    cells += [f"{ours - max(regression, boosting):+.3f}", f"{rate:.1%}", f"{mean:.1%}"]
    print("|", " | ".join([*cells, f"{error:.3f}" if calibration else "-"]), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*")
    parser.add_argument("--columns", help="the column names of the files that end in .data")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", UserWarning)
    print(
        "| table | rows | default | regression | boosting | lead | outcome | predicted | calibration error |"
    )
    print("| --- " * 9 + "|")
    for file in arguments.files:
        path, target, positive, *drop = file.split(":")
        options = Options(
            model="bench", columns=arguments.columns.split(",") if path.endswith(".data") else None
        )
        given = Overrides(target, positive.split(","), drop[0].split(",") if drop else ())
        recipe, table, _ = prepare(None, Path(path), options, given)
        cohort = checked(recipe, table.identified_by(recipe.id_column))
        # A fold of a small file is too small for tenths.
        show(table.name, len(cohort), file_trials(recipe, cohort), len(cohort) >= 10_000)
    for kind, sizes in () if arguments.files else SIZES.items():
        for rows in sizes:
            show(kind, rows, generated_trials(kind, rows), True)


if __name__ == "__main__":
    main()
