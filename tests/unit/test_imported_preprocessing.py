"""An owner's preprocessing, frozen, must turn the raw table into the matrix that the network was trained on."""

from collections import UserList

import joblib
import numpy as np
import pandas as pd
import pytest
import sklearn
from sklearn import preprocessing as steps
from sklearn.compose import (
    ColumnTransformer,
    _column_transformer,
    make_column_selector,
    make_column_transformer,
)
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline

from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_schemas.request import Options
from riskqueue_scoring.encode import encode
from riskqueue_scoring.validate import check
from riskqueue_training import table
from riskqueue_training.keras_import.adapter import adapt
from riskqueue_training.keras_import.networks import NetworkInput
from riskqueue_training.keras_import.pickles import load_pickles
from riskqueue_training.keras_import.sample import Sample


def patients(rows=90):
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "age": rng.integers(20, 90, rows),
            "pressure": rng.normal(130, 18, rows).round(1),
            "grade": rng.integers(1, 4, rows),
            "smoker": rng.choice(["never", "former", "current", "Unknown"], rows),
            "sex": rng.choice(["F", "M"], rows),
        }
    )


@pytest.fixture
def read(tmp_path):
    def read(frame):
        frame.to_csv(tmp_path / "sample.csv", index=False)
        return table.read(tmp_path / "sample.csv", Options(model="m"))

    return read


@pytest.fixture
def adapted(tmp_path, read):
    """Pickle each step under its name, and check the frozen and the owner's own path against `matrix`."""

    def adapted(frame, matrix, fills=None, **pickled):
        matrix = np.asarray(matrix.toarray() if hasattr(matrix, "toarray") else matrix, float)
        pickles = []
        for name, step in pickled.items():
            if step is not None:
                joblib.dump(step, tmp_path / f"{name}.pkl")
            pickles += load_pickles(tmp_path / f"{name}.pkl")
        sample = read(frame)
        adapter = adapt(
            [NetworkInput(matrix.shape[1], "float64")], pickles, Sample(sample, list(frame), fills or {})
        )
        checked = check(sample.rows, adapter.preprocessing.features)
        assert checked.accepted.all()
        np.testing.assert_allclose(encode(checked.values, adapter.preprocessing)[0], matrix, atol=1e-9)
        np.testing.assert_allclose(adapter.own_inputs(checked.values)[0].astype(float), matrix, atol=1e-9)
        return adapter

    return adapted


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
def test_fitted_preprocessors(adapted, name):
    frame = patients()
    frame.loc[::7, "pressure"] = frame.loc[::11, "smoker"] = np.nan
    assert not adapted(
        frame, PREPROCESSORS[name].fit_transform(frame), fitted=PREPROCESSORS[name]
    ).chain.guesses


def test_an_imputer_of_zeros_makes_zero_a_missing_code(adapted):
    frame = patients()[["age", "pressure"]]
    frame.loc[::5, "pressure"] = 0
    fitted = make_pipeline(SimpleImputer(missing_values=0), steps.StandardScaler())
    features = adapted(frame, fitted.fit_transform(frame), fitted=fitted).preprocessing.features
    assert (features[1].missing_codes, features[1].required) == ((0,), False)
    with pytest.raises(ModelError, match="its own code for a gap"):
        adapted(frame, frame, {"pressure": "120"}, fitted=fitted)


@pytest.mark.parametrize("step", [PCA(2), steps.FunctionTransformer(np.log1p)])
def test_a_step_that_cannot_be_reproduced_is_refused_by_name(adapted, step):
    frame, fitted = patients()[["age", "grade"]], make_pipeline(step)
    with pytest.raises(ModelError, match=f"{type(step).__name__} cannot be reproduced"):
        adapted(frame, fitted.fit_transform(frame), fitted=fitted)


def test_categories_that_a_worker_could_not_tell_apart_are_refused(adapted):
    frame, fitted = pd.DataFrame({"sex": ["F", "F\t", "M", "M"] * 5}), steps.OneHotEncoder()
    with pytest.raises(ModelError, match="categories of sex that differ only in surrounding spaces"):
        adapted(frame, fitted.fit_transform(frame), fitted=fitted)


