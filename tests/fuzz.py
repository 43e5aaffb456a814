"""A seeded mutation fuzzer for requests and files: `python -m tests.fuzz requests|files SECONDS [SEED]`."""

import random
import sys
import time
from collections.abc import Callable

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import parse_request
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.records import read_records
from tests.support.reading import outcome, read, spec_of

RECORDS = b'{"id":"007","age":60,"sex":1},{"id":8,"age":2.5,"sex":"no"}'
REQUESTS = [b'{"model":"m","records":[%s]}' % RECORDS]
FILES = [
    b'id,age,sex,note\n007,60,1,"a, b"\n8,2.5,0,"two\nlines"\n\n9,,1,5\'10"\n',
    b"title\r\nage;sex;id;\r\n1,5;1;a;\r\n;;;\r\n2;0;b;\r\n",
    b'id,age,n\n--,---,-\na,1,"\\"x\\", y"\nid,age,n\nb,2,\n(2 rows)\n',
    b'{"id":{"0":"a","1":"b"},"age":{"0":1,"1":NaN}}',
    b"[%s]" % RECORDS,
    RECORDS.replace(b"},", b"}\n"),
]
MIN_ACCEPTED = {"requests": 0.03, "files": 0.25}
TOKENS = [bytes([byte]) for byte in b'",;:\n\r\t {}[]\\-.e0\0\xff'] + [
    b"null",
    b"\\ud800",
    b"9" * 30,
    b"\xef\xbb\xbf",
]


def read_or_none(data: bytes, size: ChunkSize) -> list | None:
    try:
        return read(data, size=size)
    except InputError:
        return None


def try_file(data: bytes) -> bool:
    whole = read_or_none(data, ChunkSize())
    assert whole == read_or_none(data, ChunkSize(rows=1, bytes=7))
    return any(values for _, values in whole or ())


def try_request(body: bytes) -> bool:
    try:
        records = parse_request(body).records or []
    except InputError:
        return False
    neighbour = [{"MRN": "n", "Age": "5"}]
    alone = outcome(read_records([records], spec_of()))
    assert outcome(read_records([records, neighbour], spec_of())) == [*alone, ("n", [5, None])]
    return any(values for _, values in alone)


def fuzz(target: str, go_on: Callable[[int], bool], seed: int = 1) -> int:
    """Return how many inputs were tried. Refusals agree trivially, so enough must have given rows."""
    seeds, attempt = {"requests": (REQUESTS, try_request), "files": (FILES, try_file)}[target]
    assert all(map(attempt, seeds)), "An input with no mutation gave no rows."
    chance, tried, accepted = random.Random(seed), 0, 0
    while go_on(tried):
        data = bytearray(chance.choice(seeds))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.choice([0, 0, 1, 3])] = chance.choice([b"", *TOKENS])
        try:
            accepted += attempt(bytes(data))
        except Exception as error:
            error.add_note(f"Input: {bytes(data)!r}")
            raise
        tried += 1
    assert accepted > tried * MIN_ACCEPTED[target], f"Only {accepted} of {tried} inputs gave rows."
    return tried


if __name__ == "__main__":
    end = time.monotonic() + float(sys.argv[2])
    print(fuzz(sys.argv[1], lambda _: time.monotonic() < end, *map(int, sys.argv[3:])), "inputs, no fault")
