"""A job's first step: split its input into chunks, which other processes score as they appear."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from itertools import chain
from zoneinfo import ZoneInfo

import msgspec

from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_schemas.states import JobStatus, StepKind
from riskqueue_scoring.columns import ColumnSpec, Match
from riskqueue_scoring.readers.chunks import Table
from riskqueue_storage import jobs, results, steps
from riskqueue_storage.jobs import Job
from riskqueue_storage.sources.statement import uses_as_of
from riskqueue_storage.steps import Stale, Step
from riskqueue_worker.context import Context
from riskqueue_worker.jobs import chunks, verdict
from riskqueue_worker.jobs.chunks import ChunkAddress
from riskqueue_worker.jobs.file_wait import await_file
from riskqueue_worker.jobs.publish import fail
from riskqueue_worker.jobs.submit import LATE_SECONDS

log = logging.getLogger(__name__)

_NO_TURN = "It is waiting for other queries to end, so that they leave a process free for files."
# Chunks are recorded a few at a time, and the first ones singly, so that scoring starts at once.
_MAX_RECORDED_TOGETHER = 4


def plan(context: Context, group: list[Job], step: Step) -> None:
    source = group[0].source
    if source.file is None and source.awaited and not await_file(context, group, step):
        return
    if source.query and not take_turn(context, step):
        return
    spool, group = _start_afresh(context, group, step), _with_readable_models(context, group, step)
    try:
        with _open(context, group) as table:
            _add_chunks(
                context, group, step, table, chunks.addresses(table, context.inbox, source.file, spool)
            )
    except BaseException:
        # The next attempt starts afresh. Until then no step may read the spool, which may be filling the inbox.
        with context.database.transaction() as connection:
            if is_held := steps.is_held(connection, step):
                steps.delete(connection, step.group_id, [StepKind.SCORE])
            # If the step was taken back, its chunks stay until the next attempt, which removes the spool too.
            is_needed = any(job.source.spool == spool for job in jobs.of_group(connection, step.group_id))
        if is_held or not is_needed:
            context.inbox.remove(spool)
        raise
    # Outside the `try`, since a commit whose reply is lost must not cost the chunks their spool.
    with context.database.transaction() as connection:
        steps.finish(connection, step)


def take_turn(context: Context, step: Step) -> bool:
    """Put the step off if slow queries would otherwise occupy every process of this worker."""
    with context.database.transaction() as connection:
        if not (has_turn := steps.start_query(connection, step)):
            steps.postpone(connection, step, 0.2, tries=step.tries - 1, error=_NO_TURN)
    if not has_turn and step.error != _NO_TURN:
        log.warning(
            "A %s step is put off. %s", step.kind, _NO_TURN, extra={"job_id": step.job_id or step.group_id}
        )
    return has_turn


def _start_afresh(context: Context, group: list[Job], step: Step) -> str:
    """Undo any earlier attempt, since a query's new snapshot shares nothing with the last. Returns the new spool."""
    abandoned, spool = group[0].source.spool, context.inbox.new_folder()
    is_late = _is_late(context, group[0])
    with context.database.transaction() as connection:
        jobs.lock_group(connection, step.group_id)
        if is_late:
            jobs.change_group(connection, step.group_id, as_of=context.database.now())
        steps.delete(connection, step.group_id, [StepKind.SCORE])
        for job in group:
            if job.source.spool:
                results.discard(connection, [job.job_id], job.bulk)
            job.source.spool = spool
            jobs.change(connection, job.job_id, status=JobStatus.RUNNING, source=job.source, bulk=False)
        steps.hold(connection, step)
    if abandoned:
        context.inbox.remove(abandoned)
    return spool


def _is_late(context: Context, job: Job) -> bool:
    """Whether a query is about to give today's rows for a time that is long past, and that nobody chose."""
    # A time after the submission may be that of an earlier attempt, which was late too.
    query, is_chosen = job.source.query, job.schedule is None and job.as_of < job.submitted_at
    return bool(query and not is_chosen and not uses_as_of(query.sql)) and job.as_of < context.database.now(
        -LATE_SECONDS
    )


def _with_readable_models(context: Context, group: list[Job], step: Step) -> list[Job]:
    """Fail any job whose model is damaged, if that leaves others."""
    return (
        _without_failing(context, group, step, lambda job: context.models.manifest(job.version_id))
        if group[1:]
        else group
    )


def _without_failing(
    context: Context, group: list[Job], step: Step, check: Callable[[Job], object]
) -> list[Job]:
    sound = []
    for job in group:
        try:
            check(job)
            sound.append(job)
        except (InputError, ModelError) as error:
            fail(context, [job], step, error)
    if not sound:
        raise Stale  # The step has gone with its last job.
    return sound


def _spec(context: Context, job: Job) -> ColumnSpec:
    return context.models.spec(job.version_id, job.source.options)


def _open(context: Context, group: list[Job]) -> AbstractContextManager[Table]:
    first, spec = group[0], ColumnSpec.combine([_spec(context, job) for job in group])
    if (query := first.source.query) is None:
        chunks.require_unchanged(context.inbox, first.source)
        return chunks.open_file(context.inbox, first.source.file or "", spec)
    from riskqueue_storage.sources.query import open_query

    as_of = first.as_of.astimezone(ZoneInfo(first.source.timezone))
    return open_query(context.settings.source_url(query.source), query.sql, spec, chunks.SIZE, as_of)


def _add_chunks(
    context: Context, group: list[Job], step: Step, table: Table, found: Iterator[ChunkAddress]
) -> None:
    def match(job: Job) -> Match:
        own = table.match.of(_spec(context, job))
        if job.schedule and own.id_column is None:
            raise InputError("A scheduled job needs an id column. Give the schedule one with --id.")
        return own

    group = _without_failing(context, group, step, match)
    head: list[ChunkAddress] = []
    while sum(address.rows for address in head) < results.BULK_ROWS and (address := next(found, None)):
        head.append(address)
    with context.database.transaction() as connection:
        is_large = sum(address.rows for address in head) >= results.BULK_ROWS
        jobs.lock_group(connection, step.group_id)
        for job in group:
            jobs.change(connection, job.job_id, bulk=is_large, notes=verdict.absent_note(match(job).absent))
        steps.hold(connection, step)
    unrecorded: list[tuple[int, ChunkAddress]] = []
    for number, address in enumerate(chain(head, found), 1):
        unrecorded.append((number, address))
        if len(unrecorded) >= min(number // 4, _MAX_RECORDED_TOGETHER):
            _record(context, step, unrecorded)
            unrecorded = []
    _record(context, step, unrecorded)


def _record(context: Context, step: Step, numbered: list[tuple[int, ChunkAddress]]) -> None:
    if numbered:
        with context.database.transaction() as connection:
            steps.hold(connection, step)
            for number, address in numbered:
                facts = {"number": number, "row_count": address.rows, "detail": msgspec.to_builtins(address)}
                steps.add(connection, StepKind.SCORE, step.group_id, **facts)
        context.dispatch(step.group_id)
