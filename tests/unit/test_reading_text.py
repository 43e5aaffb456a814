import gzip

import pyarrow as pa
import pytest

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import Feature
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.formats import open_table
from riskqueue_scoring.readers.text import decode
from tests.support.reading import read, spec_of


@pytest.mark.parametrize(
    ("raw", "text"), [(b"\xef\xbb\xbf8", "\ufeff8"), (b"\xff\xfe12", "ÿþ12"), (b"Z\xc3\xbc", "Zü")]
)
def test_a_cell_reads_the_same_beside_one_that_is_not_utf8(raw, text):
    assert decode(raw) == text
    assert decode(raw + b",\xe9") == text + ",é"


TOWN = (Feature(name="größe", kind="category", values=("Zürich", "Köln")),)
TOWNS = "id,größe\na,Köln\nb,Zürich\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", [TOWNS, '{"id":"a","größe":"Köln"}\n{"id":"b","größe":"Zürich"}'])
def test_the_usual_encodings_need_no_option(text, encoding):
    assert read(text.encode(encoding), TOWN) == [("a", [1]), ("b", [0])]


def test_a_stray_byte_changes_no_other_row():
    data = "id,größe,note\né,Köln,\n".encode() + b"b,Z\xfcrich,\xc3\x81\x81\n"
    assert read(data, TOWN, ChunkSize()) == [("é", [1]), ("b", [0])]


@pytest.mark.parametrize("text", ["age,id\n1,a\n2,b\n3,Жд-001\n", '{"id":"Жд-001","age":3}'])
def test_an_id_is_never_guessed(text):
    with pytest.raises(InputError, match="--encoding"):
        read(text.encode("cp1251"))
    for written, named in [("cp1251", "cp1251"), ("utf-8", None), ("utf-16", None), ("utf-8-sig", "cp1251")]:
        assert read(text.encode(written), encoding=named)[-1] == ("Жд-001", [3, None])
    assert read(gzip.compress(text.encode("koi8-r")), encoding="KOI8-R")[-1][0] == "Жд-001"


@pytest.mark.parametrize(
    ("named", "cause"),
    [("klingon", "no known encoding"), ("zip", "no known encoding"), ("ascii", "not in ascii")],
)
def test_a_wrong_encoding_is_refused(named, cause):
    with pytest.raises(InputError, match=cause):
        read(TOWNS, TOWN, encoding=named)


@pytest.mark.parametrize("named", [None, "UTF8"])
def test_utf8_is_read_in_place(named):
    data = TOWNS.encode("utf-8-sig")
    with open_table(pa.BufferReader(data), spec_of(TOWN, encoding=named), ChunkSize()) as table:
        assert [chunk.offset for chunk in table.chunks] == [data.index(b"a,K")]
