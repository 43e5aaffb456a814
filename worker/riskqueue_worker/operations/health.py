"""The state of the whole installation, for `doctor` and for metrics."""

from dataclasses import dataclass

import sqlalchemy as sa

from riskqueue_schemas.tables import Now, events, jobs, newest_run, receipts, schedules, steps
from riskqueue_storage import broker, leases, partitions
from riskqueue_storage.database import Database

_LATE_SECONDS = 120


@dataclass(frozen=True)
class Ledger:
    live_processes: int
    jobs_by_status: dict[str, int]  # file and query jobs
    waiting_steps: int
    dead_letters: int
    late_schedules: list[str]
    failed_schedules: list[str]
    undelivered_events: int
    partitions: int


@dataclass(frozen=True)
class Backlog:
    requests: int
    seconds: float


def ledger(database: Database) -> Ledger:
    with database.autocommit() as connection:

        def count(table: sa.Table, *conditions: sa.ColumnElement[bool]) -> int:
            return connection.scalar(sa.select(sa.func.count()).select_from(table).where(*conditions)) or 0

        by_status = (
            sa.select(jobs.c.status, sa.func.count())
            .where(jobs.c.source.is_not(None))
            .group_by(jobs.c.status)
        )
        late = sa.select(schedules.c.name).where(schedules.c.next_slot < Now(-_LATE_SECONDS))
        failed = sa.select(schedules.c.name).where(
            newest_run(jobs.c.status, jobs.c.finished_at.is_not(None)) == "failed"
        )
        return Ledger(
            live_processes=leases.live_workers(connection),
            jobs_by_status={row[0]: row[1] for row in connection.execute(by_status)},
            waiting_steps=count(steps, steps.c.state == "waiting", steps.c.kind == "score"),
            dead_letters=count(receipts, receipts.c.reason.is_not(None)),
            late_schedules=list(connection.scalars(late)),
            failed_schedules=list(connection.scalars(failed)),
            undelivered_events=count(events, events.c.tries > 1),
            partitions=partitions.count(connection) if database.is_postgresql else 0,
        )


def backlog(redis: broker.Redis) -> Backlog:
    """Entries are deleted once they are in SQL, so the stream is the backlog."""
    # The script sends back an id in place of an entry, which may be large.
    oldest = redis.eval(
        "return (redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', 1)[1] or {})[1]", 1, broker.STREAM
    )
    seconds = max(0, redis.time()[0] - int(oldest.partition(b"-")[0]) / 1000) if oldest else 0
    return Backlog(redis.xlen(broker.STREAM) + redis.llen("celery"), seconds)
