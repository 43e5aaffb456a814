import csv
import gzip
import io

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.chunks import ChunkSize, split_text
from riskqueue_storage.inbox import Inbox
from riskqueue_worker.jobs.chunks import read_piece
from riskqueue_worker.jobs.plans import plan_file
from tests.fuzz import fuzz, outcome, wanted

CLEAN = "id,age,sex\n007,60,1\nNA,2.5,0\n"
EXPECTED = [("007", [60, 1]), ("NA", [2.5, 0])]
LINES = '{"id":"007","age":60,"sex":true}\n{"sex":0,"id":"N\\u0041","age":2.5}'


@pytest.fixture
def inbox(tmp_path):
    return Inbox(str(tmp_path / "inbox"))


def scored(inbox, plan):
    return [row for piece in plan.pieces for row in outcome(read_piece(inbox, piece))]


def read(inbox, data):
    inbox.write("f", data.encode() if isinstance(data, str) else data)
    return scored(inbox, plan_file(inbox, "f", wanted(), inbox.new_folder(), ChunkSize(2, 64)))


def parquet():
    file = io.BytesIO()
    pq.write_table(pa.table({"id": ["007", "NA"], "age": [60, 2.5], "sex": [True, False]}), file)
    return file.getvalue()


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    sheet = book.create_sheet()
    for row in [["Title"], ["id", "age", "sex"], [7, 60, 1], ["NA", 2.5, 0]]:
        sheet.append(row)
    sheet["A3"].number_format = "000"
    book.save(file)
    return file.getvalue()


FORMS = {
    "bom, bare CR": "\ufeff" + CLEAN.replace("\n", "\r"),
    "title, decimal comma": "Cohort\nID; Age ;sex\n007;60;yes;\n;;;\nNA;2,5;0;",
    "notes": 'id,age,sex,note\n007,60,1.0,"a,\nb"\nNA,2.5,0,5\'10"\n',
    "utf-16": CLEAN.encode("utf-16"),
    "gzip": gzip.compress(CLEAN.encode()),
    "zstd": pa.compress(CLEAN.encode(), "zstd", asbytes=True),
    "json lines": LINES,
    "json lines, trailing comma": LINES + ",",
    "json array": "[" + LINES.replace("\n", ",\n") + "]",
    "parquet": parquet(),
    "xlsx": workbook(),
}
REFUSED = {
    "same name": "age,Age\n1,2\n",
    "--map age=ages": "ages,sex\n1,1\n",
    "--columns": "SECRET,60,1\n",
    "Row 2 opens a quote": 'age,sex,n\n1,1,a\n2,1,"SECRET\n3,1,b\n4,1,5\'10"\n',
    "Row 3 opens a quote": CLEAN + '"SECRET,1,1\n',
    "longer than": CLEAN + "x" * 2 * limits.LINE_BYTES,
    "4,096 columns": "age" + ",c" * limits.COLUMNS,
    "cut off or damaged": gzip.compress(CLEAN.encode())[:-9],
    "starts with a comment": "# SECRET\n// export\n" + LINES,
    "array is cut off": '[{"age":1},{"age"',
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_like_the_clean_file(inbox, form):
    assert read(inbox, FORMS[form]) == EXPECTED


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause_and_no_value(inbox, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(inbox, REFUSED[cause])
    assert "SECRET" not in str(refusal.value)


@pytest.mark.parametrize("row", ["x,1", "x,1,1,1", "x,inf,1", "x,-,1", 'x,"0,1,2",1', "x,?,1", "x,1,2"])
def test_a_bad_row_is_rejected_alone(inbox, row):
    assert read(inbox, f"{CLEAN}{row}\n1e5,3,\n") == [*EXPECTED, ("x", None), ("1e5", [3, None])]


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.text('ab,""\n\r', max_size=40), st.integers(1, 40))
def test_any_cut_size_gives_the_rows_of_pythons_csv(text, size):
    def rows(text):
        return [row for row in csv.reader(io.StringIO(text, newline="")) if any(row)]

    try:
        cuts = list(split_text(b"", io.BytesIO(text.encode()).read, ",", ChunkSize(3, size), 0))
    except InputError:
        assert rows(text + "\nend")[-1] != ["end"]
        return
    parts = [rows(bytes(cut.data).decode()) for cut in cuts]
    assert [len(part) for part in parts] == [cut.rows for cut in cuts]
    assert [row for part in parts for row in part] == rows(text)


@pytest.mark.parametrize("target", ["requests", "files"])
def test_mutated_input_reads_the_same_however_it_is_batched(target):
    assert fuzz(target, lambda tried: tried < 300) == 300


def test_a_changed_file_is_refused(inbox):
    inbox.write("f", CLEAN.encode())
    (piece,) = plan_file(inbox, "f", wanted(), inbox.new_folder()).pieces
    inbox.write("f", CLEAN.replace("60", "61").encode())
    with pytest.raises(InputError, match="changed"):
        read_piece(inbox, piece)


def test_no_name_leaves_the_inbox(inbox, tmp_path):
    (tmp_path / "outside").write_text("x")
    inbox.write("mine", b"x")
    (tmp_path / "inbox/link").symlink_to(tmp_path / "outside")
    for name in ["../outside", str(tmp_path / "outside"), "link", "file:///outside"]:
        with pytest.raises(InputError, match="within the inbox"):
            inbox.open(name)
    for name in ["mine", ".riskqueue/../mine"]:
        inbox.remove(name)
    assert list(inbox.glob("*")) == ["mine"]


def test_an_inbox_on_s3(monkeypatch):
    import boto3
    from moto.server import ThreadedMotoServer

    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    try:
        variables = {"ACCESS_KEY_ID": "x", "SECRET_ACCESS_KEY": "x", "EC2_METADATA_DISABLED": "true"}
        variables |= {
            "DEFAULT_REGION": "us-east-1",
            "ENDPOINT_URL": f"http://127.0.0.1:{server.get_host_and_port()[1]}",
        }
        for name, value in variables.items():
            monkeypatch.setenv(f"AWS_{name}", value)
        boto3.Session().client("s3").create_bucket(Bucket="clinic")
        inbox = Inbox("s3://clinic/in")
        assert read(inbox, CLEAN) == read(inbox, FORMS["gzip"]) == read(inbox, FORMS["parquet"]) == EXPECTED
        assert inbox.digest(inbox.stage(io.BytesIO(FORMS["parquet"]))) == inbox.digest("f")
        assert list(inbox.glob("**")) == ["f"]
        assert len(inbox.staged()) == 3
        for folder in inbox.staged():
            inbox.remove(folder)
        assert not inbox.staged()
    finally:
        server.stop()


def test_a_workbook_that_unpacks_too_large_is_refused(inbox, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to more"):
        read(inbox, FORMS["xlsx"])


@pytest.mark.parametrize("value", ["[1]", '{"a":1}', "Infinity", '1,"AGE":1', "[" * 5000, "1 2"])
def test_a_bad_json_value_rejects_its_row_alone(inbox, value):
    first, *others = read(inbox, f'{{"age":{value}}}\n{LINES}')
    assert (first, others) == ((None, None), EXPECTED)


@pytest.mark.parametrize("cell", ["1.234", "1,234"])
def test_a_number_with_two_readings_is_rejected(inbox, cell):
    assert read(inbox, f"id;age\na;{cell}\nb;7\n") == [("a", None), ("b", [7, None])]
