import json
from dataclasses import replace

import joblib
import numpy as np
import originals
import pytest
from cohorts import OPTIONS, card, clinic, saved, scores
from sklearn import preprocessing as steps
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline

from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_scoring.model import import_keras
from riskqueue_training.keras_import.importer import Original, import_model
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


def test_a_scaler_fitted_on_an_array_needs_predictions_too(tmp_path):
    original, frame, own = originals.with_preprocessor(tmp_path, steps.StandardScaler(), ["age", "grade"])
    joblib.dump(steps.StandardScaler().fit(frame[["age", "grade"]].to_numpy()), original.preprocessors[0])
    with pytest.raises(ModelError, match="--expected"):
        imported(original)
    saved(frame[["age", "grade"]].assign(own=own), tmp_path)
    assert_served_as_made((replace(original, expected="own"), frame, own), tmp_path)


def test_a_difference_that_the_sample_does_not_show_is_refused(tmp_path):
    by_mean, by_zero = (
        make_pipeline(SimpleImputer(strategy=strategy), steps.StandardScaler())
        for strategy in ("mean", "constant")
    )
    twice = make_column_transformer((by_mean, ["age"]), (by_zero, ["age"]))
    original, _, _ = originals.with_preprocessor(tmp_path, twice, ["age"])
    with pytest.raises(ModelError, match="some values of age"):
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
        (keras.layers.Dense(1), "mse", "is a regression.*not a logit"),
        (keras.layers.Dense(1, "relu"), "mae", "is a regression"),
        (keras.layers.Lambda(lambda x: x[:, :1]), None, r"code of its own \(Lambda\)"),
    ]:
        model = keras.Sequential([keras.Input((3,)), layer])
        model.compile(loss=loss)
        model.save(original.network)
        with pytest.raises(ModelError, match=message):
            imported(original)
    original.network.write_text("not a model")
    with pytest.raises(ModelError, match=r"own\.keras is not a Keras model"):
        imported(original)


def test_a_model_at_chance_is_told_so_and_not_told_to_invert(tmp_path):
    original, frame, own = originals.with_preprocessor(tmp_path)
    # Each pair of neighbours by score has one event, the lower one.
    saved(frame.assign(event=(own.argsort().argsort() + 1) % 2), tmp_path)
    found = card(imported(original, target="event"))
    assert 0.45 < found.performance.auroc < 0.5
    assert any("cannot be told from chance" in note for note in found.notes)
    assert "invert" not in " ".join(found.notes)


def test_a_linear_output_is_a_logit_only_if_the_loss_or_the_owners_probabilities_say_so(tmp_path):
    keras = import_keras()
    original, frame, own = originals.normalized(tmp_path, activation=None)
    with pytest.raises(ModelError, match="may give logits or be a regression"):
        imported(replace(original, expected=None))
    model = keras.saving.load_model(original.network)
    for loss in ("binary_crossentropy", keras.losses.BinaryCrossentropy()):
        model.compile(loss=loss)
        model.save(original.network)
        with pytest.raises(ModelError, match="does not have from_logits=True"):
            imported(original)
    model.compile(loss=keras.losses.BinaryCrossentropy(from_logits=True))
    model.save(original.network)
    assert imported(original).manifest("m").output == "logit"
    saved(frame.assign(own=np.log(own / (1 - own))), tmp_path)
    with pytest.raises(ModelError, match="own holds the model's raw output"):
        imported(original)


@pytest.mark.parametrize(
    ("activation", "classes"), [("softmax", [1]), ("softmax", [0, 2]), (None, [2, 1]), ("sigmoid", [0])]
)
def test_named_classes_are_the_outcome(tmp_path, activation, classes):
    made = originals.normalized(tmp_path, 3, activation, classes=classes)
    # The first release would ignore the classes and serve the last unit, so it must refuse the bundle.
    assert json.loads(assert_served_as_made(made, tmp_path).manifest_json)["format_version"] == 2
    for wrong in ([], [3], [-1], [0, 1, 2]):
        with pytest.raises(ModelError, match="--class, from 0 to 2"):
            imported(replace(made[0], classes=wrong))


def test_gaps_that_were_filled_in_pandas_need_their_fill(tmp_path):
    frame = clinic(200)
    frame.loc[::3, "pressure"] = 125.5
    original, _, own = originals.with_preprocessor(
        tmp_path, steps.StandardScaler(), ["age", "pressure"], frame
    )
    frame.loc[::3, "pressure"] = np.nan
    saved(frame, tmp_path)
    with pytest.raises(InputError, match=r"the values that you used: --fill pressure=VALUE$"):
        imported(original)
    assert_served_as_made((replace(original, fills={"pressure": "125.5"}), frame, own), tmp_path)


@pytest.mark.parametrize("write", originals.OTHER_FILES)
def test_other_files_of_keras_2_and_3_are_imported_with_no_warning(tmp_path, write, recwarn):
    original, frame, own = originals.normalized(tmp_path)
    path = write(import_keras().saving.load_model(original.network), tmp_path)
    recwarn.clear()
    bundle = imported(replace(original, network=path))
    assert not recwarn.list
    assert np.abs(scores(bundle, frame, tmp_path) - own).max() < 1e-6


def test_the_lines_that_convert_a_file_work(tmp_path, monkeypatch):
    keras = import_keras()
    import tensorflow as tf

    monkeypatch.chdir(tmp_path)
    original, _, _ = originals.normalized(tmp_path)
    model = keras.saving.load_model(original.network)
    model.export(tmp_path / "exported", verbose=False)
    model.save_weights(tmp_path / "lone.weights.h5")
    for name, kind in [("exported", "is a TensorFlow SavedModel"), ("lone.weights.h5", "holds weights")]:
        with pytest.raises(ModelError, match=kind) as refusal:
            imported(replace(original, network=tmp_path / name))
        lines = [line.strip() for line in str(refusal.value).splitlines() if line.startswith("  ")]
        exec("\n".join(lines), {"tf": tf, "model": keras.models.clone_model(model)})
        assert imported(replace(original, network=tmp_path / "model.keras")).manifest("m").probes
        (tmp_path / "model.keras").unlink()
    (tmp_path / "layers.json").write_text(model.to_json())
    in_json = replace(original, network=tmp_path / "layers.json")
    with pytest.raises(ModelError, match=r"no weights\. Name those with --weights"):
        imported(in_json)
    assert "lone.weights.h5" in card(imported(replace(in_json, weights=tmp_path / "lone.weights.h5"))).origin


@pytest.mark.parametrize(("name", "kind"), [("forest.joblib", "a pickle"), ("net.pt", "a PyTorch model")])
def test_a_model_of_another_library_is_refused_as_that(tmp_path, name, kind):
    joblib.dump(steps.StandardScaler(), tmp_path / name)
    with pytest.raises(ModelError, match=f"not a Keras model file: it looks like {kind}"):
        imported(Original(tmp_path / name, tmp_path / "absent.csv"))
