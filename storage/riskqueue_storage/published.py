"""A job's results or rejects as Arrow batches, in order."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_storage import views
from riskqueue_storage.database import Database

TIME = pa.timestamp("us", "UTC")
_TYPES = {
    **dict.fromkeys(("job_id", "row_no", "label", "model_version"), pa.int64()),
    **dict.fromkeys(("probability", "threshold"), pa.float64()),
    **dict.fromkeys(("as_of", "scored_at"), TIME),
}


def schema_of(names: Sequence[str]) -> pa.Schema:
    return pa.schema([(name, _TYPES.get(name, pa.string())) for name in names])


def batches_of(
    database: Database, view: sa.TableClause, job: dict[str, Any], schema: pa.Schema
) -> Generator[pa.RecordBatch]:
    """Stream a job's rows of a view. Only what differs from row to row is fetched."""
    same = {name: job[name] for name in ("job_id", "model", "model_version", "as_of", "schedule")}
    same["scored_at"] = job["finished_at"]
    varying, count = pa.schema([field for field in schema if field.name not in same]), 0
    query = views.rows_query(view, job, varying.names)
    query = query.with_only_columns(
        *(sa.cast(c, sa.Text) if c.name == "kept" else c for c in query.selected_columns)
    )
    with (
        database.autocommit() as connection,
        closing(database.backend.batches(connection, query, varying)) as batches,
    ):
        for columns in batches:
            rows, cells = len(columns[0]), dict(zip(varying.names, columns, strict=True))
            count += rows
            yield pa.record_batch(
                [cells.get(f.name) or pa.repeat(pa.scalar(same[f.name], f.type), rows) for f in schema],
                schema=schema,
            )
    views.require_whole(view, job, count)
