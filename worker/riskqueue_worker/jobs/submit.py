"""Starting jobs over a file or a query."""

import sys
from collections.abc import Sequence
from datetime import datetime

from riskqueue_schemas.job_input import JobInput, Query
from riskqueue_schemas.request import Options
from riskqueue_storage import jobs, models
from riskqueue_storage.admission import (
    NewJob,
    admit,
    checked_as_of,
    digest,
    holders_of,
    microseconds,
    retry_on_conflict,
)
from riskqueue_storage.database import Connection
from riskqueue_storage.inbox import Inbox
from riskqueue_worker.context import Context


def submit(
    context: Context, rows: str | Query, options: Options, key: str | None, as_of: datetime | None
) -> NewJob:
    """Start a job over a query, a path or "-" for standard input. Its key may name a job that is there already."""
    with context.database.autocommit() as connection:
        job = NewJob(
            models.resolve(connection, options.model),
            key,
            as_of=checked_as_of(as_of),
            embedded=context.embedded,
        )
    if isinstance(rows, Query):
        _describe_query(context, job, options, rows)
        return _admit(context, job)
    inbox = context.inbox
    name = inbox.stage(sys.stdin.buffer) if rows == "-" else inbox.name_of(rows) or inbox.stage_file(rows)
    try:
        describe_file(inbox, [job], [options], name)
        return _admit(context, job)
    finally:
        if not job.is_new:
            remove_repeated_copy(context, job.job_id, name)


def describe_file(inbox: Inbox, group: Sequence[NewJob], options: Sequence[Options], name: str) -> None:
    """Give jobs a file of the inbox as their input."""
    stamp, content = inbox.stamp(name), group[0].key and inbox.digest(name)
    for job, theirs in zip(group, options, strict=True):
        job.source, job.digest = (
            JobInput(options=theirs, file=name, stamp=stamp),
            content and digest(theirs, content),
        )


def remove_repeated_copy(context: Context, job_id: int, name: str) -> None:
    """Remove the copy that a request brought, if the request turned out to repeat a job that has its own."""
    with context.database.autocommit() as connection:
        job = jobs.load(connection, job_id)
    if job is None or job.source.file != name:
        context.inbox.remove(name)


def _describe_query(context: Context, job: NewJob, options: Options, query: Query) -> None:
    if context.embedded:
        context.settings.source_url(query.source)  # Workers have settings of their own.
    job.source, job.digest = JobInput(options=options, query=query), digest(options, query, job.as_of)
    with context.database.autocommit() as connection:
        holder = holders_of(connection, {job.key} if job.key and job.as_of is None else set()).get(
            job.key or ""
        )
    # A repeat that leaves as_of out means the same job.
    if (
        holder
        and not holder.gives_up_key
        and holder.digest == digest(options, query, microseconds(holder.as_of))
    ):
        job.digest = holder.digest


def _admit(context: Context, job: NewJob) -> NewJob:
    def store(connection: Connection) -> None:
        admit(connection, [job])
        if job.conflict:
            raise job.conflict
        if not job.is_new and not context.embedded and (joined := jobs.load(connection, job.job_id)):
            # It may have been started with no broker, by a process that has since died.
            jobs.change_group(connection, joined.group_id, embedded=False)

    retry_on_conflict(context.database, store)
    context.dispatch()
    return job
