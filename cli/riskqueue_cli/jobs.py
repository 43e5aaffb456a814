"""riskqueue jobs ..."""

from typing import Annotated

import typer

from riskqueue_cli import shared, watching
from riskqueue_cli.commands import Commands
from riskqueue_cli.scoring import NoWait
from riskqueue_cli.shared import JobName, Json, Limit, Reason
from riskqueue_schemas.states import JobStatus

app = Commands()


@app.command("list")
def list_jobs(
    status: Annotated[
        JobStatus | None,
        typer.Option(metavar="STATUS", help=f"One of {', '.join(JobStatus)}. A held run is failed."),
    ] = None,
    limit: Limit = 20,
    as_json: Json = False,
) -> None:
    """List the newest jobs."""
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
    """Show a job's status, counts and any error."""
    watching.show(watching.find(job), as_json)


@app.command()
def wait(
    job: JobName,
    timeout: Annotated[
        float | None,
        typer.Option(min=0, metavar="SECONDS", help="Stop waiting after this long. The job goes on."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Wait for a job to end. The exit status is 0 only if it succeeded."""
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
    """Finish a failed, cancelled or interrupted job. A published job is delivered again."""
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
    reason: Reason = None,
    as_json: Json = False,
) -> None:
    """Take back a published job. Its patients' earlier scores apply again."""
    from riskqueue_worker.jobs import control

    job_id = watching.find(job)["job_id"]
    control.withdraw(shared.context(), job_id, reason)
    watching.conclude_withdrawal(job_id, as_json)


@app.command()
def release(job: JobName, as_json: Json = False) -> None:
    """Publish a scheduled run that was held. Later runs like it then pass the gate."""
    from riskqueue_worker.jobs import holds

    job_id = watching.find(job)["job_id"]
    holds.release(shared.context(), job_id)
    watching.conclude(job_id, as_json)
