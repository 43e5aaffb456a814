"""riskqueue schedule ..."""

import re
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from riskqueue_cli import scoring, shared, watching
from riskqueue_cli.commands import Commands
from riskqueue_cli.scoring import Deliver, Keep, Key, NoWait, Shadows, SourceName, Sql
from riskqueue_cli.shared import Columns, Encoding, IdColumn, Json, Map, Sheet

if TYPE_CHECKING:
    from riskqueue_worker.schedules.catalog import Saved

app = Commands()

Name = Annotated[str, typer.Argument(metavar="NAME", help="The schedule's name.")]
_waiting = partial(typer.Option, rich_help_panel="Waiting for the file")
_gate = partial(typer.Option, rich_help_panel="The gate")


@app.command("change", help="Change some of a schedule's options, and keep the others.")
@app.command("add", help="Add a schedule, or replace the one of this name.")
def define(
    command: typer.Context,
    name: Name,
    cron: Annotated[
        str | None,
        typer.Option(metavar="EXPR", help='When to run, as in "30 2 * * *". Default: only when told to.'),
    ] = None,
    timezone: Annotated[
        str | None,
        typer.Option(metavar="TZ", help="The time zone of the cron expression and of dates. Default: UTC."),
    ] = None,
    models: Annotated[list[str] | None, scoring.MODELS] = None,
    shadows: Shadows = None,
    file: Annotated[
        str | None, typer.Option(metavar="PATTERN", help="A file in the inbox, as in patients-{date}.csv.")
    ] = None,
    source: SourceName = None,
    query: Sql = None,
    wait_minutes: Annotated[
        float | None,
        _waiting(min=0, max=1e6, metavar="N", help="How long a run waits for its file. Default: 60."),
    ] = None,
    settle_seconds: Annotated[
        float | None, _waiting(min=1, metavar="N", help="How long the file must go unchanged. Default: 30.")
    ] = None,
    id: IdColumn = None,
    keep: Keep = None,
    deliver: Deliver = None,
    explain: Annotated[bool | None, scoring.EXPLAIN] = None,
    map: Map = None,
    columns: Columns = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    max_rejected: Annotated[str | None, scoring.MAX_REJECTED] = None,
    gate: Annotated[bool | None, _gate(help="Hold a run that looks broken. Default: on.")] = None,
    tolerances: Annotated[
        list[str] | None,
        _gate(
            "--tolerance",
            metavar="CHECK=SHARE",
            help="How far rows, repeats, gaps, distribution or flagged may move, as in rows=30%.",
        ),
    ] = None,
    unset: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION", help="With `change`, put an option back to its default."),
    ] = None,
) -> None:
    from riskqueue_cli import schedule_options
    from riskqueue_worker.schedules import catalog

    typed = {option: command.params[option] for option in schedule_options.DEFAULTS}
    given = {o: list(v) if isinstance(v, tuple) else v for o, v in typed.items() if v not in (None, (), [])}
    if command.info_name == "add":
        if unset:
            raise typer.BadParameter("It belongs to `schedule change`.", param_hint="--unset")
        schedule = schedule_options.build(name, given)
        _report(catalog.add(shared.context(), schedule))
    elif given or unset:
        _report(
            catalog.change(
                shared.context(), name, lambda old: schedule_options.edited(old, given, unset or [])
            )
        )
    else:
        raise typer.BadParameter("Give an option to change, or --unset OPTION.")


def _report(saved: Saved) -> None:
    from riskqueue_cli.schedule_options import as_text, describe

    schedule, context = saved.after, shared.context()
    if saved.before:
        before, after = describe(saved.before), describe(schedule)
        changed = [option for option in after if after[option] != before[option]]
        print(
            f"{'Changed' if changed else 'Nothing changed in'} schedule {schedule.name}{':' if changed else '.'}"
        )
        for option in changed:
            old, new = (as_text(options[option]) or "(none)" for options in (before, after))
            print(f"  {option.replace('_', ' ')}: {old} -> {new}")
    when = "is paused" if saved.paused else _next_run(saved.next_slot, "next" if saved.before else "first")
    print(f"Schedule {schedule.name} {when}. Try it now: riskqueue schedule run {schedule.name}")
    source = schedule.query and schedule.query.source
    if source and source.upper().replace("-", "_") not in context.settings.sources:
        shared.say(f"No source is named {source} here. Make sure that the workers have it.")
    if context.embedded and schedule.cron:
        shared.say(
            "Workers fire schedules, and no broker is set. Set RISKQUEUE_BROKER_URL and start a worker."
        )


