"""The first step of a job: cut its input into chunks, which other workers score as they appear."""

from collections.abc import Iterable, Iterator
from itertools import chain

import msgspec

from riskqueue_schemas.errors import InputError
from riskqueue_storage import jobs, results, steps
from riskqueue_storage.jobs import Job
from riskqueue_storage.steps import Step
from riskqueue_worker.context import Context
from riskqueue_worker.jobs import verdict
from riskqueue_worker.jobs.plans import Plan, plan_file, plan_query
from riskqueue_worker.jobs.score import Chunk
from riskqueue_worker.jobs.sharding import as_shards, shard_count
from riskqueue_worker.schedules.file_wait import await_file

# Chunks are recorded a few at a time, at first sooner, so that work starts at once.
_LARGEST_GROUP = 8


def plan(context: Context, job: Job, step: Step) -> None:
    if job.source.file is None and job.source.awaited and not await_file(context, job, step):
        return
    abandoned, spool = job.source.spool, context.inbox.new_folder()
    job.source.spool = spool
    with context.database.transaction() as connection:
        jobs.change(connection, job.job_id, status="running", source=job.source, bulk=False)
        if abandoned:
            # A query's new snapshot shares nothing with the last, so every plan starts afresh.
            results.discard_everything(connection, step)
            steps.add(connection, job.job_id, "publish")
        steps.hold(connection, step)
    if abandoned:
        context.inbox.remove(abandoned)
    try:
        _add_chunks(context, job, step, _open(context, job, spool))
    except steps.LeaseLost:
        context.inbox.remove(spool)
        raise


def require_unchanged(context: Context, job: Job) -> None:
    name = job.source.file
    if name is not None and context.inbox.stamp(name) != job.source.stamp:
        raise InputError("The file changed during its job. Score it again once it is complete.")


def _open(context: Context, job: Job, spool: str) -> Plan:
    source = job.source
    wanted = context.models.wanted(job.version_id, source.options)
    if source.query is None:
        require_unchanged(context, job)
        return plan_file(context.inbox, source.file or "", wanted, spool)
    url = context.settings.source_url(source.query.source)
    return plan_query(url, source.query.sql, wanted, context.inbox, spool)


def _add_chunks(context: Context, job: Job, step: Step, opened: Plan) -> None:
    if job.schedule and opened.id_column is None:
        raise InputError("A scheduled job needs an id column. Add the schedule again with --id.")
    head, rows = [], 0
    for piece in opened.pieces:
        head.append(piece)
        rows += piece.rows
        if rows >= results.BULK_ROWS:
            break
    with context.database.transaction() as connection:
        is_large = rows >= results.BULK_ROWS
        shards = shard_count(connection, head) if is_large else 0
        bulk = is_large and results.open_bulk(connection, job.job_id, sharded=shards > 0)
        notes = verdict.absent_note(opened.absent)
        jobs.change(connection, job.job_id, bulk=bulk, notes=notes)
        steps.hold(connection, step)
    pieces = chain(head, opened.pieces)
    chunks = as_shards(pieces, shards) if bulk and shards else (Chunk.of([piece]) for piece in pieces)
    for group in _groups(chunks):
        with context.database.transaction() as connection:
            steps.hold(connection, step)
            for number, chunk in group:
                steps.add(connection, job.job_id, "score", number, msgspec.to_builtins(chunk))
        for _ in group:
            context.wake()
    with context.database.transaction() as connection:
        steps.finish(connection, step)


def _groups(chunks: Iterable[Chunk]) -> Iterator[list[tuple[int, Chunk]]]:
    group: list[tuple[int, Chunk]] = []
    for number, chunk in enumerate(chunks, 1):
        group.append((number, chunk))
        if len(group) >= min(number // 4, _LARGEST_GROUP):
            yield group
            group = []
    if group:
        yield group
