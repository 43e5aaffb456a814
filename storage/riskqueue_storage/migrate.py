"""Setting a database up, and bringing it to this version's format."""

from collections.abc import Callable

from riskqueue_schemas.tables import REVISION as REVISION
from riskqueue_storage.backends import lock
from riskqueue_storage.database import Database, refuse_newer


def set_up_if_empty(database: Database) -> Database:
    if not database.is_set_up():
        upgrade(database)
    return database


def upgrade(database: Database, say: Callable[[str], None] = lambda _: None) -> None:
    """Run the migrations that are due. When many processes start together, one does it and the rest wait."""
    from alembic import command
    from alembic.config import Config

    refuse_newer(database.revision())
    config = Config()
    config.set_main_option("script_location", "riskqueue_schemas:migrations")
    with database.connect() as connection:

        def commit() -> None:
            """Keep what a long migration has done so far."""
            connection.commit()
            connection.begin()
            lock(connection, "migration")
            database.backend.prepare_for_sorting(connection)

        commit()
        config.attributes.update(connection=connection, commit=commit, say=say)
        command.upgrade(config, REVISION)
        connection.commit()
    with database.autocommit() as connection:
        database.backend.finish_set_up(connection)
