"""score, results and rejects."""

import io
import re
import sys
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from riskqueue_cli import shared, watching
from riskqueue_cli.commands import Commands
from riskqueue_cli.shared import Columns, Encoding, IdColumn, JobName, Json, Map, Sheet

if TYPE_CHECKING:
    from riskqueue_schemas.job_input import Destination, Query

app = Commands()


def _checked_key(key: str | None) -> str | None:
    if key is not None and not (0 < len(key) <= 256 and key.isprintable()):
        raise typer.BadParameter("A key has 1 to 256 printable characters.")
    return key


Key = Annotated[
    str | None,
    typer.Option(
        metavar="KEY",
        callback=_checked_key,
        help="A name for the job, which makes the command safe to repeat.",
    ),
]
MODELS = typer.Option("--model", metavar="MODEL", help="NAME for the live version, or NAME@N.")
Models = Annotated[list[str], MODELS]
Shadows = Annotated[
    list[str] | None,
    typer.Option("--shadow", metavar="MODEL", help="A model that is scored only for comparison."),
]
SourceName = Annotated[
    str | None, typer.Option("--source", metavar="NAME", help="The database in RISKQUEUE_SOURCE_<NAME>.")
]
Sql = Annotated[
    str | None, typer.Option("--query", metavar="SQL", help="The SELECT to run on that database.")
]
NoWait = Annotated[bool, typer.Option("--no-wait", help="Return once the job is queued.")]

_results = partial(typer.Option, rich_help_panel="The results")
Keep = Annotated[str | None, _results("--keep", metavar="COL,COL", help="Columns to store with each score.")]
Deliver = Annotated[
    str | None,
    _results(
        "--deliver",
        metavar="NAME:TABLE",
        help="Also write the scores to this table in RISKQUEUE_SINK_<NAME>.",
    ),
]
EXPLAIN = _results(help="Store each patient's top three reasons.")
MAX_REJECTED = _results(
    metavar="SHARE", help="Fail if over 10 rows, and over this share, are rejected. Default: 10%."
)
Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="A .csv, .parquet, .xlsx, .json or .jsonl file to save them to.",
    ),
]


def query_unless_file(file: str | None, source: str | None, sql: str | None) -> Query | None:
    from riskqueue_schemas.job_input import Query

    if file is None and source and sql:
        return Query(source, sql)
    if not file or source or sql:
        raise typer.BadParameter("Give either a file, or both --source and --query.")
    return None


def kept_columns(text: str | None) -> list[str] | None:
    return list(dict.fromkeys(name.strip() for name in text.split(","))) if text else None


def destination(text: str | None) -> Destination | None:
    from riskqueue_schemas.job_input import Destination

    sink, _, table = (text or "").partition(":")
    if text is not None and not (sink and table):
        raise typer.BadParameter("Write NAME:TABLE, such as warehouse:risk.scores.", param_hint="--deliver")
    return None if text is None else Destination(sink, table)


def moment(text: str | None) -> datetime | None:
    from riskqueue_schemas.errors import InputError
    from riskqueue_schemas.request import parse_time
    from riskqueue_storage.admission import checked_as_of

    try:
        when = None if text is None else parse_time(text)
        checked_as_of(when)
    except InputError as error:
        raise typer.BadParameter(str(error)) from None
    return when


@app.command()
def score(
    models: Models,
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE", help="A table of patients, or - for standard input. Or give --source and --query."
        ),
    ] = None,
    source: SourceName = None,
    query: Sql = None,
    shadows: Shadows = None,
    keep: Keep = None,
    deliver: Deliver = None,
    id_column: IdColumn = None,
    key: Key = None,
    as_of: Annotated[
        str | None,
        typer.Option(metavar="WHEN", help="The date or time that the data describe, in UTC. Default: now."),
    ] = None,
    explain: Annotated[bool, EXPLAIN] = False,
    map: Map = None,
    columns: Columns = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    max_rejected: Annotated[str | None, MAX_REJECTED] = None,
    no_wait: NoWait = False,
    as_json: Json = False,
) -> None:
    """Score a file or a query once. The exit status is 0 only if the job succeeded."""
    sql = query_unless_file(file, source, query)
    others = {
        "explain": explain,
        "max_rejected": shared.share("10%" if max_rejected is None else max_rejected, "--max-rejected"),
        "keep": kept_columns(keep),
    }
    options = shared.options(models[0], id_column, map, columns, sheet, encoding, **others)
    when, context = moment(as_of), shared.context()
    from riskqueue_worker.jobs.submit import new_group, submit

    with context.database.autocommit() as connection:
        group = new_group(
            connection, context, options, models, shadows or (), key, when, destination(deliver)
        )
    for job in submit(context, group, sql or file or ""):
        if not job.is_new:
            shared.say(f"The key names job {job.job_id}, which has the same content. No new job was made.")
    watching.conclude([job.job_id for job in group], as_json, wait=not no_wait)


@app.command()
def results(job: JobName, output: Output = None, as_json: Json = False) -> None:
    """Print a job's scores as CSV, or save them to a file."""
    from riskqueue_storage import views

    found = watching.find(job)
    views.require_success(found)
    _write(views.results, found, output, as_json)


@app.command()
def rejects(job: JobName, output: Output = None, as_json: Json = False) -> None:
    """Print the rows that a job did not score, and why."""
    from riskqueue_storage import views

    found = watching.find(job)
    views.require_ended(found)
    _write(views.rejects, found, output, as_json)


class _Terminal(io.RawIOBase):
    """Standard output with control characters escaped, since ids and kept text must not steer a terminal."""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        controls = rb"[\x00-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f]"
        sys.stdout.buffer.write(re.sub(controls, lambda found: b"\\u%04x" % found[0][-1], bytes(data)))
        return len(data)


def _write(view: Any, job: dict[str, Any], output: Path | None, as_json: bool) -> None:
    from riskqueue_worker.jobs.export import export, export_to

    if output is None or str(output) == "-":
        out: Any = _Terminal() if sys.stdout.isatty() else sys.stdout.buffer
        export(shared.database(), view, job, out, "json" if as_json else "csv")
    else:
        export_to(shared.database(), view, job, output)
        shared.say(f"Wrote {output}.")
