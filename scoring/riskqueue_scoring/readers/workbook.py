"""Reading a workbook's sheet as CSV text, so that titles, headers and empty rows are treated as in CSV."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import islice

import pyarrow as pa

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError, RiskqueueError
from riskqueue_scoring.columns import TOO_MANY_COLUMNS, ColumnSpec
from riskqueue_scoring.readers.arrow import UNUSABLE
from riskqueue_scoring.readers.chunks import is_passing, line_too_long
from riskqueue_scoring.readers.sheets import Cell, Sheet, xls_sheets, xlsx_sheets

_EARLY_ROWS = 100
_PADDED = re.compile(r"0+(?:\\?-0+)*")
# Excel keeps 15 digits of a number, and writes zeros for the rest.
_ROUNDED_FROM = 10**15


def sheet_as_csv(file: pa.NativeFile, is_xls: bool, spec: ColumnSpec) -> Iterator[bytes]:
    with _readable():
        sheet = _chosen_sheet(xls_sheets(file, spec.options.encoding) if is_xls else xlsx_sheets(file), spec)
        # A sheet leaves out empty cells at the end of a row, so all rows are brought to one width.
        width = max(map(len, islice(_rows(sheet), _EARLY_ROWS)), default=0)
        rows = _rows(sheet)
    yield b"sep=,\n"
    while True:
        with _readable():
            batch = [(row + [""] * width)[:width] for row in islice(rows, 500)]
        if not batch:
            return
        text = io.StringIO()
        csv.writer(text).writerows(batch)
        yield text.getvalue().encode()


@contextmanager
def _readable() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They quote cells.
            yield
    except Exception as error:  # The libraries raise all kinds for a damaged file.
        if isinstance(error, RiskqueueError | MemoryError) or is_passing(error):
            raise
        raise InputError(
            "The file is no whole workbook, or has a password. Save it again as plain xlsx or as CSV."
        ) from None


def _chosen_sheet(sheets: list[Sheet], spec: ColumnSpec) -> Sheet:
    """Choose the sheet to read. Errors count the sheets, whose titles may be patients' names."""
    numbered = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    if name := (spec.options.sheet or "").strip().casefold():
        named = [sheet for sheet in sheets if sheet.title.strip().casefold() == name]
        # Among titles that are numbers, a position could be taken for a title that is not there.
        by_position = not any(sheet.title.strip().isdigit() for sheet in sheets)
        if named or (by_position and name in numbered):
            return named[0] if named else numbered[name]
        position = f", or a position from 1 to {len(sheets)}" if by_position else ""
        raise InputError(f"The workbook has no sheet of that name. Give --sheet a sheet's name{position}.")
    visible = {number: sheet for number, sheet in numbered.items() if sheet.is_visible} or numbered
    fits = {number: _fit(sheet, spec) for number, sheet in visible.items()}
    best = max(fits.values())
    tied = [number for number, fit in fits.items() if fit == best]
    if len(tied) > 1 and (best[0] or (best[2] and spec.options.columns)):
        raise InputError(
            f"Several sheets could hold the rows: those at positions {', '.join(tied[:20])}. Name one with --sheet."
        )
    return numbered[tied[0]]


def _fit(sheet: Sheet, spec: ColumnSpec) -> tuple[bool, int, bool]:
    """Tell whether a sheet has some model's columns, else how many of them, and whether it has anything."""
    early = [set(map(spec.names.key, spec.unqualified(row))) for row in islice(_rows(sheet), _EARLY_ROWS)]
    keys = max((row & spec.known_keys for row in early), key=len, default=set())
    complete = any(
        2 * len(keys) >= len(own.keys) and keys >= {spec.keys[name] for name in own.required}
        for own in spec.members or [spec]
    )
    return (True, 0, True) if keys and complete else (False, len(keys), bool(early))


def _rows(sheet: Sheet) -> Iterator[list[str]]:
    for number, cells in enumerate(sheet.rows(), 1):
        # openpyxl gives an empty row for each number that the sheet skips.
        if number > limits.SHEET_ROWS:
            raise InputError(f"The sheet goes on past row {limits.SHEET_ROWS:,}. Save it as CSV.")
        row = [_text(cell) for cell in cells]
        while row and not row[-1]:
            row.pop()
        if len(row) > limits.COLUMNS:
            raise InputError(TOO_MANY_COLUMNS)
        if sum(map(len, row)) > limits.LINE_BYTES:
            raise line_too_long(number)
        if row:
            yield row


def _text(cell: Cell) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return value
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if abs(value) >= _ROUNDED_FROM:
        return UNUSABLE
    if value != int(value):
        return f"{value:.15g}"
    shown = cell.number_format or ""
    return (
        _padded(int(value), shown.replace("\\", ""))
        if value >= 0 and _PADDED.fullmatch(shown)
        else str(int(value))
    )


def _padded(number: int, shown: str) -> str:
    """Write an id as the sheet shows it: 7 in the format 000 is 007."""
    digits = str(number).zfill(shown.count("0"))
    surplus = len(digits) - shown.count("0")
    return digits[:surplus] + shown.replace("0", "{}").format(*digits[surplus:])
