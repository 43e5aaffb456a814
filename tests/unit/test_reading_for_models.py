"""Several models share one reading, and each gets what it would get alone."""

import json

import pyarrow as pa
import pytest
from pyarrow import csv

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import Feature
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.formats import open_table
from tests.support.reading import AGE, SEX, chunks_of, model_of, parquet, spec_of, stored

COST = Feature(name="cost", kind="number")
MODELS = [
    ((AGE, SEX), None),
    ((COST,), "visit"),
    ((Feature(name="age", kind="number", maximum=50, required=False), COST), None),
]
RECORDS = [
    {"mrn": "a", "visit": 1, "age": 60, "sex": 1, "cost": "1,234"},
    {"mrn": "b", "visit": 2, "age": 2.5, "sex": [0], "cost": 7},
    {"mrn": "c", "visit": [3], "age": None, "sex": 0, "cost": 8},
]
CSV = "mrn;visit;age;sex;cost\na;1;60;1;1,234\nb;2;2,5;9;7\nc;3;;0;8\nd;4\ne;5;1;1;1,234\n"
FILES = {
    "csv": CSV,
    "json": json.dumps(RECORDS),
    "parquet": parquet(
        {
            "mrn": list("abc"),
            "visit": [1, 2.5, 3],
            "age": [60, 2, 3],
            "sex": [None, [0], None],
            "cost": [1, 2, None],
        }
    ),
}


def match_of(text, specs):
    with open_table(pa.BufferReader(text.encode()), ColumnSpec.combine(specs), ChunkSize()) as table:
        return table.match


@pytest.mark.parametrize("form", FILES)
def test_each_model_gets_what_it_would_get_alone(form):
    specs = [spec_of(*model, keep=["mrn"]) for model in MODELS]
    shared = chunks_of(FILES[form], ColumnSpec.combine(specs))
    alone = [
        stored(chunks_of(FILES[form], spec), model_of(*m)) for spec, m in zip(specs, MODELS, strict=True)
    ]
    assert [stored(shared, model_of(*model)) for model in MODELS] == alone
    assert alone[0] != alone[1] != alone[2]
    assert all(any("probability" in row for row in rows) for rows in alone)


def test_a_chunk_is_parsed_once(monkeypatch):
    calls, read_csv = [], csv.read_csv
    monkeypatch.setattr(csv, "read_csv", lambda *arguments: calls.append(1) or read_csv(*arguments))
    chunks_of(
        CSV.replace("d;4\n", ""), ColumnSpec.combine([spec_of(*model) for model in MODELS]), ChunkSize()
    )
    assert len(calls) == 1


@pytest.mark.parametrize(
    "text", ["id,age,costs\na,1,2\n", "id,age,cost,Cost\na,1,2,3\n", '{"id":"a","age":1}']
)
def test_a_model_that_does_not_fit_fails_alone_with_its_own_error(text):
    fits, misfit = spec_of(), spec_of((COST,))
    with pytest.raises(InputError) as alone:
        match_of(text, [misfit])
    match = match_of(text, [misfit, fits])
    with pytest.raises(InputError) as shared:
        match.of(misfit)
    assert str(shared.value) == str(alone.value)
    assert (match.of(fits).id_column, match.of(fits).absent) == ("id", ("sex",))
    assert "probability" in stored(chunks_of(text, ColumnSpec.combine([misfit, fits])), model_of())[0]


def test_the_table_is_refused_if_no_model_fits():
    with pytest.raises(InputError, match=r"missing: age.*missing: cost"):
        match_of("id,x\na,1\n", [spec_of(), spec_of((COST,))])


def test_a_map_goes_to_the_models_that_have_the_feature():
    specs = [spec_of(features, map={"cost": "paid"}) for features in [(AGE,), (COST,)]]
    match = match_of("age,paid\n1,2\n", specs)
    assert [match.of(spec).positions for spec in specs] == [{"age": 0}, {"cost": 1}]
    with pytest.raises(InputError, match="--map"):
        match_of("age,cost\n1,2\n", [spec_of(features, map={"x": "y"}) for features in [(AGE,), (COST,)]])
