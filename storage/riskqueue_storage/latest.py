"""Keeping `latest_results` and `current_results` right as jobs are published and taken back.

Whoever adds to them shares a lock. Whoever takes something out of them, or moves rows, must have it.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.states import JobStatus, VersionState
from riskqueue_schemas.tables import jobs, latest, scores, unmerged, versions, worklists
from riskqueue_storage.backends import Backend, as_json, backend_of, execute_for, lock

# History's index on patients is split in slots, so that writing touches a small part of it however long it
# grows. Large jobs take the first ones in turn, and small jobs that of their week. The `results` view names them all.
WEEKLY_SLOT, SLOTS = 347, 400
IN_ANY_SLOT = scores.c.slot.in_(sa.bindparam("slots", range(SLOTS), expanding=True, literal_execute=True))

BATCH_ROWS, SAMPLE_EVERY = 20_000, 101
_RANK = ("ranked_at", "submitted_at", "job_id", "row_no")
# A time that is still ahead counts as the time of sending, so that it cannot outrank what is sent later.
RANKED_AT = sa.case((jobs.c.as_of < jobs.c.submitted_at, jobs.c.as_of), else_=jobs.c.submitted_at)
IS_PUBLISHED = (jobs.c.status == JobStatus.SUCCEEDED) & (versions.c.state != VersionState.ROLLED_BACK)
STANDS = IS_PUBLISHED & jobs.c.was_live
JOB_FACTS = sa.select(
    *jobs.c["job_id", "submitted_at", "as_of"],
    RANKED_AT.label("ranked_at"),
    jobs.c.finished_at.label("scored_at"),
    *versions.c["threshold", "model"],
    versions.c.version.label("model_version"),
).join(versions, versions.c.version_id == jobs.c.version_id)

_CANDIDATES = (
    JOB_FACTS.add_columns(
        *scores.c["record_id", "row_no", "probability", "label", "imputed", "reasons", "tier", "kept"]
    )
    .join(scores, scores.c.job_id == jobs.c.job_id)
    .where(STANDS, scores.c.record_id.is_not(None))
)
_JOB_IDS = sa.select(jobs.c.job_id).join(versions, versions.c.version_id == jobs.c.version_id)


def share(connection: sa.Connection) -> None:
    lock(connection, "scores", shared=True)


def take_over(connection: sa.Connection) -> None:
    """Wait until nobody is publishing or merging, and keep it so until the transaction ends."""
    lock(connection, "scores")
    # Statistics taken during a first merge, or after pruning, see no rows. The planner would then read a whole
    # index for each patient, while publishing waits.
    backend = backend_of(connection)
    for table in (jobs, scores, latest):
        if backend.seems_empty(connection, table):
            backend.analyze(connection, table)


def add_jobs(connection: sa.Connection, job_ids: Collection[int]) -> None:
    """Let the scores that jobs have in history replace those that they outrank."""
    share(connection)
    execute_for(connection, _upsert_of_jobs, job_ids)


def _upsert_of_jobs(backend: Backend, job_ids: Any) -> Any:
    return backend.upsert(latest, backend.of_each(_CANDIDATES, scores.c.job_id, job_ids), _RANK)


def id_ranges(connection: sa.Connection, job_id: int) -> list[sa.ColumnElement[bool]]:
    """Split a large job's scores in history into batches of patients, by a sample of them."""
    ours = scores.c.job_id == job_id
    sample = sa.select(scores.c.record_id).where(
        ours, scores.c.row_no % SAMPLE_EVERY == 0, scores.c.record_id.is_not(None)
    )
    step = BATCH_ROWS // SAMPLE_EVERY
    bounds = ["", *islice(connection.scalars(sample.order_by(scores.c.record_id)), step, None, step)]
    ranges = [
        ours & (scores.c.record_id >= low) & (scores.c.record_id < high) for low, high in pairwise(bounds)
    ]
    return [*ranges, ours & (scores.c.record_id >= bounds[-1])]


def add_range(connection: sa.Connection, id_range: sa.ColumnElement[bool]) -> None:
    share(connection)
    _add(connection, id_range)


