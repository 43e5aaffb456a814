"""A seeded mutation fuzzer for requests and files: `python -m tests.fuzz requests|files SECONDS [SEED]`."""

import random
import sys
import time
from collections.abc import Callable

import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import Feature
from riskqueue_schemas.request import Options, parse_request
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.formats import open_table
from riskqueue_scoring.readers.records import read_records
from riskqueue_scoring.rows import Rows
from riskqueue_scoring.validate import check
from riskqueue_worker.jobs.chunks import read_chunk

FEATURES = [
    Feature(name="age", kind="number", minimum=0, maximum=120),
    Feature(name="sex", kind="category", values=("0", "1"), required=False),
]
RECORDS = b'{"id":"007","age":60,"sex":1},{"id":8,"age":2.5,"sex":"no"}'
REQUESTS = [b'{"model":"m","records":[%s]}' % RECORDS]
FILES = [
    b'id,age,sex,note\n007,60,1,"a, b"\n8,2.5,0,"two\nlines"\n\n9,,1,5\'10"\n',
    b"title\r\nage;sex;id;\r\n1,5;1;a;\r\n;;;\r\n2;0;b;\r\n",
    b"[%s]" % RECORDS,
    RECORDS.replace(b"},", b"}\n"),
]
TOKENS = [bytes([byte]) for byte in b'",;:\n\r\t {}[]\\-.e0\0\xff'] + [
    b"null",
    b"\\ud800",
    b"9" * 30,
    b"\xef\xbb\xbf",
]


def wanted(**options) -> ColumnSpec:
    return ColumnSpec(("age", "sex"), frozenset({"age"}), None, Options(model="m", **options))


def outcome(rows: Rows) -> list:
    """Each row's id, and its values unless it is rejected."""
    checked = check(rows, FEATURES)
    values = [[None if cell != cell else cell for cell in row] for row in checked.values.T.tolist()]
    found = zip(checked.ids.to_pylist(), values, checked.accepted, strict=True)
    return [(record_id, row if accepted else None) for record_id, row, accepted in found]


def read_bytes(data: bytes, size: ChunkSize) -> list | None:
    try:
        with open_table(pa.BufferReader(data), wanted(), size) as source:
            return [row for cut in source.chunks for row in outcome(read_chunk(cut, source.layout, 1))]
    except InputError:
        return None


def try_file(data: bytes) -> None:
    assert read_bytes(data, ChunkSize()) == read_bytes(data, ChunkSize(rows=1, bytes=7))


def try_request(body: bytes) -> None:
    try:
        records = parse_request(body).records or []
    except InputError:
        return
    neighbour = [{"MRN": "n", "Age": "5"}]
    alone = outcome(read_records([records], wanted()))
    assert outcome(read_records([records, neighbour], wanted())) == [*alone, ("n", [5, None])]


def fuzz(target: str, go_on: Callable[[int], bool], seed: int = 1) -> int:
    seeds, attempt = {"requests": (REQUESTS, try_request), "files": (FILES, try_file)}[target]
    chance, tried = random.Random(seed), 0
    while go_on(tried):
        data = bytearray(chance.choice(seeds))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.choice([0, 0, 1, 3])] = chance.choice([b"", *TOKENS])
        try:
            attempt(bytes(data))
        except Exception as error:
            error.add_note(f"Input: {bytes(data)!r}")
            raise
        tried += 1
    return tried


if __name__ == "__main__":
    end = time.monotonic() + float(sys.argv[2])
    print(fuzz(sys.argv[1], lambda _: time.monotonic() < end, *map(int, sys.argv[3:])), "inputs, no fault")
