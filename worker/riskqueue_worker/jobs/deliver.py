"""Keeping a table of the user's own in line with a job: filled once it is published, and emptied if it is withdrawn."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from celery.exceptions import SoftTimeLimitExceeded

from riskqueue_schemas.errors import InputError, RiskqueueError, describe
from riskqueue_schemas.states import DeliveryStatus, JobStatus
from riskqueue_storage import deliveries, jobs, published, steps, views
from riskqueue_storage.database import is_outage
from riskqueue_storage.sinks import delivery
from riskqueue_storage.steps import Stale, Step
from riskqueue_worker.context import Context
from riskqueue_worker.jobs.plan import take_turn


def deliver(context: Context, step: Step) -> None:
    job_id = step.job_id or 0
    if not take_turn(context, step):
        return
    try:
        status, rows = _write(context, step, job_id)
    except Exception as error:
        if isinstance(error, Stale | SoftTimeLimitExceeded) or is_outage(error):
            raise
        is_final = isinstance(error, InputError)
        with context.database.transaction() as connection:
            (steps.remove if is_final else steps.hold)(connection, step)
            deliveries.record(
                connection,
                job_id,
                DeliveryStatus.FAILED if is_final else DeliveryStatus.WAITING,
                describe(error),
            )
            if is_final or step.tries == steps.MAX_TRIES:
                deliveries.announce_failure(connection, job_id)
        if not is_final:
            raise
    else:
        with context.database.transaction() as connection:
            steps.remove(connection, step)
            deliveries.record(connection, job_id, status, rows_delivered=rows)


def erase_delivered(context: Context, record_ids: Collection[str]) -> tuple[int, list[str]]:
    """Erase patients from every delivered table. Returns the rows removed, and what could not be reached."""
    with context.database.autocommit() as connection:
        destinations = deliveries.destinations(connection)
    removed, unreached = 0, []
    for destination in destinations:
        try:
            url = context.settings.sink_url(destination.sink)
            removed += delivery.erase(url, destination.table, context.database.database_id, record_ids)
        except RiskqueueError as error:
            with context.database.transaction() as connection:
                deliveries.redo_erased(connection, destination)
            unreached.append(f"The delivered table {destination} may still hold them. {error}")
    context.dispatch()
    return removed, unreached


def _write(context: Context, step: Step, job_id: int) -> tuple[DeliveryStatus, int | None]:
    with context.database.autocommit() as connection:
        job, destination = jobs.load(connection, job_id), deliveries.load(connection, job_id)
    is_published = job is not None and job.status == JobStatus.SUCCEEDED
    if not is_published and destination.rows_delivered is None:
        return DeliveryStatus.WITHDRAWN, None
    url = context.settings.sink_url(destination.sink)
    delivery.require_apart(url, context.settings.database_url)
    where = (url, destination.table_name, context.database.database_id, job_id)
    confirm = partial(_confirm, context, step)
    if job is None or not is_published:
        delivery.withdraw(*where, confirm=confirm)
        return DeliveryStatus.WITHDRAWN, 0
    kept = job.source.options.keep or []
    return DeliveryStatus.DELIVERED, delivery.deliver(
        *where, kept, partial(_batches, context, job_id, kept), confirm
    )


def _confirm(context: Context, step: Step) -> None:
    with context.database.autocommit() as connection:
        steps.hold(connection, step)


def _batches(context: Context, job_id: int, kept: list[str]) -> Iterator[Any]:
    with context.database.autocommit() as connection:
        deliveries.mark_begun(connection, job_id)
        job = views.find_job(connection, job_id)
    schema = published.schema_of([*views.results.c.keys(), "schedule"])
    # The table's index on ids takes sorted rows in less than half the time.
    for batch in published.batches_of(context.database, views.results, job, schema, by_id=True):
        yield published.spread_kept(batch, dict(zip(kept, kept, strict=True)))
