"""The command's entry point, and what it does with errors."""

import gc
import os
import signal
import sys
from typing import Annotated

import typer

from riskqueue_cli import (
    console,
    db,
    demo,
    evaluate,
    jobs,
    model_adjust,
    model_import,
    models,
    operations,
    reports,
    schedules,
    scoring,
    training,
)
from riskqueue_cli.commands import Root
from riskqueue_cli.shared import say

app = typer.Typer(
    cls=Root,
    help="Score patient records with Keras models, over a queue, into SQL.",
    epilog="Settings are RISKQUEUE_* variables, or lines of a .env file. With none, everything is kept in "
    "riskqueue.db in the current folder, and no server is needed.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for module in (demo, training, scoring, reports, evaluate, operations, console):
    app.add_typer(module.app)
models.app.add_typer(model_import.app)
models.app.add_typer(model_adjust.app)
for name, commands, purpose in (
    ("models", models.app, "List, import, adjust, promote and roll back models."),
    ("schedule", schedules.app, "Score a file or a query every night."),
    ("jobs", jobs.app, "List, retry, cancel, release and withdraw jobs."),
    ("dead-letters", operations.dead_letters, "List and resend refused requests."),
    ("db", db.app, "Set up or upgrade the database, and add readers."),
):
    app.add_typer(commands, name=name, help=purpose, no_args_is_help=True)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("riskqueue"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version of riskqueue.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # As with Ctrl-C, a command that is told to stop removes its half-written copies of patients' rows.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app()
    except Exception as error:
        say(f"Error: {_explained(error)}")
        sys.exit(1)
    finally:
        gc.freeze()  # Or the interpreter spends up to a second collecting what it is about to drop.


def _explained(error: Exception) -> str:
    """A library's own message may hold patient values, so only the harmless kinds are quoted."""
    import traceback

    from riskqueue_schemas.errors import RiskqueueError, describe
    from riskqueue_storage.database import explain_failure

    if isinstance(error, RiskqueueError):
        return str(error)
    if isinstance(error, OSError) and error.errno:
        return f"{error.filename or 'A file'} cannot be used: {os.strerror(error.errno)}."
    if type(error).__module__.startswith("redis"):
        return f"The broker cannot be used: {error} Check RISKQUEUE_BROKER_URL."
    if explain_failure(error) != describe(error):
        return f"{explain_failure(error)} Check RISKQUEUE_DATABASE_URL."
    return f"This is a fault in riskqueue. {describe(error)}\n{''.join(traceback.format_tb(error.__traceback__))}"
