"""Turning requests into jobs, many at a time, with each key naming at most one."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec
import sqlalchemy as sa
import xxhash

from riskqueue_schemas.errors import InputError, JobError
from riskqueue_schemas.job_input import JobInput
from riskqueue_schemas.request import Options
from riskqueue_schemas.states import ACTIVE, HELD, JobStatus, VersionState
from riskqueue_schemas.tables import drift, jobs, versions
from riskqueue_storage import jobs as job_store
from riskqueue_storage.backends import Backend, backend_of, execute_for
from riskqueue_storage.database import Database, time_of
from riskqueue_storage.jobs import Verdict
from riskqueue_storage.models import Version

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_UNIQUE_VIOLATION = "23505"
_QUEUED = Verdict(JobStatus.QUEUED)
_canonical = msgspec.json.Encoder(order="sorted").encode
_GIVES_UP_KEY = jobs.c.status.not_in([*ACTIVE, JobStatus.SUCCEEDED]) | (
    (jobs.c.status == JobStatus.SUCCEEDED)
    & jobs.c.version_id.in_(
        sa.select(versions.c.version_id).where(versions.c.state == VersionState.ROLLED_BACK)
    )
)


class NewJob(msgspec.Struct, gc=False):
    """A job to be stored. Times are microseconds since 1970, and None means now."""

    version: Version
    key: str | None = None
    digest: str | None = None
    as_of: int | None = None
    submitted_at: int | None = None
    # A request that carries its rows has ended before it is stored. Any other has a source.
    verdict: Verdict = msgspec.field(default_factory=lambda: _QUEUED)
    source: JobInput | None = None
    schedule: str | None = None
    embedded: bool = False
    shadow: bool = False
    # The --map of all the group's models, of which the source has only this model's part.
    whole_map: dict[str, str] | None = None
    # Set by `admit`: the job that holds this content, or the one whose key is in the way.
    job_id: int = 0
    is_new: bool = False
    conflict: JobError | None = None


def microseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)


def checked_as_of(moment: datetime | None) -> int | None:
    """Refuse a time that is surely a mistake. Local midnight, sent as UTC, can be some hours ahead."""
    if moment and (moment.year < 1900 or moment > datetime.now(UTC) + timedelta(days=1)):
        raise InputError("as_of must be after 1900 and at most a day ahead. Check its year.", "bad_as_of")
    return microseconds(moment) if moment else None


def digest(options: Options, *content: Any) -> str:
    """Hash what must be the same for a key to name the same job: the content, and whatever changes its results."""
    reading = (options.model, options.id_column, options.map, options.columns, options.sheet, options.explain)
    # These count only where they are given, so that stored keys still name their jobs.
    if options.encoding or options.keep:
        given = {name: value for name in ("encoding", "keep") if (value := getattr(options, name))}
        return xxhash.xxh3_128_hexdigest(_canonical((reading, content, given)))
    return xxhash.xxh3_128_hexdigest(_canonical((reading, content)))


def retry_on_conflict[T](database: Database, work: Callable[[sa.Connection], T]) -> T:
    """Run a transaction, and again if another took one of its keys or request ids first."""
    for _ in range(20):
        try:
            with database.transaction() as connection:
                return work(connection)
        except Exception as error:
            if getattr(getattr(error, "orig", error), "sqlstate", None) != _UNIQUE_VIOLATION:
                raise
    raise sa.exc.TimeoutError("Other workers keep taking the same keys first.")


def holders_of(connection: sa.Connection, keys: set[str]) -> dict[str, Any]:
    """The jobs that have these keys."""
    return {row.job_key: row for row in execute_for(connection, _holders, keys)} if keys else {}


def _holders(backend: Backend, keys: Any) -> sa.Select[Any]:
    holding = sa.select(
        *jobs.c["job_key", "job_id", "digest", "as_of", "schedule"], _GIVES_UP_KEY.label("gives_up_key")
    )
    return holding.where(backend.among(jobs.c.job_key, keys))


def admit(connection: sa.Connection, candidates: Sequence[NewJob]) -> None:
    """Store the candidates whose key is free. Those with the same input make a group, which reads it once."""
    if not candidates:
        return
    holders = holders_of(connection, {job.key for job in candidates if job.key is not None})
    now = microseconds(time_of(connection))
    fresh: list[NewJob] = []
    keyed: dict[str | None, NewJob] = {}
    for job, job_id in zip(
        candidates, backend_of(connection).job_ids(connection, len(candidates)), strict=True
    ):
        job.submitted_at, job.is_new, job.conflict = job.submitted_at or now, False, None
        twin, holder = keyed.get(job.key), holders.get(job.key or "")
        if twin and twin.verdict.status != JobStatus.FAILED:
            _join(job, twin.job_id, twin.digest, twin.as_of or twin.submitted_at)
        elif not twin and holder and not holder.gives_up_key:
            _join(job, holder.job_id, holder.digest, microseconds(holder.as_of))
        else:
            job.job_id, job.is_new = job_id, True
            fresh.append(job)
            if job.key is not None:
                keyed[job.key] = job
    for key in sorted(keyed.keys() & holders.keys(), key=str):
        _give_up_key(connection, holders[key or ""].job_id)
    if keyed:
        # Two batches that take keys in the same order cannot deadlock.
        fresh.sort(key=lambda job: job.key or "")
    _insert(connection, fresh, [job.key if keyed.get(job.key) is job else None for job in fresh], now)


def _join(job: NewJob, job_id: int, held_digest: str | None, held_as_of: int | None) -> None:
    job.job_id, difference = job_id, ""
    if job.as_of is not None and held_as_of is not None and job.as_of != held_as_of:
        difference = f": its as_of is {_moment(held_as_of):%Y-%m-%d %H:%M:%S} UTC"
    if difference or job.digest != held_digest:
        job.conflict = JobError(
            f"The key already names job {job_id}, which has other content or options{difference}. "
            "Use a new key, or send the same request.",
            "key_conflict",
        )


def _give_up_key(connection: sa.Connection, job_id: int) -> None:
    """Take a job's key. An unpublished one loses its input too, since a retry would score the rows twice."""
    job = job_store.load(connection, job_id)
    if job:
        job_store.lock_group(connection, job.group_id)
    taking = jobs.update().where(jobs.c.job_id == job_id, _GIVES_UP_KEY).returning(jobs.c.status)
    if connection.scalar(taking.values(job_key=None)) in (JobStatus.FAILED, JobStatus.CANCELLED) and job:
        connection.execute(taking.values(source=None))
        if job.status == JobStatus.CANCELLED or job.error_code in ("step_failed", HELD):
            job_store.abandon(connection, job)


