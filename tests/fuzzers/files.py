"""Fuzzers of the file readers."""

import bz2
import gzip
import io
import tempfile
import zipfile
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyreadstat
import xlwt

from riskqueue_scoring.readers.chunks import ChunkSize
from tests.fuzzers.mutation import Fuzzer, edit, overwrite, unless_refused
from tests.support.reading import parquet, read, workbook

RECORDS = b'{"id":"P4711","age":60,"sex":1},{"id":8,"age":2.5,"sex":"no"}'
CSV = [
    b'id,age,sex,note\nP4711,60,1,"a, b"\n8,2.5,0,"two\nlines"\n\n9,,1,5\'10"\n',
    b"title\r\nage;sex;id;\r\n1,5;1;P4711;\r\n;;;\r\n2;0;b;\r\n",
    b'id,age,n\n--,---,-\nP4711,1,"\\"x\\", y"\nid,age,n\nb,2,\n(2 rows)\n',
    b'"id" "age"\n"1" "P4711" 60\n"2" "b" 2.5\n',
    b"sep=|\nv.id|v.age|v.town\nP4711|60|K\xf6ln\nb|<5|\n",
]
JSON = [
    b"[%s]" % RECORDS,
    RECORDS.replace(b"},", b"}\n"),
    b'{"id":{"0":"P4711","1":"b"},"age":{"0":1,"1":NaN}}',
    b'{"dataframe_split":{"columns":["id","age"],"data":[["P4711",1],["b\\"",2]]}}',
    b'{"inputs":{"id":["P4711","b"],"age":[1,2]}}',
    b'{\n"instances":[\n%s\n]}' % RECORDS,
]
_COLUMNS = {"id": ["P4711", "b"], "age": [60, 2.5], "sex": [1, 0]}
_ROWS = [list(_COLUMNS), *map(list, zip(*_COLUMNS.values(), strict=True))]


def rows_of(data):
    """Read a file, which must give the same rows however it is split into chunks."""
    whole = unless_refused(read, data, size=ChunkSize())
    assert whole == unless_refused(read, data, size=ChunkSize(rows=1, bytes=7))
    return whole or []


def check_file(data):
    return any(values for _, values in rows_of(data))


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def archives():
    text = CSV[0]
    return [gzip.compress(text, mtime=0), bz2.compress(text), zipped({"a.csv": text, "__MACOSX/a": b""})]


def check_archive(data):
    """These formats have a checksum, so damage must never change or drop a row."""
    found = rows_of(data)
    assert found in ([], read(CSV[0]))
    return found


def xlsx():
    return [workbook({"Notes": [["Title"]], "Rows": [*_ROWS, [7, "=1+2", 1]]}, {"A4": "000"})]


def edit_xml(seed, chance):
    with zipfile.ZipFile(io.BytesIO(seed)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    name = chance.choice([name for name in files if "theme" not in name] + ["xl/worksheets/sheet2.xml"] * 9)
    return zipped(files | {name: edit(files[name], chance)})


def xls():
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Rows")
    for index, row in enumerate(_ROWS):
        for column, value in enumerate(row):
            sheet.write(index, column, value)
    book.save(file)
    return [file.getvalue()]


def statistical():
    writers = (pyreadstat.write_xport, pyreadstat.write_sas7bdat, pyreadstat.write_dta, pyreadstat.write_sav)
    with tempfile.TemporaryDirectory() as folder:
        for write in writers:
            write(pd.DataFrame(_COLUMNS), f"{folder}/{write.__name__}")
        return [path.read_bytes() for path in sorted(Path(folder).iterdir())]


FUZZERS = {
    "csv": Fuzzer(lambda: CSV, check_file),
    "json": Fuzzer(lambda: JSON, check_file),
    "archives": Fuzzer(archives, check_archive, overwrite),
    "parquet": Fuzzer(
        lambda: [parquet(_COLUMNS), pa.compress(parquet(_COLUMNS), "zstd", True)], check_file, overwrite
    ),
    "xlsx": Fuzzer(xlsx, check_file, edit_xml),
    "xls": Fuzzer(xls, check_file, overwrite),
    "statistical": Fuzzer(statistical, check_file, overwrite),
}
