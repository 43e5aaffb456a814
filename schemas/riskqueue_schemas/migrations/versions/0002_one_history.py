"""Format 2: one table of history and one of latest scores, in place of partitions, shards and runs.

Each large job moves in a transaction of its own, so an upgrade that is killed goes on where it stopped.
"""

from collections.abc import Callable

import sqlalchemy as sa
from alembic import context, op

from riskqueue_schemas.migrations.scripts import run_scripts

revision = "0002"
down_revision = "0001.1"

_COLUMNS = "job_id, row_no, probability, record_id, imputed, reasons"
_THRESHOLD = "SELECT threshold FROM riskqueue_jobs JOIN riskqueue_versions USING (version_id) WHERE job_id ="
_RANK = ("ranked_at", "submitted_at", "job_id", "row_no")
_LATEST = (
    *_RANK,
    "as_of",
    "scored_at",
    "threshold",
    "probability",
    "label",
    "model_version",
    "imputed",
    "reasons",
)
_UPDATE_LATEST = f"""
    INSERT INTO riskqueue_latest (record_id, model, {", ".join(_LATEST)})
    SELECT record_id, model, {", ".join(_LATEST)} FROM (
        SELECT *, row_number() OVER (PARTITION BY record_id, model ORDER BY {" DESC, ".join(_RANK)} DESC) AS recency
        FROM (
            SELECT s.*, j.as_of, j.submitted_at, j.finished_at AS scored_at, v.model, v.version AS model_version,
                v.threshold, CASE WHEN j.as_of < j.submitted_at THEN j.as_of ELSE j.submitted_at END AS ranked_at
            FROM riskqueue_scores s JOIN riskqueue_jobs j USING (job_id) JOIN riskqueue_versions v USING (version_id)
            WHERE j.status = 'succeeded' AND j.was_live AND v.state <> 'rolled_back' AND s.record_id IS NOT NULL
                AND {{jobs}}
        ) standing
    ) ranked WHERE recency = 1
    ON CONFLICT (record_id, model) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _LATEST)}
    WHERE (excluded.{", excluded.".join(_RANK)}) > (riskqueue_latest.{", riskqueue_latest.".join(_RANK)})
"""
_COUNT_FLAGGED = """
    UPDATE riskqueue_jobs AS j
    SET bulk = FALSE, rows_flagged = (SELECT coalesce(sum(label), 0) FROM riskqueue_scores WHERE job_id = j.job_id)
    WHERE status = 'succeeded' AND {jobs}
"""


def upgrade() -> None:
    connection = op.get_bind()
    say: Callable[[str], None] = context.config.attributes["say"]
    large = (
        connection.exec_driver_sql(
            "SELECT job_id FROM riskqueue_jobs WHERE bulk AND status = 'succeeded' ORDER BY as_of DESC"
        )
        .scalars()
        .all()
    )
    for done, job_id in enumerate(large, 1):
        context.config.attributes["commit"]()
        _move(connection, job_id)
        say(f"Moved job {job_id} ({done:,} of {len(large):,}).")
    _finish(connection, "j.rows_flagged IS NULL")
    if connection.dialect.name == "sqlite":
        _allow_withdrawn(connection)
    run_scripts(connection, revision)


def _move(connection: sa.Connection, job_id: int) -> None:
    connection.exec_driver_sql(
        f"INSERT INTO riskqueue_scores (slot, label, {_COLUMNS}) "
        f"SELECT {job_id % 347}, CAST(probability >= ({_THRESHOLD} {job_id}) AS INTEGER), {_COLUMNS} "
        f"FROM riskqueue_all_scores WHERE job_id = {job_id} ORDER BY record_id"
    )
    _finish(connection, f"j.job_id = {job_id}")
    connection.exec_driver_sql(
        f"DROP TABLE riskqueue_bulk_{job_id}"
        if connection.dialect.name == "postgresql"
        else f"DELETE FROM riskqueue_bulk_scores WHERE run IN (SELECT run FROM riskqueue_runs WHERE job_id = {job_id})"
    )


def _finish(connection: sa.Connection, jobs: str) -> None:
    for statement in (_UPDATE_LATEST, _COUNT_FLAGGED):
        connection.exec_driver_sql(statement.format(jobs=jobs))


def _allow_withdrawn(connection: sa.Connection) -> None:
    """Make the jobs table again with one more status, since SQLite cannot alter a check."""
    run = connection.exec_driver_sql
    table, *indexes = run(
        "SELECT sql FROM sqlite_master WHERE tbl_name = 'riskqueue_jobs' ORDER BY type DESC"
    ).scalars()
    last_id = run("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'riskqueue_jobs'").scalar()
    for statement in (
        "CREATE TABLE riskqueue_old_jobs AS SELECT * FROM riskqueue_jobs",
        "DROP TABLE riskqueue_jobs",
        table.replace("'cancelled')", "'cancelled', 'withdrawn')"),
        f"INSERT INTO sqlite_sequence VALUES ('riskqueue_jobs', {last_id})",
        "INSERT INTO riskqueue_jobs SELECT * FROM riskqueue_old_jobs",
        "DROP TABLE riskqueue_old_jobs",
        *indexes,
    ):
        run(statement)
