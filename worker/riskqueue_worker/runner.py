"""Claiming and running a step, and what each kind of failure leads to. Workers and the embedded mode share it."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from riskqueue_schemas.errors import InputError, describe
from riskqueue_schemas.states import StepKind
from riskqueue_storage import jobs, merging, steps
from riskqueue_storage.database import explain_failure, is_outage
from riskqueue_storage.jobs import Job
from riskqueue_storage.sources.errors import SourceLocked
from riskqueue_storage.steps import Stale, Step
from riskqueue_worker import interrupts
from riskqueue_worker.allocator import reuse_freed_memory
from riskqueue_worker.context import Context, leased_context
from riskqueue_worker.jobs import publish
from riskqueue_worker.jobs.deliver import deliver
from riskqueue_worker.jobs.plan import plan
from riskqueue_worker.jobs.score import score_chunk
from riskqueue_worker.loops import RETRY_SECONDS, keep_doing, note_trouble, noting_trouble

log = logging.getLogger(__name__)

ACTIONS: dict[StepKind, Callable[[Context, list[Job], Step], None]] = {
    StepKind.PLAN: plan,
    StepKind.SCORE: score_chunk,
    StepKind.PUBLISH: publish.publish,
    StepKind.MERGE: lambda context, _, step: merging.merge(context.database, step),
    StepKind.CLEAN: lambda context, _, step: publish.clean(context, step),
    StepKind.DELIVER: lambda context, _, step: deliver(context, step),
}
_MAX_PAUSE_SECONDS = 600
# A source's table may be locked while it is being loaded. For this long, that costs a job no tries.
_LOCK_WAIT_SECONDS, _LOCK_PAUSE_SECONDS = 900, 2


def run_step(context: Context, worker_id: str, step_id: int, task_id: str | None = None) -> Step | None:
    """Run a step if it is ready. Whatever goes wrong, it is no longer this process's afterwards."""
    step = None
    try:
        with context.database.autocommit() as connection:
            step = steps.claim(connection, step_id, worker_id, task_id)
        if step is not None:
            with interrupts.allowed():
                run_claimed(context, step)
    except (Stale, interrupts.Interrupted) as reason:
        log.info("Step given up: %s", type(reason).__name__, extra={"step_id": step_id})
        _hand_back(context, worker_id, 0, refund=True)
    except Exception as error:
        note_trouble("step", error)
        # With a pause, so that a step too large for a nearly full disk does not starve the others.
        pause = min(step.attempt + 1, _MAX_PAUSE_SECONDS) if step and step.kind in steps.UPKEEP else 2
        _hand_back(context, worker_id, pause, refund=is_outage(error), cause=explain_failure(error))
    if step is not None:
        context.dispatch(step.group_id)
    return step


@contextmanager
def working_here(context: Context) -> Iterator[Callable[[int, str | None], Step | None]]:
    """Hold a lease in this process, and yield a function that runs a step, given its id and its task's."""
    reuse_freed_memory()
    (ours, lease), stop = leased_context(context.settings, context.database.database_id), threading.Event()
    ours.models = context.models
    lease.renew()
    lease.reap(long_dead=True)
    threads = [
        keep_doing("lease", lease.renew, lease.interval, stop),
        keep_doing("reaper", lease.reap, 1, stop),
    ]
    try:
        yield partial(run_step, ours, lease.worker_id)
    finally:
        stop.set()
        for thread in threads:
            thread.join()
        with suppress(Exception):  # If this fails, the lease lapses.
            lease.end()


def run_claimed(context: Context, step: Step) -> None:
    facts = {
        "job_id": step.job_id or step.group_id,
        "step": step.kind,
        "attempt": step.attempt,
        "tries": step.tries,
    }
    start, is_background = time.monotonic(), step.kind in steps.BACKGROUND
    if step.tries > steps.MAX_TRIES + 1 and not is_background:
        return _give_up(context, step)
    if step.tries > steps.MAX_TRIES and is_background and step.error is None:
        # A try that kills its process leaves neither a cause nor a pause, so both are added here.
        with context.database.transaction() as connection:
            return steps.postpone(connection, step, _pause([], step), error=steps.DIED, tries=step.tries - 1)
    with context.database.autocommit() as connection:
        group = [job for job in jobs.of_group(connection, step.group_id) if step.job_id in (None, job.job_id)]
    if not group and not is_background:
        raise Stale
    try:
        action = (
            publish.set_aside if step.tries > steps.MAX_TRIES and not is_background else ACTIONS[step.kind]
        )
        action(context, group, step)
        log.info("Step done", extra={**facts, "seconds": round(time.monotonic() - start, 3)})
    except Exception as error:
        if isinstance(error, Stale) or is_outage(error):
            raise
        if isinstance(error, InputError) and not is_background:
            return publish.fail(context, group, step, error)
        is_waiting = isinstance(error, SourceLocked) and _can_wait(context, group)
        pause, tries = (
            (_LOCK_PAUSE_SECONDS, step.tries - 1) if is_waiting else (_pause(group, step), step.tries)
        )
        with context.database.transaction() as connection:
            steps.postpone(connection, step, pause, error=describe(error), tries=tries)
        if is_waiting:
            log.warning("%s", error, extra=facts)
        else:
            log.exception("Step failed", extra=facts)
    return None


def _can_wait(context: Context, group: list[Job]) -> bool:
    return bool(group) and group[0].submitted_at > context.database.now(-_LOCK_WAIT_SECONDS)


def _hand_back(
    context: Context, worker_id: str, seconds: float, refund: bool, cause: str | None = None
) -> None:
    """Give up whatever step SQL shows as ours, waiting for the database if need be.

    A worker never stops trying, since nobody else takes a step from a process that has a lease.
    """
    while True:
        try:
            with context.database.autocommit() as connection:
                return steps.hand_back(connection, worker_id, seconds, refund, cause)
        except Exception as error:
            if not is_outage(error):
                if context.embedded:
                    raise
                note_trouble("step", error)
                cause = None
            time.sleep(RETRY_SECONDS)


def _give_up(context: Context, step: Step) -> None:
    """Fail a step's jobs with as little work as can be, since even setting them aside has gone wrong."""
    with context.database.transaction() as connection:
        error = f"A {step.kind} step kept failing, and so did recording why. See the worker's log."
        failed = jobs.fail_unread(connection, step.group_id, step.job_id, error)
        steps.postpone(connection, step, 0)
        for job_id in failed:
            # The job must fail even if its event is what cannot be stored.
            with noting_trouble("webhook"), connection.begin_nested():
                jobs.announce(connection, job_id)


def _pause(group: list[Job], step: Step) -> float:
    """Spread the tries over a quarter of a minute, or a quarter of an hour for a run that nobody is watching."""
    doubled = 2 ** min(step.tries - 1, 16)
    if step.kind == StepKind.DELIVER:
        return min(doubled, 60 if step.tries > 20 else 8)
    if step.kind in steps.UPKEEP:
        return min(doubled, _MAX_PAUSE_SECONDS)
    if step.tries >= steps.MAX_TRIES:
        return 0
    unit = 60 if group and group[0].source.unattended else 1
    return min(unit * doubled, _MAX_PAUSE_SECONDS)
