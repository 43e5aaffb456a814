"""Removing patients' rows, also from jobs that are published only afterwards."""

import hashlib
import time
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.states import HELD, UNPUBLISHED, StepKind, StepState
from riskqueue_schemas.tables import (
    Now,
    erasures,
    installation,
    jobs,
    rejects,
    scores,
    staged,
    steps,
    unmerged,
)
from riskqueue_storage import latest
from riskqueue_storage.backends import among, backend_of
from riskqueue_storage.database import Database, time_of
from riskqueue_storage.jobs import Job, abandon
from riskqueue_storage.steps import SHARED, unpublished

_IS_UNPUBLISHED = jobs.c.source.is_not(None), jobs.c.status.in_(UNPUBLISHED)
# Each id takes a lookup in every slot of history, and writers wait while a batch is deleted.
_BATCH_IDS = 200
# What may stand around an id without making it another patient's.
PADDING = " \t\r\n"


class Reading(NamedTuple):
    """A plan or score step that is not done."""

    step_id: int
    kind: StepKind


class Erasure:
    """One row of the `erasures` view, which counts what has been deleted for some patients so far."""

    def __init__(self, database: Database, record_ids: Collection[str]) -> None:
        self._database, self._ids, self._rows = database, sorted(record_ids), 0
        self.stored_ids = self._ids
        with database.transaction() as connection:
            new = erasures.insert().values(erased_at=Now(), patients=len(self._ids), rows_removed=0)
            self._erasure_id = connection.execute(new.returning(erasures.c.erasure_id)).scalar_one()
            salt = _salt(connection)
        self._fingerprints = [_fingerprint(salt, record_id) for record_id in self._ids]

    def delete_rows(self) -> int:
        """Delete the patients' scores and rejects, published or not. Returns how many have gone in all."""
        with self._database.autocommit() as connection:
            self.stored_ids = sorted({*self.stored_ids, *_padded(connection, self._ids)})
        for start in range(0, len(self.stored_ids), _BATCH_IDS):
            time.sleep(0.1 if start else 0)  # SQLite's waiting writers only look now and then.
            with self._database.transaction() as connection:
                self._rows += _delete(connection, self.stored_ids[start : start + _BATCH_IDS])
                self._record(connection)
        return self._rows

    def forget_deleted(self) -> None:
        """Clear the places in which the database itself keeps deleted values."""
        with self._database.autocommit() as connection:
            backend_of(connection).forget_deleted(connection, self.stored_ids)

    def _record(self, connection: sa.Connection) -> None:
        facts: dict[str, Any] = {"rows_removed": self._rows}
        # A job that is yet to be published may still read a patient. It gets no id, only a way to know one.
        newest = connection.scalar(sa.select(sa.func.max(jobs.c.submitted_at)).where(*_IS_UNPUBLISHED))
        if newest is not None:
            # A request's time comes from Redis's clock, which may be ahead of the database's.
            erased_at = max(newest, time_of(connection))
            facts |= {"fingerprints": self._fingerprints, "erased_at": erased_at}
        connection.execute(erasures.update().where(erasures.c.erasure_id == self._erasure_id).values(**facts))


def _padded(connection: sa.Connection, record_ids: Collection[str]) -> set[str]:
    """Find the same ids with white space around them, since an id is stored exactly as it was sent."""

    def matching(table: sa.Table, *conditions: sa.ColumnElement[bool]) -> Iterable[str]:
        stored = table.c.record_id
        padded = sa.select(stored).where(sa.func.trim(stored, PADDING) != stored, *conditions).distinct()
        return (found for found in connection.scalars(padded) if found.strip(PADDING) in wanted)

    wanted = set(record_ids)
    found = {*matching(rejects), *matching(staged)}
    # White space sorts before "!", so the index finds the ids that start with it, or have it after one of ours.
    for start in ("", *record_ids):
        following = (scores.c.record_id >= f"{start}\t", scores.c.record_id < f"{start}!")
        found.update(matching(scores, latest.IN_ANY_SLOT, *following))
    return found


