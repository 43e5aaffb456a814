"""Finding the lines that SQL clients print among their rows: dashes, repeated headers and footers."""

import re
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.text import decode
from riskqueue_scoring.rows import Bytes, Mask, Positions, mask

_FOOTERS = (
    r"\(\d+ (rows?|row\(s\))( affected)?\)",  # sqlcmd and psql
    r"\d+ (rows?|record\(s\)) (selected\.|(selected|in set) \([\d. a-z]+\))",  # SQL*Plus, Db2, Beeline, mysql
    r"(Completion time|Elapsed): \d[\d:.T+-]*",
    r"Time taken: [\d.]+ seconds(, Fetched:? \d+ row\(s\))?",
    r"Time: [\d.]+ ms",
    r"no rows selected",
    r"SQL> spool off;?",
    r"```",  # Ends a table that was copied from Markdown.
)
# How those lines, and dashed ones, start or end. Two bytes rule out nearly every row at little cost.
_STARTS = (
    "--",
    "-,",
    "-;",
    "-|",
    "-\t",
    "-+",
    "+-",
    "|-",
    "|:",
    "| ",
    "==",
    "Co",
    "El",
    "Ti",
    "no",
    "SQ",
    "``",
)
_ENDS = ("d.", "d)", "s)", "w)", "c)", "))", "--")


def dashed_line(separator: str) -> str:
    """Return the pattern of a line of dashes."""
    filler = rf"[-=+: {re.escape(separator)}]*"
    return f"{filler}(--|==){filler}"


def may_be_decoration(text: Bytes, starts: Positions, ends: Positions, separator: str, header: bytes) -> Mask:
    """Tell quickly which lines need a closer look."""
    if len(text) < 2:
        return np.zeros(len(starts), bool)
    pairs = np.ndarray((len(text) - 1,), "<u2", text, strides=(1,))
    first, last = _pair_tables(separator, header)
    return first[pairs[np.minimum(starts, len(pairs) - 1)]] | last[pairs[ends - 2]]


def is_decoration(lines: pa.Array, separator: str, header: bytes) -> Mask:
    """Tell which lines are decoration. `header` is the file's own line, or empty if it has none."""
    ending = rf"[ {re.escape(separator)}]*[\r\n]?$"
    pattern = rf"^[\f ]*({'|'.join([dashed_line(separator), *_FOOTERS])})?{ending}"
    found = mask(pc.match_substring_regex(lines, pattern))
    if header:
        # A chunk that is not UTF-8 is split again after it is decoded, in both of these ways.
        headers = [_names(text, separator) for text in (decode(header), header.decode(errors="replace"))]
        word = max(re.findall(rb"[!-~]+", header.replace(separator.encode(), b" ")), key=len, default=b"")
        foreign = "".join(rf"\x{code:02x}" for code in range(33, 128) if code not in header) or r"\x7f"
        alike = mask(pc.match_substring(lines, word)) & ~mask(pc.match_substring_regex(lines, f"[{foreign}]"))
        for index in np.flatnonzero(alike):
            names = _names(decode(lines[index].as_py()), separator)
            found[index] |= names in headers
            if names not in headers and sorted(names) == sorted(headers[0]):
                raise InputError(
                    "The header comes again with its columns in another order. Split the file there."
                )
    return found


def _names(line: str, separator: str) -> list[str]:
    return [name.strip() for name in line.lstrip("\ufeff\f").split(separator)]


@lru_cache(maxsize=8)
def _pair_tables(separator: str, header: bytes) -> tuple[Mask, Mask]:
    first, last = np.zeros((2, 256, 256), bool)
    names = header.split(separator.encode())
    for pair in (
        *(start.encode() for start in _STARTS),
        header,
        *(name + separator.encode() for name in names),
    ):
        if len(pair) > 1:
            first[pair[1], pair[0]] = True
    # A page break, a byte order mark, or a letter whose bytes depend on the encoding.
    first[:, ord("\f")] = first[:, 0x80:] = first[0x80:, :] = True
    for pair in (end.encode() for end in _ENDS):
        last[pair[1], pair[0]] = True
    return first.ravel(), last.ravel()
