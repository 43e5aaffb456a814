import csv
import gzip
import io

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.chunks import ChunkSize, split_text
from tests.support.reading import CLEAN, EXPECTED, LINES, parquet, read, workbook

FORMS = {
    "bom, bare CR": "\ufeff" + CLEAN.replace("\n", "\r"),
    "title, decimal comma": "Cohort\nID; Age ;sex\n007;60;yes;\n;;;\nNA;2,5;0;",
    "notes": 'id,age,sex,note\n007,60,1.0,"a,\nb"\nNA,2.5,0,5\'10"\n',
    "sep= line": "sep=|\nid|age|sex|a,b,c,d,e\n007|60|1|,,,,\nNA|2.5|0|,,,,\n",
    "R row names": "id,age,sex\n1,007,60,1\n2,NA,2.5,0\n",
    "R write.table": '"id" "age" "sex"\n"9" "007" 60 1\n"4" "NA" 2.5 0\n',
    "Hive": CLEAN.replace("id,age,sex", "v.id,v.age,db.p.sex"),
    "backslashes": 'id,note,age,sex\n007,"said \\"no\\", left",60,1\nNA,"5\\"",2.5,0',
    "a path that ends in a backslash": 'id,note,age,sex\n007,"C:\\",60,1\nNA,"a\\"",b",2.5,0',
    "sqlcmd": "id ,age,sex\r\n---,---,---\r\n007, 60,  1\r\nNA ,2.5,  0\r\n\r\n(2 rows affected)\r\n"
    "\r\nCompletion time: 2027-01-04T02:00:00.1+01:00\r\n",
    "SQL*Plus": "\nID,AGE,SEX\n--,---,---\n007,60,1\n\n\fID,AGE,SEX\n--,---,---\nNA,2.5,0\n\n2 rows selected.\n",
    "psql": " id  | age | sex\n-----+-----+-----\n 007 |  60 |   1\n NA  | 2.5 |   0\n(2 rows)\n",
    "mysql": "+--+\n| id  | age | sex |\n+--+\n| 007 |  60 | 1 |\n| NA  | 2.5 | 0 |\n+--+\n2 rows in set (0.00 sec)",
    "markdown": f"```csv\n{CLEAN}```\n",
    "joined files": "\ufeffid,age,sex\n007,60,1\n\ufeffid,age,sex\nNA,2.5,0\n",
    "joined files, cp1252": "é,id,age,sex\né,007,60,1\né,id,age,sex\n,NA,2.5,0\n".encode("cp1252"),
    "XPORT zero": CLEAN.replace(",0\n", ",5.397605346934028e-79\n"),
    "XPORT zero, typed": parquet({"id": ["007", "NA"], "age": [60, 2.5], "sex": [1, 16.0**-65]}),
    "utf-16": CLEAN.encode("utf-16"),
    "gzip": gzip.compress(CLEAN.encode()),
    "zstd": pa.compress(CLEAN.encode(), "zstd", asbytes=True),
    "json lines": LINES,
    "json lines, trailing comma": LINES + ",",
    "json array": "[" + LINES.replace("\n", ",\n") + "]",
    "parquet": parquet({"id": ["007", "NA"], "age": [60, 2.5], "sex": [True, False]}),
    "xlsx": workbook(
        {"Empty": [], "Rows": [["Title"], ["id", "age", "sex"], [7, 60, 1], ["NA", 2.5, 0]]}, {"A3": "000"}
    ),
}
REFUSED = {
    "same name": "age,Age\n1,2\n",
    "--map age=ages": "ages,sex\n1,1\n",
    "--columns": "SECRET,60,1\n",
    "Row 2 opens a quote": 'age,sex,n\n1,1,a\n2,1,"SECRET\n3,1,b\n4,1,5\'10"\n',
    "Row 3 opens a quote": CLEAN + '"SECRET,1,1\n',
    "one field more": "id,age,sex\n7,SECRET,60,1\n3,SECRET,61,0\n",
    "another order": CLEAN + "id,sex,age\nSECRET,1,1\n",
    "longer than": CLEAN + "x" * 2 * limits.LINE_BYTES,
    "4,096 columns": "age" + ",c" * limits.COLUMNS,
    "cut off or damaged": gzip.compress(CLEAN.encode())[:-9],
    "starts with a comment": "# SECRET\n// export\n" + LINES,
    "array is cut off": '[{"age":1},{"age"',
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_like_the_clean_file(form):
    assert read(FORMS[form]) == EXPECTED


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause_and_no_value(cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(REFUSED[cause])
    assert "SECRET" not in str(refusal.value)


@pytest.mark.parametrize("row", ["x,1", "x,1,1,1", "x,inf,1", "x,-,1", 'x,"0,1,2",1', "x,?,1", "x,1,2"])
def test_a_bad_row_is_rejected_alone(row):
    assert read(f"{CLEAN}{row}\n1e5,3,\n") == [*EXPECTED, ("x", None), ("1e5", [3, None])]


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.text('ab,""\n\r', max_size=40), st.integers(1, 40))
def test_any_chunk_size_gives_the_rows_of_pythons_csv(text, size):
    def rows(text):
        return [row for row in csv.reader(io.StringIO(text, newline="")) if any(row)]

    try:
        chunks = list(split_text(b"", io.BytesIO(text.encode()).read, ",", ChunkSize(3, size), 0))
    except InputError:
        assert rows(text + "\nend")[-1] != ["end"]
        return
    parts = [rows(bytes(chunk.data).decode()) for chunk in chunks]
    assert [len(part) for part in parts] == [chunk.rows for chunk in chunks]
    assert [row for part in parts for row in part] == rows(text)


def test_a_workbook_that_unpacks_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to more"):
        read(FORMS["xlsx"])


@pytest.mark.parametrize("value", ["[1]", '{"a":1}', "Infinity", '1,"AGE":1', "[" * 5000, "1 2"])
def test_a_bad_json_value_rejects_its_row_alone(value):
    first, *others = read(f'{{"age":{value}}}\n{LINES}')
    assert (first, others) == ((None, None), EXPECTED)


@pytest.mark.parametrize("cell", ["1.234", "1,234"])
def test_a_number_with_two_readings_is_rejected(cell):
    assert read(f"id;age\na;{cell}\nb;7\n") == [("a", None), ("b", [7, None])]


def test_json_as_python_writes_it_has_nan_for_missing():
    lines = '{"id":"NaN","age":1,"sex":NaN}\n{"id":"a\\"NaN","age":-Infinity}'
    assert read(lines) == [("NaN", [1, None]), ('a"NaN', None)]


def test_a_name_given_twice_rejects_a_json_row_only_if_it_is_used():
    lines = [
        '{"id":"a","age":1,"age":2}',
        '{"id":"b","age":1,"n":{"age":1},"n":2,"t":"10:30"}',
        '{"id":"c\\u003a","age":1,"\\u0061ge":2}',
        '{"id":"d","age":1,"n":{"age":1}}',
    ]
    assert read("\n".join(lines)) == [("a", None), ("b", [1, None]), ("c:", None), ("d", [1, None])]


@pytest.mark.parametrize("row", ["Co,-,-", "-,-,-", "id,age,1", "(2 rows),x,1", "2 patients"])
def test_a_row_that_is_only_like_decoration_is_rejected_and_not_skipped(row):
    assert [values for _, values in read(f"{CLEAN}{row}\n")[2:]] == [None]


def test_backslash_escapes_are_read_where_they_start_late():
    rows = read("id,note,age\n" + "a,,1\n" * 250_000 + 'b,"\\"x\\", y",2\nc,,3', size=ChunkSize(10**5, 2**19))
    assert (len(rows), rows[-2:]) == (250_002, [("b", [2, None]), ("c", [3, None])])


def test_a_dotted_name_among_plain_ones_is_not_a_qualified_one():
    assert read("id,age,partner.sex\na,1,1\n") == [("a", [1, None])]
