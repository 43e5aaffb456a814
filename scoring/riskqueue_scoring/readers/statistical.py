"""Reading the data files of SAS, Stata and SPSS, with ReadStat."""

import io
import warnings
from typing import Any

import pyarrow as pa
import pyreadstat

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import ColumnSpec, match_columns
from riskqueue_scoring.readers.arrow import arrow_table, id_positions
from riskqueue_scoring.readers.chunks import ChunkSize, Table
from riskqueue_scoring.readers.text import GUESSED, encoding_of
from riskqueue_scoring.rows import text_bytes

_READERS: dict[str, Any] = {
    "SAS": pyreadstat.read_sas7bdat,
    "SAS transport": pyreadstat.read_xport,
    "Stata": pyreadstat.read_dta,
    "SPSS": pyreadstat.read_sav,
}
_XPORT_RECORD = 80
_XPORT_MEMBERS = (b"HEADER RECORD*******MEMBER ", b"HEADER RECORD*******MEMBV8 ")
_UNICODE_STATA = b"<stata_dta><header><release>118"


def statistical_table(file: pa.NativeFile, kind: str, spec: ColumnSpec, size: ChunkSize) -> Table:
    """Read the needed columns of a file whole. A value is its stored code, not its label."""
    if file.size() > limits.UNPACKED_BYTES:
        raise _too_large(kind, f"{limits.UNPACKED_BYTES // limits.MIB} MiB")
    data = file.read_at(file.size(), 0)
    if kind == "SAS transport":
        # It has no count of its rows, and ReadStat would take a second table for rows of the first.
        if len(data) % _XPORT_RECORD:
            raise InputError("The SAS transport file is cut off. Write or copy it again.")
        if sum(map(data.count, _XPORT_MEMBERS)) > 1:
            raise InputError("The SAS transport file holds several tables. Write the one to read on its own.")
    # Stata before version 14 states no encoding, and ReadStat then takes Windows-1252.
    is_guessed = kind == "Stata" and not (
        data.startswith(b"<") and data[: len(_UNICODE_STATA)] >= _UNICODE_STATA
    )
    named = spec.options.encoding if kind != "Stata" or is_guessed else None
    encoding = named and encoding_of(b"", named)
    _, about = _read(data, kind, encoding=encoding, metadataonly=True)
    match = match_columns([name or "" for name in about.column_names], spec)
    names = [about.column_names[position] for position in match.used]
    max_rows = limits.STATISTICAL_CELLS // max(len(names), 1)
    too_many = _too_large(kind, f"{limits.STATISTICAL_CELLS:,} values in the needed columns")
    if (about.number_rows or 0) > max_rows:
        raise too_many
    values, _ = _read(data, kind, encoding=encoding, usecols=names, row_limit=max_rows + 1)
    # A 32-bit number stays one, or 31.4 would become 31.399999618.
    narrow = {
        name: pa.float32() for name, stored in about.readstat_variable_types.items() if stored == "float"
    }
    columns = [pa.array(values.pop(name), from_pandas=True) for name in names]
    columns = [
        cells.cast(narrow[name]) if name in narrow and cells.type == pa.float64() else cells
        for name, cells in zip(names, columns, strict=True)
    ]
    count = len(columns[0]) if columns else 0
    if count > max_rows:
        raise too_many
    if columns and count < (about.number_rows or 0):
        raise InputError(f"The {kind} file is cut off. Write or copy it again.")
    exact = match.kept | id_positions(match)
    for position, cells in zip(match.used, columns, strict=True):
        is_text = position in exact and cells.type == pa.string()
        if is_text and is_guessed and not encoding and text_bytes(cells).max(initial=0) > 127:
            raise InputError(GUESSED)

    return arrow_table(match, [columns] if count else [], size)


def _read(data: bytes, kind: str, **options: Any) -> tuple[dict[str, list[Any]], Any]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _READERS[kind](io.BytesIO(data), output_format="dict", **options)
    except MemoryError:
        raise
    except Exception:  # ReadStat raises many kinds, and their messages may quote the data.
        raise InputError(
            f"The {kind} file is cut off or damaged, or its text is in an encoding that it does not state. "
            "Copy it again, or name the encoding, as in --encoding cp1252."
        ) from None


def _too_large(kind: str, limit: str) -> InputError:
    return InputError(f"A {kind} file is read only up to {limit}. Save it as CSV or Parquet.")
