"""Fuzzers of recipes, and of the pickled preprocessors of an imported model."""

import pickle
import tempfile
import warnings
from pathlib import Path

import pandas as pd
import pyarrow as pa
from sklearn.base import BaseEstimator
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import KBinsDiscretizer, OneHotEncoder, StandardScaler

from riskqueue_scoring.rows import Rows
from riskqueue_training.keras_import.adapter import adapt
from riskqueue_training.keras_import.networks import NetworkInput
from riskqueue_training.keras_import.pickles import load_pickles
from riskqueue_training.keras_import.sample import Sample
from riskqueue_training.recipes.recipe import built_in_names, load_recipe, recipe_text, summary, to_toml
from riskqueue_training.table import Table
from tests.fuzzers.mutation import Fuzzer, unless_refused

_FRAME = pd.DataFrame({"age": [60.0, 2.5, 40, 31], "ward": list("abab"), "stay": [1.0, 2, 3, 9]})


def from_file(load, data):
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data)
        return unless_refused(load, Path(file.name))


def check_recipe(data):
    """A recipe that is read can be shown, and is the same once it is written and read again."""

    def load(path):
        return load_recipe(str(path))

    if recipe := from_file(load, data):
        assert summary(recipe) and repr(from_file(load, to_toml(recipe).encode())) == repr(recipe)
    return recipe


def pickles():
    step = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), ["age"]),
        (OneHotEncoder(), ["ward"]),
        (KBinsDiscretizer(2, encode="ordinal", strategy="uniform"), ["stay"]),
    )
    return [pickle.dumps(step.fit(_FRAME))]


def _steps_in(step):
    if isinstance(step, BaseEstimator):
        yield step
        step = list(vars(step).values())
    for part in step if isinstance(step, list | tuple) else ():
        yield from _steps_in(part)


def change_attribute(seed, chance):
    """Drop or change an attribute, as another version would, or cut the file off.

    Its bytes are left alone, since a pickle is a program and a damaged one could call anything.
    """
    whole = pickle.loads(seed)
    state = vars(chance.choice(list(_steps_in(whole))))
    del state[name := chance.choice(sorted(state))]
    if chance.random() < 0.7:
        state[name] = chance.choice([None, 0, True, "drop", [], ["age"], {}])
    data = pickle.dumps(whole)
    return data[: chance.randrange(len(data))] if chance.random() < 0.1 else data


def check_pickle(data):
    rows = Rows(len(_FRAME), {name: pa.array(list(map(str, _FRAME[name]))) for name in _FRAME})
    sample = Sample(Table("the sample", rows), list(_FRAME))
    with warnings.catch_warnings(action="ignore"):
        return from_file(lambda path: adapt([NetworkInput(4)], load_pickles(path), sample), data)


FUZZERS = {
    "recipes": Fuzzer(lambda: [recipe_text(name).encode() for name in built_in_names()], check_recipe),
    "pickles": Fuzzer(pickles, check_pickle, change_attribute),
}
