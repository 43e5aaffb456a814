"""Turning requests into jobs, many at a time, with each key naming at most one."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

import msgspec
import sqlalchemy as sa
import xxhash

from riskqueue_schemas.job_input import Source
from riskqueue_schemas.request import Options
from riskqueue_schemas.tables import Now, jobs
from riskqueue_storage import jobs as job_store
from riskqueue_storage.database import Database, among
from riskqueue_storage.models import Version

T = TypeVar("T")

KEY_CONFLICT = "The key already names job {}, which has other content or options. Use a new key, or send the same request."
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_GIVE_UP_KEYS = ("failed", "cancelled")
_UNIQUE_VIOLATION = "23505"
_canonical = msgspec.json.Encoder(order="sorted").encode


class NewJob(msgspec.Struct, gc=False):
    """Times are microseconds since 1970. None means now."""

    version: Version
    key: str | None = None
    digest: str | None = None
    as_of: int | None = None
    submitted_at: int | None = None
    status: str = "queued"
    rows_scored: int | None = None
    rows_rejected: int | None = None
    error: str | None = None
    notes: str | None = None
    source: Source | None = None
    schedule: str | None = None
    embedded: bool = False
    # Set by `admit`: the job that holds this content, or the one whose key is in the way.
    job_id: int = 0
    is_new: bool = False
    is_refused: bool = False


def microseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)


def digest(options: Options, *content: Any) -> str:
    """What must be the same for a key to name the same job: the content, and whatever changes its results."""
    reading = (options.model, options.id_column, options.map, options.columns, options.sheet, options.explain)
    return xxhash.xxh3_128_hexdigest(_canonical((reading, content)))


def retry_on_conflict(database: Database, work: Callable[[sa.Connection], T]) -> T:
    """Run a transaction, and again if another took one of its keys or request ids first."""
    for _ in range(20):
        try:
            with database.transaction() as connection:
                return work(connection)
        except Exception as error:
            if getattr(getattr(error, "orig", error), "sqlstate", None) != _UNIQUE_VIOLATION:
                raise
    raise sa.exc.TimeoutError("Other workers keep taking the same keys first.")


def admit(connection: sa.Connection, candidates: Sequence[NewJob]) -> None:
    if not candidates:
        return
    holders = _holders(connection, {job.key for job in candidates if job.key is not None})
    now, ids = _clock_and_ids(connection, len(candidates))
    fresh: list[NewJob] = []
    keyed: dict[str, NewJob] = {}
    displaced: list[Any] = []
    for job, job_id in zip(candidates, ids, strict=True):
        holder = None if job.key is None else keyed.get(job.key) or holders.get(job.key)
        if holder is not None and holder.status not in _GIVE_UP_KEYS:
            job.job_id, job.is_new, job.is_refused = holder.job_id, False, holder.digest != job.digest
            continue
        job.job_id, job.is_new, job.is_refused = job_id, True, False
        fresh.append(job)
        if job.key is not None:
            keyed[job.key] = job
            if holder is not None:
                displaced.append(holder.job_id)
    for job_id in displaced:
        _give_up_key(connection, job_id)
    if keyed:
        # Two batches that take keys in the same order cannot deadlock.
        fresh.sort(key=lambda job: job.key or "")
    keys = [job.key if job.key is not None and keyed[job.key] is job else None for job in fresh]
    columns = _columns(fresh, keys, now)
    if any(job.source for job in fresh):
        _insert_singly(connection, fresh, columns)
    else:
        # Imported here, since Arrow would double the time that a command takes to start its job.
        from riskqueue_storage.loading import append_lists

        append_lists(connection, jobs, columns)


def _insert_singly(connection: sa.Connection, fresh: Sequence[NewJob], columns: dict[str, list[Any]]) -> None:
    for at, job in enumerate(fresh):
        row = {name: cells[at] for name, cells in columns.items()}
        for name in ("as_of", "submitted_at", "finished_at"):
            row[name] = None if row[name] is None else _EPOCH + timedelta(microseconds=row[name])
        row |= {"source": msgspec.to_builtins(job.source), "schedule": job.schedule, "embedded": job.embedded}
        connection.execute(jobs.insert(), row)
        if job.source is not None:
            job_store.start(connection, job.job_id)


def _holders(connection: sa.Connection, keys: set[str]) -> dict[str, Any]:
    if not keys:
        return {}
    holding = sa.select(*jobs.c["job_key", "job_id", "digest", "status"])
    found = connection.execute(holding.where(among(connection, jobs.c.job_key, keys)))
    return {row.job_key: row for row in found}


def _give_up_key(connection: sa.Connection, job_id: int) -> None:
    """The job also loses its source, since retrying it would score its successor's rows twice."""
    job = job_store.load(connection, job_id)
    failed = jobs.update().where(jobs.c.job_id == job_id, jobs.c.status.in_(_GIVE_UP_KEYS))
    taken = connection.execute(failed.values(job_key=None, source=None)).rowcount
    if taken and job and (job_store.kinds_of_steps(connection, job_id) or job.status == "cancelled"):
        job_store.abandon(connection, job_id, job.source.files)


def _clock_and_ids(connection: sa.Connection, count: int) -> tuple[int, Sequence[int]]:
    if connection.dialect.name == "postgresql":
        drawn = sa.text(f"array(SELECT nextval('{jobs.name}_id') FROM generate_series(1, {count:d}))")
        now, ids = connection.execute(sa.select(Now(), drawn)).one()
        return microseconds(now), ids
    newest = sa.text(f"(SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = '{jobs.name}')")
    now, last = connection.execute(sa.select(Now(), newest)).one()
    return microseconds(now), range(last + 1, last + 1 + count)


def _columns(fresh: Sequence[NewJob], keys: list[str | None], now: int) -> dict[str, list[Any]]:
    submitted = [job.submitted_at or now for job in fresh]
    as_of = [at if job.as_of is None else job.as_of for job, at in zip(fresh, submitted, strict=True)]
    return {
        "job_id": [job.job_id for job in fresh],
        "as_of": as_of,
        "submitted_at": submitted,
        "finished_at": [None if job.source else now for job in fresh],
        "version_id": [job.version.version_id for job in fresh],
        "was_live": [job.version.state == "live" for job in fresh],
        "rows_scored": [job.rows_scored for job in fresh],
        "rows_rejected": [job.rows_rejected for job in fresh],
        "status": [job.status for job in fresh],
        "job_key": keys,
        "digest": [job.digest for job in fresh],
        "error": [job.error for job in fresh],
        "notes": [job.notes for job in fresh],
    }
