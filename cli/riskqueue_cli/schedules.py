"""riskqueue schedule ..."""

from typing import Annotated

import typer

from riskqueue_cli import scoring, shared, watching
from riskqueue_cli.scoring import AsOf, Explain, MaxRejected, Model, NoWait, SourceName, Sql
from riskqueue_cli.shared import Columns, Encoding, IdColumn, Json, Map, Sheet

app = typer.Typer()

Name = Annotated[str, typer.Argument(metavar="NAME")]


@app.command()
def add(
    name: Name,
    cron: Annotated[str, typer.Option(metavar="EXPR", help='When to run: "30 2 * * *" is 02:30 each night.')],
    model: Model,
    timezone: Annotated[
        str, typer.Option(metavar="TZ", help="The time zone of the cron expression.")
    ] = "UTC",
    file: Annotated[
        str | None, typer.Option(metavar="GLOB", help="A pattern in the inbox, such as patients-{date}.csv.")
    ] = None,
    source: SourceName = None,
    query: Sql = None,
    wait_minutes: Annotated[
        float, typer.Option(min=0, max=1e6, help="How long a run waits for its file.")
    ] = 60,
    settle_seconds: Annotated[float, typer.Option(min=1, help="How long the file must go unchanged.")] = 30,
    id_column: IdColumn = None,
    explain: Explain = False,
    map: Map = None,
    columns: Columns = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    max_rejected: MaxRejected = "10%",
) -> None:
    """Add a schedule, or replace the one of this name."""
    from riskqueue_worker.schedules import runs as schedules
    from riskqueue_worker.schedules.cron import Schedule

    options = shared.options(
        model,
        id_column,
        map,
        columns,
        sheet,
        encoding,
        explain=explain,
        max_rejected=scoring.share(max_rejected),
    )
    schedule = Schedule(
        name=name,
        cron=cron,
        timezone=timezone,
        options=options,
        file=file,
        query=scoring.query_unless_file(file, source, query),
        wait_minutes=wait_minutes,
        settle_seconds=settle_seconds,
    )
    first = schedules.add(shared.context(), schedule)
    print(
        f"Schedule {name} first runs at {first:%Y-%m-%d %H:%M} UTC. Try it now: riskqueue schedule run {name}"
    )
    if source and source.upper().replace("-", "_") not in shared.context().settings.sources:
        shared.say(f"No source is named {source} here. Make sure that the workers have it.")
    if shared.context().embedded:
        shared.say(
            "Workers fire schedules, and no broker is set. Set RISKQUEUE_BROKER_URL and start a worker."
        )


@app.command("list")
def list_schedules(as_json: Json = False) -> None:
    """Each schedule, its next slot in UTC and its last run."""
    from riskqueue_worker.schedules import runs as schedules

    with shared.database().autocommit() as connection:
        listed = schedules.listed(connection)
    if as_json:
        shared.print_json(listed)
    elif listed:
        for at, schedule in enumerate(listed):
            print("\n" if at else "", end="")
            schedule["next_slot"] = f"{schedule['next_slot']:%Y-%m-%d %H:%M} UTC"
            shared.print_facts({name.replace("_", " "): fact for name, fact in schedule.items()})
    else:
        shared.say("There are no schedules. Add one with `riskqueue schedule add`.")


@app.command()
def remove(name: Name) -> None:
    """Remove a schedule and its worklist. Its jobs and their results stay."""
    from riskqueue_worker.schedules import runs as schedules

    schedules.remove(shared.context(), name)
    print(f"Removed schedule {name}.")


@app.command()
def run(name: Name, as_of: AsOf = None, no_wait: NoWait = False, as_json: Json = False) -> None:
    """Run a schedule now, or with --as-of for an earlier night."""
    from riskqueue_worker.schedules import runs as schedules

    watching.conclude(
        schedules.run_now(shared.context(), name, scoring.moment(as_of)), as_json, wait=not no_wait
    )