def test_a_boolean_column_that_passes_through_takes_any_spelling(adapted, read):
    frame = patients()[["age"]].assign(treated=np.arange(90) % 3 == 0)
    fitted = make_column_transformer((steps.StandardScaler(), ["age"]), remainder="passthrough")
    preprocessing = adapted(frame, fitted.fit_transform(frame), fitted=fitted).preprocessing
    for spelled in (frame["treated"].astype(int), np.where(frame["treated"], "t", "f")):
        values = check(read(frame.assign(treated=spelled)).rows, preprocessing.features).values
        assert encode(values, preprocessing)[0][:, 1].tolist() == frame["treated"].tolist()


@pytest.mark.parametrize("order", [("label", "onehot", "scaler"), ("scaler", "onehot", "label")])
@pytest.mark.parametrize("with_names", [True, False])
def test_encoders_pickled_apart(adapted, order, with_names):
    frame = patients()
    made = {"label": steps.LabelEncoder(), "onehot": steps.OneHotEncoder(), "scaler": steps.StandardScaler()}
    smoker = made["onehot"].fit_transform(frame[["smoker"]] if with_names else frame[["smoker"]].to_numpy())
    encoded = frame.drop(columns="smoker").assign(sex=made["label"].fit_transform(frame.sex))
    encoded[made["onehot"].get_feature_names_out(["smoker"])] = smoker.toarray()
    matrix = made["scaler"].fit_transform(encoded[encoded.columns[::-1]])
    assert not adapted(frame, matrix, **{name: made[name] for name in order}).chain.guesses


def test_a_dict_of_label_encoders_goes_by_its_keys_and_may_hold_the_outcomes(adapted):
    frame = patients().assign(before=lambda f: f.smoker.replace("Unknown", "never"))
    encoders = {name: steps.LabelEncoder().fit(frame[name]) for name in ("smoker", "before", "sex", "grade")}
    frame["smoker"] = frame.before[::-1].to_numpy()
    encoded = frame.assign(**{name: encoder.transform(frame[name]) for name, encoder in encoders.items()})
    encoders["outcome"] = steps.LabelEncoder().fit(["died", "lived"])
    scaler = steps.MinMaxScaler()
    chain = adapted(
        frame, scaler.fit_transform(encoded), saved={"scaler": scaler, "encoders": encoders}
    ).chain
    assert not chain.guesses
    assert "Did not use outcome: no feature has its values." in chain.notes


def test_an_encoder_of_numbers_is_neither_ignored_nor_matched_without_proof(adapted):
    frame, scaler = patients()[["age", "grade"]], steps.StandardScaler()
    matrix = scaler.fit_transform(frame.assign(grade=frame.grade - 1))
    assert adapted(frame, matrix, label=steps.LabelEncoder().fit(frame.grade), scaler=scaler).chain.guesses
    with pytest.raises(ModelError, match=r"label\.pkl does not record its columns"):
        adapted(frame, matrix, label=steps.LabelEncoder().fit([7, 8]), scaler=scaler)


def test_a_second_scaler_of_the_same_column_needs_proof(adapted):
    frame = patients()[["age"]]
    scaler = steps.StandardScaler().set_output(transform="pandas").fit(frame)
    chain = adapted(frame, scaler.transform(scaler.transform(frame)), first=scaler, again=scaler).chain
    assert chain.guesses == ["again.pkl would scale age a second time"]


def test_text_with_no_encoder_is_refused_with_the_lines_that_make_one(adapted):
    frame, scaler = patients()[["age", "sex"]], steps.StandardScaler()
    matrix = scaler.fit_transform(frame.assign(sex=frame.sex.map({"M": 0, "F": 1})))
    with pytest.raises(ModelError, match=r"(?s)sex holds text.*OrdinalEncoder"):
        adapted(frame, matrix, scaler=scaler)
    adapted(
        frame,
        matrix,
        scaler=scaler,
        by_hand=steps.OrdinalEncoder(categories=[["M", "F"]]).fit(frame[["sex"]]),
    )


@pytest.mark.parametrize("options", [{}, {"drop_first": True}, {"dummy_na": True}])
def test_dummies_are_found_by_their_names(adapted, read, options):
    frame, scaler = patients(), steps.StandardScaler()
    dummies = pd.get_dummies(frame, columns=["grade", "smoker", "sex"], **options)
    adapter = adapted(frame, scaler.fit_transform(dummies), scaler=scaler)
    assert not adapter.chain.guesses
    strange = frame.head(3).assign(smoker=["pipe", "never", "never"], grade=[1, 4, 1])
    assert check(read(strange).rows, adapter.preprocessing.features).accepted.tolist() == [False, False, True]


