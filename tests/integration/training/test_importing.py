from dataclasses import replace

import joblib
import numpy as np
import originals
import pytest
from cohorts import OPTIONS, card, clinic, saved, scores
from sklearn import preprocessing as steps
from sklearn.compose import ColumnTransformer, make_column_selector, make_column_transformer
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline

from riskqueue_schemas.errors import ModelError
from riskqueue_scoring.model import import_keras
from riskqueue_training.keras_import.importer import import_model
from riskqueue_training.recipes.overrides import Overrides


def imported(original, **overrides):
    return import_model(original, OPTIONS, Overrides(**overrides))


def assert_served_as_made(made, folder):
    original, frame, own = made
    bundle = imported(original)
    assert np.abs(scores(bundle, frame, folder) - own).max() < 1e-6
    assert np.ptp(own) > 0.01
    return bundle


@pytest.mark.parametrize(
    ("units", "activation", "suffix"),
    [(1, "sigmoid", "h5"), (1, None, "keras"), (2, "softmax", "keras"), (2, None, "keras")],
)
def test_each_kind_of_output(tmp_path, units, activation, suffix):
    assert_served_as_made(originals.normalized(tmp_path, units, activation, suffix), tmp_path)


def test_columns_with_no_names_need_predictions_that_prove_their_order(tmp_path):
    original, frame, _ = originals.normalized(tmp_path)
    with pytest.raises(ModelError, match="--expected"):
        imported(replace(original, expected=None))
    saved(frame[["pressure", "age", "grade", "own"]], tmp_path)
    with pytest.raises(ModelError, match="order: pressure, age, grade"):
        imported(original)
    saved(frame.assign(visit=1), tmp_path)
    with pytest.raises(ModelError, match="takes 3 columns, and the sample has 4"):
        imported(original)
    assert imported(original, drop=["visit"], threshold=0.3).manifest("m").threshold == 0.3


@pytest.mark.parametrize("make", [originals.with_lookups, originals.with_feature_space])
def test_a_value_outside_a_vocabulary_is_rejected_where_keras_would_score_it(tmp_path, make):
    made = make(tmp_path)
    bundle = assert_served_as_made(made, tmp_path)
    strange = made[1].head(3).assign(smoker=["pipe", "never", "never"], grade=[1, 4, 1])
    assert np.isnan(scores(bundle, strange, tmp_path)).tolist() == [True, True, False]


PREPROCESSORS = {
    "scaled after encoding": make_pipeline(
        make_column_transformer(
            (SimpleImputer(add_indicator=True), ["pressure"]),
            (steps.OneHotEncoder(drop="first", sparse_output=False), ["smoker", "grade"]),
            (steps.OrdinalEncoder(), ["sex"]),
            remainder="passthrough",
        ),
        steps.MinMaxScaler((-1, 1), clip=True),
    ),
    "bins": make_column_transformer(
        (steps.KBinsDiscretizer(4), ["age"]),
        (make_pipeline(steps.StandardScaler(), steps.KBinsDiscretizer(5, encode="ordinal")), [0]),
        (make_pipeline(steps.RobustScaler(), SimpleImputer()), slice(1, 2)),
    ),
    "one column twice, rare categories and weights": ColumnTransformer(
        [
            ("a", steps.OneHotEncoder(max_categories=2), ["grade"]),
            ("b", steps.MaxAbsScaler(), make_column_selector("grade|age")),
            (
                "c",
                make_pipeline(SimpleImputer(strategy="constant", fill_value="none"), steps.OneHotEncoder()),
                ["smoker"],
            ),
        ],
        transformer_weights={"b": 3},
    ),
}


@pytest.mark.parametrize("name", PREPROCESSORS)
def test_fitted_preprocessors(tmp_path, name):
    assert_served_as_made(originals.with_preprocessor(tmp_path, PREPROCESSORS[name]), tmp_path)


def test_an_imputer_of_zeros_makes_zero_a_missing_code(tmp_path):
    frame = clinic(200)
    frame.loc[::5, "pressure"] = 0
    preprocessor = make_pipeline(SimpleImputer(missing_values=0), steps.StandardScaler())
    made = originals.with_preprocessor(tmp_path, preprocessor, ["age", "pressure"], frame)
    features = assert_served_as_made(made, tmp_path).manifest("m").preprocessing.features
    assert (features[1].missing_codes, features[1].required) == ((0,), False)


