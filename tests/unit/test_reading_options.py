"""The options for reading, and what errors may show of a file."""

import io
import zipfile

import pytest

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import Feature
from riskqueue_scoring.readers.read import read_table
from riskqueue_scoring.readers.records import read_records
from tests.support.reading import (
    CLEAN,
    EXPECTED,
    LINES,
    chunks_of,
    model_of,
    outcome,
    parquet,
    read,
    spec_of,
    stored,
    workbook,
)

NAMES = ["id", "age", "sex"]
ROWS = [["007", 60, 1], ["NA", 2.5, 0]]
WARDS = workbook({"Ann Lee": [NAMES, ["a", 1, 1]], "MRN448812": [NAMES, *ROWS]})
TYPED = parquet({"id": ["007"], "age": [60], "gender": [1]})


def test_map_takes_a_feature_from_another_column():
    assert read("id,age,years,sex\n007,1,60,1\nNA,1,2.5,0\n", map={"AGE": "Years"}) == EXPECTED
    assert read('{"id":"a","age":1,"years":2}', map={"age": "years"}) == [("a", [2, None])]
    assert read(TYPED, map={"sex": "gender"}) == EXPECTED[:1]
    rows = read_records([[{"id": "a", "age": 1, "years": 2}]], spec_of(map={"age": "years"}))
    assert outcome(rows) == [("a", [2, None])]


@pytest.mark.parametrize("data", ["007;60;1\nNA;2,5;0\n", CLEAN, workbook({"Rows": ROWS})], ids=range(3))
def test_columns_names_the_columns_of_a_file_with_no_header(data):
    assert read(data, columns=NAMES) == EXPECTED


@pytest.mark.parametrize("sheet", [" mrn448812", "2"])
def test_sheet_takes_a_name_or_a_position(sheet):
    assert read(WARDS, sheet=sheet) == EXPECTED


def test_a_position_is_not_taken_for_a_sheet_among_numbered_ones():
    with pytest.raises(InputError, match="no sheet of that name"):
        read(workbook({"2": [NAMES, *ROWS], "3": [NAMES, *ROWS]}), sheet="1")


@pytest.mark.parametrize(
    "text",
    [
        'id,cost\na,"1,234.5"\nb,"1,234,500"\n',
        "id;cost\na;1.234,5\nb;1.234.500\n",
        "id;cost\na;1 234,5\nb;1'234'500\n",
    ],
)
def test_thousands_marks_are_read(text):
    assert read(text, (Feature(name="cost", kind="number"),)) == [("a", [1234.5]), ("b", [1234500])]


@pytest.mark.parametrize("data", [TYPED, LINES], ids=["parquet", "json"])
@pytest.mark.parametrize("option", [{"columns": NAMES}, {"sheet": "March"}, {"encoding": "klingon"}])
def test_an_option_that_cannot_apply_is_refused(data, option):
    with pytest.raises(InputError, match=f"--{next(iter(option))}"):
        read(data, **option)


def test_columns_is_not_ignored_for_records():
    (row,) = stored([read_records([[{"age": 1}]], spec_of(columns=NAMES))], model_of())
    assert "--columns" in row["reason"]


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (WARDS, {}, "positions 1, 2"),
        (WARDS, {"sheet": "Bob"}, "from 1 to 2"),
        ("Ann Lee,Page,female\nBob,Ray,male\n", {}, "missing: age"),
        ("id,sex,age448812\n", {}, "missing: age"),
        ('{"id":"a","age_448812":1}', {}, "missing: age"),
        ("age=44,sex=F\nage=5,sex=M\n", {}, "missing: age"),
    ],
    ids=range(6),
)
def test_an_error_shows_no_patients_name_or_id(data, options, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(data, **options)
    assert not any(secret in str(refusal.value) for secret in ("Ann", "Page", "44"))


@pytest.mark.parametrize(("char", "shown"), [("\0", r"\x00"), ("\x1b", r"\x1b"), ("\u202e", r"\u202e")])
@pytest.mark.parametrize("header", ["age%s,sex", "age,sex%s"])
def test_an_error_escapes_a_headers_control_characters(header, char, shown):
    with pytest.raises(InputError) as refusal:
        read(f"facility_name,patient_id,{header % char}\nx,a,1,1\n")
    assert str(refusal.value).isprintable() and shown in str(refusal.value)


def test_training_takes_no_control_character_into_a_features_name(tmp_path):
    (tmp_path / "f").write_text("patient_id,age,sex,lab\0\na,1,1,1\n")
    spec = spec_of()
    with pytest.raises(InputError, match="column 4 has a control character"):
        read_table(tmp_path / "f", type(spec)(("age",), frozenset(), None, spec.options, others=True))


def with_results(data, *cells):
    """Rewrite the workbook's formulas as programs store them: each with a type and a result."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            text = source.read(name).replace(b"<v></v>", b"<v />").replace(b"<v/>", b"<v />")
            for kind, result in cells:
                text = text.replace(b"><f>1-1</f><v />", b' t="%s"><f>1-1</f><v>%s</v>' % (kind, result), 1)
            target.writestr(name, text)
    return file.getvalue()


def test_a_formula_with_no_stored_result_rejects_its_row():
    book = workbook({"Rows": [NAMES, ["a", 1, "=1-1"], ["b", 2, "=1-1"], ["c", 3, "=1-1"], ["d", 4]]})
    first, *_, last = stored(chunks_of(book, spec_of()), model_of())
    assert (first["field"], last["imputed"]) == ("sex", "sex") and "formula" in first["reason"]
    assert [values for _, values in read(with_results(book, *[(b"n", b"0")] * 3))] == [None] * 3 + [[4, None]]
    calculated = with_results(book, (b"n", b"0"), (b"n", b"1"), (b"str", b""))
    assert [values for _, values in read(calculated)] == [[1, 0], [2, 1], [3, None], [4, None]]
