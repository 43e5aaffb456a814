"""Replies to requests that asked for one. They are read from SQL, so they say what was stored."""

import logging
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import msgspec
from redis import RedisError

from riskqueue_schemas.limits import MIB
from riskqueue_storage import broker, receipts, views
from riskqueue_storage import replies as stored
from riskqueue_storage.database import Database, is_outage
from riskqueue_worker.intake.requests import Arrival

log = logging.getLogger(__name__)

MAX_REPLY_BYTES = 16 * MIB
MAX_RESULTS, MAX_REJECTS = 100_000, 10_000

# A Lua function. A reply that Redis will not take, as for want of a right, must not fail the others.
PUSH = f"""
local function push(key, reply)
  if key:find('{broker.CELERY_RESULTS}', 1, true) == 1 then
    redis.pcall('SET', key, reply, 'EX', {broker.REPLY_SECONDS})
    redis.pcall('PUBLISH', key, reply)
  else
    redis.pcall('DEL', key)
    redis.pcall('RPUSH', key, reply)
    redis.pcall('EXPIRE', key, {broker.REPLY_SECONDS})
  end
end
"""

_encode = msgspec.json.Encoder().encode


class Reply(NamedTuple):
    key: str
    value: bytes


def in_groups(
    database: Database, arrivals: Sequence[Arrival]
) -> Iterator[tuple[Sequence[Arrival], dict[str, Reply]]]:
    """Yield the arrivals with their replies by entry id, a few at a time so that few rows are in memory."""
    jobs = stored.summaries(database, {a.job_id for a in arrivals if a.job_id and _is_answered_now(a)})
    group: list[Arrival] = []
    group_rows = 0
    for arrival in arrivals if jobs else ():
        rows = (jobs[arrival.job_id]["rows_total"] or 0) if arrival.job_id in jobs else 0
        if group and group_rows + rows > MAX_REJECTS:
            yield group, _replies(database, group, jobs)
            group, group_rows = [], 0
        group.append(arrival)
        group_rows += rows
    yield group or arrivals, _replies(database, group or arrivals, jobs)


def without_results(arrival: Arrival) -> dict[str, Reply]:
    """Build the reply to a request that could not be handled, without reading SQL."""
    if not _is_answered_now(arrival):
        return {}
    reply = _refusal(arrival) if arrival.refusal else _unreadable(arrival.job_id)
    return {arrival.entry_id: _addressed(arrival.reply_to, _encode(reply))}


def answer_file_jobs(database: Database, redis: broker.Redis) -> None:
    """Send the replies that are owed for file jobs that have ended."""
    with database.autocommit() as connection:
        owed = receipts.owed_replies(connection)
    for receipt in owed:
        try:
            with database.transaction() as connection:
                if receipts.take_reply(connection, receipt.request_id):
                    job = views.find_job(connection, receipt.job_id)
                    _push(redis, receipt.reply_to, job | {"code": job["error_code"]})
        except Exception as error:
            if is_outage(error) or isinstance(error, RedisError):
                raise
            log.exception("A reply could not be built", extra={"job_id": receipt.job_id})
            with database.transaction() as connection:
                if receipts.take_reply(connection, receipt.request_id):
                    _push(redis, receipt.reply_to, _unreadable(receipt.job_id))


def _push(redis: broker.Redis, reply_to: str, reply: dict[str, Any]) -> None:
    # With a first line like this, a replica or a full Redis refuses the script, and the reply stays owed.
    redis.eval(f"#!lua{PUSH}push(KEYS[1], ARGV[1])", 1, *_addressed(reply_to, _encode(reply)))


def _is_answered_now(arrival: Arrival) -> bool:
    return arrival.wants_reply and (arrival.refusal is not None or not arrival.names_file)


def _replies(
    database: Database, arrivals: Sequence[Arrival], jobs: dict[int | None, dict[str, Any]]
) -> dict[str, Reply]:
    asking = list(filter(_is_answered_now, arrivals))
    theirs = {arrival.job_id: jobs[arrival.job_id] for arrival in asking if arrival.job_id in jobs}
    results = stored.results(database, theirs.values(), MAX_RESULTS)
    rejects = stored.rejects(database, theirs.values(), MAX_REJECTS)
    bodies = {job_id: _bounded(job, results[job_id], rejects[job_id]) for job_id, job in theirs.items()}
    return {a.entry_id: _addressed(a.reply_to, bodies.get(a.job_id) or _encode(_refusal(a))) for a in asking}


def _bounded(job: dict[str, Any], results: list[Any], rejects: list[Any]) -> bytes:
    """Encode a job's reply. If it is too long, leave out the last rejects, and then the last results."""
    lacks_results = job["status"] == "succeeded" and len(results) == MAX_RESULTS < job["rows_scored"]
    truncated = lacks_results or len(rejects) == MAX_REJECTS < job["rows_rejected"]
    reply = job | {"code": job["error_code"], "truncated": truncated, "results": results, "rejects": rejects}
    while len(body := _encode(reply)) > MAX_REPLY_BYTES and (rows := rejects or results):
        del rows[len(rows) * 3 // 4 :]
        reply["truncated"] = True
    return body


def _refusal(arrival: Arrival) -> dict[str, Any]:
    error, code = (
        (arrival.refusal, arrival.code) if arrival.refusal else ("Its job was pruned.", "unknown_job")
    )
    return {"status": "refused", "job_key": arrival.key, "error": error, "code": code}


def _unreadable(job_id: int | None) -> dict[str, Any]:
    error = f"The request became job {job_id}, but its reply could not be built. Read its outcome in SQL."
    return {"status": "unknown", "job_id": job_id, "error": error, "code": "reply_failed"}


def _addressed(reply_to: str, body: bytes) -> Reply:
    """Give a reply its key. For Celery's `.get()`, wrap it as Celery's Redis backend stores a result."""
    if not reply_to.startswith(broker.CELERY_RESULTS):
        return Reply(broker.REPLIES + reply_to, body)
    result = {
        "riskqueue": True,  # Tells it from other applications' results.
        "task_id": reply_to.removeprefix(broker.CELERY_RESULTS),
        "status": "SUCCESS",
        "result": msgspec.Raw(body),
        "traceback": None,
        "children": [],
        "date_done": datetime.now(UTC),
    }
    return Reply(reply_to, _encode(result))
