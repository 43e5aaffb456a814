"""riskqueue db ..."""

import sys
from typing import Annotated

import typer

from riskqueue_cli import shared
from riskqueue_cli.commands import Commands

app = Commands()


@app.command()
def upgrade() -> None:
    """Set the database up, or upgrade it to this release. It is safe to repeat."""
    from riskqueue_storage import migrate
    from riskqueue_storage.database import Database

    database = Database(shared.settings().database_url)
    migrate.upgrade(database, shared.say)
    print(f"{database} has format {database.revision()}.")
    database.close()


@app.command("add-reader")
def add_reader(
    role: Annotated[str, typer.Argument(metavar="ROLE", help="The role to make, or to give a new password.")],
) -> None:
    """Make a PostgreSQL role that can only read the views.

    It asks for a password, or reads one from standard input.
    """
    from riskqueue_storage import roles

    password = typer.prompt("Password", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline()
    roles.add_reader(shared.database(), role, password.rstrip("\r\n"))
    print(f"The role {role} can now read the views, and can change nothing.")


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
