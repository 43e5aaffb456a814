"""Bringing a database up to date."""

import time

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from riskqueue_storage.database import Database, is_outage, lock, refuse_newer


def upgrade(database: Database) -> None:
    """Safe when many processes start together: one migrates, in one transaction, and the rest wait."""
    refuse_newer(database.revision())
    config = Config()
    config.set_main_option("script_location", "riskqueue_schemas:migrations")
    with database.transaction() as connection:
        lock(connection, "migration")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    if not database.is_postgresql:
        _let_readers_run_beside_writers(database)


def _let_readers_run_beside_writers(database: Database) -> None:
    # SQLite does not wait for its lock when it changes the journal mode.
    while True:
        try:
            with database.autocommit() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except sa.exc.OperationalError as error:
            if not is_outage(error) or "locked" not in str(error.orig):
                raise
            time.sleep(0.05)