def _next_run(slot: datetime | None, which: str = "next") -> str:
    return f"{which} runs at {slot:%Y-%m-%d %H:%M} UTC" if slot else "runs only when told to"


@app.command("list")
def list_schedules(as_json: Json = False) -> None:
    """List the schedules, with their options and their next and last runs."""
    import msgspec

    from riskqueue_cli.schedule_options import as_text, describe
    from riskqueue_storage import schedules
    from riskqueue_worker.schedules.cron import Schedule

    with shared.database().autocommit() as connection:
        rows = schedules.listed(connection)
    listed = [
        {"name": row.name, **describe(msgspec.convert(row.definition, Schedule))}
        | {"paused": row.paused, "next_slot": row.next_slot, "error": row.error}
        | {"last_job": row.last_job_id, "status": row.last_status, "error_code": row.last_error_code}
        for row in rows
    ]
    if as_json:
        shared.print_json([{**schedule, "model": schedule["models"][0]} for schedule in listed])
    elif not listed:
        shared.say("There are no schedules. Add one with `riskqueue schedule add`.")
    for schedule in () if as_json else listed:
        print(end="" if schedule is listed[0] else "\n")
        slot, last_job = schedule["next_slot"], schedule["last_job"]
        next_slot = (
            f"{slot:%Y-%m-%d %H:%M} UTC" if slot else "paused" if schedule["paused"] else "when told to"
        )
        facts = schedule | {"paused": None, "next_slot": next_slot, "last_job": last_job and str(last_job)}
        shared.print_facts({name.replace("_", " "): as_text(fact) for name, fact in facts.items()})


@app.command()
def pause(name: Name) -> None:
    """Stop workers from starting a schedule's runs. Its worklist stays, and `run` still works."""
    from riskqueue_worker.schedules import catalog

    catalog.set_paused(shared.context(), name, True)
    print(f"Schedule {name} is paused. It runs only when told to, until: riskqueue schedule resume {name}")


@app.command()
def resume(name: Name) -> None:
    """Let workers start a paused schedule's runs again."""
    from riskqueue_worker.schedules import catalog

    print(f"Schedule {name} {_next_run(catalog.set_paused(shared.context(), name, False))}.")


@app.command()
def remove(name: Name) -> None:
    """Remove a schedule and its worklist. Its jobs and their results stay."""
    from riskqueue_worker.schedules import catalog

    catalog.remove(shared.context(), name)
    print(f"Removed schedule {name}.")


@app.command()
def run(
    name: Name,
    as_of: Annotated[
        str | None,
        typer.Option(
            metavar="WHEN",
            help="The night to run: a date in the schedule's time zone, or a time in UTC. Default: now.",
        ),
    ] = None,
    key: Key = None,
    no_wait: NoWait = False,
    as_json: Json = False,
) -> None:
    """Start a run now, for tonight or for an earlier night."""
    from riskqueue_worker.schedules.runs import run_now, time_of_run

    when = scoring.moment(as_of)
    if when and re.fullmatch(r"\d{4}-?\d\d-?\d\d", as_of or ""):
        when = time_of_run(shared.context(), name, when.date(), key)
    started = run_now(shared.context(), name, when, key)
    for job in started.jobs:
        if not job.is_new:
            shared.say(f"The key names job {job.job_id}. No new job was made.")
    for error in started.refused:
        shared.say(f"Error: {error}")
    job_ids = [job.job_id for job in started.jobs]
    watching.conclude(job_ids, as_json, wait=not no_wait, several=bool(started.refused))
    if started.refused:
        raise typer.Exit(1)
