"""riskqueue ui"""

import logging
import re
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from riskqueue_cli import shared
from riskqueue_cli.commands import Commands

if TYPE_CHECKING:
    from riskqueue_reports.console.watch import Reading
    from riskqueue_schemas.settings import Settings

app = Commands()

# A browser asks for six plots at once, and pages must still get a thread.
_THREADS = 12


@app.command()
def ui(
    address: Annotated[
        str, typer.Option(metavar="[HOST:]PORT", help="Where to listen. A bare port is on loopback.")
    ] = "8080",
) -> None:
    """Serve the console, a read-only website of jobs, schedules and models."""
    parts = re.fullmatch(r"(?:(.+):)?([0-9]{1,5})", address)
    if parts is None or not 0 < int(parts[2]) < 2**16:
        raise typer.BadParameter("Write a port such as 8080, or HOST:PORT.", param_hint="--address")
    host, port = parts[1] or "127.0.0.1", int(parts[2])

    import waitress  # type: ignore[import-untyped]

    from riskqueue_reports.console.app import create_app
    from riskqueue_schemas.errors import SetupError
    from riskqueue_storage.database import Database
    from riskqueue_storage.migrate import set_up_if_empty

    settings = shared.settings()
    database = set_up_if_empty(Database(settings.database_url))
    console = create_app(database, partial(check, settings), host)
    try:
        server = waitress.create_server(
            console, listen=f"{host}:{port}", threads=_THREADS, max_request_body_size=1024
        )
    except (OSError, ValueError) as error:
        raise SetupError(
            f"The console cannot listen on {host}:{port}: {error}. Give another --address."
        ) from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    shared.say(f"The console of {database} is at http://{host}:{port}/. Ctrl-C stops it.")
    if host not in ("127.0.0.1", "localhost", "[::1]"):
        shared.say("It has no login, so whoever can reach that address can read it.")
    server.run()


def check(settings: Settings) -> Reading:
    """Look for what `doctor` would call a stall, and measure the backlog."""
    from redis import RedisError

    from riskqueue_reports.console.watch import Reading
    from riskqueue_storage import broker
    from riskqueue_worker.operations import stalls

    found = stalls.find(settings, has_inbox=False)
    backlog = None
    if settings.broker_url is not None and not any(stall.reason == "broker" for stall in found):
        with suppress(RedisError), broker.connect(settings.broker_url) as redis:
            waiting = stalls.backlog(redis)
            backlog = (waiting.requests, waiting.seconds)
    said = [
        ("No worker is running" if stall.reason == "workers" else stall.found, stall.fix) for stall in found
    ]
    return Reading(said, backlog)
