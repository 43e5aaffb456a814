"""The state of the whole installation as SQL has it, for `doctor` and for metrics."""

from dataclasses import dataclass

import sqlalchemy as sa

from riskqueue_schemas.states import DeliveryStatus, StepKind, StepState
from riskqueue_schemas.tables import Now, deliveries, events, jobs, receipts, steps
from riskqueue_storage import leases
from riskqueue_storage import schedules as schedule_store

LATE_SECONDS = 120
_RECENT_SECONDS, _RECENT_JOBS = 300, 100_000


@dataclass(frozen=True)
class Health:
    live_processes: int
    jobs_by_status: dict[str, int]  # file and query jobs
    waiting_chunks: int
    dead_letters: int
    late_schedules: list[str]
    failed_schedules: list[str]
    undelivered_events: int
    failed_deliveries: int


def measure(connection: sa.Connection) -> Health:
    def count(*conditions: sa.ColumnElement[bool]) -> int:
        return connection.scalar(sa.select(sa.func.count()).where(*conditions)) or 0

    by_status = (
        sa.select(jobs.c.status, sa.func.count()).where(jobs.c.source.is_not(None)).group_by(jobs.c.status)
    )
    return Health(
        live_processes=leases.live_workers(connection),
        jobs_by_status={row[0]: row[1] for row in connection.execute(by_status)},
        waiting_chunks=count(steps.c.state == StepState.WAITING, steps.c.kind == StepKind.SCORE),
        dead_letters=count(receipts.c.reason.is_not(None)),
        late_schedules=list(schedule_store.due(connection, LATE_SECONDS)),
        failed_schedules=list(schedule_store.failing(connection)),
        undelivered_events=count(events.c.tries > 1),
        failed_deliveries=count(deliveries.c.status == DeliveryStatus.FAILED),
    )


def recent_work(connection: sa.Connection) -> tuple[int, int, int]:
    """The newest job's id, and the rows that were scored and rejected in the last five minutes."""
    newest = connection.scalar(sa.select(sa.func.max(jobs.c.job_id))) or 0
    recent = (jobs.c.job_id > newest - _RECENT_JOBS, jobs.c.finished_at > Now(-_RECENT_SECONDS))
    sums = sa.select(sa.func.sum(jobs.c.rows_scored), sa.func.sum(jobs.c.rows_rejected)).where(*recent)
    scored, rejected = connection.execute(sums).one()
    return newest, scored or 0, rejected or 0