def _insert(connection: sa.Connection, fresh: Sequence[NewJob], keys: list[str | None], now: int) -> None:
    columns: dict[str, list[Any]] = {
        "job_id": [job.job_id for job in fresh],
        "job_key": keys,
        "digest": [job.digest for job in fresh],
        "as_of": [job.submitted_at if job.as_of is None else job.as_of for job in fresh],
        "submitted_at": [job.submitted_at for job in fresh],
        "finished_at": [None if job.source else now for job in fresh],
        "version_id": [job.version.version_id for job in fresh],
        "was_live": [job.version.state == VersionState.LIVE and not job.shadow for job in fresh],
    }
    for name in ("status", "error", "error_code", "notes", "rows_scored", "rows_rejected", "rows_flagged"):
        columns[name] = [getattr(job.verdict, name) for job in fresh]
    spreads = [job.verdict.spread for job in fresh]
    if any(job.source for job in fresh):
        _insert_singly(connection, fresh, columns | {"spread": spreads})
        job_store.add_drift(connection, {job.job_id: job.verdict.drift for job in fresh})
        return
    # Imported here, since Arrow would double the time that a command takes to start its job.
    from riskqueue_storage.loading import append_lists

    append_lists(connection, jobs, columns | {"spread": [spread and _json(spread) for spread in spreads]})
    judged = [
        row | {"job_id": job.job_id, "counts": _json(row["counts"])}
        for job in fresh
        for row in job.verdict.drift
    ]
    append_lists(connection, drift, {column.name: [row[column.name] for row in judged] for column in drift.c})


def _insert_singly(connection: sa.Connection, fresh: Sequence[NewJob], columns: dict[str, list[Any]]) -> None:
    groups: dict[bytes, list[int]] = {}
    for job in fresh:
        if job.source:
            groups.setdefault(_reading(job, job.source), []).append(job.job_id)
    group_of = {job_id: min(group) for group in groups.values() for job_id in group}
    for index, job in enumerate(fresh):
        row = {name: cells[index] for name, cells in columns.items()}
        row |= {
            name: _moment(row[name])
            for name in ("as_of", "submitted_at", "finished_at")
            if row[name] is not None
        }
        row |= {
            "source": msgspec.to_builtins(job.source),
            "group_id": group_of.get(job.job_id),
            "schedule": job.schedule,
        }
        connection.execute(jobs.insert(), row | {"embedded": job.embedded, "shadow": job.shadow})
    for group in groups.values():
        job_store.start(connection, min(group), sorted(group))


def _reading(job: NewJob, source: JobInput) -> bytes:
    """What jobs must have in common to share one reading."""
    options = msgspec.structs.replace(source.options, model="", map=job.whole_map or source.options.map)
    return _canonical((source.file, source.query, source.awaited, job.as_of, options))


def _json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def _moment(time: int) -> datetime:
    return _EPOCH + timedelta(microseconds=time)