def restore(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> None:
    """Bring jobs that stand again, or stand at last, into the views. The caller has taken over."""
    for job_id in connection.scalars(
        _JOB_IDS.where(STANDS, jobs.c.bulk, *conditions).order_by(RANKED_AT.desc())
    ).all():
        for id_range in id_ranges(connection, job_id):
            _add(connection, id_range)
    _add(connection, ~jobs.c.bulk, *conditions)
    _refresh(connection)


def retract(connection: sa.Connection, job_ids: Collection[int] | sa.Select[Any]) -> None:
    """Replace the scores of jobs that no longer stand with those before them. The caller has taken over."""
    theirs = (
        latest.c.job_id.in_(job_ids)
        if isinstance(job_ids, sa.Select)
        else latest.c.job_id.in_(backend_of(connection).elements(as_json(job_ids), sa.BigInteger))
    )
    counts = sa.select(latest.c.model, sa.func.count()).where(theirs).group_by(latest.c.model)
    for model, count in connection.execute(counts).all():
        of_model = versions.c.model == model
        newest_first = (RANKED_AT.desc(), jobs.c.submitted_at.desc(), jobs.c.job_id.desc())
        large = connection.execute(
            JOB_FACTS.add_columns(jobs.c.rows_scored)
            .where(STANDS, jobs.c.bulk, of_model)
            .order_by(*newest_first)
        ).all()
        # Where much of a night goes, writing the night before over it is quicker than a search for each patient.
        if large and count > large[0].rows_scored // 4:
            for id_range in id_ranges(connection, large[0].job_id):
                _add(connection, id_range, is_void=theirs)
        for ids in _remove(connection, theirs & (latest.c.model == model)):
            # Most patients are in the newest large job, which only the small jobs since then can outrank.
            others = _find_in(connection, large[:1], ids)
            _find_in(connection, large[1:], others)
            _add_patients(connection, others, _in_small_jobs(connection), of_model)
        if large:
            _add(connection, ~jobs.c.bulk, of_model, jobs.c.as_of >= large[0].ranked_at)
    _refresh(connection)


def refresh_worklist(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> None:
    """Point schedules at their newest published job for each model."""
    runs = _JOB_IDS.where(jobs.c.schedule == worklists.c.schedule, versions.c.model == worklists.c.model)
    newest = (
        runs.where(IS_PUBLISHED, ~jobs.c.shadow).order_by(RANKED_AT.desc(), jobs.c.job_id.desc()).limit(1)
    )
    connection.execute(worklists.update().where(*conditions).values(job_id=newest.scalar_subquery()))
    facts = {
        name: JOB_FACTS.selected_columns[name]
        for name in ("model_version", "threshold", "as_of", "scored_at")
    }
    theirs = (jobs.c.job_id == worklists.c.job_id, versions.c.version_id == jobs.c.version_id)
    connection.execute(worklists.update().where(*conditions, *theirs).values(facts))
    analyze_worklists(connection)


def analyze_worklists(connection: sa.Connection) -> None:
    """Keep the planner from taking them for a full page of jobs, which it would read all of history to find."""
    backend_of(connection).analyze(connection, worklists)


def _refresh(connection: sa.Connection) -> None:
    connection.execute(
        unmerged.update().values(stands=_JOB_IDS.where(jobs.c.job_id == unmerged.c.job_id, STANDS).exists())
    )
    refresh_worklist(connection)


def _add(connection: sa.Connection, *conditions: sa.ColumnElement[bool], is_void: Any = None) -> None:
    connection.execute(backend_of(connection).upsert(latest, _CANDIDATES.where(*conditions), _RANK, is_void))


def _remove(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> Iterator[set[str]]:
    """Delete latest scores a batch at a time, and yield each batch's patients."""
    # Ordering by an expression makes either database find them all, once, before the first is deleted.
    listing = sa.select(latest.c.record_id).where(condition).order_by(latest.c.record_id + "")
    for ids in connection.scalars(listing.execution_options(yield_per=BATCH_ROWS)).partitions():
        batch = (latest.c.record_id >= ids[0], latest.c.record_id <= ids[-1])
        connection.execute(latest.delete().where(condition, *batch))
        yield set(ids)


def _find_in(connection: sa.Connection, large_jobs: Sequence[Any], ids: set[str]) -> set[str]:
    """Give patients their score from the first of these jobs that has one, and return those that none has."""
    for job in large_jobs:
        if ids:
            ids = ids - _add_patients(connection, ids, scores.c.job_id == job.job_id)
    return ids


def _add_patients(connection: sa.Connection, ids: set[str], *conditions: sa.ColumnElement[bool]) -> set[str]:
    """Add some patients' scores, and return the patients whose latest score that changed."""
    backend = backend_of(connection)
    found = backend.of_each(_CANDIDATES.where(*conditions), scores.c.record_id, as_json(sorted(ids)))
    return set(connection.scalars(backend.upsert(latest, found, _RANK).returning(latest.c.record_id)))


def _in_small_jobs(connection: sa.Connection) -> sa.ColumnElement[bool]:
    """The condition that picks small jobs' scores. It names only slots in use, since each costs a search."""
    used, slot = [], 0
    for_next = sa.select(sa.func.min(scores.c.slot)).where(scores.c.slot >= sa.bindparam("lowest"))
    while (slot := connection.scalar(for_next, {"lowest": max(slot + 1, WEEKLY_SLOT)})) is not None:
        used.append(slot)
    # An upgrade puts older small jobs in slot 0.
    return scores.c.slot.in_([0, *used]) & ~jobs.c.bulk
