"""What a fuzzer is, and the usual way to damage its inputs."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from riskqueue_schemas.errors import RiskqueueError

# A patient's id, which no error may quote.
PATIENT = "P4711"
_TOKENS = [
    *(bytes([byte]) for byte in b"\"',;:=|\n\r\t {}[]()*/\\-.e01\0\x7f\xff"),
    *(b"null", b"nan", b"\\ud800", b"9" * 30, b"\xef\xbb\xbf", "é²".encode()),
]


def edit(seed: bytes, chance: random.Random) -> bytes:
    """Insert, replace, delete or repeat a few bytes."""
    data = bytearray(seed)
    for _ in range(chance.choice([1, 1, 2, 4])):
        index, other = (chance.randrange(len(data) + 1) for _ in range(2))
        if data[index : index + 1].isdigit() and chance.random() < 0.5:
            data[index] = chance.choice(b"0123456789")
            continue
        new = data[other : other + chance.randrange(12)] if chance.random() < 0.2 else chance.choice(_TOKENS)
        data[index : index + chance.choice([0, 0, 1, 3])] = new
    return bytes(data)


def overwrite(seed: bytes, chance: random.Random) -> bytes:
    """Change a few bytes in place, so that a binary file's offsets hold, or cut it off."""
    data = bytearray(seed)
    filled = [index for index, byte in enumerate(seed) if byte not in b"\0 "]
    for _ in range(chance.randint(1, 3)):
        index = min(chance.choice(filled) + chance.randrange(4), len(data) - 1)
        data[index] = chance.choice([0, 1, 127, 255, chance.randrange(256)])
    return bytes(data[: chance.randrange(len(data))] if chance.random() < 0.1 else data)


class Fuzzer(NamedTuple):
    seeds: Callable[[], Sequence[bytes]]
    # Asserts what must hold of an input, and returns something false if it gave nothing.
    check: Callable[[bytes], object]
    mutate: Callable[[bytes, random.Random], bytes] = edit


def unless_refused(function, *arguments, **options):
    """Return a function's result, or None if it raises one of our own errors. Any other is a fault."""
    try:
        return function(*arguments, **options)
    except RiskqueueError as error:
        assert PATIENT not in str(error)
        return None
