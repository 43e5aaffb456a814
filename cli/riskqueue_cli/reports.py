"""`report`."""

from pathlib import Path
from typing import Annotated

import typer

from riskqueue_cli.commands import Commands
from riskqueue_cli.shared import JobName, Json, database, print_json

app = Commands()
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Where to save the HTML page.")
]


@app.command()
def report(job: JobName, output: Output = None, as_json: Json = False) -> None:
    """Save an HTML page with a job's counts, rejects, scores and drift."""
    from riskqueue_reports.job_report import job_report
    from riskqueue_reports.render import report_page

    found = job_report(database(), job)
    page = output or Path(f"job-{found.job['job_id']}.html")
    page.write_text(report_page(found), "utf-8")
    if as_json:
        print_json(found.summary() | {"page": str(page)})
    else:
        print(page)
