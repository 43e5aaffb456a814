"""Moving a large job from the staged scores into history. The views are right after each transaction."""

import sqlalchemy as sa

from riskqueue_schemas.states import StepKind
from riskqueue_schemas.tables import JsonObject, jobs, scores, staged, unmerged
from riskqueue_storage import latest, steps
from riskqueue_storage.backends import backend_of
from riskqueue_storage.database import Database
from riskqueue_storage.steps import Step


def publish_staged(connection: sa.Connection, group_id: int, job_id: int) -> None:
    """Show the staged scores of a job that has just ended, and add the step that merges them."""
    if not backend_of(connection).SHOWS_STAGED:
        _copy_to_history(connection, job_id)
        latest.add_jobs(connection, [job_id])
        connection.execute(staged.delete().where(staged.c.job_id == job_id))
        return
    facts = latest.JOB_FACTS.add_columns(latest.STANDS.label("stands")).where(jobs.c.job_id == job_id)
    connection.execute(unmerged.insert().from_select(facts.selected_columns.keys(), facts))
    steps.add(connection, StepKind.MERGE, group_id, job_id)
    # A planner that took the table for empty would compare every row of it with every other.
    backend_of(connection).analyze(connection, staged)


def merge(database: Database, step: Step) -> None:
    job_id = step.job_id or 0
    with database.transaction() as connection:
        latest.share(connection)
        if connection.scalar(sa.select(~unmerged.c.in_history).where(unmerged.c.job_id == job_id)):
            _copy_to_history(connection, job_id)
        steps.hold(connection, step)
    with database.autocommit() as connection:
        stands = connection.scalar(sa.select(unmerged.c.stands).where(unmerged.c.job_id == job_id))
        id_ranges = latest.id_ranges(connection, job_id) if stands else []
    # In batches, so that a request for one of these patients waits for a moment at most.
    for id_range in id_ranges:
        with database.transaction() as connection:
            latest.add_range(connection, id_range)
    with database.transaction() as connection:
        latest.share(connection)
        for table in (staged, unmerged):
            connection.execute(table.delete().where(table.c.job_id == job_id))
        steps.remove(connection, step)
    vacuum(database)


def vacuum(database: Database) -> None:
    """Shrink the table of staged scores, since readers' plans are priced by its size."""
    with database.autocommit() as connection:
        backend_of(connection).vacuum(connection, staged)


def vacuum_if_idle(database: Database) -> None:
    """Vacuum where a reader kept a merge from it. While steps run, the table is in use and cannot shrink."""
    with database.autocommit() as connection:
        is_idle = not steps.any_running(connection)
    if is_idle:
        vacuum(database)


def _copy_to_history(connection: sa.Connection, job_id: int) -> None:
    """Copy a job in the order of its ids, so that both indexes are filled from one end."""
    backend_of(connection).prepare_for_sorting(connection)
    # Sorted before `kept` is parsed, since its text is smaller.
    in_order = staged.select().where(staged.c.job_id == job_id).order_by(staged.c.record_id).subquery()
    rows = sa.select(
        *(column for column in in_order.c if column.name != "kept"),
        sa.cast(in_order.c.kept, JsonObject.with_variant(sa.Text(), "sqlite")).label("kept"),
        sa.literal(job_id % latest.WEEKLY_SLOT).label("slot"),
    )
    connection.execute(scores.insert().from_select(rows.selected_columns.keys(), rows))
    connection.execute(unmerged.update().where(unmerged.c.job_id == job_id).values(in_history=True))
