"""riskqueue jobs ..."""

from typing import Annotated

import typer

from riskqueue_cli import shared, watching
from riskqueue_cli.scoring import NoWait
from riskqueue_cli.shared import JobName, Json
from riskqueue_schemas.states import JobStatus

app = typer.Typer()


@app.command("list")
def list_jobs(
    status: Annotated[JobStatus | None, typer.Option(help="Only jobs with this status.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many to show.")] = 20,
    as_json: Json = False,
) -> None:
    """The newest jobs."""
    from riskqueue_reports import job_text
    from riskqueue_storage import overview

    now = shared.database().now()
    with shared.database().autocommit() as connection:
        jobs = overview.newest_jobs(connection, limit, status)
        if as_json:
            shared.print_json(jobs)
            return
        jobs = overview.with_progress(connection, jobs)
    rows = [
        {
            "job": job["job_id"],
            "key": job["job_key"],
            "schedule": job["schedule"],
            "status": job_text.shown_status(job),
            "progress": job["progress"] and job_text.progress(job["progress"]),
            "model": f"{job['model']}@{job['model_version']}{' (shadow)' if job['shadow'] else ''}",
            "scored": job["rows_scored"],
            "rejected": job["rows_rejected"],
            "as of (UTC)": job["as_of"],
            "age": job_text.duration(now - job["submitted_at"]),
        }
        for job in jobs
    ]
    if not rows:
        shared.say("There are no such jobs. Start one with `riskqueue score FILE --model MODEL`.")
        return
    used = [title for title in rows[0] if any(row[title] is not None for row in rows)]
    shared.print_table([{title: row[title] for title in used} for row in rows])


@app.command()
def show(job: JobName, as_json: Json = False) -> None:
    """One job's summary."""
    watching.show(watching.find(job), as_json)


@app.command()
def wait(
    job: JobName,
    timeout: Annotated[
        float | None, typer.Option(min=0, metavar="SECONDS", help="Give up after this.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Wait for a job. The exit status is 0 only if it succeeded."""
    watching.conclude(watching.find(job)["job_id"], as_json, timeout=timeout)


@app.command()
def cancel(job: JobName, as_json: Json = False) -> None:
    """Stop a job. None of its rows are published."""
    from riskqueue_worker.jobs import control

    job_id = watching.find(job)["job_id"]
    control.cancel(shared.context(), job_id)
    watching.wait_for(job_id)
    watching.show(watching.find(job_id), as_json)


@app.command()
def retry(job: JobName, no_wait: NoWait = False, as_json: Json = False) -> None:
    """Redo what is unfinished of a failed, cancelled or interrupted job, or deliver a job again."""
    from riskqueue_worker.jobs import control

    job_id = watching.find(job)["job_id"]
    control.retry(shared.context(), job_id)
    if watching.find(job_id)["status"] == JobStatus.WITHDRAWN and (not no_wait or shared.context().embedded):
        watching.conclude_withdrawal(job_id, as_json)
    else:
        watching.conclude(job_id, as_json, wait=not no_wait)


@app.command()
def withdraw(
    job: JobName,
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Why, for the job's notes.")] = None,
    as_json: Json = False,
) -> None:
    """Take a published job back. The scores before it stand again."""
    from riskqueue_worker.jobs import control

    job_id = watching.find(job)["job_id"]
    control.withdraw(shared.context(), job_id, reason)
    watching.conclude_withdrawal(job_id, as_json)
