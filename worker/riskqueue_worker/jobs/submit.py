"""Starting a job over a file or a query."""

from contextlib import suppress
from datetime import datetime

from riskqueue_schemas.errors import JobError
from riskqueue_schemas.job_input import Query, Source
from riskqueue_schemas.request import Options
from riskqueue_storage import jobs, models
from riskqueue_storage.admission import (
    KEY_CONFLICT,
    NewJob,
    admit,
    digest,
    microseconds,
    retry_on_conflict,
)
from riskqueue_storage.inbox import Inbox
from riskqueue_storage.steps import LeaseLost
from riskqueue_worker.context import Context
from riskqueue_worker.jobs.upload import Fetch


def submit(
    context: Context, rows: Fetch | Query, options: Options, key: str | None, as_of: datetime | None
) -> NewJob:
    """Returns the job, which its key may have had before."""
    with context.database.autocommit() as connection:
        version = models.resolve(connection, options.model)
    job = NewJob(version, key, as_of=microseconds(as_of) if as_of else None, embedded=context.embedded)
    if isinstance(rows, Query):
        if context.embedded:
            context.settings.source_url(rows.source)  # Workers have settings of their own.
        job.source, job.digest = Source(options=options, query=rows), digest(options, rows, job.as_of)
    else:
        describe_file(context.inbox, job, options, rows())
    retry_on_conflict(context.database, lambda connection: admit(connection, [job]))
    if not job.is_new and job.source and job.source.file:
        remove_repeated_copy(context, job.job_id, job.source.file)
    if job.is_refused:
        raise JobError(KEY_CONFLICT.format(job.job_id))
    if not job.is_new and not context.embedded:
        # It may have been started with no broker, by a process that has since died.
        with suppress(LeaseLost), context.database.transaction() as connection:
            jobs.change(connection, job.job_id, embedded=False)
    context.wake()
    return job


def describe_file(inbox: Inbox, job: NewJob, options: Options, name: str) -> None:
    job.source = Source(options=options, file=name, stamp=inbox.stamp(name))
    if job.key is not None:
        job.digest = digest(options, inbox.digest(name))


def remove_repeated_copy(context: Context, job_id: int, name: str) -> None:
    """A request that turned out to repeat a job may have brought a copy of its own."""
    with context.database.autocommit() as connection:
        job = jobs.load(connection, job_id)
    if job is None or job.source.file != name:
        context.inbox.remove(name)
