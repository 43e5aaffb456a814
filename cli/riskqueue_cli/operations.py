"""Commands for running an installation."""

import os
import sys
from typing import Annotated

import typer

from riskqueue_cli import shared
from riskqueue_cli.shared import Json

app = typer.Typer()
db = typer.Typer()
dead_letters = typer.Typer()


@app.command()
def worker(
    concurrency: Annotated[
        int | None, typer.Option(min=1, help="Processes. Default: one for each core.")
    ] = None,
    log_level: Annotated[
        str, typer.Option("--log-level", "--loglevel", help="DEBUG, INFO or WARNING.")
    ] = "INFO",
    queues: Annotated[
        str | None,
        typer.Option(
            "--queues",
            "-Q",
            metavar="A,B",
            help="Serve only some of riskqueue.read, riskqueue.score and riskqueue.deliver.",
        ),
    ] = None,
) -> None:
    """Run a worker, which is the whole service."""
    import socket

    from riskqueue_worker.celery import app as celery

    name = f"riskqueue-{os.getpid()}@{socket.gethostname()}"
    quiet = ["--without-gossip", "--without-mingle"]
    # With two processes, a slow query leaves one for everything else.
    chosen = [
        f"--concurrency={concurrency or max(2, os.cpu_count() or 2)}",
        *([f"--queues={queues}"] if queues else []),
    ]
    celery.start(["--quiet", "worker", f"--loglevel={log_level}", f"--hostname={name}", *quiet, *chosen])


@app.command()
def doctor(as_json: Json = False) -> None:
    """Check the installation. The exit status is 1 on a fault."""
    from riskqueue_worker.operations.doctor import examine

    findings = list(examine(shared.settings()))
    if as_json:
        shared.print_json(findings)
    else:
        shared.print_table(
            [
                {"check": f.check, "status": f.status, "found": "\n".join(filter(None, [f.found, f.fix]))}
                for f in findings
            ]
        )
    if any(finding.status == "failed" for finding in findings):
        raise typer.Exit(1)


@app.command()
def erase(
    record_ids: Annotated[list[str], typer.Argument(metavar="RECORD_ID...")], as_json: Json = False
) -> None:
    """Remove patients from everywhere. The exit status is 1 if a place was missed."""
    from riskqueue_worker.operations.erase import erase as erase_patients

    erased = erase_patients(shared.context(), record_ids)
    counts = {"rows": erased.rows, "dead_letters": erased.dead_letters, "kept_inputs": erased.kept_inputs}
    counts |= {"delivered_rows": erased.delivered_rows} if erased.delivered_rows else {}
    _report(erased, counts, as_json)
    for problem in erased.not_reached:
        shared.say(f"Not reached: {problem}")
    if erased.not_reached:
        shared.say("Once that is put right, run the same command again.")
        raise typer.Exit(1)
    if not any(counts.values()):
        shared.say("Nothing matched. An id must be exactly as it was sent, with its case and leading zeros.")
    shared.say("Your own files, exports and backups are yours to clear.")


@app.command()
def prune(
    older_than: Annotated[
        float, typer.Option(min=0, max=36500, metavar="DAYS", help="Keep jobs newer than this.")
    ],
    as_json: Json = False,
) -> None:
    """Drop old jobs, dead letters and leftovers."""
    from riskqueue_worker.operations import prune as retention

    pruned = retention.prune(shared.context(), older_than)
    _report(pruned, vars(pruned), as_json)


@app.command("webhook-secret")
def webhook_secret() -> None:
    """Print the key that signs webhook calls."""
    from riskqueue_worker.operations import webhook

    print(webhook.secret(shared.context()))


@db.command()
def upgrade() -> None:
    """Bring the database up to this version's format. Safe to repeat."""
    from riskqueue_storage import migrate
    from riskqueue_storage.database import Database

    database = Database(shared.settings().database_url)
    migrate.upgrade(database, shared.say)
    print(f"{database} has format {database.revision()}.")
    database.close()


@db.command("add-reader")
def add_reader(role: str) -> None:
    """Make a PostgreSQL role that can only read the views. Its password is read from standard input."""
    from riskqueue_storage import roles

    password = typer.prompt("Password", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline()
    roles.add_reader(shared.database(), role, password.rstrip("\r\n"))
    print(f"{role} can read {roles.VIEWS}.")


@dead_letters.command("list")
def list_dead_letters(
    limit: Annotated[int, typer.Option(min=1, help="How many to show.")] = 20, as_json: Json = False
) -> None:
    """The newest requests that could not become a job."""
    from riskqueue_storage.dead_letters import newest

    with shared.database().autocommit() as connection:
        letters = newest(connection, limit)
    if as_json:
        shared.print_json(letters)
    elif letters:
        shared.print_table(letters)
    else:
        shared.say("There are no dead letters.")


@dead_letters.command()
def resend(
    request_ids: Annotated[list[str] | None, typer.Argument(metavar="REQUEST_ID...")] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Send every dead letter that still has its request.")
    ] = False,
) -> None:
    """Send dead letters again, once their cause is put right."""
    from riskqueue_storage.dead_letters import resendable
    from riskqueue_worker.intake import dead_letters as letters

    if every == bool(request_ids):
        raise typer.BadParameter("Give either request ids or --all.")
    with shared.database().autocommit() as connection:
        chosen = request_ids or resendable(connection)
    for request_id in chosen:
        letters.resend(shared.context(), request_id)
    print(f"Sent {len(chosen)} again. Any that is refused again becomes a new dead letter.")


def _report(outcome: object, counts: dict[str, int], as_json: bool) -> None:
    if as_json:
        shared.print_json(outcome)
    else:
        shared.print_facts({name.replace("_", " "): f"{count:,}" for name, count in counts.items()})
