"""Kept columns on their way from each input to the views, the Client and the exports."""

import csv
import json

import pyarrow as pa
import pytest
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from pyarrow import parquet

from riskqueue_storage import results
from tests.support.commands import call, call_json
from tests.support.flow import run_steps, send, start
from tests.support.oracle import assert_scored_once
from tests.support.patients import patients, with_bad_rows

NOTES = ['"a",\\b\nc', "007", " NA ", "=1+1", "Zoë 😀", "-1.50"]
TABLE = with_bad_rows(patients(6), every=6).append_column("note", pa.array(NOTES))
WRITERS = {
    "csv": lambda frame, path: frame.to_csv(path, index=False),
    "csv.gz": lambda frame, path: frame.to_csv(path, index=False),
    "parquet": lambda frame, path: frame.to_parquet(path),
    "jsonl": lambda frame, path: frame.to_json(path, orient="records", lines=True),
    "json": lambda frame, path: frame.to_json(path, orient="records"),
    "dta": lambda frame, path: frame.to_stata(path, version=118, write_index=False),
}


def kept(site, job_id, name="note"):
    rows = "SELECT job_id, row_no, kept FROM results UNION ALL SELECT job_id, row_no, kept FROM rejects"
    query = f"SELECT kept ->> '{name}' AS text FROM ({rows}) AS rows WHERE job_id = {job_id} ORDER BY row_no"
    return [row["text"] for row in site.sql(query)]


def test_they_arrive_as_they_were_sent_by_every_route(embedded, heart):
    frame, folder = TABLE.to_pandas(), embedded.folder
    for ending, write in WRITERS.items():
        write(frame, folder / f"a.{ending}")
    (folder / "parts").mkdir()
    (folder / "parts/_SUCCESS").touch()
    for index in range(2):
        parquet.write_table(TABLE.slice(3 * index, 3), folder / f"parts/part-{index}.parquet")
    embedded.settings["source_ehr"] = f"sqlite:///{folder}/ehr.db"
    frame.to_sql("patients", embedded.settings["source_ehr"])
    inputs = [
        *(f"a.{ending}" for ending in WRITERS),
        "parts",
        "-",
        "--source ehr --query 'SELECT * FROM patients'",
    ]
    for rows in inputs:
        call(embedded, f"score {rows} --model heart --keep note,age", stdin=frame.to_csv(index=False))
    request = {"model": "heart", "keep": ["note", "age"]}
    send(embedded, request | {"records": TABLE.to_pylist()}, request | {"csv": frame.to_csv(index=False)})
    for job_id in range(1, len(inputs) + 3):
        assert_scored_once(embedded, job_id, heart, TABLE)
        assert kept(embedded, job_id) == NOTES and kept(embedded, job_id, "age") == list(
            map(str, frame["age"])
        )
    assert not embedded.staged_files()
    said = call(embedded, "score a.csv --model heart --keep note,ward", status=1).stderr
    assert "Columns to keep are missing: ward" in said


@pytest.mark.parametrize("embedded", ["postgresql"], indirect=True)
def test_a_large_job_shows_them_before_and_after_it_is_merged(embedded, monkeypatch):
    monkeypatch.setattr(results, "BULK_ROWS", 2)
    TABLE.to_pandas().to_csv(embedded.folder / "a.csv", index=False)
    job_id = start(embedded, embedded.folder / "a.csv", keep=["note"])
    for kinds in (["plan", "score", "publish"], ["merge"]):
        assert run_steps(embedded, job_id, len(kinds)) == kinds
        assert kept(embedded, job_id) == NOTES
        assert embedded.value("SELECT row_no FROM latest_results WHERE kept ->> 'note' = '007'") == 2
        assert [row["note"] for row in call_json(embedded, f"results {job_id}")] == NOTES[1:]


def read_export(path):
    if path.suffix == ".parquet":
        return parquet.read_table(path).to_pylist()
    if path.suffix == ".xlsx":
        cells = list(load_workbook(path).active.iter_rows())
        assert all(cell.data_type != "f" for row in cells for cell in row)
        names, *rows = (
            [unescape(c.value) if isinstance(c.value, str) else c.value for c in row] for row in cells
        )
        return [dict(zip(names, row, strict=True)) for row in rows]
    with path.open(encoding="utf-8", newline="") as file:
        read = {".csv": csv.DictReader, ".json": json.load, ".jsonl": lambda lines: map(json.loads, lines)}
        return list(read[path.suffix](file))


def test_every_export_has_them_as_columns_whatever_their_names(embedded):
    headings = {
        "label": "kept.kept.label",
        "kept.label": "kept.label",
        "kept": "kept.kept",
        "Model": "kept.Model",
    }
    headings |= {name: name for name in ("=cmd", 'größe "x", y', "%s :a")}
    notes = [*NOTES, "_x0041_\x01\uffff", "<r>&</r>", "{=1}", "http://example.org"]
    records = [
        record | {name: f"{note}{'!' * index}" for index, name in enumerate(headings)}
        for record, note in zip(with_bad_rows(patients(10), every=10).to_pylist(), notes, strict=True)
    ]
    send(embedded, {"model": "heart", "records": records, "keep": list(headings)})
    for ending in ("csv", "parquet", "xlsx", "json", "jsonl"):
        call(embedded, f"results 1 --output results.{ending}")
        call(embedded, f"rejects 1 --output rejects.{ending}")
        (reject,), rows = (
            read_export(embedded.folder / f"{view}.{ending}") for view in ("rejects", "results")
        )
        assert reject["kept.Model"] == records[0]["Model"] and reject["model"] == "heart"

        def safe(text, ending=ending):
            return f"'{text}" if ending == "csv" and text[0] in "=-" and text != "-1.50" else text

        for row, record in zip(rows, records[1:], strict=True):
            assert str(row["label"]) in "01" and "kept" not in row
            assert [row[safe(heading)] for heading in headings.values()] == [
                safe(record[n]) for n in headings
            ]
