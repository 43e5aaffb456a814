"""Columns that travel with the score."""

import csv
import io
import json

import pyarrow as pa
import pytest

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import parse_request
from riskqueue_scoring.readers.records import read_records
from tests.support.reading import CLEAN, LINES, chunks_of, model_of, parquet, spec_of, stored, workbook

NOTES = ["007", ' "a",\\b\n1,2,3,4\n5,6,7,8\t', "NA", None, "Zoë\u2028", "1.50"]
COLUMNS = {"id": list("abcdef"), "age": [1, 2, 300, 4, 5, 2.5], "site_note": NOTES}
TABLE = [list(COLUMNS), *zip(*COLUMNS.values(), strict=True)]
RECORDS = [dict(zip(COLUMNS, row, strict=True)) for row in TABLE[1:]]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def kept(data, *names, **options):
    spec = spec_of(keep=list(names), **options)
    parts = [read_records([data], spec)] if isinstance(data, list) else chunks_of(data, spec)
    return [row | {"kept": json.loads(row.get("kept", "null"))} for row in stored(parts, model_of())]


SOURCES = {
    "records": RECORDS,
    "json": json.dumps(RECORDS),
    "csv": as_csv([*row, *"vwxyz"] for row in TABLE),
    "parquet": parquet(COLUMNS),
    "xlsx": workbook({"Rows": TABLE}),
}


@pytest.mark.parametrize("source", SOURCES)
def test_kept_columns_come_with_scores_and_rejects_as_they_were_sent(source):
    rows = kept(SOURCES[source], "Site Note", "age", "id")
    assert [row["kept"] for row in rows] == [
        {"Site Note": note, "age": str(age), "id": record_id} for record_id, age, note in TABLE[1:]
    ]
    assert [row.get("field") for row in rows] == [None, None, "age", None, None, None]


def test_json_values_are_kept_as_they_were_written():
    lines = "\n".join(
        f'{{"age":1,"x":{value}}}' for value in ["1.50", "true", "1e5", '""', '"\\u0001"', "[]"]
    )
    rows = kept(lines, "x")
    assert [row["kept"]["x"] for row in rows] == ["1.50", "true", "1e5", None, "\1", None]
    assert rows[-1]["field"] == "x"


def test_typed_numbers_are_kept_in_full():
    data = parquet(
        {"age": [1, 1], "a": [123456789012345.0, float("nan")], "b": pa.array([31.4, 2], "float32")}
    )
    assert [row["kept"] for row in kept(data, "a", "b")] == [
        {"a": "123456789012345", "b": "31.4"},
        {"a": None, "b": "2"},
    ]


@pytest.mark.parametrize("data", [CLEAN, LINES, SOURCES["parquet"]], ids=["csv", "json", "parquet"])
def test_a_missing_kept_column_fails_by_name(data):
    with pytest.raises(InputError, match="keep are missing: ward"):
        kept(data, "age", "ward")


def test_a_request_that_lacks_a_kept_column_is_rejected_alone():
    requests = [[{"age": 1}, {"age": 2, "ward": "A"}], [{"age": 3}], [{"age": 4, "Ward": None}]]
    rows = stored([read_records(requests, spec_of(keep=["ward"]))], model_of())
    assert [row.get("field") for row in rows] == [None, None, "ward", None]
    assert "named ward" in rows[2]["reason"]


def test_what_cannot_be_kept_rejects_its_row():
    half = "x" * (limits.KEPT_BYTES // 2)
    pairs = [("a\0", "b"), (half * 3, "b"), (half, half), (half, "b")]
    rows = kept([{"age": 1, "a": a, "b": b} for a, b in pairs], "a", "b")
    assert [row["kept"] for row in rows] == [{"a": None, "b": "b"}] * 2 + [None, {"a": half, "b": "b"}]
    assert ["probability" in row for row in rows] == [False, False, False, True]


def test_a_shifted_row_keeps_nothing_of_another_column():
    rows = kept("id,age,ward,\n" + "a,1,A,\n" * 3 + "b,1,2,B,\n", "ward")
    assert [row["kept"]["ward"] for row in rows] == ["A", "A", "A", None]


def test_keeping_a_misspelt_column_does_not_hide_it():
    with pytest.raises(InputError, match="--map sex=sexe"):
        kept("id,age,sexe\na,1,1\n", "sexe")


def test_kept_text_is_never_guessed():
    data = "id,age,ward\na,1,Жд\n".encode("cp1251")
    with pytest.raises(InputError, match="--encoding"):
        kept(data, "ward")
    assert kept(data, "ward", encoding="cp1251")[0]["kept"] == {"ward": "Жд"}


def test_too_many_kept_columns_are_refused():
    names = [f"c{number}" for number in range(limits.KEPT_COLUMNS + 1)]
    with pytest.raises(InputError, match="more than 32"):
        kept(CLEAN, *names)
    with pytest.raises(InputError, match="keep"):
        parse_request(json.dumps({"model": "m", "csv": "", "keep": names}).encode())
