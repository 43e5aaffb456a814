"""Following a job to its end. With no broker, that means running its steps in this process."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager

from riskqueue_storage import jobs, steps, views
from riskqueue_storage.database import is_outage
from riskqueue_worker.context import Context
from riskqueue_worker.loops import RETRY_SECONDS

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

    from riskqueue_worker.operations import prune, webhook
    from riskqueue_worker.runner import working_here

    # Steps that keep failing get one more try. Slow failures would otherwise take turns for ever.
    hopeless: set[int] = set()

    def run_next_step() -> object:
        with context.database.autocommit() as connection:
            step_id = steps.next_embedded(connection, job.group_id, hopeless)
        step = run(step_id, None) if step_id else None
        if step and step.kind in steps.BACKGROUND and step.tries >= steps.MAX_TRIES:
            hopeless.add(step.step_id)
        return step

    with working_here(context) as run:
        prune.expire(context)
        yield run_next_step
        webhook.deliver_due(context)
