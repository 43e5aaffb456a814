"""`report` and `evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from riskqueue_cli import cards
from riskqueue_cli.shared import (
    Columns,
    Encoding,
    IdColumn,
    JobName,
    Json,
    Map,
    Sheet,
    database,
    options,
    print_facts,
    print_json,
    say,
)

app = typer.Typer()
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Where to write the page.")
]


@app.command()
def report(job: JobName, output: Output = None, as_json: Json = False) -> None:
    """Write one HTML page with a job's counts, rejects, scores and drift."""
    from riskqueue_reports.job_report import job_report
    from riskqueue_reports.render import report_page

    found = job_report(database(), job)
    page = output or Path(f"job-{found.job['job_id']}.html")
    page.write_text(report_page(found), "utf-8")
    if as_json:
        print_json(found.summary() | {"page": str(page)})
    else:
        print(page)


@app.command()
def evaluate(
    job: JobName,
    outcomes: Annotated[Path, typer.Option(metavar="FILE", help="A table of ids and outcomes.")],
    target: Annotated[str, typer.Option(metavar="COL", help="The column that holds the outcome.")],
    positive: cards.Positive = None,
    id_column: IdColumn = None,
    map: Map = None,
    columns: Columns = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    output: Output = None,
    as_json: Json = False,
) -> None:
    """Measure a job's scores against later outcomes, joined by id."""
    from riskqueue_reports import card_text as words
    from riskqueue_reports import evaluation
    from riskqueue_reports.render import evaluation_page

    reading = options("outcomes", id_column, map, columns, sheet, encoding)
    found = evaluation.evaluate(database(), job, outcomes, target, positive or (), reading)
    page = output or Path(f"job-{found.job['job_id']}-evaluation.html")
    page.write_text(evaluation_page(found), "utf-8")
    if as_json:
        print_json(vars(found) | {"page": str(page)})
    else:
        print_facts(found.facts() | words.headline(found.performance))
        cards.print_performance_tables(found.performance)
        say(f"Wrote {page}, with the plots.")
