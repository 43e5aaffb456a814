"""A job's results or rejects as Arrow batches, in order."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import views
from riskqueue_storage.database import Database
from riskqueue_storage.sources.postgresql import copied

TIME = pa.timestamp("us", "UTC")
_TYPES = {
    **dict.fromkeys(("job_id", "row_no", "label", "model_version"), pa.int64()),
    **dict.fromkeys(("probability", "threshold"), pa.float64()),
    **dict.fromkeys(("as_of", "scored_at"), TIME),
}
_BATCH = ChunkSize(rows=50_000)


def schema_of(names: Sequence[str]) -> pa.Schema:
    return pa.schema([(name, _TYPES.get(name, pa.string())) for name in names])


def batches_of(
    database: Database, view: sa.TableClause, job: dict[str, Any], schema: pa.Schema
) -> Generator[pa.RecordBatch]:
    """Only what differs from row to row is fetched."""
    same = {name: job[name] for name in ("job_id", "model", "model_version", "as_of")}
    same["scored_at"] = job["finished_at"]
    varying, count = pa.schema([field for field in schema if field.name not in same]), 0
    query = views.rows_query(view, job, varying.names)
    with database.autocommit() as connection, closing(_columns(connection, query, varying)) as batches:
        for columns in batches:
            rows, cells = len(columns[0]), dict(zip(varying.names, columns, strict=True))
            count += rows
            yield pa.record_batch(
                [cells.get(f.name) or pa.repeat(pa.scalar(same[f.name], f.type), rows) for f in schema],
                schema=schema,
            )
    views.require_whole(view, job, count)


def _columns(
    connection: sa.Connection, query: sa.Select[Any], schema: pa.Schema
) -> Generator[list[pa.Array]]:
    if connection.dialect.name == "postgresql":
        text = str(query.compile(connection, compile_kwargs={"literal_binds": True}))
        yield from copied(connection, text, len(schema), dict(enumerate(schema.types)), _BATCH)
    else:
        for rows in connection.execute(query).partitions(_BATCH.rows):
            yield list(map(pa.array, zip(*rows, strict=True), schema.types))
