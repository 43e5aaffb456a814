import pyarrow as pa
import pytest

from riskqueue_scoring.readers.text import decode_cells


@pytest.mark.parametrize(
    ("raw", "text"), [(b"\xef\xbb\xbf8", "\ufeff8"), (b"\xff\xfe12", "ÿþ12"), (b"Z\xc3\xbc", "Zü")]
)
def test_a_cell_reads_the_same_beside_one_that_is_not_utf8(raw, text):
    assert decode_cells(pa.array([raw])).to_pylist() == [text]
    assert decode_cells(pa.array([raw, b"\xe9", None])).to_pylist() == [text, "é", None]
