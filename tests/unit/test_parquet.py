import io
import uuid
from datetime import date
from decimal import Decimal

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from pyarrow import csv

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import Feature
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.formats import open_table
from tests.support.reading import AGE, parquet, read, spec_of

AMOUNT = Feature(name="amount", kind="number", required=False)
CODE = Feature(name="code", kind="category", values=("0", "1", "2.5"))
TEXTS = ["007", "1", "é"]
UUID = "00ff0000-0000-0000-0000-00000000000a"
DECIMALS = ["0", "1", "100", "2.5", "0.000000001"]
# Each column, and what the CSV holds.
COLUMNS = [
    *[
        (pa.array([0, 1, 7], kind), ["0", "1", "7"])
        for kind in (pa.int8(), pa.uint32(), pa.float32(), pa.float64())
    ],
    (pa.array([2**64 - 1], pa.uint64()), [str(2**64 - 1)]),
    *[
        (pa.array(map(Decimal, DECIMALS), kind), DECIMALS)
        for kind in (pa.decimal128(38, 10), pa.decimal256(50, 20))
    ],
    (pa.array([Decimal(100)], pa.decimal128(9, 0)), ["100"]),
    (pa.array([True, False]), ["true", "false"]),
    *[
        (pa.array(TEXTS).cast(kind), TEXTS)
        for kind in (pa.string(), pa.large_string(), pa.string_view(), pa.binary())
    ],
    (pa.array(TEXTS).dictionary_encode(), TEXTS),
    (pa.array([b"\0\xff"], pa.binary(2)), ["0x00FF"]),
    (pa.array([uuid.UUID(UUID).bytes], pa.uuid()), [UUID]),
    (pa.array([date(2020, 1, 2)]), ["2020-01-02"]),
    (pa.array([1500], pa.timestamp("ms")), ["1970-01-01 00:00:01.500"]),
    (pa.nulls(1), [""]),
]


@pytest.mark.parametrize(("cells", "shown"), COLUMNS, ids=[str(cells.type) for cells, _ in COLUMNS])
def test_each_type_reads_like_the_csv(cells, shown):
    cells, shown = pa.concat_arrays([cells, pa.nulls(1, cells.type)]), [*shown, ""]
    for feature in (AMOUNT, CODE):
        file = parquet({"id": cells, feature.name: cells, "age": [1] * len(cells)})
        text = f"id,{feature.name},age\n" + "".join(f"{cell},{cell},1\n" for cell in shown)
        assert read(file, (feature, AGE)) == read(text, (feature, AGE))


def test_a_float_of_32_bits_is_the_number_that_it_is_written_as():
    chance = np.random.default_rng(1)
    any_bits = chance.integers(0, 2**32, 5000, np.uint32).view(np.float32)
    measured = chance.integers(-(10**6), 10**6, 5000) / 10.0 ** chance.integers(0, 12, 5000)
    columns = {
        "amount": np.concatenate([any_bits, np.float32([*measured, 2.3, 0, np.inf])]),
        "age": [1] * 10_003,
    }
    csv.write_csv(pa.table(columns), text := io.BytesIO())
    rows = read(parquet(columns), (AMOUNT, AGE), ChunkSize())
    assert rows[-3] == (None, [2.3, 1])
    assert rows == read(text.getvalue(), (AMOUNT, AGE), ChunkSize())


def test_text_that_is_not_utf_8_is_not_guessed():
    with pytest.raises(InputError, match="cannot be read"):
        read(parquet({"id": pa.array([b"\xcc\xca-001"]).view(pa.string()), "age": [1]}))


@pytest.mark.parametrize("form", ["dictionary", "categorical", "json", "PLAIN", "DELTA_BYTE_ARRAY"])
def test_long_repeated_texts_are_read_in_bounded_memory(form):
    # The long texts come late, so the first rows give no warning of them.
    texts = pa.DictionaryArray.from_arrays(np.repeat([0, 1], [20_000, 3000]), ["a", "x" * 50_000])
    options = {"use_dictionary": False, "column_encoding": {"id": form}} if form.isupper() else {}
    if form == "json":
        texts = pa.ExtensionArray.from_storage(pa.json_(), texts.dictionary_decode())
    table = pa.table({"id": texts, "age": np.ones(len(texts))})
    pq.write_table(
        table,
        file := io.BytesIO(),
        compression="zstd",
        store_schema=form == "categorical",
        write_batch_size=64,
        **options,
    )
    assert file.tell() < limits.MIB
    before, rows = pa.total_allocated_bytes(), 0
    with open_table(pa.BufferReader(file.getvalue()), spec_of(), ChunkSize(bytes=limits.MIB)) as source:
        for chunk in source.chunks:
            rows += chunk.rows
            assert len(chunk.data) < 34 * limits.MIB
            assert chunk.rows < 23_000
            assert pa.total_allocated_bytes() - before < 128 * limits.MIB
    assert rows == 23_000


def test_a_footer_that_gives_text_another_type_does_not_end_the_process():
    data = parquet({"id": [b"a", b"b"], "age": [60, 2]})
    # In the schema, the id's type goes from BYTE_ARRAY to BOOLEAN.
    with pytest.raises(InputError, match="damaged"):
        read(data.replace(b"\x15\x0c\x25\x02\x18\x02id", b"\x15\x00\x25\x02\x18\x02id"))
