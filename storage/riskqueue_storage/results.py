"""Where scores and rejects are written. The views hide them until their job has succeeded.

A small job writes straight to history. A large one is staged, published from there, and then merged.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import numpy as np
import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas.tables import drift, rejects, scores, staged, unmerged
from riskqueue_storage.backends import as_json, backend_of
from riskqueue_storage.latest import WEEKLY_SLOT
from riskqueue_storage.loading import append

# From here on, bringing the indexes and the latest scores up to date would keep a job's publishing waiting.
BULK_ROWS = 20_000

Columns = dict[str, Any]


def add_scores(connection: sa.Connection, columns: Columns, bulk: bool = False) -> None:
    if bulk:
        append(connection, staged, columns)
    else:
        slot = WEEKLY_SLOT + datetime.now(UTC).isocalendar().week - 1
        rows = pa.record_batch({**columns, "slot": np.full(len(columns["job_id"]), slot, np.int32)})
        # Both indexes take sorted rows sooner.
        rows = rows.sort_by([("job_id", "ascending"), ("record_id", "ascending")])
        append(connection, scores, dict(zip(rows.schema.names, rows.columns, strict=True)))


def add_rejects(connection: sa.Connection, columns: Columns) -> None:
    append(connection, rejects, columns)


def count(connection: sa.Connection, job_id: int, bulk: bool) -> tuple[int, int, int]:
    """Count the scores, rejects and flagged scores of a job that is not yet published."""
    table, rows = staged if bulk else scores, sa.func.count()
    counting = sa.select(rows, rows.filter(table.c.label == 1))
    scored, flagged = connection.execute(counting.where(table.c.job_id == job_id)).one()
    return scored, connection.execute(sa.select(rows).where(rejects.c.job_id == job_id)).scalar_one(), flagged


def rejects_by_field(connection: sa.Connection, job_id: int) -> list[tuple[str | None, str, int]]:
    causes = rejects.c["field", "reason"]
    counted = (
        sa.select(*causes, sa.func.count().label("rows")).where(rejects.c.job_id == job_id).group_by(*causes)
    )
    return [(row.field, row.reason, row.rows) for row in connection.execute(counted)]


def discard(
    connection: sa.Connection, job_ids: Sequence[int], bulk: bool, keep_rejects: bool = False
) -> None:
    """Delete what jobs have stored. Only `bulk` ones are looked for among the staged scores, which takes a scan."""
    for table in (scores, *((staged, unmerged) if bulk else ()), *(() if keep_rejects else (rejects, drift))):
        # Not `among`, whose array would be searched for each row if the table is read whole.
        theirs = table.c.job_id.in_(
            backend_of(connection).elements(as_json(job_ids), sa.BigInteger) if job_ids[1:] else job_ids
        )
        connection.execute(table.delete().where(theirs))
