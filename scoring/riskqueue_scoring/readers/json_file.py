"""JSON Lines and JSON arrays as sources."""

from collections.abc import Iterator

import numpy as np

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import ColumnSpec, match_columns
from riskqueue_scoring.readers.chunks import ChunkSize, Read, Table, line_too_long, split_text
from riskqueue_scoring.readers.json_rows import outside_strings, parse_record
from riskqueue_scoring.readers.layouts import JsonLayout
from riskqueue_scoring.readers.lines import LF
from riskqueue_scoring.rows import Positions

_SAMPLE_ROWS = 2000
_ONE_LINE = bytes.maketrans(b"\r\n", b"  ")


def json_lines_table(
    head: bytes, read: Read, wanted: ColumnSpec, size: ChunkSize, offset: int | None
) -> Table:
    """The first records say which columns there are. Training, which holds them all, asks them all."""
    if wanted.others:
        head += b"".join(iter(lambda: read(size.bytes), b""))
    sample = head.splitlines()[: None if wanted.others else _SAMPLE_ROWS]
    names: dict[str, str] = {}
    for shape in dict.fromkeys(tuple(parse_record(line) or ()) for line in sample):
        names |= {key: name for name in shape if (key := wanted.names.key(name)) not in names}
    if not names:
        if len(sample[0]) > limits.LINE_BYTES:
            raise line_too_long(1)
        raise InputError("The JSON holds no records. Write one object on each line, or one array of objects.")
    match, found = match_columns(list(names.values()), wanted), list(names)
    # An optional field that the first records lack may still come later.
    keys = {field: found[position] for field, position in match.positions.items()} | wanted.keys
    layout = JsonLayout(wanted.names, keys, None if match.id_position is None else found[match.id_position])
    return Table(match, layout, split_text(head, read, None, size.for_width(len(keys)), offset))


def array_as_lines(head: bytes, read: Read) -> Iterator[bytes]:
    """The elements of a JSON array, one on each line. No parser is used, so numbers keep their text."""
    rest, rows = head.lstrip()[1:], 0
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
    """Where the elements end in a block that starts with one, and whether the last ends the array."""
    unescaped = block.replace(b"\\\\", b"__").replace(b'\\"', b"__") if b"\\" in block else block
    text = np.frombuffer(unescaped, np.uint8)
    folded = text | 0x20  # Square brackets become curly ones.
    marks = outside_strings(text, (folded == ord("{")) | (folded == ord("}")) | (text == ord(",")))
    kinds = folded[marks]
    depth = np.cumsum((kinds == ord("{")).view(np.int8) - (kinds == ord("}")), dtype=np.int32)
    commas, closing = marks[(depth == 0) & (kinds == ord(","))], marks[depth < 0][:1]
    return (np.append(commas[commas < closing[0]], closing), True) if len(closing) else (commas, False)
