"""riskqueue jobs release"""

import typer

from riskqueue_cli import shared, watching
from riskqueue_cli.shared import JobName, Json

app = typer.Typer()


@app.command()
def release(job: JobName, as_json: Json = False) -> None:
    """Publish a scheduled run that was held. What changed in it then counts as normal."""
    from riskqueue_worker.jobs import holds

    job_id = watching.find(job)["job_id"]
    holds.release(shared.context(), job_id)
    watching.conclude(job_id, as_json)
