"""A synthetic table, and the recipe that training infers from one."""

import numpy as np
import pandas as pd
from scipy.special import expit

from riskqueue_schemas.request import Options
from riskqueue_training.recipes.overrides import Overrides, prepare

OPTIONS = Options(model="test")


def clinic(rows=600, seed=0):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "patient_id": [f"{seed}{number:05}" for number in range(rows)],
            "age": rng.integers(20, 90, rows),
            "sex": rng.choice(["F", "M"], rows),
            "pressure": rng.normal(130, 18, rows).round(1),
            "smoker": rng.choice(["never", "former", "current", "Unknown"], rows),
            "grade": rng.integers(1, 4, rows),
        }
    )
    risk = (frame.age - 55) / 15 + (frame.pressure - 130) / 18 + 1.5 * (frame.smoker == "current") - 1
    return frame.assign(event=(rng.random(rows) < expit(risk)).astype(int))


def saved(frame, folder, name="table.csv"):
    frame.to_csv(folder / name, index=False)
    return folder / name


def prepared(frame, folder, recipe=None, **overrides):
    given = Overrides(**({} if recipe else {"target": "event"}) | overrides)
    return prepare(recipe, saved(frame, folder), OPTIONS, given)
