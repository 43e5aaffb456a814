"""`db move-broker`: pairing the broker with another database."""

import typer

from riskqueue_cli import shared

app = typer.Typer()


@app.command("move-broker")
def move_broker() -> None:
    """Pair the broker with this database, as after a restore.

    Stop the workers of its old database first.
    """
    from contextlib import closing

    from riskqueue_schemas.errors import SetupError
    from riskqueue_storage import broker
    from riskqueue_storage.database import Database

    settings = shared.settings()
    with broker.connect(settings.broker_url) as redis, closing(Database(settings.database_url)) as database:
        if not database.is_set_up():
            raise SetupError(f"{database} is empty. Restore it first, or run `riskqueue db upgrade`.")
        broker.move(redis, database)
    print(f"The broker now belongs to {database}.")
