"""score, results and rejects."""

import io
import re
import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from riskqueue_cli import shared, watching
from riskqueue_cli.shared import Columns, Encoding, IdColumn, JobName, Json, Map, Sheet

if TYPE_CHECKING:
    from riskqueue_schemas.job_input import Destination, Query

app = typer.Typer()


def _checked_key(key: str | None) -> str | None:
    if key is not None and not (0 < len(key) <= 256 and key.isprintable()):
        raise typer.BadParameter("A key has 1 to 256 printable characters.")
    return key


Key = Annotated[
    str | None, typer.Option(metavar="KEY", callback=_checked_key, help="Makes the command safe to repeat.")
]
MODELS = typer.Option("--model", metavar="MODEL", help="NAME for the live version, or NAME@3. Repeatable.")
Models = Annotated[list[str], MODELS]
Shadows = Annotated[
    list[str] | None,
    typer.Option("--shadow", metavar="MODEL", help="A model whose scores go to `results` alone. Repeatable."),
]
Keep = Annotated[
    str | None, typer.Option("--keep", metavar="COL,COL", help="Columns to store with each result.")
]
Deliver = Annotated[
    str | None,
    typer.Option(
        "--deliver", metavar="NAME:TABLE", help="Also write results to a table in RISKQUEUE_SINK_<NAME>."
    ),
]
SourceName = Annotated[
    str | None, typer.Option("--source", metavar="NAME", help="The database in RISKQUEUE_SOURCE_<NAME>.")
]
Sql = Annotated[str | None, typer.Option("--query", metavar="SQL", help="The query that gives the patients.")]
AsOf = Annotated[
    str | None, typer.Option(metavar="WHEN", help="The time that the data describe. Default: now.")
]
Explain = Annotated[bool, typer.Option("--explain", help="Store each patient's top three reasons.")]
MAX_REJECTED = typer.Option(
    metavar="SHARE", help="Fail if more than 10 rows and more than this share are rejected."
)
MaxRejected = Annotated[str, MAX_REJECTED]
NoWait = Annotated[bool, typer.Option("--no-wait", help="Return once the job is queued.")]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="A .csv, .parquet, .xlsx, .json or .jsonl file to write."
    ),
]


def query_unless_file(file: str | None, source: str | None, sql: str | None) -> "Query | None":
    from riskqueue_schemas.job_input import Query

    if file is None and source and sql:
        return Query(source, sql)
    if not file or source or sql:
        raise typer.BadParameter("Give either a file, or both --source and --query.")
    return None


def kept_columns(text: str | None) -> list[str] | None:
    return list(dict.fromkeys(name.strip() for name in text.split(","))) if text else None


def destination(text: str | None) -> "Destination | None":
    from riskqueue_schemas.job_input import Destination

    sink, _, table = (text or "").partition(":")
    if text is not None and not (sink and table):
        raise typer.BadParameter("Write NAME:TABLE, such as warehouse:risk.scores.", param_hint="--deliver")
    return None if text is None else Destination(sink, table)


def share(text: str, option: str = "--max-rejected") -> float:
    try:
        value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        raise typer.BadParameter("Write a share such as 0.25 or 25%.", param_hint=option)
    return value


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
        str | None, typer.Argument(metavar="FILE", help="A patient table, or - for standard input.")
    ] = None,
    source: SourceName = None,
    query: Sql = None,
    shadows: Shadows = None,
    keep: Keep = None,
    deliver: Deliver = None,
    id_column: IdColumn = None,
    key: Key = None,
    as_of: AsOf = None,
    explain: Explain = False,
    map: Map = None,
    columns: Columns = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    max_rejected: MaxRejected = "10%",
    no_wait: NoWait = False,
    as_json: Json = False,
) -> None:
    """Score a file or a query, and wait for the result."""
    sql = query_unless_file(file, source, query)
    others = {"explain": explain, "max_rejected": share(max_rejected), "keep": kept_columns(keep)}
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
    """Write a job's scores, as CSV on standard output by default."""
    from riskqueue_storage import views

    found = watching.find(job)
    views.require_success(found)
    _write(views.results, found, output, as_json)


@app.command()
def rejects(job: JobName, output: Output = None, as_json: Json = False) -> None:
    """Write the rows that a job did not score, and why."""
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
