"""`evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from riskqueue_cli import cards, shared
from riskqueue_cli.reports import Output
from riskqueue_cli.shared import Columns, Encoding, IdColumn, JobName, Json, Map, Sheet

app = typer.Typer()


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
    from riskqueue_reports import card_text, evaluation
    from riskqueue_reports.render import evaluation_page

    reading = shared.options("outcomes", id_column, map, columns, sheet, encoding)
    found = evaluation.evaluate(shared.database(), job, outcomes, target, positive or (), reading)
    page = output or Path(f"job-{found.job['job_id']}-evaluation.html")
    page.write_text(evaluation_page(found), "utf-8")
    if as_json:
        shared.print_json(vars(found) | {"page": str(page)})
    else:
        shared.print_facts(found.facts() | card_text.headline(found.performance))
        cards.print_performance_tables(found.performance)
        shared.say(f"Wrote {page}, with the plots.")
