"""A PostgreSQL role that can only read: the views."""

from typing import Any

import sqlalchemy as sa
from psycopg import sql

from riskqueue_schemas.errors import SetupError
from riskqueue_storage.database import Database

VIEWS = (
    "jobs, results, latest_results, current_results, rejects, dead_letters, drift, erasures, model_versions, deliveries, "
    "evaluations, schedules, request_outcomes, workers"
)
# What the commands need beside them, to check that they have the right database.
_CHECKS = {
    "riskqueue_revision": "version_num",
    "riskqueue_installation": "database_id",
}
# What the console needs as well. Left out are queries, file names, networks and what chunks hold.
_WATCHED = "riskqueue_shown_drift, riskqueue_promotions, riskqueue_workers"
_WATCHING = {
    "riskqueue_versions": "version_id, model, version, state, threshold, created_at, manifest",
    "riskqueue_jobs": "job_id, group_id, status, embedded, schedule, as_of, submitted_at, finished_at, spread",
    "riskqueue_steps": "step_id, group_id, job_id, kind, state, row_count, worker_id, not_before, sent_at, "
    "claimed_at, tries, error",
    "riskqueue_schedules": "name, next_slot",
    "riskqueue_events": "tries",
}


def add_reader(database: Database, role: str, password: str) -> None:
    """Make the role, or give it this password."""
    if not database.backend.HAS_ROLES:
        raise SetupError("SQLite has no roles. Whoever can read its file can read all of it.")
    if not password or role == database.url.username:
        raise SetupError("A reader needs a password, and a name other than that of riskqueue's own role.")
    with database.transaction() as connection:
        driver: Any = connection.connection.driver_connection
        exists = connection.scalar(
            sa.text("SELECT to_regrole(quote_ident(:role)) IS NOT NULL"), {"role": role}
        )
        # Hashed here, so that the password cannot reach the server's log.
        hashed = driver.pgconn.encrypt_password(password.encode(), role.encode(), b"scram-sha-256").decode()
        statements = (
            f"{'ALTER' if exists else 'CREATE'} ROLE {{role}} LOGIN PASSWORD {{hashed}};"
            f"GRANT USAGE ON SCHEMA {{schema}} TO {{role}}; GRANT SELECT ON {VIEWS}, {_WATCHED} TO {{role}}"
        )
        statements += "".join(
            f"; GRANT SELECT ({columns}) ON {table} TO {{role}}"
            for table, columns in (_CHECKS | _WATCHING).items()
        )
        schema, name = connection.execute(
            sa.select(sa.func.current_schema(), sa.func.current_database())
        ).one()
        if schema != "public":  # Or the role would not find the views.
            statements += "; ALTER ROLE {role} IN DATABASE {name} SET search_path = {schema}, public"
        names = {"role": sql.Identifier(role), "schema": sql.Identifier(schema), "name": sql.Identifier(name)}
        driver.execute(sql.SQL(statements).format(hashed=hashed, **names))
