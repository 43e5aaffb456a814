"""The default model against logistic regression, CatBoost and an explainable boosting machine, as a Markdown table.

    pip install catboost==1.2.10 interpret-core==0.7.8
    python benchmarks/model_quality.py                       # generated tables
    python benchmarks/model_quality.py FILE:TARGET:POSITIVE[,POSITIVE...][:DROP,...]... [--columns A,B,...]

A file is cross-validated, with the same folds for all four. A generated table is tested on fresh rows.
"""

import argparse
import warnings
from pathlib import Path

import joblib
import numpy as np
import pyarrow as pa
from catboost import CatBoostClassifier
from interpret.glassbox import ExplainableBoostingClassifier
from scipy.special import expit
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from threadpoolctl import threadpool_limits

from riskqueue_schemas.request import Options
from riskqueue_scoring.rows import Rows
from riskqueue_training.networks.ensemble import fit_ensemble
from riskqueue_training.outcomes import read_outcomes
from riskqueue_training.recipes.inference import infer_recipe
from riskqueue_training.recipes.overrides import Overrides, prepare
from riskqueue_training.table import Table, cohort_of

TEST_ROWS = 30_000
KINDS = ("linear", "interactions", "thresholds", "outliers", "rare")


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
    columns = {f"x{index}": cells for index, cells in enumerate(x)} | {"a": a, "b": b, "c": c}
    columns["outcome"] = (rng.random(rows) < expit(log_odds)).astype(int)
    return Table(kind, Rows(rows, {name: pa.array(cells) for name, cells in columns.items()}))


def checked(recipe, table):
    outcomes = read_outcomes(
        table.rows.columns[recipe.target], recipe.target, recipe.positive, recipe.negative
    )
    return cohort_of(table, [feature.contract() for feature in recipe.features], outcomes)[0]


def rival_scores(is_number, known, outcomes, fresh):
    """Each rival's probabilities for the fresh rows. A category is its position, and a gap is NaN."""
    encoded = make_column_transformer(
        (make_pipeline(SimpleImputer(strategy="median", add_indicator=True), StandardScaler()), is_number),
        (OneHotEncoder(handle_unknown="ignore"), ~is_number),
    )
    regression = GridSearchCV(
        make_pipeline(encoded, LogisticRegression(max_iter=1000)),
        {"logisticregression__C": [0.01, 0.1, 0.3, 1, 10]},
        cv=StratifiedKFold(3, shuffle=True, random_state=0),
        scoring="neg_log_loss",
    )
    catboost = CatBoostClassifier(thread_count=1, verbose=0, allow_writing_files=False, random_seed=0)
    types = ["continuous" if each else "nominal" for each in is_number]
    explainable = ExplainableBoostingClassifier(feature_types=types, outer_bags=4, n_jobs=1, random_state=0)
    return [
        rival.fit(known, outcomes).predict_proba(fresh)[:, 1] for rival in (regression, catboost, explainable)
    ]


def contest(rivals, recipe, training, test, seed):
    """The four AUROCs, then the outcome rate and the default model's mean probability."""
    ours = fit_ensemble(recipe.features, training, seed, lambda _: None).predict(test.values)
    is_number = np.array([feature.kind == "number" for feature in recipe.features])
    theirs = rivals(is_number, training.values.T, training.outcomes, test.values.T)
    return [
        *(roc_auc_score(test.outcomes, each) for each in (ours, *theirs)),
        test.outcomes.mean(),
        ours.mean(),
    ]


def generated_splits(rows):
    for kind in KINDS:
        table = generate(kind, rows, 1)
        recipe, _ = infer_recipe(table, "outcome")
        yield kind, rows, recipe, [(checked(recipe, table), checked(recipe, generate(kind, TEST_ROWS, 0)))]


def file_splits(files, columns):
    for file in files:
        path, target, positive, *drop = file.split(":")
        options = Options(model="bench", columns=columns.split(",") if path.endswith(".data") else None)
        given = Overrides(target, positive.split(","), drop[0].split(",") if drop else ())
        recipe, table, _ = prepare(None, Path(path), options, given)
        cohort = checked(recipe, table.identified_by(recipe.id_column))
        yield table.name, len(cohort), recipe, [(cohort[~test], cohort[test]) for test in cohort.folds(5, 0)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*")
    parser.add_argument("--columns", help="the column names of the files that end in .data")
    parser.add_argument("--rows", type=int, default=5000, help="the size of each generated table")
    parser.add_argument("--cache", help="a folder that keeps the rivals' scores from run to run")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", UserWarning)
    threadpool_limits(1)
    rivals = joblib.Memory(arguments.cache, verbose=0).cache(rival_scores)
    print("| table | rows | default | regression | CatBoost | EBM | lead | outcome | predicted |")
    print("| --- " * 9 + "|")
    leads = []
    tables = (
        file_splits(arguments.files, arguments.columns)
        if arguments.files
        else generated_splits(arguments.rows)
    )
    for name, rows, recipe, splits in tables:
        *areas, rate, mean = np.mean([contest(rivals, recipe, *split, seed=0) for split in splits], axis=0)
        leads.append(areas[0] - max(areas[1:]))
        cells = [
            name,
            f"{rows:,}",
            *(f"{area:.3f}" for area in areas),
            f"{leads[-1]:+.3f}",
            f"{rate:.1%}",
            f"{mean:.1%}",
        ]
        print("|", " | ".join(cells), "|", flush=True)
    print(f"\nMean lead: {np.mean(leads):+.4f}")


if __name__ == "__main__":
    main()
