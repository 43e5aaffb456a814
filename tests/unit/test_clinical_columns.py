"""Columns as hospitals write them: capped labs, codes, spreadsheet errors and sparse rows."""

import unicodedata

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import OTHER, Feature
from riskqueue_scoring.readers.arrow import UNUSABLE
from riskqueue_scoring.rows import Rows
from riskqueue_scoring.validate import check
from riskqueue_training import table
from riskqueue_training.column_stats import plausible_range
from riskqueue_training.recipes.columns import LeftOut, infer_feature
from riskqueue_training.recipes.inference import completed
from riskqueue_training.recipes.overrides import Overrides, prepare
from riskqueue_training.recipes.recipe import RecipeFeature, summary, to_toml
from tests.support.tables import OPTIONS, clinic, prepared

ROWS = 600
ICD_9 = [
    "038",
    "250.01",
    "250.6",
    "276",
    "401",
    "410",
    "414",
    "427",
    "428",
    "434",
    "486",
    "491",
    "584",
    "820",
]


def draw(choices):
    return np.random.default_rng(0).choice(choices, ROWS).astype(str).tolist()


def measured(mean, spread, digits=1):
    return [f"{value:.{digits}f}" for value in np.random.default_rng(1).normal(mean, spread, ROWS)]


def inferred(cells, name="x"):
    return infer_feature(name, pa.array(cells), ".", len(cells))


def checked(cells, decimal=".", **contract):
    rows = Rows(len(cells), {"x": pa.array(cells)}, decimal=decimal)
    found = check(rows, [Feature(**{"name": "x", "kind": "number"} | contract)])
    return found.values[0].tolist(), [
        (fault.reason.split(":")[0], fault.rows.tolist()) for fault in found.faults
    ]


def test_a_capped_value_is_its_limit_unless_the_recipe_rejects_it():
    cells = ["<5", "> 89", ">=60", "≤0.01", "90+", "<1,500.5", "7"]
    assert checked(cells) == ([5, 89, 60, 0.01, 90, 1500.5, 7], [])
    assert checked(["<0,5", "1,5"], decimal=",") == ([0.5, 1.5], [])
    assert checked(cells, capped="reject")[1] == [("not a number", [0, 1, 2, 3, 4, 5])]
    assert checked(["<", "<high", "5<", "<<5", "5-7"])[1] == [("not a number", [0, 1, 2, 3, 4])]


@pytest.mark.parametrize("limit", [30, 60, 95])
def test_a_lab_is_a_number_however_much_of_it_is_capped(tmp_path, limit):
    egfr = [cell if int(cell) <= limit else f">{limit}" for cell in measured(65, 22, 0)]
    recipe, patients, notes = prepared(clinic().assign(egfr=egfr), tmp_path)
    assert (recipe.features[-1].kind, recipe.features[-1].required) == ("number", True)
    assert to_toml(recipe).count('capped = "limit"') == 1
    assert "Read capped values in egfr as their limit, so that <5 is 5." in notes
    assert check(patients.rows, recipe.features[-1:]).values.max() == limit


@pytest.mark.parametrize(
    "values", [(">200", ">300", "Norm"), ("40-60", "<40", ">60"), ("<140", ">=140"), ("0", "1", "2", "3+")]
)
def test_bands_and_grades_stay_a_closed_list(values):
    feature = inferred(draw(values))
    assert (set(feature.values), feature.other) == (set(values), False)


@pytest.mark.parametrize(
    ("name", "codes"),
    [
        ("reason", [*ICD_9, "V57", "E885"]),
        ("reason", ICD_9),
        ("diag_1", ICD_9),
        ("PrimaryDx", range(400, 440)),
        ("ms_drg", range(280, 320)),
        ("cpt_code", range(99201, 99230)),
        ("procedure", [f"36.{number:02}" for number in range(1, 30)]),
        ("reason", [f"{letter}{number}.9" for letter in "EIJN" for number in range(10, 40)]),
    ],
)
def test_clinical_codes_are_categories_that_take_others(name, codes):
    feature = inferred(draw(list(codes)), name)
    assert (feature.kind, feature.other) == ("category", True)


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("number_diagnoses", draw(range(1, 17))),
        ("age_at_diagnosis", draw(range(20, 90))),
        ("cd4", measured(500, 150, 0)),
        ("icd_shocks", draw(range(15))),
        ("drg_weight", measured(25, 3)),
        ("dose", draw([100, 125, 250, 375, 500, 750, 850, 1000, 1500, 2550])),
        ("creatinine", draw((np.arange(7, 25) * 8.84).round())),
    ],
)
def test_quantities_are_not_taken_for_codes(name, cells):
    assert inferred(cells, name).kind == "number"


def test_only_a_long_tail_takes_a_code_that_training_never_saw():
    long_tail, short = (
        inferred([*draw(codes), *rare], "diag") for codes, rare in ((ICD_9, ["999"]), (ICD_9[:4], []))
    )
    rows = Rows(3, {"diag": pa.array(["276", "Z99", "999"])})
    values = long_tail.contract().values
    assert [values[int(each)] for each in check(rows, [long_tail.contract()]).values[0]] == [
        "276",
        OTHER,
        OTHER,
    ]
    assert not check(Rows(1, {"diag": pa.array([UNUSABLE])}), [long_tail.contract()]).accepted.any()
    assert check(rows, [short.contract()]).accepted.tolist() == [True, False, False]


