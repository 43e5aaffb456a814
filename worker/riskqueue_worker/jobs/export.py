"""Writing a job's results or rejects to a file."""

import io
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from csv import writer
from itertools import chain, repeat
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_storage import published, views
from riskqueue_storage.database import Database, View

_MAX_SHEET_ROWS = limits.SHEET_ROWS - 1
Batches = Iterator[pa.RecordBatch]


def export(database: Database, view: View, job: dict[str, Any], out: BinaryIO, kind: str) -> None:
    """Write a job's rows of `view` to a stream. `kind` is a file ending, such as csv."""
    schema, taken = published.schema_of(view.c.keys()), view.c.keys()
    kept = _headings(published.kept_names(database, view, job), taken)
    shown = published.schema_of([*(name for name in taken if name != "kept" or not kept)])
    shown = pa.schema([*shown, *((name, pa.string()) for name in kept.values())])
    with closing(published.batches_of(database, view, job, schema)) as batches:
        _WRITERS[kind]((published.spread_kept(batch, kept) for batch in batches), shown, out)


def _headings(kept_names: list[str], taken: list[str]) -> dict[str, str]:
    """Give each kept column its own name, with `kept.` before it where one of ours has that name."""
    headings: dict[str, str] = {}
    for name in kept_names:
        heading = name
        while heading.lower() in taken or (heading != name and heading in (*kept_names, *headings.values())):
            heading = f"kept.{heading}"
        headings[name] = heading
    return headings


def export_to(database: Database, view: View, job: dict[str, Any], path: Path) -> None:
    """Write a job's rows of `view` to a file, whole or not at all, that only its owner may read."""
    kind = path.suffix.lower().lstrip(".") or "csv"
    if kind not in _WRITERS:
        raise InputError(f"The output must end in one of .{', .'.join(_WRITERS)}.")
    if kind == "xlsx" and (views.row_count(view, job) or 0) > _MAX_SHEET_ROWS:
        raise InputError(
            f"A sheet holds {_MAX_SHEET_ROWS:,} rows, and the job has more. Write .csv or .parquet."
        )
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            return export(database, view, job, device, kind)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder, _temporary_files_in(folder):
        partial = Path(folder, path.name)
        with os.fdopen(os.open(partial, os.O_CREAT | os.O_WRONLY, 0o600), "wb") as out:
            export(database, view, job, out, kind)
        partial.replace(path)
    return None


@contextmanager
def _temporary_files_in(folder: str) -> Iterator[None]:
    """Keep a workbook's copy of the rows out of the shared temp folder, where a kill would leave it unnoticed."""
    usual, tempfile.tempdir = tempfile.tempdir, folder
    try:
        yield
    finally:
        tempfile.tempdir = usual


def _write_csv(batches: Batches, schema: pa.Schema, out: BinaryIO) -> None:
    header = io.StringIO()
    writer(header, lineterminator="\n").writerow(_csv_cells(pa.array(schema.names), "").to_pylist())
    out.write(header.getvalue().encode())
    for batch in batches:
        cells = pa.RecordBatch.from_arrays(
            list(map(_csv_cells, batch.columns, schema.names, strict=True)), schema.names
        )
        csv.write_csv(cells, out, csv.WriteOptions(include_header=False))


def _csv_cells(column: pa.Array, name: str) -> pa.Array:
    if column.type == published.TIME:
        return pa.repeat(column[0].as_py().isoformat(), len(column))
    if column.type != pa.string():
        return column
    # A spreadsheet runs such text as a formula even when it is quoted.
    risky = pc.match_substring_regex(column, r"^(\s*[=+\-@]|[\t\r])")
    if risky.true_count and name != "record_id":  # A kept number must stay a number.
        risky = pc.and_not(risky, pc.match_substring_regex(column, r"^[+-]\d*\.?\d+([eE][+-]?\d+)?$"))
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


def _records(batch: pa.RecordBatch) -> list[dict[str, Any]]:
    """Turn a batch into dicts, several times faster than Arrow's `to_pylist`."""
    rows = zip(*map(_values, batch.columns), strict=False)
    return list(map(dict, map(zip, repeat(batch.schema.names), rows)))


def _values(column: pa.Array) -> Any:
    if column.type == published.TIME:  # All rows of a job have the same times.
        return repeat(column[0].as_py())
    return column.to_numpy(zero_copy_only=False).tolist()


def _write_json_lines(batches: Batches, schema: pa.Schema, out: BinaryIO) -> None:
    for batch in batches:
        out.write(msgspec.json.Encoder().encode_lines(_records(batch)))


def _write_json(batches: Batches, schema: pa.Schema, out: BinaryIO) -> None:
    out.write(b"[")
    for index, batch in enumerate(batches):
        out.write((b"," if index else b"") + msgspec.json.encode(_records(batch))[1:-1])
    out.write(b"]\n")


def _write_workbook(batches: Batches, schema: pa.Schema, out: BinaryIO) -> None:
    from xlsxwriter import Workbook

    options = dict.fromkeys(("constant_memory", "remove_timezone", "use_zip64"), True)
    with Workbook(out, options | {"default_date_format": "yyyy-mm-dd hh:mm:ss"}) as book:
        sheet = book.add_worksheet()
        # By the column's type, since `write` would take some text for a formula or a link.
        by_type = {pa.string(): sheet.write_string, published.TIME: sheet.write_datetime}
        writers = [by_type.get(kind, sheet.write_number) for kind in schema.types]
        for place, name in enumerate(schema.names):
            sheet.write_string(0, place, name)
        for number, record in enumerate(chain.from_iterable(map(_records, batches)), 1):
            for place, value in enumerate(record.values()):
                if value is not None:
                    writers[place](number, place, value)


_WRITERS: dict[str, Callable[[Batches, pa.Schema, BinaryIO], None]] = {
    "csv": _write_csv,
    "parquet": _write_parquet,
    "jsonl": _write_json_lines,
    "json": _write_json,
    "xlsx": _write_workbook,
}
