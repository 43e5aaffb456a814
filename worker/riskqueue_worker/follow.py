"""Following a job to its end. With no broker, that means running its steps here."""

import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress

from riskqueue_storage import jobs, views
from riskqueue_storage.database import is_outage
from riskqueue_worker.context import Context
from riskqueue_worker.loops import RETRY_SECONDS, keep_doing
from riskqueue_worker.wiring import enlist

_LONGEST_PAUSE_SECONDS = 0.5


def follow(context: Context, job_id: int) -> Generator[None]:
    """Yields now and then until the job has ended. An outage of the database is waited out."""
    start = time.monotonic()
    with _stepping(context, job_id) as run_step:
        while True:
            try:
                if not run_step():
                    with context.database.autocommit() as connection:
                        if views.is_finished(connection, job_id):
                            return
                    time.sleep(min(0.015 + (time.monotonic() - start) / 100, _LONGEST_PAUSE_SECONDS))
            except Exception as error:
                if not is_outage(error):
                    raise
                time.sleep(RETRY_SECONDS)
            yield


@contextmanager
def _stepping(context: Context, job_id: int) -> Iterator[Callable[[], object]]:
    with context.database.autocommit() as connection:
        job = jobs.load(connection, job_id)
    if not (context.embedded and job and job.embedded):
        yield lambda: None
        return
    from riskqueue_worker.allocator import reuse_freed_memory
    from riskqueue_worker.operations import webhook
    from riskqueue_worker.runner import Runner

    reuse_freed_memory()
    ours, lease = enlist(context.settings, context.database.database_id)
    runner, stop = Runner(ours, lease.worker_id), threading.Event()
    lease.renew()
    threads = [
        keep_doing("lease", lease.renew, lease.interval, stop),
        keep_doing("sweep", lease.sweep, 1, stop),
    ]
    try:
        yield lambda: runner.run_one(job_id)
        webhook.deliver_due(ours)
    finally:
        stop.set()
        for thread in threads:
            thread.join()
        with suppress(Exception):  # If this fails, the lease lapses.
            lease.end()
        ours.database.close()
