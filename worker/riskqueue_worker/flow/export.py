"""Writing a job's results or rejects to a file."""

import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa
from pyarrow import csv

from riskqueue_schemas import reader
from riskqueue_schemas.database import Database
from riskqueue_schemas.errors import InputError

_SHEET_ROWS = 1_048_575
_TIME = pa.timestamp("us", "UTC")
_TYPES = {
    **dict.fromkeys(("job_id", "row_no", "label", "model_version"), pa.int64()),
    **dict.fromkeys(("probability", "threshold"), pa.float64()),
    **dict.fromkeys(("as_of", "scored_at"), _TIME),
}
Batches = Iterator[pa.RecordBatch]


def export(database: Database, view: sa.TableClause, job: dict[str, Any], out: BinaryIO, kind: str) -> None:
    schema = pa.schema([(column.name, _TYPES.get(column.name, pa.string())) for column in view.c])
    _WRITERS[kind](_batches(database, view, job, schema), schema, out)


def export_to(database: Database, view: sa.TableClause, job: dict[str, Any], path: Path) -> None:
    """The file appears whole or not at all, readable by its owner only."""
    kind = path.suffix.lower().lstrip(".") or "csv"
    if kind not in _WRITERS:
        raise InputError(f"The output must end in one of .{', .'.join(_WRITERS)}.")
    if (
        kind == "xlsx"
        and (job["rows_scored" if view is reader.results else "rows_rejected"] or 0) > _SHEET_ROWS
    ):
        raise InputError(f"A sheet holds {_SHEET_ROWS:,} rows, and the job has more. Write .csv or .parquet.")
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            return export(database, view, job, device, kind)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        partial = Path(folder, path.name)
        with os.fdopen(os.open(partial, os.O_CREAT | os.O_WRONLY, 0o600), "wb") as out:
            export(database, view, job, out, kind)
        partial.replace(path)
    return None


def _batches(database: Database, view: sa.TableClause, job: dict[str, Any], schema: pa.Schema) -> Batches:
    """Only what differs from row to row is fetched."""
    same = {name: job[name] for name in ("job_id", "model", "model_version", "as_of")}
    same["scored_at"] = job["finished_at"]
    varying = [name for name in schema.names if name not in same]
    for rows in reader.rows_of(database, view, job, varying):
        cells = dict(zip(varying, zip(*rows, strict=True), strict=True))
        columns = [
            pa.array(cells[f.name], f.type)
            if f.name in cells
            else pa.repeat(pa.scalar(same[f.name], f.type), len(rows))
            for f in schema
        ]
        yield pa.RecordBatch.from_arrays(columns, schema=schema)


def _write_csv(batches: Batches, schema: pa.Schema, out: BinaryIO) -> None:
    out.write(",".join(schema.names).encode() + b"\n")
    for batch in batches:
        cells = pa.RecordBatch.from_arrays([_csv_cells(column) for column in batch.columns], schema.names)
        csv.write_csv(cells, out, csv.WriteOptions(include_header=False))


def _csv_cells(column: pa.Array) -> pa.Array:
    if column.type == _TIME:
        return pa.repeat(column[0].as_py().isoformat(), len(column))
    if column.type != pa.string():
        return column
    # A spreadsheet runs such text as a formula even when it is quoted.
    risky = pc.match_substring_regex(column, r"^(\s*[=+\-@]|[\t\r])")
    return (
        pc.if_else(risky, pc.binary_join_element_wise("'", column, ""), column)
        if risky.true_count
        else column
    )


def _write_parquet(batches: Batches, schema: pa.Schema, out: BinaryIO) -> None:
    from pyarrow import parquet

    with parquet.ParquetWriter(out, schema) as writer:
        for batch in batches:
            writer.write_batch(batch)


def _write_json_lines(batches: Batches, schema: pa.Schema, out: BinaryIO) -> None:
    for batch in batches:
        out.write(msgspec.json.Encoder().encode_lines(batch.to_pylist()))


def _write_json(batches: Batches, schema: pa.Schema, out: BinaryIO) -> None:
    out.write(b"[")
    for at, batch in enumerate(batches):
        out.write((b"," if at else b"") + msgspec.json.encode(batch.to_pylist())[1:-1])
    out.write(b"]\n")


def _write_workbook(batches: Batches, schema: pa.Schema, out: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet()

    def cell(value: Any) -> Any:
        if not isinstance(value, str):
            return value.replace(tzinfo=None) if hasattr(value, "tzinfo") else value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(lambda found: f"_x{ord(found[0]):04X}_", value))
        text.data_type = "s"
        return text

    sheet.append(schema.names)
    for batch in batches:
        for row in batch.to_pylist():
            sheet.append(list(map(cell, row.values())))
    book.save(out)


_WRITERS: dict[str, Callable[[Batches, pa.Schema, BinaryIO], None]] = {
    "csv": _write_csv,
    "parquet": _write_parquet,
    "jsonl": _write_json_lines,
    "json": _write_json,
    "xlsx": _write_workbook,
}
