"""Schedules in SQL, and what their runs have done."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.states import ACTIVE, JobStatus
from riskqueue_schemas.tables import Now, jobs, schedules, versions, worklists
from riskqueue_storage import latest
from riskqueue_storage.backends import lock

_VIEW = sa.table("schedules", *map(sa.column, ("name", "last_job_id", "last_status", "last_error_code")))


def find(connection: sa.Connection, name: str) -> Any:
    """Return a schedule's row, or None, and lock its name until the transaction ends."""
    lock(connection, f"schedule {name}")
    return connection.execute(schedules.select().where(schedules.c.name == name)).first()


def definition(connection: sa.Connection, name: str) -> Any:
    """Return a schedule's definition, or None, and take no lock."""
    return connection.scalar(sa.select(schedules.c.definition).where(schedules.c.name == name))


def save(connection: sa.Connection, name: str, definition: Any, models: Collection[str]) -> None:
    """Store a schedule in place of any of that name. It has a worklist for each of `models`."""
    delete(connection, name)
    connection.execute(schedules.insert().values(name=name, definition=definition))
    connection.execute(worklists.insert(), [{"schedule": name, "model": model} for model in models])
    latest.refresh_worklist(connection, worklists.c.schedule == name)


def delete(connection: sa.Connection, name: str) -> None:
    lock(connection, f"schedule {name}")
    latest.take_over(connection)  # Or a run that is being published would miss the new worklist.
    connection.execute(schedules.delete().where(schedules.c.name == name))
    connection.execute(worklists.delete().where(worklists.c.schedule == name))


def refresh_worklist(connection: sa.Connection, name: str, version_id: int) -> None:
    """Point a schedule at its newest published job for a version's model."""
    model = sa.select(versions.c.model).where(versions.c.version_id == version_id).scalar_subquery()
    latest.refresh_worklist(connection, worklists.c.schedule == name, worklists.c.model == model)


def listed(connection: sa.Connection) -> Sequence[Any]:
    """Return each schedule's row, with its newest run as the `schedules` view has it."""
    joined = sa.select(schedules, *_VIEW.c[1:]).join(_VIEW, _VIEW.c.name == schedules.c.name)
    return connection.execute(joined.order_by(schedules.c.name)).all()


def failing(connection: sa.Connection) -> Sequence[str]:
    """Name the schedules whose last slot was refused, or whose last run failed for some model."""
    ended = (jobs.c.schedule == schedules.c.name, ~jobs.c.shadow, jobs.c.finished_at.is_not(None))
    order = (jobs.c.as_of.desc(), jobs.c.group_id.desc(), jobs.c.status != JobStatus.FAILED)
    last_status = sa.select(jobs.c.status).where(*ended).order_by(*order).limit(1).scalar_subquery()
    is_failing = schedules.c.error.is_not(None) | (last_status == JobStatus.FAILED)
    return connection.scalars(sa.select(schedules.c.name).where(is_failing).order_by("name")).all()


def due(connection: sa.Connection, late_seconds: float = 0) -> Sequence[str]:
    return connection.scalars(
        sa.select(schedules.c.name).where(schedules.c.next_slot <= Now(-late_seconds))
    ).all()


def update(connection: sa.Connection, name: str, **changes: Any) -> None:
    connection.execute(schedules.update().where(schedules.c.name == name).values(**changes))


def is_running(connection: sa.Connection, name: str) -> bool:
    return bool(
        connection.scalar(sa.select(sa.exists().where(jobs.c.schedule == name, jobs.c.status.in_(ACTIVE))))
    )


def last_run_between(
    connection: sa.Connection, name: str, start: datetime, end: datetime, key: str | None
) -> datetime | None:
    """Return the `as_of` of the run in this period that has the key, or else of the last one."""
    runs = connection.execute(
        sa.select(jobs.c.as_of, jobs.c.job_key).where(
            jobs.c.schedule == name, jobs.c.as_of >= start, jobs.c.as_of < end
        )
    ).all()
    named = [
        run for run in runs if key and run.job_key and key in (run.job_key, run.job_key.rpartition("/")[0])
    ]
    return max((run.as_of for run in named or runs), default=None)


def last_fed(connection: sa.Connection, name: str) -> datetime | None:
    """The newest slot that got a file."""
    return connection.scalar(
        sa.select(sa.func.max(jobs.c.as_of)).where(jobs.c.schedule == name, jobs.c.digest.is_not(None))
    )


def earlier_files(connection: sa.Connection, name: str, group_id: int, published_by: int | None) -> set[str]:
    """The digests of the files of other runs, or only of those that a version has published."""
    runs = sa.select(jobs.c.digest).where(jobs.c.schedule == name, jobs.c.group_id.is_distinct_from(group_id))
    published = (
        (jobs.c.status == JobStatus.SUCCEEDED, jobs.c.version_id == published_by) if published_by else ()
    )
    return set(connection.scalars(runs.where(*published)))