@pytest.mark.parametrize("drop_first", [False, True])
def test_an_order_that_nothing_records_is_a_guess_unless_a_list_gives_it(adapted, drop_first):
    frame = patients()
    dummies = pd.get_dummies(frame, drop_first=drop_first).astype(float)
    assert adapted(frame, dummies).chain.guesses
    whole, part = steps.StandardScaler(), steps.StandardScaler()
    matrix = whole.fit_transform(dummies.to_numpy())
    assert adapted(frame, matrix, scaler=whole).chain.guesses
    assert not adapted(frame[frame.columns[::-1]], matrix, scaler=whole, names=dummies.columns).chain.guesses
    dummies[["age", "pressure"]] = part.fit_transform(dummies[["age", "pressure"]])
    assert adapted(frame, dummies, scaler=part).chain.guesses
    assert not adapted(frame, dummies, scaler=part, names=list(dummies)).chain.guesses


def test_gaps_before_dummies_are_a_guess_unless_a_fill_says_what_they_became(adapted):
    frame, scaler = patients(), steps.StandardScaler()
    frame.loc[::6, "smoker"] = np.nan
    matrix = scaler.fit_transform(pd.get_dummies(frame))
    assert "--fill smoker=nan" in adapted(frame, matrix, scaler=scaler).chain.guesses[0]
    assert not adapted(frame, matrix, {"smoker": "nan"}, scaler=scaler).chain.guesses
    matrix = scaler.fit_transform(pd.get_dummies(frame.fillna("never")))
    assert not adapted(frame, matrix, {"smoker": "never"}, scaler=scaler).chain.guesses
    for fills, message in [
        ({"smoker": "nevr"}, "one of"),
        ({"age": "median"}, "number"),
        ({"x": "1"}, "names x"),
    ]:
        with pytest.raises(ModelError, match=f"--fill.*{message}"):
            adapted(frame, matrix, fills, scaler=scaler)


def test_a_column_that_only_starts_like_another_is_no_dummy(adapted):
    frame, scaler = patients()[["age"]], steps.StandardScaler()
    with pytest.raises(InputError, match="has no column age_years"):
        adapted(frame, scaler.fit_transform(frame.add_suffix("_years")), scaler=scaler)


@pytest.mark.parametrize("gaps", [["None"], []])
def test_the_word_none_is_what_it_was_to_the_owners_pandas(adapted, gaps):
    frame = pd.DataFrame({"a1c": ["None", "High", "Norm"] * 10, "sex": ["F", "M"] * 15, "site": "only"})
    seen, fitted = frame.mask(frame.isin(gaps)), steps.OneHotEncoder()
    feature, _ = adapted(frame, fitted.fit_transform(seen), fitted=fitted).preprocessing.features
    assert ("None" in feature.values, feature.missing_codes) == (not gaps, tuple(gaps))


def test_a_pickle_of_an_older_scikit_learn_is_read_with_no_warning(adapted, tmp_path, monkeypatch, recwarn):
    frame = patients()[["age", "pressure", "grade"]]
    frame.loc[::7, "pressure"] = np.nan
    fitted = make_column_transformer(
        (SimpleImputer(), ["pressure"]), (steps.MaxAbsScaler(), ["age"]), remainder="passthrough"
    )
    matrix = fitted.fit_transform(frame)
    remainder = type("_RemainderColsList", (UserList,), {"__module__": _column_transformer.__name__})
    fitted.transformers_[2] = ("remainder", "passthrough", remainder([2]))
    vars(fitted.transformers_[0][1]).pop("_fill_dtype", None)
    vars(fitted.transformers_[1][1]).pop("clip", None)
    with monkeypatch.context() as older:
        older.setattr(_column_transformer, remainder.__name__, remainder, raising=False)
        older.setattr(sklearn.base, "__version__", "1.5.2")
        joblib.dump(fitted, tmp_path / "old.pkl")
    adapted(frame, matrix, old=None)
    assert not recwarn.list
    (tmp_path / "old.pkl").write_bytes((tmp_path / "old.pkl").read_bytes().replace(b"ColsList", b"GoneList"))
    with pytest.raises(
        ModelError, match=rf"(?s)by scikit-learn 1\.5\.2.*scikit-learn=={sklearn.__version__}"
    ):
        adapted(frame, matrix, old=None)
