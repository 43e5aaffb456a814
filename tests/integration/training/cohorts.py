"""Tables for training tests. Every patient here is synthetic."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from msgspec.structs import replace
from scipy.special import expit
from sklego.datasets import load_hearts

from riskqueue_scoring.model import Model
from riskqueue_scoring.validate import check
from riskqueue_training import table
from riskqueue_training.cards.card import card_of
from riskqueue_training.train import train
from tests.support.tables import OPTIONS, prepared, saved
from tests.support.tables import clinic as clinic


def diabetes(rows=5200):
    """Enough rows for the held-out fifth to judge the model, which saves five fits."""
    rng = np.random.default_rng(0)
    usual = {"BloodPressure": (72, 10), "SkinThickness": (30, 6), "Insulin": (150, 35)}
    usual |= {"BMI": (32, 5), "DiabetesPedigreeFunction": (1, 0.2)}
    frame = pd.DataFrame({name: rng.normal(*shape, rows).round(2) for name, shape in usual.items()})
    frame = frame.assign(
        Glucose=rng.integers(60, 180, rows), Pregnancies=rng.poisson(3, rows), Age=rng.integers(21, 80, rows)
    )
    risk = (frame.Glucose - 120) / 12 + (frame.BMI - 32) / 5 - 0.7
    frame.loc[rng.random(rows) < 0.4, "Insulin"] = 0
    return frame.assign(Outcome=(rng.random(rows) < expit(risk)).astype(int))


def diabetes_binned():
    names = {"Pregnancies": "Number_pregnant", "Glucose": "Glucose_concentration", "Outcome": "Class"}
    names |= {
        "BloodPressure": "Blood_pressure",
        "SkinThickness": "Triceps",
        "DiabetesPedigreeFunction": "Pedigree",
    }
    frame = diabetes().rename(columns=names)
    scaled = frame.columns.drop(["Age", "Class", "Pedigree"])
    frame[scaled] = (frame[scaled] - frame[scaled].min()) / (frame[scaled].max() - frame[scaled].min())
    return frame.assign(Group=np.resize(list("ABCD"), len(frame)))


def hearts():
    """The real Cleveland table, without the rows that break the contract."""
    frame = load_hearts(as_frame=True)
    return frame[(frame.cp > 0) & frame.thal.isin(["normal", "fixed", "reversible"])]


def hearts_recoded():
    """The same patients in the codes of `heart-attack`, whose label is inverted."""
    frame = hearts()
    return frame.assign(
        cp=frame.cp.map({4: 0, 2: 1, 3: 2, 1: 3}),
        restecg=frame.restecg.map({2: 0, 0: 1, 1: 2}),
        slp=3 - frame.slope,
        thall=frame.thal.map({"fixed": 1, "normal": 2, "reversible": 3}),
        output=1 - frame.target,
    ).rename(columns={"trestbps": "trtbps", "thalach": "thalachh", "exang": "exng", "ca": "caa"})


def trained(frame, folder, recipe=None, **overrides):
    used, patients, notes = prepared(frame, folder, recipe, **overrides)
    return train(used, patients, notes=tuple(notes))


@cache
def built_in(name):
    """A recipe that brings no data, trained once for all tests, and its table."""
    frame = {"heart-attack": hearts_recoded, "diabetes": diabetes, "diabetes-binned": diabetes_binned}[name]()
    with TemporaryDirectory() as folder:
        recipe, patients, _ = prepared(frame, Path(folder), name)
    # `diabetes` has learnt the signal long before its 1,000 epochs are over.
    network = replace(recipe.network, epochs=min(recipe.network.epochs, 100))
    return train(replace(recipe, network=network), patients), frame


def card(bundle):
    return card_of(bundle.manifest("test"), "test")


def scores(bundle, frame, folder):
    """By a worker's steps from a file, with NaN for a rejected row."""
    model = Model.load(bundle, "test")
    checked = check(table.read(saved(frame, folder, "scored.csv"), OPTIONS).rows, model.features)
    probabilities = np.full(len(frame), np.nan)
    probabilities[checked.accepted] = model.predict(checked.accepted_values())
    return probabilities