def _delete(connection: sa.Connection, record_ids: Collection[str]) -> int:
    """Delete scores and rejects, and lower their jobs' counts."""

    def delete(table: sa.Table, *conditions: sa.ColumnElement[bool]) -> list[Any]:
        theirs = table.delete().where(among(connection, table.c.record_id, record_ids), *conditions)
        return list(connection.execute(theirs.returning(table.c.job_id, table.c.get("label", sa.null()))))

    latest.take_over(connection)
    delete(tables.latest)
    copied = set(connection.scalars(sa.select(unmerged.c.job_id).where(unmerged.c.in_history)))
    scored = delete(scores, latest.IN_ANY_SLOT) + [row for row in delete(staged) if row.job_id not in copied]
    rejected = delete(rejects)
    flagged = [row for row in scored if row.label]
    for column, rows in (
        (jobs.c.rows_scored, scored),
        (jobs.c.rows_rejected, rejected),
        (jobs.c.rows_flagged, flagged),
    ):
        if counts := Counter(row.job_id for row in rows):
            lowering = jobs.update().where(jobs.c.job_id == sa.bindparam("job"))
            fewer = [{"job": job_id, "fewer": count} for job_id, count in counts.items()]
            connection.execute(lowering.values({column: column - sa.bindparam("fewer")}), fewer)
    return len(scored) + len(rejected)


def catch_up(connection: sa.Connection, job: Job) -> bool:
    """Apply the erasures made since an unpublished job was submitted, and say whether there were any."""
    latest.share(connection)
    since = sa.select(erasures.c.fingerprints).where(erasures.c.erased_at >= job.submitted_at)
    erased = {fingerprint for listed in connection.scalars(since) for fingerprint in listed or ()}
    for table in (staged if job.bulk else scores, rejects) if erased else ():
        ours, salt = table.c.job_id == job.job_id, _salt(connection)
        named = sa.select(table.c.record_id).where(ours, table.c.record_id.is_not(None))
        ids = connection.scalars(named.execution_options(yield_per=50_000))
        found = {record_id for record_id in ids if _fingerprint(salt, record_id) in erased}
        connection.execute(table.delete().where(ours, among(connection, table.c.record_id, found)))
    return bool(erased)


def forget_fingerprints(connection: sa.Connection) -> None:
    """Drop the fingerprints that no job can need any more."""
    needed = sa.exists().where(*_IS_UNPUBLISHED, jobs.c.submitted_at <= erasures.c.erased_at)
    connection.execute(
        erasures.update().where(erasures.c.fingerprints.is_not(None), ~needed).values(fingerprints=None)
    )


def reading(connection: sa.Connection, group_id: int) -> list[Reading]:
    """List the steps that still need a group's input."""
    theirs = (steps.c.group_id == group_id, steps.c.kind.in_(SHARED), steps.c.state != StepState.DONE)
    found = sa.select(*steps.c["step_id", "kind"]).where(*theirs).order_by(steps.c.step_id)
    return [Reading(*row) for row in connection.execute(found)]


def hold_waiting_plan(connection: sa.Connection, group_id: int) -> bool:
    """Keep a group's plan step from starting until the transaction ends. False if it has started."""
    plan = (steps.c.group_id == group_id, steps.c.kind == StepKind.PLAN, steps.c.state == StepState.WAITING)
    return connection.scalar(sa.select(steps.c.step_id).where(*plan).with_for_update()) is not None


def forget_input(connection: sa.Connection, job: Job) -> None:
    """Drop the query or file name that an ended job keeps for a retry."""
    if job.error_code == HELD or job.job_id in unpublished(connection, job.group_id):
        abandon(connection, job)
    connection.execute(jobs.update().where(jobs.c.job_id == job.job_id).values(source=None))


def has_receipts(connection: sa.Connection) -> bool:
    """Whether any request has come through a broker."""
    return connection.scalar(sa.select(tables.receipts.c.request_id).limit(1)) is not None


def _salt(connection: sa.Connection) -> bytes:
    return connection.execute(sa.select(installation.c.erasure_salt)).scalar_one().encode()


def _fingerprint(salt: bytes, record_id: str) -> str:
    return hashlib.blake2s(record_id.strip(PADDING).encode(), key=salt, digest_size=16).hexdigest()
