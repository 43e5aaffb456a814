"""Finding the separator, header and decimal mark of delimited text from its first lines."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import numpy as np

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import NUMERIC, TOO_MANY_COLUMNS, ColumnSpec, Match, match_columns
from riskqueue_scoring.numbers import decimal_mark
from riskqueue_scoring.readers.backslashes import doubles_quotes, without_backslashes
from riskqueue_scoring.readers.chunks import ChunkSize, Read, Table, split_text
from riskqueue_scoring.readers.decoration import dashed_line
from riskqueue_scoring.readers.layouts import CsvLayout, layout_for
from riskqueue_scoring.readers.lines import QUOTE, split_lines
from riskqueue_scoring.readers.text import decode
from riskqueue_scoring.rows import KEPT, text_bytes

# The head has one size, so that a file reads the same however it is split.
HEAD_BYTES = limits.LINE_BYTES + 2
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 50
_SAMPLE_CELLS = 10_000
_LINE = re.compile(rb"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_DECLARED = re.compile(rb'"?sep=([\t!#-/:-@^|~ ])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
# The header of R's write.table.
_SPACED = re.compile(rb'"[^"\r\n,;\t|]+"(?: "[^"\r\n]+")+[\r\n]')


class _Row(NamedTuple):
    cells: list[str]
    line: bytes
    end: int


class _Header(NamedTuple):
    matches: int
    separator: str
    row: _Row
    above: list[_Row]


def csv_table(
    head: bytes, read: Read, spec: ColumnSpec, size: ChunkSize, offset: int | None, from_sheet: bool = False
) -> Table:
    """Open delimited text that starts with `head`, at `offset` in its file, and goes on with `read`."""
    _, separator, (names, line, start), above = _find_header(head, spec)
    match = match_columns(names, spec)
    if any(_is_data(row.cells, len(names)) for row in above):
        raise InputError("There are rows of data above the header. Move the header to the top.")
    body = head[start:]
    backslashes = not from_sheet and not doubles_quotes(body, separator)
    lines = split_lines(without_backslashes(body, separator, True) if backslashes else body, separator, line)
    early = np.arange(min(len(lines.starts), max(20, _SAMPLE_CELLS // len(names))))
    rows: list[list[str]] = []
    with suppress(csv.Error):  # A huge field ends the sample.
        text = decode(text_bytes(lines.select(early)).data)
        rows += csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    is_quoted = line.startswith(b'"') and bool((lines.text[lines.starts[early]] == QUOTE).all())
    if line and not spec.options.columns and _has_row_names(rows, names, is_quoted, match):
        names = ["", *names]
        match = match_columns(names, spec)
    width = _usual_width(names, rows)
    first = rows[0] if spec.options.columns and rows else names
    padded = len(first) > 1 and all(cell.startswith(" ") for cell in first[1:] if cell)
    padded |= bool(re.match(rf"{dashed_line(separator)}[\r\n]".encode(), body[: len(line) + 1024]))

    columns = list(zip(*(row for row in rows if len(row) == width), strict=True))

    def layout(own: Match) -> CsvLayout:
        used = {p for field, p in own.positions.items() if not field.startswith(KEPT)} - {own.id_position}
        cells = set().union(*(column for position, column in enumerate(columns) if position in used))
        decimal = "." if from_sheet else decimal_mark(cells, separator == ",")
        return CsvLayout(
            separator, width, len(names), own.positions, own.id_position, decimal, padded, line, from_sheet
        )

    size, offset = size.for_width(len(match.positions)), None if offset is None else offset + start
    chunks = split_text(body, read, separator, size, offset, line, backslashes)
    return Table(match, layout_for(match, layout), chunks)


def _find_header(head: bytes, spec: ColumnSpec) -> _Header:
    declared = _DECLARED.match(head)
    start = declared.end() if declared else 0
    separators = declared[1].decode() if declared else " " if _SPACED.match(head) else _SEPARATORS
    if len(head) >= HEAD_BYTES and b"\n" not in head and b"\r" not in head:
        raise InputError(
            f"The first line is longer than {limits.LINE_BYTES // limits.MIB} MiB. Is this a table?"
        )
    if given := spec.options.columns:
        return _given_header(head, start, separators, given, spec)
    return _header(head, start, separators, spec)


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
                yield _Row(cells, head[start:end].rstrip(b"\r\n"), end)
            start = end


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
            keys = spec.known_keys.intersection(map(spec.names.key, spec.unqualified(names)))
            # A title such as "MRN,all" has a name too, but fewer columns than the header.
            if keys and (
                best is None or (len(keys), _filled(names)) > (best.matches, 2 * _filled(best.row.cells))
            ):
                best = _Header(len(keys), separator, row, above[:])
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
    return _Header(0, separator, rows[index], rows[:index])


def _given_header(head: bytes, start: int, separators: str, given: list[str], spec: ColumnSpec) -> _Header:
    found = _first_full_row(head, start, separators)
    if [spec.names.key(name) for name in found.row.cells] == [spec.names.key(name) for name in given]:
        return found
    sample = [row.cells for row in islice(_rows(head, start, found.separator), _TITLE_ROWS)]
    if not any(_fits(row, len(given), len(given)) for row in sample):
        raise InputError(f"--columns names {len(given)} columns, but the rows have {len(found.row.cells)}.")
    return _Header(0, found.separator, _Row(given, b"", start), [])


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _is_data(cells: list[str], width: int) -> bool:
    return 2 * _filled(cells) > width and sum(bool(NUMERIC.fullmatch(cell[:64])) for cell in cells) > 1


def _fits(row: list[str], named: int, header_width: int) -> bool:
    return named <= len(row) <= limits.COLUMNS and not "".join(row[header_width:]).strip()


def _has_row_names(sample: list[list[str]], names: list[str], is_quoted: bool, match: Match) -> bool:
    """Tell whether each row starts with a name that the header has no cell for, as R writes it."""
    rows = [row for row in sample if len(row) == len(names) + 1]
    if len(rows) < max(2, 0.9 * len(sample)) or 10 * sum(bool(row[-1].strip()) for row in rows) <= len(rows):
        return False
    firsts = [row[0] for row in rows]
    is_counted = firsts == [str(number) for number in range(1, len(rows) + 1)]
    # The first field may be the id, in rows with a field too many further on. The second then repeats.
    distinct = (0, 1) if match.id_position == 0 else (0,)
    if (is_counted or is_quoted) and all(
        len({row[index] for row in rows}) == len(rows) for index in distinct
    ):
        return True
    raise InputError(
        "The rows have one field more than the header. If the first is a row name, as R writes, start the "
        "header with a separator. Otherwise name the extra column, or quote the text that holds a separator."
    )


def _usual_width(names: list[str], sample: list[list[str]]) -> int:
    if set(map(len, sample)) == {len(names)}:
        return len(names)
    named = max((index + 1 for index, name in enumerate(names) if name.strip()), default=1)
    widths = Counter(len(row) for row in sample if _fits(row, named, len(names)))
    # Rows that are mostly too wide are shifted, even those that happen to end with an empty field.
    shifted = {len(row) for row in sample if len(row) > len(names) and not _fits(row, named, len(names))}
    usual = [width for width in widths if width not in shifted or widths[width] > 0.9 * len(sample)]
    return max(usual, key=lambda width: (widths[width], width == len(names), -width), default=len(names))
