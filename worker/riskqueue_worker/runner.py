"""Claiming and running steps. What each kind of failure leads to is decided here."""

import logging
import time
from contextlib import suppress

from riskqueue_schemas.errors import InputError, describe
from riskqueue_storage import jobs, steps
from riskqueue_storage.database import is_outage
from riskqueue_storage.jobs import Job
from riskqueue_storage.steps import LeaseLost, Step
from riskqueue_worker.context import Context
from riskqueue_worker.jobs import publish as ending
from riskqueue_worker.jobs.plan import plan
from riskqueue_worker.jobs.score import score_chunk

log = logging.getLogger(__name__)

_ACTIONS = {"plan": plan, "score": score_chunk, "publish": ending.publish}
_LONGEST_PAUSE_SECONDS = 600


class Runner:
    """One for each process, used by one thread."""

    def __init__(self, context: Context, worker_id: str) -> None:
        self._context, self._worker_id = context, worker_id
        # Whether the ledger may show a step as ours that we are not working on.
        self._is_unsure = False
        self.step_in_hand: Step | None = None

    def run_one(self, job_id: int | None = None) -> Step | None:
        """Run the next ready step, if any. An outage is raised, and the next call hands the step back."""
        database = self._context.database
        if self._is_unsure:
            with database.autocommit() as connection:
                # With a pause, so that a step too large for a nearly full disk does not starve the others.
                steps.hand_back(connection, self._worker_id, seconds=2)
        self._is_unsure = True
        step = steps.claim(database, self._worker_id, job_id)
        if step is not None:
            facts, start = (
                {"job_id": step.job_id, "step": step.kind, "attempt": step.attempt, "tries": step.tries},
                time.monotonic(),
            )
            try:
                self.step_in_hand = step
                self._run(step)
                log.info("Step done", extra={**facts, "seconds": round(time.monotonic() - start, 3)})
            except LeaseLost:
                log.info("Step is no longer ours", extra=facts)
                with suppress(LeaseLost), database.transaction() as connection:
                    steps.postpone(connection, step, 0, tries=step.tries - 1)
            finally:
                self.step_in_hand = None
        self._is_unsure = False
        return step

    def _run(self, step: Step) -> None:
        with self._context.database.autocommit() as connection:
            job = jobs.load(connection, step.job_id)
        try:
            self._act(job, step)
        except Exception as error:
            if isinstance(error, LeaseLost) or is_outage(error):
                raise
            if job is not None and isinstance(error, InputError):
                ending.fail(self._context, job, step, str(error))
                return
            with self._context.database.transaction() as connection:
                steps.postpone(connection, step, _pause(job, step), error=describe(error))
            log.exception(
                "Step failed", extra={"job_id": step.job_id, "step": step.kind, "tries": step.tries}
            )

    def _act(self, job: Job | None, step: Step) -> None:
        if step.kind == "clean":
            ending.clean(self._context, step)
        elif job is None:
            raise LeaseLost
        elif step.tries > steps.MAX_TRIES:
            ending.set_aside(self._context, job, step)
        else:
            _ACTIONS[step.kind](self._context, job, step)


def _pause(job: Job | None, step: Step) -> float:
    """The tries take a quarter of a minute in all. For a run that nobody is watching, a quarter of an hour."""
    if step.tries == steps.MAX_TRIES:
        return 0
    unit = 60 if job and job.source.unattended else 1
    return min(unit * 2 ** min(step.tries - 1, 16), _LONGEST_PAUSE_SECONDS)