def test_a_scaler_fitted_on_an_array_needs_predictions_too(tmp_path):
    original, frame, own = originals.with_preprocessor(tmp_path, steps.StandardScaler(), ["age", "grade"])
    joblib.dump(steps.StandardScaler().fit(frame[["age", "grade"]].to_numpy()), original.preprocessor)
    with pytest.raises(ModelError, match="--expected"):
        imported(original)
    saved(frame[["age", "grade"]].assign(own=own), tmp_path)
    assert_served_as_made((replace(original, expected="own"), frame, own), tmp_path)


@pytest.mark.parametrize("step", [PCA(2), steps.FunctionTransformer(np.log1p)])
def test_a_step_that_cannot_be_reproduced_is_refused_by_name(tmp_path, step):
    original, _, _ = originals.with_preprocessor(tmp_path, make_pipeline(step), ["age", "grade"])
    with pytest.raises(ModelError, match=f"{type(step).__name__} cannot be reproduced"):
        imported(original)


def test_a_difference_that_the_sample_does_not_show_is_refused(tmp_path):
    by_mean, by_zero = (
        make_pipeline(SimpleImputer(strategy=strategy), steps.StandardScaler())
        for strategy in ("mean", "constant")
    )
    twice = make_column_transformer((by_mean, ["age"]), (by_zero, ["age"]))
    original, _, _ = originals.with_preprocessor(tmp_path, twice, ["age"])
    with pytest.raises(ModelError, match="some values of age"):
        imported(original)


def test_categories_that_a_worker_could_not_tell_apart_are_refused(tmp_path):
    frame = clinic(200).assign(sex=["F", "F\t", "M", "M"] * 50)
    original, _, _ = originals.with_preprocessor(tmp_path, frame=frame)
    with pytest.raises(ModelError, match="categories of sex that differ only in surrounding spaces"):
        imported(original)


def test_a_model_that_scores_the_wrong_way_round_is_refused_unless_inverted(tmp_path):
    original, frame, own = originals.with_preprocessor(tmp_path)
    saved(frame.assign(event=(own < np.median(own)).astype(int)), tmp_path)
    with pytest.raises(ModelError, match=r"wrong way round.*--invert"):
        imported(original, target="event")
    bundle = imported(replace(original, inverted=True), target="event")
    assert card(bundle).performance.auroc == 1
    assert np.abs(scores(bundle, frame, tmp_path) - (1 - own)).max() < 1e-6


def test_models_that_are_not_risk_models_or_hold_code_are_refused(tmp_path):
    keras = import_keras()
    original, _, _ = originals.normalized(tmp_path)
    for layer, loss, message in [
        (keras.layers.Dense(3, "softmax"), None, "ends in softmax"),
        (keras.layers.Dense(1, "relu"), None, "ends in relu"),
        (keras.layers.Dense(1), "mse", "not a logit"),
        (keras.layers.Lambda(lambda x: x[:, :1]), None, r"code of its own \(Lambda\)"),
    ]:
        model = keras.Sequential([keras.Input((3,)), layer])
        model.compile(loss=loss)
        model.save(original.network)
        with pytest.raises(ModelError, match=message):
            imported(original)
    original.network.write_text("not a model")
    with pytest.raises(ModelError, match=r"cannot load own\.keras"):
        imported(original)


def test_a_boolean_column_that_passes_through_takes_any_spelling(tmp_path):
    frame = clinic(200).assign(treated=np.arange(200) % 3 == 0)
    preprocessor = make_column_transformer((steps.StandardScaler(), ["age"]), remainder="passthrough")
    made = originals.with_preprocessor(tmp_path, preprocessor, ["age", "treated"], frame)
    bundle = assert_served_as_made(made, tmp_path)
    for spelled in (frame["treated"].astype(int), np.where(frame["treated"], "t", "f")):
        assert np.abs(scores(bundle, frame.assign(treated=spelled), tmp_path) - made[2]).max() < 1e-6
