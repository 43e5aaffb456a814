"""Waiting for a job in a terminal, and its summary."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING, Any

import typer

from riskqueue_cli.shared import context, database, print_facts, print_json, say
from riskqueue_schemas.states import ACTIVE, DeliveryStatus, JobStatus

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
    fate = "valid but not published" if job["status"] == JobStatus.FAILED else "scored"
    counts = job["rows_total"] is not None and (
        f"{job['rows_total']:,} read, {job['rows_scored']:,} {fate}, {job['rows_rejected']:,} rejected"
    )
    delivery = _delivery_of(job["job_id"])
    print_facts(
        {
            "job": job["job_id"],
            "key": job["job_key"],
            "schedule": job["schedule"],
            "status": job["status"],
            "model": f"{job['model']}@{job['model_version']}{' (shadow)' if job['shadow'] else ''}",
            "rows": counts or None,
            "as of": f"{job['as_of']:%Y-%m-%d %H:%M:%S} UTC",
            "took": None if seconds is None else f"{seconds:.1f} s",
            "delivery": delivery and f"{delivery.sink}:{delivery.table_name}, {delivery.status}",
            "error": job["error"],
            "notes": job["notes"],
        }
    )


def conclude(
    job_ids: int | list[int],
    as_json: bool,
    wait: bool = True,
    timeout: float | None = None,
    several: bool = False,
) -> None:
    """Wait for jobs and print their summaries. The exit status is 1 unless all but the shadows succeeded."""
    listed = job_ids if isinstance(job_ids, list) else [job_ids]
    if not wait and context().embedded:
        say("There is no broker and so no worker to leave the job to. Scoring it here.")
    wait = wait or context().embedded
    for job_id in listed if wait else ():
        wait_for(job_id, timeout)
    jobs = list(map(find, listed))
    if as_json:
        print_json(jobs if several or len(jobs) > 1 else jobs[0])
    for job in () if as_json else jobs:
        print(end="" if job is jobs[0] else "\n")
        show({**job, "error": None}, as_json=False)
    if [job for job in jobs if _report_trouble(job, wait) and not (job["shadow"] and len(jobs) > 1)]:
        raise typer.Exit(1)
    if jobs[0]["status"] == JobStatus.SUCCEEDED and sys.stdout.isatty() and not as_json:
        kinds = ["results", "rejects", "report"] if jobs[0]["rows_rejected"] else ["results", "report"]
        say("\nNext: " + ", ".join(f"riskqueue {kind} {listed[0]}" for kind in kinds))


def conclude_withdrawal(job_id: int, as_json: bool) -> None:
    """Wait until a withdrawn job has left its delivered table. The exit status is 1 if it has not."""
    wait_for(job_id)
    show(job := find(job_id), as_json)
    if _report_delivery(job, has_waited=True):
        raise typer.Exit(1)


def _report_trouble(job: dict[str, Any], has_waited: bool) -> bool:
    """Say why a job has no results or was not delivered, if that is so."""
    if job["status"] not in (*ACTIVE, JobStatus.SUCCEEDED):
        say(
            f"Job {job['job_id']} {'failed. ' + job['error'] if job['error'] else 'was ' + job['status'] + '.'}"
        )
        return True
    return _report_delivery(job, has_waited)


def _report_delivery(job: dict[str, Any], has_waited: bool) -> bool:
    """Say why a job's table is not in line with it, if that is so."""
    delivery = _delivery_of(job["job_id"])
    is_waiting = delivery is not None and delivery.status == DeliveryStatus.WAITING
    if not (delivery and (delivery.error or (is_waiting and has_waited))):
        return False
    state = "may still be in" if job["status"] == JobStatus.WITHDRAWN else "has not reached"
    advice = f"Once that is put right: riskqueue jobs retry {job['job_id']}"
    say(
        f"Job {job['job_id']} {state} {delivery.sink}:{delivery.table_name}. "
        f"{delivery.error or 'Its delivery was interrupted.'} "
        f"{'Workers keep trying.' if is_waiting and not context().embedded else advice}"
    )
    return True


def _delivery_of(job_id: int) -> Any:
    from riskqueue_storage.views import delivery_of

    with database().autocommit() as connection:
        return delivery_of(connection, job_id)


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
def _bar(job_id: int) -> Iterator[Callable[[Progress], None]]:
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

        def draw(progress: Progress) -> None:
            total = progress.rows_planned if progress.is_planned else None
            bar.update(
                task, description=f"Job {job_id}: {progress.stage}", completed=progress.rows_done, total=total
            )

        yield draw
