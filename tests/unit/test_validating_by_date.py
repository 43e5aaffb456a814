"""Holding out the rows after a date."""

import numpy as np
import pandas as pd
import pytest

from riskqueue_schemas.errors import InputError
from riskqueue_training import table
from riskqueue_training.recipes.recipe import to_toml
from riskqueue_training.validation import split_by_date
from tests.support.tables import clinic, prepared

TIMES = pd.Series(pd.date_range("2026-01-01 23:30", periods=300))


def split(frame, folder, recipe=None, validate_after="seen=2026-07-19"):
    used, patients, _ = prepared(frame, folder, recipe, validate_after=validate_after)
    assert "seen" not in [feature.name for feature in used.features]
    cohort, _ = table.cohort_of(patients, used.features, frame.event.to_numpy(float))
    cohort, later, notes = split_by_date(cohort, patients, used.validate_after)
    return cohort.positions[~later].tolist(), cohort.positions[later].tolist(), notes


@pytest.mark.parametrize(
    "form", ["%Y-%m-%d", "%Y-%m-%dT%H:%M:%S-05:00", "%m/%d/%Y %I:%M %p", "%d.%m.%Y", "%d%b%Y", "%Y%m%d"]
)
def test_the_day_itself_is_trained_on_and_later_days_are_held_out(tmp_path, form):
    frame = clinic(300).assign(seen=TIMES.dt.strftime(form))
    assert split(frame, tmp_path) == (list(range(200)), list(range(200, 300)), [])


def test_a_written_recipe_keeps_the_split(tmp_path):
    frame = clinic(300).assign(seen=TIMES)
    recipe, _, _ = prepared(frame, tmp_path, validate_after="seen=2026-07-19")
    (tmp_path / "mine.toml").write_text(to_toml(recipe))
    assert split(frame, tmp_path, str(tmp_path / "mine.toml"), None)[1] == list(range(200, 300))


def test_undated_rows_and_returning_patients_are_left_out(tmp_path):
    frame = clinic(300).assign(seen=TIMES.mask(np.arange(300) < 3))
    frame.loc[299, "patient_id"] = frame.patient_id[10]
    notes = [
        "Left out 3 rows with no seen.",
        "Left out 1 row after 2026-07-19 whose patient is also trained on.",
    ]
    assert split(frame, tmp_path) == (list(range(3, 200)), list(range(200, 299)), notes)


@pytest.mark.parametrize(
    ("cells", "option", "message"),
    [
        (TIMES, "seen=July", "COLUMN=DATE"),
        (TIMES, "2026-07-19", "COLUMN=DATE"),
        (TIMES, "admitted=2026-07-19", "admitted"),
        (TIMES, "seen=2027-01-01", "rows after 2027-01-01, 0 have the outcome"),
        (np.resize(["01/02/2026", "03/09/2026"], 300), "seen=2026-07-19", "day or the month first"),
        ("soon", "seen=2026-07-19", "no dates"),
    ],
)
def test_a_split_that_cannot_be_made_is_explained(tmp_path, cells, option, message):
    with pytest.raises(InputError, match=message):
        split(clinic(300).assign(seen=cells), tmp_path, validate_after=option)
