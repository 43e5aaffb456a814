"""Drift alarms name what changed, and nothing else."""

import numpy as np
import pyarrow as pa
import pytest

from riskqueue_schemas.features import OTHER, Feature
from riskqueue_schemas.manifest import Manifest, Preprocessing
from riskqueue_scoring import drift
from riskqueue_scoring.rows import Rows
from riskqueue_scoring.validate import check

CODES = np.array([f"C{number}" for number in range(900)])
FEATURES = (
    Feature(name="age", kind="number", minimum=0, maximum=120, required=False),
    Feature(name="chol", kind="number", minimum=50, maximum=900, required=False),
    Feature(name="sex", kind="category", values=("F", "M"), required=False),
    Feature(name="code", kind="category", values=(*CODES.tolist(), OTHER), other=True, required=False),
    Feature(name="rare_lab", kind="number", required=False),
)


def patients(count, seed=1):
    rng = np.random.default_rng(seed)
    return {
        "age": rng.uniform(20, 90, count),
        "chol": rng.normal(240, 40, count),
        "sex": rng.choice(["F", "M"], count),
        "code": rng.choice(CODES, count),
        "rare_lab": np.where(rng.random(count) < 0.017, rng.normal(size=count), np.nan),
    }


def checked(*parts):
    columns = {name: pa.array(np.concatenate([part[name] for part in parts])) for name in parts[0]}
    return check(Rows(len(columns["age"]), columns), FEATURES)


@pytest.fixture(scope="module")
def alarms():
    references = drift.references(checked(patients(50_000, seed=0)).values, FEATURES)
    preprocessing = Preprocessing(features=FEATURES, fills={}, inputs=())
    manifest = Manifest(preprocessing=preprocessing, threshold=0.5, references=references)

    def alarms(*parts):
        found = checked(*parts)
        profile = drift.profile(found.values, found.comparable, np.zeros(0), manifest)
        return {row["feature"]: row["alarm"] for row in drift.compare([profile], manifest) if row["alarm"]}

    return alarms


def test_rejected_rows_raise_no_alarm(alarms):
    nothing = {"age": np.full(300, np.nan), "chol": np.full(300, np.nan), "sex": [""] * 300}
    assert alarms(patients(200), patients(300) | nothing) == {}
    totals = patients(300) | {"age": np.full(300, 99.0), "sex": ["Total"] * 300}
    assert alarms(patients(200), totals) == alarms(totals) == {}


def test_a_changed_unit_is_named_though_it_rejects_every_row(alarms):
    converted = patients(200) | {"chol": patients(200)["chol"] / 38.7}
    assert not checked(converted).accepted.any()
    (found,) = alarms(converted).items()
    assert found[0] == "chol" and found[1].endswith("check the unit")


def test_gaps_in_scored_rows_and_a_new_code_set_are_named(alarms):
    changed = patients(200) | {"age": np.full(200, np.nan), "code": ["Z1"] * 200}
    assert alarms(changed) == {
        "age": "missing in 100% of rows, against 0% in training",
        "code": "the distribution differs from the training data",
    }


@pytest.mark.parametrize("count", [100_000, 100_001, 100_002])
def test_sampling_a_large_job_raises_no_alarm_for_a_long_tail_or_a_rare_lab(alarms, count):
    assert alarms(patients(count)) == {}
