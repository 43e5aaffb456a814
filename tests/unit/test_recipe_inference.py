import numpy as np
import pyarrow as pa
import pytest

from riskqueue_schemas.errors import InputError
from riskqueue_training import table
from riskqueue_training.column_stats import missing_codes, plausible_range
from riskqueue_training.dataset import Cohort, linked_rows
from riskqueue_training.leaks import leak_notes
from riskqueue_training.outcomes import split_values
from riskqueue_training.recipes.overrides import Overrides, prepare
from tests.support.tables import OPTIONS, clinic, prepared, saved


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_each_column_is_used_or_left_out_with_a_reason(tmp_path, rng):
    frame = clinic().assign(
        row=range(1, 601),
        site="north",
        comment=[f"seen by nurse {number}" for number in range(600)],
        seen=[f"2026-01-{1 + number % 28:02}" for number in range(600)],
        visit_id=rng.integers(1e6, 1e7, 600),
        nothing=None,
        cholesterol=np.where(rng.random(600) < 0.2, 0, rng.normal(240, 40, 600).round()),
        weight=np.where(rng.random(600) < 0.3, "unknown", rng.normal(80, 9, 600).round(1).astype(str)),
        children=rng.poisson(1, 600),
    )
    frame.loc[:5, "sex"] = [" f", "m\t", "?", "F", "M", "M"]
    recipe, _, notes = prepared(frame, tmp_path, drop=["grade"])
    features = {feature.name: feature for feature in recipe.features}
    assert list(features) == ["age", "sex", "pressure", "smoker", "cholesterol", "weight", "children"]
    assert [name for name in features if not features[name].required] == ["sex", "cholesterol", "weight"]
    assert (recipe.id_column, features["sex"].values, features["children"].kind) == (
        "patient_id",
        ("F", "M"),
        "number",
    )
    assert "Unknown" in features["smoker"].values
    assert (features["cholesterol"].missing_codes, features["weight"].missing_codes) == ((0,), ("unknown",))
    assert [note for note in notes if note.startswith("Left")] == [
        "Left out row: it numbers the rows.",
        "Left out site: it has one value.",
        "Left out comment: it is free text or an id.",
        "Left out seen: it holds dates.",
        "Left out visit_id: it is an id.",
        "Left out nothing: it is empty.",
    ]


