"""Following a job to its end. With no broker, that means running its steps in this process."""

import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress

from riskqueue_storage import jobs, steps, views
from riskqueue_storage.database import is_outage
from riskqueue_worker.context import Context, leased_context
from riskqueue_worker.loops import RETRY_SECONDS, keep_doing

_MAX_PAUSE_SECONDS = 0.5


def follow(context: Context, job_id: int) -> Generator[None]:
    """Yield now and then until the job has ended, and been delivered. An outage of the database is waited out."""
    start = time.monotonic()
    with _embedded_worker(context, job_id) as run_next_step:
        while True:
            try:
                if not run_next_step():
                    with context.database.autocommit() as connection:
                        if views.is_finished(connection, job_id) and not steps.is_delivering(
                            connection, job_id
                        ):
                            return
                    time.sleep(min(0.015 + (time.monotonic() - start) / 100, _MAX_PAUSE_SECONDS))
            except Exception as error:
                if not is_outage(error):
                    raise
                time.sleep(RETRY_SECONDS)
            yield


@contextmanager
def _embedded_worker(context: Context, job_id: int) -> Iterator[Callable[[], object]]:
    with context.database.autocommit() as connection:
        job = jobs.load(connection, job_id)
    if not (context.embedded and job and job.embedded):
        yield lambda: None
        return

    from riskqueue_worker.allocator import reuse_freed_memory
    from riskqueue_worker.operations import prune, webhook
    from riskqueue_worker.runner import run_step

    def run_next_step() -> object:
        with ours.database.autocommit() as connection:
            step_id = steps.next_embedded(connection, job.group_id)
        return step_id and run_step(ours, lease.worker_id, step_id)

    reuse_freed_memory()
    (ours, lease), stop = leased_context(context.settings, context.database.database_id), threading.Event()
    ours.models = context.models
    lease.renew()
    lease.reap(long_dead=True)
    prune.expire(ours)
    threads = [
        keep_doing("lease", lease.renew, lease.interval, stop),
        keep_doing("reaper", lease.reap, 1, stop),
    ]
    try:
        yield run_next_step
        webhook.deliver_due(ours)
    finally:
        stop.set()
        for thread in threads:
            thread.join()
        with suppress(Exception):  # If this fails, the lease lapses.
            lease.end()
