"""Answers to requests that asked for one. They are read from SQL, so they say what was stored."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

import msgspec
import sqlalchemy as sa

from riskqueue_schemas.tables import jobs, rejects, scores, versions
from riskqueue_storage import broker, receipts, views
from riskqueue_storage.database import Database, among
from riskqueue_worker.intake.requests import Arrival

_JOBS = sa.select(
    *jobs.c["job_id", "job_key", "schedule", "status"],
    versions.c.model,
    versions.c.version.label("model_version"),
    (jobs.c.rows_scored + jobs.c.rows_rejected).label("rows_total"),
    *jobs.c["rows_scored", "rows_rejected", "as_of", "submitted_at", "finished_at", "error", "notes"],
    versions.c.threshold,
).join(versions, versions.c.version_id == jobs.c.version_id)
_SCORES = sa.select(
    *scores.c["job_id", "row_no", "record_id"],
    sa.cast(scores.c.probability, sa.Double).label("probability"),
    *scores.c["imputed", "reasons"],
)


def answers(database: Database, arrivals: Sequence[Arrival]) -> dict[str, bytes]:
    """By entry id. A file job is answered later, when it ends."""
    asking = [arrival for arrival in arrivals if arrival.wants_reply]
    inline = _inline_answers(database, {a.job_id for a in asking if a.job_id and not a.names_file})
    return {
        arrival.entry_id: msgspec.json.encode(inline.get(arrival.job_id) or _refusal(arrival))
        for arrival in asking
        if arrival.refusal or not arrival.names_file
    }


def answer_file_jobs(database: Database, redis: broker.Redis) -> None:
    with database.autocommit() as connection:
        owed = receipts.owed_replies(connection)
    for receipt in owed:
        with database.transaction() as connection:
            if receipts.take_reply(connection, receipt.request_id):
                name, answer = broker.REPLIES + receipt.reply_to, views.find_job(connection, receipt.job_id)
                pushing = redis.pipeline().delete(name).rpush(name, msgspec.json.encode(answer))
                pushing.expire(name, broker.REPLY_SECONDS).execute()


def _refusal(arrival: Arrival) -> dict[str, Any]:
    return {"status": "refused", "job_key": arrival.key, "error": arrival.refusal or "Its job was pruned."}


def _inline_answers(database: Database, job_ids: Collection[int]) -> dict[int | None, dict[str, Any]]:
    """From the tables, since the views would plan every partition."""
    if not job_ids:
        return {}
    with database.autocommit() as connection:
        found = connection.execute(_JOBS.where(among(connection, jobs.c.job_id, job_ids))).mappings().all()
        scored = _by_job(connection, _SCORES, scores, job_ids)
        rejected = _by_job(
            connection, rejects.select(), rejects, [j["job_id"] for j in found if j["rows_rejected"]]
        )
    answered: dict[int | None, dict[str, Any]] = {}
    for job in map(dict, found):
        threshold, rows = job.pop("threshold"), scored[job["job_id"]]
        for row in rows:
            row |= {"label": int(row["probability"] >= threshold), "threshold": threshold}
        answered[job["job_id"]] = {**job, "results": rows, "rejects": rejected[job["job_id"]]}
    return answered


def _by_job(
    connection: sa.Connection, query: Any, table: sa.Table, job_ids: Collection[int]
) -> dict[int, list[Any]]:
    grouped = defaultdict(list)
    if job_ids:
        theirs = query.where(among(connection, table.c.job_id, job_ids)).order_by(table.c.row_no)
        for row in map(dict, connection.execute(theirs).mappings()):
            grouped[row.pop("job_id")].append(row)
    return grouped