def test_a_persons_id_comes_before_a_visits(tmp_path):
    frame = clinic().drop(columns="patient_id").assign(id=range(600), subject_id=np.arange(600) // 3)
    assert prepared(frame, tmp_path)[0].id_column == "subject_id"


@pytest.mark.parametrize("rows", [100, 70_000])
def test_wild_values_do_not_widen_the_bounds(rng, rows):
    low, high = plausible_range(np.append(rng.normal(130, 18, rows).round(), [16020, 11500, 0, -150]))
    assert 0 < low < 40
    assert 300 < high < 1000


def test_a_long_tail_is_not_refused(rng):
    low, high = plausible_range(rng.lognormal(0, 1.2, 5000))
    fresh = rng.lognormal(0, 1.2, 100_000)
    assert ((fresh < low) | (fresh > high)).mean() < 1e-4
    assert plausible_range(np.append(np.zeros(990), rng.uniform(100, 5000, 10)))[1] > 10_000


def test_a_code_for_missing_is_told_from_a_real_value(rng):
    assert missing_codes(np.append(rng.normal(30, 5, 500), [0, 0, -9, -9, 999, 999])) == (-9, 0, 999)
    assert missing_codes(rng.poisson(3, 500).astype(float)) == ()
    assert missing_codes(rng.normal(0, 6, 5000).round()) == ()
    assert missing_codes(rng.integers(20, 101, 500).astype(float)) == ()


@pytest.mark.parametrize(
    ("cells", "positive"), [(["0.0", "1.0"], "1"), (["No", "Yes\t", ""], "Yes"), ([True, False], "True")]
)
def test_an_evident_positive_value(cells, positive):
    assert split_values(pa.array(cells), "event", ())[0] == (positive,)


@pytest.mark.parametrize(
    ("cells", "given", "message"),
    [
        (["1", "2"], (), "It holds 1, 2. Name each"),
        (["0", "1", "4"], (), "It holds 0, 1, 4"),
        (["0", "1", "0", "1", "2"], (), "totals or units"),
        (["ckd", "notckd"], ("ckd", "cdk"), "never holds cdk"),
        (list(map(str, range(50))), (), "has 50 different values"),
    ],
)
def test_an_outcome_that_is_not_evident_needs_positive(cells, given, message):
    with pytest.raises(InputError, match=message):
        split_values(pa.array(cells), "event", given)


def test_a_file_with_no_header_is_not_quoted(tmp_path):
    path = tmp_path / "bare.csv"
    clinic().iloc[:, :4].to_csv(path, header=False, index=False)
    with pytest.raises(InputError, match="--columns") as error:
        prepare(None, path, OPTIONS, Overrides("event"))
    assert "000000" not in str(error.value)


def test_columns_that_give_the_outcome_away_are_pointed_out(tmp_path, rng):
    frame = clinic()
    frame = frame.assign(
        bill=frame.event * 5 + rng.normal(size=600),
        ward=np.where(frame.event & (rng.random(600) < 0.6), rng.choice(["a", "b"], 600), ""),
        time=rng.exponential(np.where(frame.event, 50, 200)),
    )
    recipe, patients, _ = prepared(frame, tmp_path)
    cohort, _ = table.cohort_of(patients, recipe.features, frame.event.to_numpy(float))
    notes = list(leak_notes(cohort, recipe.features))
    assert [note.split()[:2] for note in notes] == [["bill", "alone"], ["Whether", "ward"], ["time", "looks"]]


def test_no_split_separates_one_patients_rows_or_copies_of_a_row(rng):
    values = np.tile(rng.normal(size=(3, 200)), 2)
    ids = pa.array([str(row // 2) if row < 200 else None for row in range(400)])
    cohort = Cohort(values, np.arange(400) % 200 < 40, linked_rows(values, ids))
    for part in [*cohort.folds(5, seed=0), cohort.sample(0.2, seed=0)]:
        assert (part[:200] == part[200:]).all()
        assert (part[:200:2] == part[1:200:2]).all()
        assert (part.sum(), cohort.outcomes[part].sum()) == (80, 16)


def test_rows_that_are_equal_by_chance_are_not_copies(rng):
    assert (
        len(set(linked_rows(rng.integers(0, 2, (3, 500)).astype(float), pa.nulls(500, pa.string())))) == 500
    )


def test_too_few_of_one_outcome_is_refused(tmp_path):
    recipe, _, _ = prepared(clinic(), tmp_path)
    patients = table.read(saved(clinic(), tmp_path), OPTIONS)
    with pytest.raises(InputError, match=r"3 patients with the outcome and 59. without"):
        table.cohort_of(patients, recipe.features, (np.arange(600) < 3).astype(float))


def test_a_sparse_table_trains_on_the_rows_that_have_enough(tmp_path, rng):
    frame = clinic()
    for name in ("age", "sex", "pressure", "smoker", "grade"):
        frame[name] = frame[name].mask(rng.random(len(frame)) < 0.5)
    recipe, patients, _ = prepared(frame, tmp_path)
    checked, (note,) = table.checked_rows(patients, [feature.contract() for feature in recipe.features])
    assert checked.accepted.sum() == (frame.isna().sum(axis=1) < 3).sum() and "too much is missing" in note


def test_drop_takes_a_list_or_a_name_with_a_comma(tmp_path):
    frame = clinic().rename(columns={"pressure": "pressure, mmHg"})
    recipe, _, _ = prepared(frame, tmp_path, drop=["grade, sex", "pressure, mmHg"])
    assert [feature.name for feature in recipe.features] == ["age", "smoker"]
