"""What `evaluate` reads from the database."""

import sqlalchemy as sa

from riskqueue_schemas import tables


def id_column(connection: sa.Connection, job_id: int) -> str | None:
    """The column that a file or query job was told to take its ids from."""
    source = connection.scalar(sa.select(tables.jobs.c.source).where(tables.jobs.c.job_id == job_id))
    return source["options"].get("id_column") if source else None
