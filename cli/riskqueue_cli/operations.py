"""Commands for running an installation."""

import os
from contextlib import closing
from typing import Annotated

import typer

from riskqueue_cli import shared
from riskqueue_cli.commands import Commands
from riskqueue_cli.shared import Json, Limit

app = Commands()
dead_letters = Commands()


@app.command()
def worker(
    concurrency: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Processes. Default: one for each core, and at least 2."),
    ] = None,
    log_level: Annotated[
        str, typer.Option("--log-level", "--loglevel", metavar="LEVEL", help="DEBUG, INFO or WARNING.")
    ] = "INFO",
    queues: Annotated[
        str | None,
        typer.Option(
            "--queues",
            "-Q",
            metavar="QUEUE,QUEUE",
            help="Serve only some of riskqueue.read, riskqueue.score and riskqueue.deliver.",
        ),
    ] = None,
) -> None:
    """Run a worker, which takes requests, scores jobs and starts scheduled runs."""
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
    """Check the set-up, and that work is moving. The exit status is 1 if a check fails."""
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
    record_ids: Annotated[
        list[str],
        typer.Argument(metavar="RECORD_ID...", help="The patients' ids, exactly as they were sent."),
    ],
    as_json: Json = False,
) -> None:
    """Remove patients from all that riskqueue stored or delivered. The exit status is 1 if a place was missed."""
    from riskqueue_schemas.errors import SetupError
    from riskqueue_storage.database import Database
    from riskqueue_worker.operations.erase import erase as erase_patients

    # A new, empty database would report that nothing matched, while the real one keeps the patients.
    with closing(Database(shared.settings().database_url)) as database:
        if not database.is_set_up():
            raise SetupError(f"{database} is empty, so nothing was erased. Check RISKQUEUE_DATABASE_URL.")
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
        shared.say(
            f"Nothing matched in {database}. An id must be exactly as it was sent, with its case and leading zeros."
        )
    shared.say("Your own files, exports and backups are yours to clear.")


@app.command()
def prune(
    older_than: Annotated[
        float, typer.Option(min=0, max=36500, metavar="DAYS", help="Remove what is older than this.")
    ],
    as_json: Json = False,
) -> None:
    """Remove old jobs with their scores, and old dead letters."""
    from riskqueue_worker.operations import prune as retention

    pruned = retention.prune(shared.context(), older_than)
    _report(pruned, vars(pruned), as_json)


@app.command("webhook-secret")
def webhook_secret() -> None:
    """Print the key that signs webhook calls."""
    from riskqueue_worker.operations import webhook

    print(webhook.secret(shared.context()))


@dead_letters.command("list")
def list_dead_letters(limit: Limit = 20, as_json: Json = False) -> None:
    """List the newest requests that could not become a job."""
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
    request_ids: Annotated[
        list[str] | None, typer.Argument(metavar="REQUEST_ID...", help="Ids from `dead-letters list`.")
    ] = None,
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
