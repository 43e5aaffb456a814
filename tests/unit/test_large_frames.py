"""A large DataFrame travels as Parquet, and gives what its records give."""

import sys
from datetime import date
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from riskqueue import InputError
from riskqueue.records import as_parquet, as_rows, encode_lines
from tests.support.reading import chunks_of, model_of, spec_of, stored

FRAME = pd.DataFrame({"id": ["007", "NA", None], "age": [60, 2.5, 300], "sex": [1, 0, 1], "ward": "a"})
COLUMNS = {
    "text": ["60", "1", None],
    "objects": pd.Series(["60", "1", np.nan], dtype=object),
    "integers": [60, 1, 0],
    "unsigned": np.array([60, 1, 2**63], np.uint64),
    "integers with gaps": pd.array([60, 1, None], "Int64"),
    "whole floats": [60.0, 1.0, np.nan],
    "truths": [True, False, True],
    "truths with gaps": pd.array([True, False, None], "boolean"),
    "categories": pd.Categorical(["1", "0", None]),
    "times": pd.to_datetime(["2026-01-02 03:04", None, "2026-01-02 00:00"]),
    "dates": [date(2026, 1, 2), None, date(2026, 1, 3)],
    "decimals": [Decimal("60.50"), Decimal(1), None],
    "nothing": [None, None, None],
}
FRACTIONS = {"fractions": [60.1, 1, np.nan], "32 bits": np.array([60.1, 1, np.nan], np.float32)}


def outcome(data):
    return stored(chunks_of(data, spec_of(keep=["ward"])), model_of())


@pytest.mark.parametrize("kind", [*COLUMNS, *FRACTIONS])
def test_parquet_gives_the_results_and_rejects_of_the_records(kind):
    for name in FRAME.columns[kind in FRACTIONS :]:
        frame = FRAME.assign(**{name: (COLUMNS | FRACTIONS)[kind]})
        assert outcome(as_parquet(frame, None)) == outcome(encode_lines(as_rows(frame, None))), name


def test_equal_frames_give_equal_bytes_so_that_a_key_finds_its_job():
    pieces = pd.concat([FRAME[:1], FRAME[1:]])
    assert as_parquet(pieces, None) == as_parquet(FRAME.set_index("id"), None) == as_parquet(FRAME, None)


@pytest.mark.parametrize("ids", [[1, "a", None], [1, True, 2], [1.5, 2, 3], [2**70, 1, 2], [[1], [2], [3]]])
def test_a_column_that_parquet_would_change_leaves_the_frame_as_records(ids):
    assert as_parquet(FRAME.assign(id=ids), None) is None


def test_a_rounded_id_is_refused():
    with pytest.raises(InputError, match="exact id"):
        as_parquet(FRAME.assign(id=[2**53 + 3, None, 1]), None)


def test_pyarrow_is_not_needed(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert as_parquet(FRAME, None) is None
