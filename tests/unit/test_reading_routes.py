"""The same rows give the same results, rejects and drift by every route."""

import csv
import gzip
import io
import json
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from riskqueue.records import encode_lines
from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import Feature
from riskqueue_schemas.request import parse_request
from riskqueue_scoring import drift
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.read import read_text
from riskqueue_scoring.readers.records import read_records
from riskqueue_scoring.score import score_rows
from tests.support.reading import AGE, SEX, chunks_of, model_of, outcome, parquet, read, spec_of, stored

PRESSURE = Feature(name="trestbps", kind="number", minimum=60, maximum=2000, required=False)
FEATURES = (AGE, SEX, PRESSURE)
MODEL, SPEC = model_of(FEATURES), spec_of(FEATURES)
MANIFEST = SimpleNamespace(
    preprocessing=MODEL.manifest.preprocessing,
    references=drift.references(np.array([[30.0, 50, 70], [0, 1, 1], [110, 120, 150]]), FEATURES),
)
CELLS = {
    "Patient ID": st.sampled_from([None, "007", "NA", "1e5", 'é,"x"', "a\nb", " 7", 12, "x" * 300]),
    "age": st.integers(0, 130) | st.sampled_from([2.5, "60", " 61 ", "old", "NA", 1e-3, 10**30, -1]),
    "sex": st.sampled_from([None, 0, 1, 1.0, "1", True, False, "no", "?", 2, ""]),
    "trestbps": st.sampled_from([None, 120, 133.5, "1,234.5", "1,234", "inf", 20]),
}
FEW = ChunkSize(4000, limits.MIB)


def published(parts):
    """What a job stores of its rows, and its drift."""
    scored = [score_rows(MODEL, rows) for rows in parts]
    profiles = [drift.profile(part.values, part.comparable, part.probabilities, MANIFEST) for part in scored]
    compared = [row | {"mean": round(row["mean"] or 0, 6)} for row in drift.compare(profiles, MANIFEST)]
    return stored(parts, MODEL), compared, drift.spread(profiles)


def as_request(records):
    return parse_request(json.dumps({"model": "m", "records": records}).encode()).records


def as_uploaded(records):
    return gzip.compress(encode_lines(records), 1)


def typed(values):
    """A Parquet column has one type."""
    kinds = {type(value) for value in values if value is not None and value != 10**30}
    is_plain = len(kinds) == 1 and 10**30 not in values
    return values if is_plain else [None if value is None else str(value) for value in values]


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(st.lists(st.fixed_dictionaries(CELLS), min_size=1, max_size=12), st.integers(1, 4), st.integers(3, 30))
def test_every_route_gives_the_same_results(records, repeats, chunk_rows):
    records = records * repeats
    text = io.StringIO()
    csv.writer(text).writerows([list(CELLS), *(map(record.get, CELLS) for record in records)])
    sparse = [{name: value for name, value in record.items() if value is not None} for record in records]
    files = [
        text.getvalue(),
        "\n".join(map(json.dumps, records)),
        json.dumps(sparse, indent=1),
        as_uploaded(sparse),
        parquet({name: typed([record[name] for record in records]) for name in CELLS}),
    ]
    expected = published([read_records([as_request(records)], SPEC)])
    assert len(expected[0]) == len(records)
    assert published([read_records([as_request(sparse)], SPEC)]) == expected
    assert published([read_text(text.getvalue(), SPEC)]) == expected
    for data in files:
        assert published(chunks_of(data, SPEC, ChunkSize(chunk_rows, 40 * chunk_rows))) == expected


@pytest.mark.parametrize("before", [0, 2000, limits.RECORDS_PER_REQUEST + 3000])
def test_a_field_that_starts_late_is_read_as_in_a_request(before):
    late = [{"age": 2, "sex": 1, "mrn": "a"}, {"age": 3, "sex": 1, "trestbp": 200, "mrn": "b"}]
    records = [{"age": 1, "sex": 0}] * before + late
    found = read(as_uploaded(records), FEATURES, FEW)
    assert found[before:] == [("a", [2, 1, None]), ("b", None)]
    assert found == outcome(read_records([records], SPEC), FEATURES)


def test_one_id_field_serves_all_of_a_files_records():
    records = [{"age": 1, "sex": 0, "id": 5}] * 3000 + [{"age": 1, "id": 6, "mrn": "a"}]
    found = read(as_uploaded(records), size=ChunkSize(1000, limits.MIB))
    assert found == outcome(read_records([records], spec_of()))
    assert (found[0][0], found[-1][0]) == (None, "a")
    with pytest.raises(InputError, match="Choose one with --id"):
        read(as_uploaded(records[:1] * limits.RECORDS_PER_REQUEST + records), size=FEW)


@pytest.mark.parametrize(
    ("record", "options", "field"),
    [
        ({"id": 7, "years": 60}, {}, "age"),
        ({"id": 7, "age": 60}, {"id_column": "mrn"}, "record_id"),
        ({"id": 7, "age": 60}, {"keep": ["ward"]}, "ward"),
        ({"id": 7, "age": 60, "sex": 1}, {"map": {"trestbps": "pressure"}}, None),
    ],
)
def test_an_upload_that_lacks_a_field_ends_as_its_request_would(record, options, field):
    records, spec = [record] * 120, spec_of(FEATURES, max_rejected=1, **options)
    expected = published([read_records([records], spec)])
    assert published(chunks_of(as_uploaded(records), spec, ChunkSize(50))) == expected
    assert {row.get("field") for row in expected[0]} == {field}
    with pytest.raises(InputError, match=r"missing|no id column"):
        chunks_of(as_uploaded(records), spec_of(FEATURES, **options))
