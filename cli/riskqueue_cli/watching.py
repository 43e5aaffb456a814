"""Waiting for a job in a terminal, and its summary."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING, Any

import typer

from riskqueue_cli.shared import context, database, print_facts, print_json, say
from riskqueue_schemas.states import ACTIVE, JobStatus

if TYPE_CHECKING:
    from riskqueue_storage.jobs import Progress

_PATIENCE_SECONDS = 3


def find(name: str | int) -> dict[str, Any]:
    from riskqueue_storage.views import find_job

    with database().autocommit() as connection:
        return find_job(connection, name)


def show(job: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(job)
        return
    seconds = job["finished_at"] and (job["finished_at"] - job["submitted_at"]).total_seconds()
    fate = "scored" if job["status"] == JobStatus.SUCCEEDED else "valid but not published"
    counts = job["rows_total"] is not None and (
        f"{job['rows_total']:,} read, {job['rows_scored']:,} {fate}, {job['rows_rejected']:,} rejected"
    )
    print_facts(
        {
            "job": job["job_id"],
            "key": job["job_key"],
            "schedule": job["schedule"],
            "status": job["status"],
            "model": f"{job['model']}@{job['model_version']}",
            "rows": counts or None,
            "as of": f"{job['as_of']:%Y-%m-%d %H:%M:%S} UTC",
            "took": None if seconds is None else f"{seconds:.1f} s",
            "error": job["error"],
            "notes": job["notes"],
        }
    )


def conclude(job_id: int, as_json: bool, wait: bool = True, timeout: float | None = None) -> None:
    """Wait for a job and print its summary. The exit status is 1 unless it succeeded."""
    if not wait and context().embedded:
        say("There is no broker and so no worker to leave the job to. Scoring it here.")
    if wait or context().embedded:
        wait_for(job_id, timeout)
    job = find(job_id)
    show(job if as_json else {**job, "error": None}, as_json)
    if job["status"] not in (*ACTIVE, JobStatus.SUCCEEDED):
        say(f"Job {job_id} {'failed. ' + job['error'] if job['error'] else 'was ' + job['status'] + '.'}")
        raise typer.Exit(1)
    if job["status"] == JobStatus.SUCCEEDED and sys.stdout.isatty() and not as_json:
        kinds = ["results", "rejects", "report"] if job["rows_rejected"] else ["results", "report"]
        say("\nNext: " + ", ".join(f"riskqueue {kind} {job_id}" for kind in kinds))


def wait_for(job_id: int, timeout: float | None = None) -> None:

    from riskqueue_schemas.errors import JobError
    from riskqueue_storage import jobs, leases
    from riskqueue_storage.database import Unavailable
    from riskqueue_worker.follow import follow

    start = drawn_at = time.monotonic()
    said, redraw_seconds = set(), 0.2 if sys.stderr.isatty() else 1.5
    try:
        with _bar(job_id) as draw, closing(follow(context(), job_id)) as moments:
            for _ in moments:
                now = time.monotonic()
                if timeout is not None and now - start > timeout:
                    raise JobError(f"Job {job_id} has not ended after {timeout:g} s. It was not cancelled.")
                if now - drawn_at < redraw_seconds:
                    continue
                drawn_at = now
                with suppress(Unavailable), database().autocommit() as connection:
                    progress = jobs.progress(connection, job_id)
                    draw(progress)
                    news = progress.trouble and f"Trying again. {progress.trouble}"
                    is_idle = now - start > _PATIENCE_SECONDS and not progress.is_running
                    if is_idle and not context().embedded and not leases.live_workers(connection):
                        news = f"No worker is taking job {job_id}. Start one with `riskqueue worker`; the job will wait."
                    if news and news not in said:
                        said.add(news)
                        say(news)
    except KeyboardInterrupt:
        next_step = "retry" if context().embedded else "wait"
        say(f"Job {job_id} is unfinished. Go on with `riskqueue jobs {next_step} {job_id}`, or cancel it.")
        raise


@contextmanager
def _bar(job_id: int) -> Iterator[Callable[["Progress"], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (
        bars.TextColumn("{task.description}"),
        bars.BarColumn(),
        bars.TextColumn("{task.completed:,} rows"),
    )
    with bars.Progress(
        *columns, bars.TimeElapsedColumn(), console=Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task(f"Job {job_id}: starting", total=None)

        def draw(progress: "Progress") -> None:
            stage = "scoring" if progress.rows_planned else "reading" if progress.is_running else "waiting"
            if progress.is_planned and progress.rows_done == progress.rows_planned:
                stage = "publishing"
            total = progress.rows_planned if progress.is_planned else None
            bar.update(task, description=f"Job {job_id}: {stage}", completed=progress.rows_done, total=total)

        yield draw
