"""Finding where the rows of a block of text start and end, with the quoting rules of Python's csv module."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_scoring.readers.decoration import is_decoration, may_be_decoration
from riskqueue_scoring.rows import Bytes, Mask, Positions, mask, spans

QUOTE, LF, CR = b'"\n\r'


@dataclass(frozen=True)
class Lines:
    """The rows that hold something. The last may be unfinished, if the block is not the whole text."""

    text: Bytes
    starts: Positions
    ends: Positions
    # Line breaks that stand inside quotes.
    quoted_breaks: Positions
    # Where the text after the last line break outside quotes starts.
    tail: int
    ends_in_quotes: bool

    def select(self, rows: Positions) -> pa.Array:
        """Return the bytes of some rows, each with the one byte that ends it."""
        return _select(self.text, self.starts[rows], self.ends[rows])


def split_lines(data: bytes, separator: str | None, header: bytes = b"") -> Lines:
    """Split text that starts with a row. With no separator, as in JSON Lines, quotes mean nothing."""
    text = np.frombuffer(data, np.uint8)
    # One pass finds both kinds of line break, with at most a few tabs among them.
    breaks = np.flatnonzero(text <= CR if separator != "\t" else text - LF <= CR - LF)
    found = text[breaks]
    breaks = breaks[(found == LF) | (found == CR)]
    quoted_breaks, ends_in_quotes = breaks[:0], False
    if separator and QUOTE in data:
        quoted = _quoted_line_ends(text, np.append(breaks, len(text)), separator)
        quoted_breaks, breaks, ends_in_quotes = breaks[quoted[:-1]], breaks[~quoted[:-1]], bool(quoted[-1])
    starts, ends = np.append(0, breaks + 1), np.append(breaks, len(text))
    tail = int(starts[-1])
    filled = starts < ends
    starts, ends = starts[filled], ends[filled]
    if len(blank := _blank_rows(text, starts, ends, separator)):
        starts, ends = np.delete(starts, blank), np.delete(ends, blank)
    if separator and len(odd := np.flatnonzero(may_be_decoration(text, starts, ends, separator, header))):
        skipped = odd[is_decoration(_select(text, starts[odd], ends[odd]), separator, header)]
        starts, ends = np.delete(starts, skipped), np.delete(ends, skipped)
    return Lines(text, starts, ends, quoted_breaks, tail, ends_in_quotes)


def _one_of(characters: str) -> Mask:
    table = np.zeros(256, bool)
    table[list(characters.encode())] = True
    return table


def _in_quotes(text: Bytes, quotes: Positions, places: Positions, separator: str) -> Mask:
    """Tell which places stand inside quotes."""
    # An even run of quotes changes nothing. An odd run toggles at a field's start, and elsewhere closes.
    firsts = np.flatnonzero(np.diff(quotes, prepend=-2) != 1)
    runs = quotes[firsts[np.diff(firsts, append=len(quotes)) & 1 == 1]]
    toggles = _one_of(f"{separator}\r\n")[text[runs - 1]] | (runs == 0)
    toggled = np.cumsum(toggles, dtype=np.int32)
    since_closed = toggled - np.maximum.accumulate(toggled * ~toggles)
    return np.append(False, since_closed & 1 == 1)[np.searchsorted(runs, places)]


def _quoted_line_ends(text: Bytes, ends: Positions, separator: str) -> Mask:
    """Tell which lines end inside quotes."""
    # A line whose last quote follows ordinary text ends outside quotes, so its other quotes are skipped.
    quotes = np.flatnonzero(text == QUOTE)
    upto = np.searchsorted(quotes, ends)
    counts = np.diff(upto, prepend=0)
    lasts, counts = upto[counts > 0] - 1, counts[counts > 0]
    doubtful = _one_of(f'{separator}\r\n"')[text[quotes[lasts] - 1]] | (quotes[lasts] == 0)
    if not doubtful.any():
        return np.zeros(len(ends), bool)
    telling = np.repeat(doubtful, counts)
    telling[lasts] = True
    return _in_quotes(text, quotes[telling], ends, separator)


def _blank_rows(text: Bytes, starts: Positions, ends: Positions, separator: str | None) -> Positions:
    filler = _one_of(f' \t\x1a"{separator}' if separator else " \t\x1a")
    rows = np.flatnonzero(filler[text[starts]])
    for step in range(1, 4):  # A few bytes rule out nearly every row.
        rows = rows[filler[text[np.minimum(starts[rows] + step, ends[rows] - 1)]]]
    if not len(rows):
        return rows
    field = r'("[ \t]*")?[ \t]*'
    empty = f"({field}{re.escape(separator)})*{field}" if separator else r"[ \t]*"
    # Old Windows tools end a file with Ctrl-Z.
    return rows[
        mask(pc.match_substring_regex(_select(text, starts[rows], ends[rows]), rf"^{empty}\x1a?[\r\n]?$"))
    ]


def _select(text: Bytes, starts: Positions, ends: Positions) -> pa.Array:
    offsets = np.append(np.column_stack([starts, np.minimum(ends + 1, len(text))]), len(text))
    return spans(text, offsets).take(np.arange(0, 2 * len(starts), 2))
