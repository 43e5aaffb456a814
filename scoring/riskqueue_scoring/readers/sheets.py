"""Opening the sheets of a workbook: xlsx with openpyxl, and the older xls with xlrd."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import openpyxl
import pyarrow as pa
import xlrd  # type: ignore[import-untyped]

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.arrow import UNUSABLE

_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")
_RESULT = re.compile(rb"</(\w+:)?f><(\w+:)?v>([^0<]|0[^<])")
_NEVER_CALCULATED = re.compile(rb'fullCalcOnLoad="(1|true)"')


class Cell(NamedTuple):
    value: Any
    number_format: str = ""


class Sheet(NamedTuple):
    title: str
    is_visible: bool
    rows: Callable[[], Iterator[Sequence[Cell]]]


def xlsx_sheets(file: pa.NativeFile) -> list[Sheet]:
    with zipfile.ZipFile(file) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise InputError(
                f"The workbook unpacks to more than {limits.WORKBOOK_BYTES // limits.MIB} MiB. Save it as CSV."
            )
        has_formulas = _holds(archive, "worksheets/", _FORMULA)
        is_raw = has_formulas and _holds(archive, "workbook.xml", _NEVER_CALCULATED)
        is_raw = is_raw and not _holds(archive, "worksheets/", _RESULT)
    load = partial(openpyxl.load_workbook, file, read_only=True, keep_links=False)
    sheets = load(data_only=True).worksheets
    # openpyxl gives either the values or the formulas, so a workbook that has formulas is read twice.
    twins = load(data_only=False).worksheets if has_formulas else [None] * len(sheets)
    return [
        Sheet(sheet.title, sheet.sheet_state == "visible", partial(_xlsx_rows, sheet, twin, is_raw))
        for sheet, twin in zip(sheets, twins, strict=True)
    ]


def xls_sheets(file: pa.NativeFile, encoding: str | None) -> list[Sheet]:
    if file.size() > limits.XLS_BYTES:
        raise InputError(
            f"An xls workbook is read only up to {limits.XLS_BYTES // limits.MIB} MiB. Save it as CSV."
        )
    book = xlrd.open_workbook(
        file_contents=file.read_at(file.size(), 0),
        logfile=io.StringIO(),
        encoding_override=encoding,
        formatting_info=True,
        ragged_rows=True,
    )
    return [Sheet(sheet.name, not sheet.visibility, partial(_xls_rows, sheet)) for sheet in book.sheets()]


def _holds(archive: zipfile.ZipFile, place: str, pattern: re.Pattern[bytes]) -> bool:
    """Search the files of an archive that have `place` in their name."""
    for name in (name for name in archive.namelist() if place in name):
        with archive.open(name) as member:
            text = b""
            while block := member.read(limits.MIB):
                if pattern.search(text := text[-64:] + block):
                    return True
    return False


def _xlsx_rows(sheet: Any, formulas: Any, is_raw: bool) -> Iterator[Sequence[Cell]]:
    sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
    if formulas is None:
        yield from sheet.iter_rows()
        return
    formulas.reset_dimensions()
    for cells, twins in zip(sheet.iter_rows(), formulas.iter_rows(), strict=True):
        yield [
            Cell(UNUSABLE) if twin.data_type == "f" and _has_no_result(cell, is_raw) else cell
            for cell, twin in zip(cells, twins, strict=True)
        ]


def _has_no_result(cell: Any, is_raw: bool) -> bool:
    """Tell whether a formula was never calculated. Programs that cannot calculate store nothing, or 0."""
    if cell.value is None:
        return cell.data_type != "str"
    return is_raw and cell.value == 0


def _xls_rows(sheet: Any) -> Iterator[Sequence[Cell]]:
    book = sheet.book
    for cells in sheet.get_rows():
        yield [
            Cell(
                _xls_value(cell, book.datemode),
                book.format_map[book.xf_list[cell.xf_index].format_key].format_str,
            )
            if cell.ctype not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)
            else Cell(None)
            for cell in cells
        ]


def _xls_value(cell: Any, datemode: int) -> Any:
    if cell.ctype == xlrd.XL_CELL_DATE:
        return xlrd.xldate_as_datetime(cell.value, datemode)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[cell.value]
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
