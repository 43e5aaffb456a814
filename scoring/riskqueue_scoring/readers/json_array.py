"""Splitting a JSON array into JSON Lines, a block at a time."""

from collections.abc import Iterator

import numpy as np

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.chunks import Read, line_too_long
from riskqueue_scoring.readers.lines import LF, QUOTE
from riskqueue_scoring.rows import Positions

_ONE_LINE = bytes.maketrans(b"\r\n", b"  ")


def array_as_lines(read: Read) -> Iterator[bytes]:
    """Yield the elements of a JSON array, one on each line."""
    rest, rows = read(2 * limits.MIB).lstrip()[1:], 0
    while True:
        more = read(limits.MIB)
        block = (rest + more).translate(_ONE_LINE)
        ends, closed = _element_ends(block)
        lines = np.frombuffer(block, np.uint8).copy()
        lines[ends] = LF
        done = int(ends[-1]) + 1 if len(ends) else 0
        rest, rows = block[done:], rows + len(ends)
        yield lines[:done].tobytes()
        if closed:
            if rest.strip() or any(more.strip() for more in iter(lambda: read(limits.MIB), b"")):
                raise InputError(
                    f"The JSON array ends after row {rows:,}, but the file goes on. Write one array."
                )
            return
        if len(rest) > limits.LINE_BYTES:
            raise line_too_long(rows + 1)
        if not more:
            raise InputError(
                f"The JSON array is cut off, or a quote or bracket is left open, in row {rows + 1:,}."
            )


def _element_ends(block: bytes) -> tuple[Positions, bool]:
    """Find where the elements end in a block that starts with one, and whether the last ends the array."""
    unescaped = block.replace(b"\\\\", b"__").replace(b'\\"', b"__") if b"\\" in block else block
    text = np.frombuffer(unescaped, np.uint8)
    folded = text | 0x20  # Square brackets become curly ones.
    marks = np.flatnonzero((folded == ord("{")) | (folded == ord("}")) | (text == ord(",")) | (text == QUOTE))
    quotes = text[marks] == QUOTE
    marks = marks[~(np.logical_xor.accumulate(quotes) | quotes)]
    kinds = folded[marks]
    depth = np.cumsum((kinds == ord("{")).view(np.int8) - (kinds == ord("}")), dtype=np.int32)
    commas, closing = marks[(depth == 0) & (kinds == ord(","))], marks[depth < 0][:1]
    return (np.append(commas[commas < closing[0]], closing), True) if len(closing) else (commas, False)
