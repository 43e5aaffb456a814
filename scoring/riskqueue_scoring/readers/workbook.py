"""Reading an xlsx sheet as CSV text, so that titles, headers and empty rows are treated as in CSV."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import islice
from typing import Any

import openpyxl
import pyarrow as pa

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError, RiskqueueError
from riskqueue_scoring.columns import TOO_MANY_COLUMNS, ColumnSpec
from riskqueue_scoring.readers.arrow import UNUSABLE
from riskqueue_scoring.readers.chunks import is_passing

_EARLY_ROWS = 100
_PADDED = re.compile(r"0+(?:\\?-0+)*")
# Excel keeps 15 digits of a number, and writes zeros for the rest.
_ROUNDED_FROM = 10**15


def sheet_as_csv(file: pa.NativeFile, spec: ColumnSpec) -> Iterator[bytes]:
    with _readable():
        with zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
                raise InputError(
                    f"The workbook unpacks to more than {limits.WORKBOOK_BYTES // limits.MIB} MiB. "
                    "Save it as CSV."
                )
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        sheet = _chosen_sheet(book.worksheets, spec)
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
    except Exception as error:  # openpyxl raises all kinds for a damaged file.
        if isinstance(error, RiskqueueError | MemoryError) or is_passing(error):
            raise
        raise InputError(
            "The file is a zip archive but no whole xlsx workbook. Unpack it, or save it again as xlsx."
        ) from None


def _chosen_sheet(sheets: list[Any], spec: ColumnSpec) -> Any:
    titles = ", ".join(sheet.title for sheet in sheets[:20])
    if name := spec.options.sheet:
        named = [sheet for sheet in sheets if sheet.title.strip().casefold() == name.strip().casefold()]
        if not named:
            raise InputError(f"The workbook has no sheet of that name. Give --sheet one of: {titles}.")
        return named[0]
    visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
    fits = [_fit(sheet, spec) for sheet in visible]
    if fits.count(best := max(fits)) > 1 and (best[0] or (best[2] and spec.options.columns)):
        raise InputError(f"Several sheets could hold the rows. Give --sheet one of: {titles}.")
    return visible[fits.index(best)]


def _fit(sheet: Any, spec: ColumnSpec) -> tuple[bool, int, bool]:
    """Tell whether a sheet has the columns, else how many of them, and whether it has anything."""
    early = [set(map(spec.names.key, row)) for row in islice(_rows(sheet), _EARLY_ROWS)]
    keys = max((row & spec.known_keys for row in early), key=len, default=set())
    complete = 2 * len(keys) >= len(spec.keys) and keys >= {spec.keys[name] for name in spec.required}
    return (True, 0, True) if keys and complete else (False, len(keys), bool(early))


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
    for cells in sheet.iter_rows():
        row = [_text(cell) for cell in cells]
        while row and not row[-1]:
            row.pop()
        if len(row) > limits.COLUMNS:
            raise InputError(TOO_MANY_COLUMNS)
        if row:
            yield row


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        # A cell is never two rows, whatever it looks like.
        return value.replace("\r", " ").replace("\n", " ")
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