@pytest.mark.parametrize("gap", [".", ".a", "#DIV/0!", "#NAME?", "#VALUE!", "#WERT!", "Err:502"])
def test_a_spreadsheet_error_or_a_dot_is_missing(gap):
    assert checked([gap, "1.5"])[1] == [("missing", [0])]
    assert checked([gap, "F"], kind="category", values=("F", "M"))[1] == [("missing", [0])]
    assert inferred([gap] * 300 + measured(27, 4)) == RecipeFeature(name="x", kind="number")


@pytest.mark.parametrize(
    "cells",
    [
        ["#NAME?"] * 592 + measured(3, 1, 3)[:8],
        ["pending"] * 599 + ["3.217"],
        ["pending"] * 200 + measured(3, 1, 3)[:400],
        draw(["high", "low"])[:590] + measured(3, 1, 3)[:10],
        [f"{cell} kg" for cell in measured(80, 6, 0)],
        [f"{cell}%" for cell in measured(55, 6, 0)],
        [f"{cell}/80" for cell in measured(130, 6, 0)],
        [None] * 592 + [f"{cell} mg/dL" for cell in measured(3, 1, 3)[:8]],
        [f"{cell} (hemolyzed)" if row % 3 else cell for row, cell in enumerate(measured(4, 0.5))],
    ],
)
def test_no_measurement_becomes_a_category(cells):
    feature = inferred(cells)
    assert isinstance(feature, LeftOut) or set(feature.values) <= {"high", "low"}


def test_a_recipe_cannot_store_measurements_as_categories_either():
    rows = Rows(ROWS, {"x": pa.array(measured(3, 1, 3))})
    with pytest.raises(InputError, match="no list of categories"):
        completed(RecipeFeature(name="x", kind="category"), rows)


def test_the_names_of_returning_patients_are_no_categories():
    names = [f"Patient {chr(65 + number % 26)}{chr(97 + number // 26)}" for number in range(50)] * 12
    assert infer_feature("name", pa.array(names), ".", patients=50) == LeftOut("it is free text or an id")


def test_an_age_in_years_ends_at_120():
    years = np.random.default_rng(0).integers(18, 95, ROWS).astype(float)
    assert [plausible_range(years, name)[1] for name in ("age", "AgeAtAdmission", "pt_age_yrs")] == [120] * 3
    assert min(plausible_range(years, name)[1] for name in ("age_days", "dosage", "stage")) > 300
    assert plausible_range(years * 365, "age")[1] > 95 * 365


def test_the_columns_of_a_repeating_form_are_left_out(tmp_path):
    visits = pd.DataFrame(
        {"patient_id": clinic().patient_id, "pulse": measured(75, 9), "visit": draw([1, 2, 3])}
    )
    for repeats in (visits, visits.assign(event=clinic().event)):
        recipe, _, notes = prepared(pd.concat([clinic(), repeats]), tmp_path)
        assert [feature.name for feature in recipe.features] == ["age", "sex", "pressure", "smoker", "grade"]
        assert notes[-1].startswith("Left out pulse, visit: each has a value in fewer than 10")


def test_one_bad_cell_counts_once(tmp_path):
    recipe, _, _ = prepared(clinic(), tmp_path)
    frame = clinic().astype(str)
    frame.loc[:2, "age"] = "old"
    (tmp_path / "bad.csv").write_text(frame.to_csv(index=False) + "7,50,F\n")
    _, (note,) = table.checked_rows(table.read(tmp_path / "bad.csv", OPTIONS), recipe.features)
    assert note.startswith("Left out 4 rows that a worker would reject: age in 3 (not a number")
    assert "missing" not in note


def test_a_wide_recipe_has_a_short_summary(tmp_path):
    frame = clinic(100).join(pd.DataFrame(np.random.default_rng(0).normal(size=(100, 60))).add_prefix("lab_"))
    lines = summary(prepared(frame, tmp_path)[0]).splitlines()
    assert lines[0] == "Predicting event = 1 from 65 features (62 numeric, 3 categorical):"
    assert (len(lines), lines[-1]) == (17, "  and 50 more")


def messy_forms(frame):
    text = frame.to_csv(index=False)
    yield "\ufeff" + text.replace("\n", "\r\n")
    yield "Readmissions\n\n" + text + "\n,,,,,,,,\n"
    yield frame.to_csv(index=False, sep=";", decimal=",")
    yield frame.to_csv(index=False, sep="\t", quoting=1)
    yield frame.to_csv()
    yield unicodedata.normalize("NFD", text)
    yield text.replace("never", "\uff4eever", 1)
    yield text.replace(",", " , ")
    for gap in ("NA", "NULL", ".", "#DIV/0!"):
        yield frame.to_csv(index=False, na_rep=gap)
    yield frame.astype({"age": float, "grade": float, "event": float}).to_csv(index=False)


def test_the_messy_forms_of_a_table_give_the_recipe_of_the_clean_one(tmp_path):
    frame = clinic().assign(
        diag=draw(ICD_9), crp=[cell if float(cell) >= 5 else "<5" for cell in measured(9, 4, 0)]
    )
    frame["site"] = draw(["Genève", "Zürich"])
    frame.loc[::7, ["pressure", "smoker"]] = None
    clean = prepared(frame, tmp_path)[0]
    for number, text in enumerate(messy_forms(frame)):
        (tmp_path / "messy.csv").write_bytes(text.encode())
        assert prepare(None, tmp_path / "messy.csv", OPTIONS, Overrides("event"))[0] == clean, number
    frame.to_excel(tmp_path / "messy.xlsx", index=False)
    frame.to_parquet(tmp_path / "messy.parquet")
    for name in ("messy.xlsx", "messy.parquet"):
        assert prepare(None, tmp_path / name, OPTIONS, Overrides("event"))[0] == clean, name
