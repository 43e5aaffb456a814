"""Scoring on a model whose workings are known, and the cache of models."""

import gc
import weakref

import numpy as np
import pyarrow as pa
import pytest

from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Input, Manifest, Preprocessing, Scaled
from riskqueue_scoring.categories import category_positions
from riskqueue_scoring.drift import references
from riskqueue_scoring.model import Model, import_keras
from riskqueue_scoring.rows import Rows
from riskqueue_scoring.score import score_rows
from riskqueue_worker import model_cache
from tests.support.site import Site

WEIGHTS = {"a": 1.0, "b": -0.5, "c": 0.25, "d": -0.125, "idle": 0.0}


def linear_model(activation="sigmoid"):
    keras = import_keras()
    network = keras.Sequential([keras.Input((len(WEIGHTS),)), keras.layers.Dense(1, activation)])
    network.set_weights([np.array([[weight] for weight in WEIGHTS.values()]), np.zeros(1)])
    features = tuple(Feature(name=name, kind="number", required=name == "a") for name in WEIGHTS)
    preprocessing = Preprocessing(
        features=features,
        fills=dict.fromkeys(WEIGHTS, 1.0),
        inputs=(Input(encodings=tuple(map(Scaled, WEIGHTS))),),
    )
    typical = references(np.zeros((len(WEIGHTS), 9)), features)
    return Model(Manifest(preprocessing=preprocessing, threshold=0.5, references=typical), network)


def rows_of(*patients):
    return Rows(
        len(patients),
        {
            name: pa.array(cells, pa.float64())
            for name, cells in zip(WEIGHTS, zip(*patients, strict=True), strict=True)
        },
    )


def test_reasons_are_the_largest_true_contributions_with_their_direction():
    patients = np.random.default_rng(0).uniform(-3, 3, (500, len(WEIGHTS)))
    found = (
        score_rows(linear_model(), rows_of(*patients.tolist()), explain=True)
        .scores.columns["reasons"]
        .to_pylist()
    )
    for patient, reasons in zip(patients, found, strict=True):
        effects = dict(zip(WEIGHTS, patient * list(WEIGHTS.values()), strict=True))
        top = sorted(effects, key=lambda name: -abs(effects[name]))[:3]
        assert reasons == ", ".join(f"{name} {'raises' if effects[name] > 0 else 'lowers'}" for name in top)


def test_typical_idle_and_imputed_values_are_no_reasons():
    rows = rows_of((0, 0, 0, 0, 5), (2, None, 0, None, 5))
    columns = score_rows(linear_model(), rows, explain=True).scores.columns
    assert columns["reasons"].to_pylist() == [None, "a raises"]
    assert columns["imputed"].to_pylist() == [None, "b,d"]


@pytest.mark.parametrize("layer", ["LSTM", "GRU"])
def test_a_network_with_a_loop_gives_what_keras_gives(layer):
    keras, values = import_keras(), np.random.default_rng(0).normal(size=(len(WEIGHTS), 50))
    recurrent = keras.layers.Bidirectional(getattr(keras.layers, layer)(3))
    network = keras.Sequential([keras.Input((len(WEIGHTS), 1)), recurrent, keras.layers.Dense(1, "sigmoid")])
    expected = network.predict_on_batch(values.T[:, :, None])[:, 0]
    assert Model(linear_model().manifest, network).predict(values) == pytest.approx(expected, abs=1e-6)


def test_an_output_that_is_no_probability_rejects_its_row():
    scored = score_rows(linear_model(activation=None), rows_of((0.5, 0, 0, 0, 0), (7, 0, 0, 0, 0)))
    assert scored.scores.columns["probability"].to_pylist() == pytest.approx([0.5])
    assert scored.rejects.positions.tolist() == [1]


def test_a_process_lets_go_of_the_models_that_it_used_longest_ago(tmp_path, heart, monkeypatch):
    monkeypatch.setattr(model_cache, "CAPACITY", 2)
    with Site(tmp_path) as site:
        first, second, third = (site.add_model(heart).version_id for _ in range(3))
        cache = site.context.models
        loaded = {version: weakref.ref(cache.get(version)) for version in (first, second, first, third)}
    gc.collect()
    assert [version for version, model in loaded.items() if model() is not None] == [first, third]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (("f", "t"), [1, 0, 1, 0, 1]),
        (("False", "True"), [1, 0, 1, 0, 1]),
        (("0", "1"), [1, 0, 1, -1, -1]),
        (("F", "M"), [-1, -1, -1, 0, -1]),
    ],
)
def test_a_boolean_is_read_in_any_spelling_but_a_sex_is_never_taken_for_one(values, expected):
    cells = pa.array(["True", "0", "yes", "f", "t"])
    assert category_positions(cells, Feature(name="x", kind="category", values=values)).tolist() == expected
