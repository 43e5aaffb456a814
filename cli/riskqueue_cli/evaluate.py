"""`evaluate`."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskqueue_cli import cards, shared
from riskqueue_cli.commands import Commands
from riskqueue_cli.reports import Output
from riskqueue_cli.scoring import SourceName, Sql, kept_columns
from riskqueue_cli.shared import Columns, Encoding, IdColumn, Json, Map, Sheet

if TYPE_CHECKING:
    from riskqueue_reports.evaluation.evaluate import Evaluation

app = Commands()
_DATE = ["%Y-%m-%d"]


@app.command()
def evaluate(
    job: Annotated[
        str | None, typer.Argument(metavar="JOB", help="A job's id or key. Or give --schedule.")
    ] = None,
    schedule: Annotated[
        str | None, typer.Option(metavar="NAME", help="A schedule, in place of a job.")
    ] = None,
    since: Annotated[
        datetime | None, typer.Option(metavar="DATE", formats=_DATE, help="Its first night.")
    ] = None,
    until: Annotated[
        datetime | None, typer.Option(metavar="DATE", formats=_DATE, help="Its last night.")
    ] = None,
    outcomes: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A table of ids and outcomes. Or give --source and --query."),
    ] = None,
    source: SourceName = None,
    query: Sql = None,
    target: cards.Target = None,
    positive: cards.Positive = None,
    event_date: Annotated[
        str | None,
        cards.outcome(metavar="COL", help="In place of --target, the column that dates each event."),
    ] = None,
    within: Annotated[
        int | None,
        cards.outcome(metavar="DAYS", min=1, max=36500, help="How long after a score an event counts."),
    ] = None,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="COL,COL", help="Kept or outcome columns to group the figures by."),
    ] = None,
    id_column: IdColumn = None,
    map: Map = None,
    columns: Columns = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    output: Output = None,
    as_json: Json = False,
) -> None:
    """Compare a job's or a schedule's scores with later outcomes."""
    if bool(job) == bool(schedule) or (job and (since or until)):
        raise typer.BadParameter("Give a JOB, or --schedule with any --since and --until.")
    if bool(outcomes) == bool(source) or bool(source) != bool(query):
        raise typer.BadParameter("Give --outcomes, or --source and --query.")
    if bool(target) == bool(event_date) or bool(event_date) != bool(within) or (positive and not target):
        raise typer.BadParameter("Give --target with any --positive, or --event-date and --within.")
    from riskqueue_reports.evaluation.evaluate import evaluate
    from riskqueue_reports.evaluation.study import Study
    from riskqueue_reports.render import evaluation_page

    study = Study(
        job=job,
        schedule=schedule,
        start=since and since.replace(tzinfo=UTC),
        end=until and until.replace(tzinfo=UTC, hour=23, minute=59, second=59, microsecond=999_999),
        outcomes=outcomes or (shared.settings().source_url(source or ""), query or ""),
        options=shared.options("outcomes", id_column, map, columns, sheet, encoding),
        column=target or event_date or "",
        within=timedelta(days=within) if within else None,
        positive=positive or (),
        by=[column for listed in by or () for column in kept_columns(listed) or ()],
    )
    found = evaluate(shared.database(), study)
    name = f"job-{found.job['job_id']}" if found.job else re.sub(r"[^\w-]", "_", schedule or "")
    page = output or Path(f"{name}-evaluation.html")
    page.write_text(evaluation_page(found), "utf-8")
    if as_json:
        first = found.results[0]
        shared.print_json(
            vars(found)
            | {"performance": first.performance, "card_auroc": first.card_auroc, "page": str(page)}
        )
    else:
        _print(found)
        shared.say(f"Wrote {page}, with the plots.")


def _print(evaluation: Evaluation) -> None:
    from riskqueue_reports.evaluation import text

    shared.print_facts(text.facts(evaluation))
    for result in evaluation.results:
        print()
        shared.print_facts({"version": text.heading(result)} | text.figures(result))
        for title, rows, _ in text.tables(result):
            print()
            shared.print_table(rows, title)
        if evaluation.job:
            cards.print_performance_tables(result.performance)
    findings = [finding for result in evaluation.results for finding in text.findings(result)]
    if findings or evaluation.notes:
        print()
        shared.print_facts(
            {"findings": "\n".join(findings) or None, "notes": "\n".join(evaluation.notes) or None}
        )
