"""Statistical packages' files, archives, folders, shapes of JSON, and formats that are refused by name."""

import gzip
import io
import json
import lzma
import pickle
import zipfile

import pandas as pd
import pyreadstat
import pytest
import xlwt

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.read import read_table
from tests.support.reading import CLEAN, EXPECTED, LINES, chunks_of, outcome, parquet, read, spec_of, workbook

FRAME = pd.DataFrame({"id": ["007", "NA"], "age": [60, 2.5], "sex": [1, 0]})
PARQUET = parquet(FRAME.to_dict("list"))
WRITERS = {
    "xpt 5": lambda frame, path: pyreadstat.write_xport(frame, path, file_format_version=5),
    "xpt 8": pyreadstat.write_xport,
    "sas7bdat": pyreadstat.write_sas7bdat,
    "dta 114": lambda frame, path: frame.to_stata(path, version=114, write_index=False),
    "dta 118": lambda frame, path: frame.to_stata(path, version=118, write_index=False),
    "sav": lambda frame, path: pyreadstat.write_sav(frame, path, variable_value_labels={"sex": {0: "F"}}),
    "zsav": lambda frame, path: pyreadstat.write_sav(frame, path, compress=True),
}


@pytest.fixture
def written(tmp_path):
    def write(kind, frame=FRAME):
        WRITERS[kind](frame, str(tmp_path / "f"))
        return (tmp_path / "f").read_bytes()

    return write


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def xls():
    book, file = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("Notes").write(0, 0, "Nothing")
    sheet = book.add_sheet("Rows")
    for index, row in enumerate([["Title"], ["id", "age", "sex"], [7, 60, True], ["NA", 2.5, 0]]):
        for column, value in enumerate(row):
            sheet.write(index, column, value, xlwt.easyxf(num_format_str="000" if value == 7 else "General"))
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("kind", WRITERS)
def test_a_statistical_file_reads_like_the_csv_unless_it_is_cut_off(written, kind):
    assert read(written(kind)) == read(gzip.compress(written(kind))) == EXPECTED
    assert read(written(kind, FRAME.assign(sex=[None, 1.0])))[0] == ("007", [60, None])
    many = written(kind, pd.concat([FRAME] * 100))
    with pytest.raises(InputError, match="cut off"):
        read(many[: len(many) * 9 // 10 | 1])


def test_a_stata_float_is_the_number_that_was_typed(written):
    data = written("dta 118", FRAME.assign(age=FRAME.age.add(0.1).astype("float32")))
    assert chunks_of(data, spec_of())[0].columns["age"].cast("string").to_pylist() == ["60.1", "2.6"]


def test_an_old_stata_files_id_is_not_guessed(written):
    data = written("dta 114", FRAME.assign(id=["ÌÊ", "b"]))
    with pytest.raises(InputError, match="--encoding"):
        read(data)
    assert read(data, encoding="cp1251")[0][0] == "\u041c\u041a"
    assert read(written("dta 118", FRAME.assign(id=["ÌÊ", "b"])))[0][0] == "ÌÊ"


def test_a_transport_file_of_two_tables_is_refused(written):
    with pytest.raises(InputError, match="several tables"):
        read(written("xpt 5") + written("xpt 5")[240:])


def test_a_damaged_sas_file_is_refused_as_one():
    with pytest.raises(InputError, match="The SAS file is cut off or damaged"):
        read(bytes(12) + b"\xc2\xea\x81\x60" + bytes(2000))


SPLIT = json.loads(FRAME.to_json(orient="split"))
FORMS = {
    "xls": xls(),
    "zip": zipped({"night/": "", "night/t.csv": CLEAN, "__MACOSX/night/._t.csv": "x"}),
    "zip of utf-16 json": zipped({"t.json": LINES.encode("utf-16")}),
    "zip of parquet": zipped({"t": PARQUET}),
    "zip of xlsx": zipped({"t.xlsx": workbook({"Rows": [list(FRAME), *FRAME.to_numpy().tolist()]})}),
    **{orient: FRAME.to_json(orient=orient) for orient in ("columns", "index", "split", "table")},
    "indented": FRAME.to_json(indent=2),
    "lists": json.dumps(FRAME.to_dict("list")),
    "dataframe_split": json.dumps({"dataframe_split": SPLIT, "params": {"a": 1}}),
    "dataframe_records": json.dumps({"dataframe_records": FRAME.to_dict("records")}, indent=1),
    "instances": '{"instances": [\n' + LINES.replace("\n", ",\n") + "\n]}",
    "inputs": json.dumps({"inputs": FRAME.to_dict("list")}),
}
REFUSED = {
    "ARFF": "% SECRET\n@RELATION r\n@attribute age numeric\n@data\n1\n",
    "FHIR resources": '{"resourceType":"Observation","id":"SECRET"}\n' * 2,
    "is FHIR": json.dumps({"resourceType": "Bundle", "entry": [{"resource": {"id": "SECRET"}}]}, indent=1),
    "Markdown": f"```json\n{LINES}\n```",
    "HL7": "MSH|^~\\&|SECRET\rPID|1\r",
    "XML": '<?xml version="1.0"?><rows>SECRET</rows>',
    "SQLite": b"SQLite format 3\0" + bytes(99),
    "pickle": pickle.dumps(FRAME),
    "RDS": gzip.compress(b"X\n\0\0\0\3"),
    "xz": lzma.compress(CLEAN.encode()),
    "OpenDocument": zipped({"mimetype": "", "META-INF/manifest.xml": ""}),
    "holds 2 files": zipped({"SECRET.csv": CLEAN, "b.csv": CLEAN}),
    "within an archive": zipped({"a.zip": zipped({"t.csv": CLEAN})}),
    "cut off or damaged": FORMS["zip"][:-30],
    "no whole workbook": FORMS["xls"][:600],
    "different lengths": '{"id":["a"],"age":[1,2]}',
    "same name": '{"columns":["age","age"],"data":[[1,2]]}',
    "one name": '{"age":{"0":1,"0":2}}',
    "--encoding": '{"id":["é"],"age":[1]}'.encode("cp1252"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_like_the_csv(form):
    assert read(FORMS[form]) == EXPECTED


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause_and_no_value(cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(REFUSED[cause])
    assert "SECRET" not in str(refusal.value)


def test_one_record_is_not_taken_for_a_table():
    record = {"id": "a", "age": 1, "data": [{"age": 2}, {"age": 3}]}
    assert read(json.dumps(record)) == read(json.dumps(record, indent=1)) == [("a", [1, None])]


@pytest.mark.parametrize(
    ("limit", "form"),
    [("XLS_BYTES", "xls"), ("JSON_DOCUMENT_BYTES", "split"), ("UNPACKED_BYTES", "zip of parquet")],
)
def test_a_file_past_its_limit_is_refused(monkeypatch, limit, form):
    monkeypatch.setattr(limits, limit, 10)
    with pytest.raises(InputError, match="MiB"):
        read(FORMS[form])


@pytest.mark.parametrize("kind", ["xpt 5", "sav"])
def test_a_statistical_file_past_its_limit_is_refused(monkeypatch, written, kind):
    monkeypatch.setattr(limits, "STATISTICAL_CELLS", 5)
    with pytest.raises(InputError, match="only up to 5 values"):
        read(written(kind))


def read_folder(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return outcome(read_table(folder, spec_of()))


@pytest.mark.parametrize(
    "files",
    [
        {"part-10": parquet(FRAME[1:].to_dict("list")), "part-9": parquet(FRAME[:1].to_dict("list"))},
        {
            "0.gz": gzip.compress(b""),
            "1": "id,age,sex\n",
            "a=1/2": "id,age,sex\n007,60,1",
            "a=2/3": "id,age,sex\nNA,2.5,0",
        },
        {"1.json": LINES.split("\n")[0], "2.json.gz": gzip.compress(LINES.split("\n")[1].encode())},
    ],
    ids=["parquet", "csv", "json"],
)
def test_a_folder_of_parts_is_one_table(tmp_path, files):
    assert read_folder(tmp_path, files | {"_SUCCESS": "", ".part-9.crc": "x"}) == EXPECTED


def test_a_field_that_one_json_part_lacks_is_read_from_the_others(tmp_path):
    files = {"1.json": '{"age":1}', "2.json": '{"age":2,"sex":1}'}
    assert read_folder(tmp_path, files) == [(None, [1, None]), (None, [2, 1])]


@pytest.mark.parametrize(
    ("cause", "files"),
    [
        ("same format and columns", {"1": CLEAN, "2": "id,sex,age\na,1,0\n"}),
        ("same format and columns", {"1": CLEAN, "2": PARQUET}),
        ("File 2 of the folder's 2: Required", {"1": CLEAN, "2": "id,sex\na,1\n"}),
        ("still being written", {"1": CLEAN, "_temporary/2": CLEAN}),
        ("Delta Lake", {"1": PARQUET, "_delta_log/0.json": "{}"}),
        ("sex is only in the names of subfolders", {"sex=1/1": "id,age\na,1\n"}),
        ("no part files", {"_SUCCESS": ""}),
    ],
)
def test_a_folder_that_is_not_one_whole_table_is_refused(tmp_path, cause, files):
    with pytest.raises(InputError, match=cause):
        read_folder(tmp_path, files)


def test_a_sheet_that_skips_to_a_huge_row_number_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(limits, "SHEET_ROWS", 1000)
    with zipfile.ZipFile(io.BytesIO(workbook({"Rows": [["age"], [1]]}))) as archive:
        files = {
            name: archive.read(name).replace(b'row r="2"', b'row r="2000"') for name in archive.namelist()
        }
    with pytest.raises(InputError, match="past row 1,000"):
        read(zipped(files))
