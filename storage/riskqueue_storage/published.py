"""A job's results or rejects as Arrow batches."""

from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json
import sqlalchemy as sa

from riskqueue_schemas.limits import MIB
from riskqueue_storage import views
from riskqueue_storage.database import Database

_MAX_SORTED_BYTES, _BATCH_ROWS = 64 * MIB, 50_000
TIME = pa.timestamp("us", "UTC")
_TYPES = {
    **dict.fromkeys(("job_id", "row_no", "label", "model_version"), pa.int64()),
    **dict.fromkeys(("probability", "threshold"), pa.float64()),
    **dict.fromkeys(("as_of", "scored_at"), TIME),
}


def schema_of(names: Sequence[str]) -> pa.Schema:
    return pa.schema([(name, _TYPES.get(name, pa.string())) for name in names])


def batches_of(
    database: Database, view: sa.TableClause, job: dict[str, Any], schema: pa.Schema, by_id: bool = False
) -> Generator[pa.RecordBatch]:
    """Stream a job's rows of a view, in their order or in long runs of sorted ids."""
    # Only what differs from row to row is fetched.
    same = {name: job[name] for name in ("job_id", "model", "model_version", "as_of", "schedule")}
    same["scored_at"] = job["finished_at"]
    varying, count = pa.schema([field for field in schema if field.name not in same]), 0
    query = views.rows_query(view, job, varying.names)
    query = (query.order_by(None) if by_id else query).with_only_columns(
        *(sa.cast(c, sa.Text) if c.name == "kept" else c for c in query.selected_columns)
    )
    with (
        database.autocommit() as connection,
        closing(database.backend.batches(connection, query, varying)) as batches,
        closing(pa.record_batch(columns, schema=varying) for columns in batches) as fetched,
        closing(_sorted_by_id(fetched) if by_id else fetched) as ordered,
    ):
        for batch in ordered:
            rows, cells = len(batch), dict(zip(varying.names, batch.columns, strict=True))
            count += rows
            yield pa.record_batch(
                [cells.get(f.name) or pa.repeat(pa.scalar(same[f.name], f.type), rows) for f in schema],
                schema=schema,
            )
    views.require_whole(view, job, count)


def _sorted_by_id(batches: Iterator[pa.RecordBatch]) -> Generator[pa.RecordBatch]:
    """Yield runs of sorted rows. The next run is read while the caller writes this one."""
    with ThreadPoolExecutor(1) as reader:
        # The first run is short, so that writing starts soon.
        size = _MAX_SORTED_BYTES // 4
        coming = reader.submit(_sorted_run, batches, size)
        while run := coming.result():
            coming = reader.submit(_sorted_run, batches, size := min(2 * size, _MAX_SORTED_BYTES))
            yield from run


def _sorted_run(batches: Iterator[pa.RecordBatch], size: int) -> list[pa.RecordBatch]:
    """Sort as many of the next rows as `size` bytes hold."""
    held: list[pa.RecordBatch] = []
    for batch in batches:
        held.append(batch)
        if (size := size - batch.nbytes) <= 0:
            break
    if not held:
        return []
    run = pa.concat_batches(held)
    held.clear()
    order = pc.sort_indices(run["record_id"])
    return [run.take(order[start : start + _BATCH_ROWS]) for start in range(0, len(order), _BATCH_ROWS)]


def kept_names(database: Database, view: sa.TableClause, job: dict[str, Any]) -> list[str]:
    """The names of a job's kept columns, in alphabetical order. Every row that has any has them all."""
    first = sa.select(view.c.kept).where(view.c.job_id == job["job_id"]).limit(1)
    with database.autocommit() as connection:
        # A reject can lack them, where they are why it was rejected.
        return sorted(
            connection.scalar(first.where(view.c.kept.is_not(None)) if view is views.rejects else first) or ()
        )


def spread_kept(batch: pa.RecordBatch, names: dict[str, str]) -> pa.RecordBatch:
    """Replace the JSON of `kept` with a text column for each of its keys. `names` gives each one's name."""
    if not names:
        return batch
    lines = pc.binary_join(pa.ListArray.from_arrays([0, len(batch)], batch["kept"].fill_null("{}")), "\n")[
        0
    ].as_buffer()
    table = pyarrow.json.read_json(
        pa.BufferReader(lines),
        pyarrow.json.ReadOptions(use_threads=False, block_size=len(lines) + 1),
        pyarrow.json.ParseOptions(
            pa.schema(dict.fromkeys(names, pa.string())), unexpected_field_behavior="ignore"
        ),
    )
    batch = batch.drop_columns("kept")
    for key, name in names.items():
        batch = batch.append_column(name, table[key].combine_chunks())
    return batch
