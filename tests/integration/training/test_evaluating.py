"""`evaluate` on a schedule's nights, in a made-up hospital whose true risks are known."""

import json
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import numpy as np
import originals
import pandas as pd
import pytest
from cohorts import OPTIONS, saved
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from riskqueue_schemas.errors import InputError, JobError
from riskqueue_training.keras_import.importer import import_model
from riskqueue_training.recipes.overrides import Overrides

STAY = 2
TONIGHT = (
    "SELECT patient_id, lab, frailty, facility FROM stays WHERE date(:as_of) BETWEEN admitted AND discharged"
)
EVENTS = "--source hospital --query 'SELECT patient_id, returned FROM stays WHERE returned IS NOT NULL'"
WINDOW = "--event-date returned --within 7"


def stays(first, nights, a_night, seed=0):
    """Each patient stays two nights. From 2024-02-01 on, the risk at the east facility is much higher."""
    rng, count = np.random.default_rng(seed), nights * a_night
    admitted = pd.Timestamp(first) + pd.to_timedelta(np.arange(count) // a_night, "D")
    frame = pd.DataFrame(rng.normal(size=(count, 2)).round(4), columns=["lab", "frailty"])
    frame["facility"] = rng.choice(["east", "north", "<b>west"], count, p=[0.35, 0.4, 0.25])
    frame.loc[[5, 6, 7], "facility"] = "annex"
    drift = 1.5 * ((frame.facility == "east") & (admitted >= "2024-02-01"))
    frame["event"] = (rng.random(count) < expit(frame.lab + frame.frailty - 2 + drift)).astype(int)

    def day(after):
        return pd.Series((admitted + pd.Timedelta(days=after)).strftime("%Y-%m-%d"))

    frame = frame.assign(admitted=day(0), discharged=day(STAY - 1), returned=day(5).where(frame.event == 1))
    return frame.assign(patient_id=[f"P{number:05}" for number in range(count)])


@pytest.fixture
def hospital(run, embedded, tmp_path):
    """Stores stays, and adds a schedule whose live version ignores frailty and whose shadow does not."""

    def hospital(frame):
        with closing(sqlite3.connect(tmp_path / "hospital.db")) as connection:
            frame.to_sql("stays", connection, index=False)
        os.environ["RISKQUEUE_SOURCE_HOSPITAL"] = f"sqlite:///{tmp_path / 'hospital.db'}"
        for weights, bias in [({"lab": 0.85}, -1.7), ({"lab": 1, "frailty": 1}, -2)]:
            original = originals.logistic(tmp_path, frame.head(500), weights, bias)
            embedded.add_model(import_model(original, OPTIONS, Overrides(threshold=0.3)), "risk")
        run(
            f"schedule add nightly --model risk --shadow risk@2 --keep facility --source hospital --query '{TONIGHT}'"
        )

    return hospital


def play(run, first, last):
    for night in pd.date_range(first, last):
        run(f"schedule run nightly --as-of {night:%Y-%m-%d}")


@pytest.mark.parametrize("embedded", ["sqlite"], indirect=True)
def test_three_months_with_a_model_that_drifts_for_one_facility(run, embedded, hospital, tmp_path):
    frame = stays("2023-12-31", 110, 80)
    hospital(frame)
    play(run, "2024-01-01", "2024-03-31")
    printed = run(f"evaluate --schedule nightly {EVENTS} {WINDOW} --by facility").stdout
    assert "The calibration of risk@1 is off for facility east. The probabilities are too low" in printed
    assert "risk@2 ranks patients better than risk@1" in printed
    live, shadow = (
        pd.DataFrame(embedded.sql("SELECT * FROM evaluations WHERE model_version = :v", v=version))
        .fillna({"group_value": "all"})
        .set_index("group_value")
        for version in (1, 2)
    )
    # Only three patients were in the annex, so the smallest other facility is pooled with them.
    off = set(live.index[live.calibration_warning.notna()])
    assert off == {"all", "2024-02", "2024-03", "east"}
    assert set(live.index) - off == {"2024-01", "north", "<b>west + (small groups)"}
    scores = pd.DataFrame(embedded.sql("SELECT * FROM results")).merge(
        frame, left_on="record_id", right_on="patient_id"
    )
    own = [roc_auc_score(rows.event, rows.probability) for _, rows in scores.groupby("model_version")]
    assert live.auroc["all"] == pytest.approx(own[0])
    assert 0 < shadow.difference_low["all"] < shadow.auroc_difference["all"] == pytest.approx(own[1] - own[0])
    assert (live.rows_evaluated["all"], live.patients["all"]) == (91 * 160, 92 * 80)
    page = (tmp_path / "nightly-evaluation.html").read_text()
    assert not any(text in page + printed for text in ("annex", "P000"))
    assert "<b>west" not in page

    saved(frame[frame.admitted.between("2024-02-01", "2024-03-31")], tmp_path, "recent.csv")
    run("models adjust risk@2 --recalibrate --tiers low,high=0.4 --data recent.csv --target event")
    run("models promote risk@3 --reason 'Ranks better, and is recalibrated'")
    play(run, "2024-04-02", "2024-04-09")
    april = json.loads(run(f"evaluate --schedule nightly --since 2024-04-01 {EVENTS} {WINDOW} --json").stdout)
    warnings = {result["label"]: result["summaries"][0]["calibration_warning"] for result in april["results"]}
    assert warnings["risk@3"] is None
    assert "too low" in warnings["risk@2"]
    assert embedded.value("SELECT min(probability) FROM current_results WHERE tier = 'high'") >= 0.4
    promotion = json.loads(run("models show risk --json").stdout)["history"][-1]
    assert (promotion["version"], promotion["reason"]) == (3, "Ranks better, and is recalibrated")
    assert promotion["promoted_by"]


@pytest.mark.parametrize("embedded", ["postgresql"], indirect=True)
def test_only_runs_that_stand_and_whose_window_has_closed_count(run, embedded, hospital, tmp_path):
    days = [(datetime.now(UTC) - timedelta(days=ago)).date() for ago in range(11, 5, -1)]
    frame = stays(days[0] - timedelta(days=1), 7, 60).assign(
        sex=lambda frame: np.where(frame.index % 2, "F", "M")
    )
    hospital(frame)
    play(run, days[0], days[-1])
    play(run, days[0], days[0])
    run(
        f"jobs withdraw {embedded.value('SELECT job_id FROM jobs WHERE NOT shadow ORDER BY 1 LIMIT 1 OFFSET 1')}"
    )
    saved(frame, tmp_path, "later.csv")
    command = f"evaluate --schedule nightly --outcomes later.csv {WINDOW} --by sex"
    found = json.loads(run(f"{command} --until {days[-1]} --json").stdout)
    live = found["results"][0]
    assert (live["nights"], live["summaries"][0]["rows_evaluated"]) == (4, 4 * 120)
    assert [row["group_value"] for row in live["summaries"] if row["group_by"] == "sex"] == ["F", "M"]
    assert "window is still open: 1." in found["notes"][0]
    with pytest.raises(JobError, match="No score's window has closed"):
        run(f"{command} --since {days[-1]}")
    saved(frame.dropna(), tmp_path, "later.csv")
    with pytest.raises(InputError, match="sex only for patients with an event"):
        run(command)
    with pytest.raises(InputError, match=r"missing: ward\..*--keep"):
        run(f"{command} --by ward")
    first = json.loads(run(f"evaluate 1 {EVENTS} {WINDOW} --json").stdout)
    assert [(result["label"], result["rivals"]) for result in first["results"]] == [
        ("risk@1", []),
        ("risk@2", ["risk@1"]),
    ]
