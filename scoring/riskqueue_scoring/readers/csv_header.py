"""Finding the separator, header and decimal mark of delimited text from its first lines."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import NUMERIC, TOO_MANY_COLUMNS, ColumnSpec, Match, match_columns
from riskqueue_scoring.numbers import decimal_mark
from riskqueue_scoring.readers.layouts import CsvLayout
from riskqueue_scoring.readers.text import decode

# The head has one size, so that a file reads the same however it is split.
HEAD_BYTES = limits.LINE_BYTES + 2
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 50
_SAMPLE_CELLS = 10_000
_LINE = re.compile(rb"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_DECLARED = re.compile(rb'"?sep=([\t!#-/:-@^|~ ])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)


class _Row(NamedTuple):
    cells: list[str]
    end: int


class _Header(NamedTuple):
    matches: int
    separator: str
    names: list[str]
    end: int
    above: list[_Row]


def read_head(head: bytes, spec: ColumnSpec) -> tuple[Match, CsvLayout, int]:
    """Find the columns, the layout, and where the first data row starts."""
    declared = _DECLARED.match(head)
    start = declared.end() if declared else 0
    separators = declared[1].decode() if declared else _SEPARATORS
    if len(head) >= HEAD_BYTES and b"\n" not in head and b"\r" not in head:
        raise InputError(
            f"The first line is longer than {limits.LINE_BYTES // limits.MIB} MiB. Is this a table?"
        )
    given = spec.options.columns
    header = (
        _given_header(head, start, separators, given, spec)
        if given
        else _header(head, start, separators, spec)
    )
    match = match_columns(header.names, spec)
    if any(_is_data(row.cells, len(header.names)) for row in header.above):
        raise InputError("There are rows of data above the header. Move the header to the top.")
    count = max(20, _SAMPLE_CELLS // len(header.names))
    sample = [row.cells for row in islice(_rows(head, header.end, header.separator), count)]
    width = _usual_width(header.names, sample)
    used = set(match.positions.values()) - {match.id_position}
    cells = {row[position] for row in sample if len(row) == width for position in used}
    decimal = decimal_mark(cells, header.separator == ",")
    first = sample[0] if given and sample else header.names
    padded = len(first) > 1 and all(cell.startswith(" ") for cell in first[1:] if cell)
    layout = CsvLayout(
        header.separator, width, len(header.names), match.positions, match.id_position, decimal, padded
    )
    return match, layout, header.end


def _rows(head: bytes, start: int, separator: str) -> Iterator[_Row]:
    end = start

    def lines() -> Iterator[str]:
        nonlocal end
        for line in _LINE.finditer(head, start):
            end = line.end()
            yield decode(line[0])

    with suppress(csv.Error):  # A huge field ends the sample.
        for cells in csv.reader(lines(), delimiter=separator):
            if "".join(cells).strip():
                yield _Row(cells, end)


def _header(head: bytes, start: int, separators: str, spec: ColumnSpec) -> _Header:
    """Find the first of the early rows that has most of the spec's names."""
    best = None
    for separator in separators:
        above: list[_Row] = []
        for row in islice(_rows(head, start, separator), _TITLE_ROWS):
            if len(row.cells) > limits.COLUMNS:
                if not above:
                    raise InputError(TOO_MANY_COLUMNS)
                break
            names = row.cells
            keys = spec.known_keys.intersection(map(spec.names.key, names))
            # A title such as "MRN,all" has a name too, but fewer columns than the header.
            if keys and (
                best is None or (len(keys), _filled(names)) > (best.matches, 2 * _filled(best.names))
            ):
                best = _Header(len(keys), separator, names, row.end, above[:])
                if len(spec.keys) > 2 and keys.issuperset(spec.keys.values()):
                    return best
            above.append(row)
    return best or _first_full_row(head, start, separators)


def _first_full_row(head: bytes, start: int, separators: str) -> _Header:
    """Find the header with no name to go by. The separator is the one that most often gives one width."""
    found = []
    for separator in separators:
        rows = list(islice(_rows(head, start, separator), _TITLE_ROWS))
        widths = Counter(len(row.cells) for row in rows)
        found += [((width > 1, count, width), separator, rows) for width, count in widths.items()]
    if not found:
        raise InputError("There are no rows: the input is empty.")
    (_, _, width), separator, rows = max(found, key=lambda candidate: candidate[0])
    index = next((index for index, row in enumerate(rows) if 2 * _filled(row.cells) > width), 0)
    return _Header(0, separator, rows[index].cells, rows[index].end, rows[:index])


def _given_header(head: bytes, start: int, separators: str, given: list[str], spec: ColumnSpec) -> _Header:
    found = _first_full_row(head, start, separators)
    if [spec.names.key(name) for name in found.names] == [spec.names.key(name) for name in given]:
        return found
    sample = [row.cells for row in islice(_rows(head, start, found.separator), _TITLE_ROWS)]
    if not any(_fits(row, len(given), len(given)) for row in sample):
        raise InputError(f"--columns names {len(given)} columns, but the rows have {len(found.names)}.")
    return _Header(0, found.separator, given, start, [])


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _is_data(cells: list[str], width: int) -> bool:
    return 2 * _filled(cells) > width and sum(bool(NUMERIC.fullmatch(cell[:64])) for cell in cells) > 1


def _fits(row: list[str], named: int, header_width: int) -> bool:
    return named <= len(row) <= limits.COLUMNS and not "".join(row[header_width:]).strip()


def _usual_width(names: list[str], sample: list[list[str]]) -> int:
    named = max((index + 1 for index, name in enumerate(names) if name.strip()), default=1)
    widths = Counter(len(row) for row in sample if _fits(row, named, len(names)))
    # Rows that are mostly too wide are shifted, even those that happen to end with an empty field.
    shifted = {len(row) for row in sample if len(row) > len(names) and not _fits(row, named, len(names))}
    usual = [width for width in widths if width not in shifted or widths[width] > 0.9 * len(sample)]
    return max(usual, key=lambda width: (widths[width], width == len(names), -width), default=len(names))
