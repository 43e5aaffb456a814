"""The ways a job ends: published all at once, failed for good, or set aside until it is retried."""

import logging
from collections.abc import Iterable

import msgspec
import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.job_input import Source
from riskqueue_scoring import drift
from riskqueue_storage import erasures, jobs, results, steps
from riskqueue_storage.jobs import Job
from riskqueue_storage.steps import Step
from riskqueue_worker.context import Context
from riskqueue_worker.jobs import verdict
from riskqueue_worker.jobs.plan import require_unchanged

log = logging.getLogger(__name__)


def publish(context: Context, job: Job, step: Step) -> None:
    # Our own copy is not checked: an earlier attempt at this step may have removed it.
    if not context.inbox.is_staged(job.source.file or ""):
        require_unchanged(context, job)
    manifest, max_rejected = context.models.manifest(job.version_id), job.source.options.max_rejected
    with context.database.transaction() as connection:
        done = tables.steps.select().where(
            tables.steps.c.job_id == job.job_id, tables.steps.c.kind == "score"
        )
        chunks = connection.execute(done).all()
        scored, rejected = erasures.catch_up(connection, job) or (
            sum(chunk.rows_scored for chunk in chunks),
            sum(chunk.rows_rejected for chunk in chunks),
        )
        profiles = [
            msgspec.convert(one, drift.Profile) for chunk in chunks for one in chunk.detail["profiles"]
        ]
        compared = drift.compare(profiles, manifest) if scored + rejected else []
        if compared:
            connection.execute(tables.drift.insert().values(job_id=job.job_id), compared)
        notes = [job.notes, *verdict.drift_notes({row["feature"]: row["alarm"] for row in compared})]
        counts = {"rows_scored": scored, "rows_rejected": rejected}
        if verdict.fails(scored, rejected, max_rejected):
            error = verdict.failure(
                scored, rejected, max_rejected, results.rejects_by_field(connection, job.job_id)
            )
            jobs.end(connection, job.job_id, "failed", error=error, notes=verdict.joined(*notes), **counts)
            results.discard_scores(connection, step)
        else:
            if job.bulk:
                results.close_bulk(connection, job.job_id)
            notes.append(verdict.nameless_note(sum(chunk.detail["nameless"] for chunk in chunks), scored))
            if job.schedule:
                has_repeats = results.has_repeated_ids(connection, job.job_id, job.bulk)
                notes += verdict.worklist_notes(
                    scored + rejected, jobs.rows_last_time(connection, job), has_repeats
                )
            spent = Source(options=job.source.options)  # A query or a file's name could hold an id.
            facts = {"spread": drift.spread(profiles), "source": spent, "notes": verdict.joined(*notes)}
            jobs.end(connection, job.job_id, "succeeded", **facts, **counts)
        _close(context, connection, step, job.source.files)


def fail(context: Context, job: Job, step: Step, error: str) -> None:
    """The input is at fault, so nothing is kept for another try."""
    with context.database.transaction() as connection:
        jobs.end(connection, job.job_id, "failed", error=error, notes=None)
        steps.hold(connection, step)
        jobs.abandon(connection, job.job_id, job.source.files)
        _remove(context, job.job_id, job.source.files)


def set_aside(context: Context, job: Job, step: Step) -> None:
    """The step keeps going wrong. Finished chunks are kept, so that a retry does only the rest."""
    what = {"plan": "Reading the input", "publish": "Publishing"}.get(step.kind)
    if what is None:
        what = f"Scoring rows {step.detail['first_row']:,} to {step.detail['first_row'] + step.detail['rows'] - 1:,}"
    cause = step.error or "Its process died, perhaps for want of memory."
    error = f"{what} failed {steps.MAX_TRIES} times. {cause} Once that is put right: riskqueue jobs retry {job.job_id}"
    with context.database.transaction() as connection:
        erasures.catch_up(connection, job)
        jobs.end(connection, job.job_id, "failed", error=error)
        steps.postpone(connection, step, 0)


def clean(context: Context, step: Step) -> None:
    with context.database.transaction() as connection:
        results.discard_everything(connection, step)
        _close(context, connection, step, step.detail)


def _close(context: Context, connection: sa.Connection, step: Step, files: Iterable[str]) -> None:
    # Files go while the step is held, so that a stale attempt cannot take them from a live one.
    steps.hold(connection, step)
    steps.delete(connection, step.job_id)
    _remove(context, step.job_id, files)


def _remove(context: Context, job_id: int, files: Iterable[str]) -> None:
    for name in files:
        try:
            context.inbox.remove(name)
        except OSError:
            log.exception("A staged file is left for prune to remove", extra={"job_id": job_id})
