"""Splitting a table into chunks: stretches of whole rows that can each be read alone."""

import errno
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import Match
from riskqueue_scoring.readers.backslashes import without_backslashes
from riskqueue_scoring.readers.layouts import Layout
from riskqueue_scoring.readers.lines import split_lines

# Gives up to so many bytes, and none at the end.
Read = Callable[[int], bytes]

_CELLS = 4_000_000


class ChunkSize(NamedTuple):
    """The most that the first chunks should hold."""

    rows: int = 125_000
    bytes: int = 5 * limits.MIB

    def after(self, chunks: int) -> ChunkSize:
        """Return the size after so many chunks. Early ones are small, to spread a modest file over workers."""
        times = 1 if chunks < 6 else 2
        return ChunkSize(self.rows * times, self.bytes * times)

    def for_width(self, columns: int) -> ChunkSize:
        return self._replace(rows=min(self.rows, _CELLS // max(columns, 1)))


class Chunk(NamedTuple):
    data: memoryview
    rows: int
    # Where the data stand in the file. None where they were unpacked or converted, and must be spooled.
    offset: int | None = None
    multiline: bool = False


@dataclass(frozen=True)
class Table:
    match: Match
    layout: Layout
    chunks: Iterator[Chunk]


def reader(blocks: Iterator[bytes]) -> Read:
    """Make a `read` function of blocks of any size."""
    held = bytearray()

    def read(count: int) -> bytes:
        while len(held) < count and (block := next(blocks, None)) is not None:
            held.extend(block)
        taken = bytes(memoryview(held)[:count])
        del held[:count]
        return taken

    return read


def split_text(
    head: bytes,
    read: Read,
    separator: str | None,
    first_size: ChunkSize,
    offset: int | None,
    header: bytes = b"",
    backslashes: bool = False,
) -> Iterator[Chunk]:
    """Split the text that starts with `head`, at `offset` in its file, and goes on with `read`."""
    rest, rows_before, chunks, ended = head, 0, 0, False
    while not ended:
        size = first_size.after(chunks)
        more = read(max(size.bytes - len(rest), len(rest)))
        block, ended = rest + more, not more
        if separator and backslashes and (plain := without_backslashes(block, separator, ended)) != block:
            block, offset = plain, None
        lines = split_lines(block, separator, header)
        end = len(block) if ended else lines.tail
        too_long = np.flatnonzero(lines.ends - lines.starts > limits.LINE_BYTES)
        if len(too_long) or len(block) - end > limits.LINE_BYTES:
            raise line_too_long(rows_before + int(too_long[0] if len(too_long) else len(lines.starts)) + 1)
        if ended and lines.ends_in_quotes:
            raise unclosed_quote(rows_before + len(lines.starts))
        count = int(np.searchsorted(lines.starts, end))
        parts = min(count, max(-(-count // size.rows), end // size.bytes))
        for part in range(parts):
            first, after = count * part // parts, count * (part + 1) // parts
            start, stop = int(lines.starts[first]), min(int(lines.ends[after - 1]) + 1, end)
            multiline = bool(np.diff(np.searchsorted(lines.quoted_breaks, [start, stop]))[0])
            place = None if offset is None else offset + start
            yield Chunk(memoryview(block)[start:stop], after - first, place, multiline)
        rest, rows_before, chunks = block[end:], rows_before + count, chunks + parts
        offset = None if offset is None else offset + end


def line_too_long(row: int) -> InputError:
    return InputError(
        f"Row {row:,} is longer than {limits.LINE_BYTES // limits.MIB} MiB, or opens a quote that is "
        "not closed. Shorten it, or close the quote."
    )


def unclosed_quote(row: int) -> InputError:
    return InputError(
        f"Row {row:,} opens a quote that is not closed, and would swallow the rows after it. "
        "Close the quote or remove it. A quote within a quoted field is written twice."
    )


def is_passing(error: BaseException) -> bool:
    """Tell whether the disk or S3 failed. Arrow raises OSError for damaged data too, but with no errno."""
    return isinstance(error, OSError) and (
        error.errno not in (None, errno.EINVAL) or "AWS Error" in str(error)
    )
