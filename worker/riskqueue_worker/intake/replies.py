"""Answers to requests that asked for one. They are read from SQL, so they say what was stored."""

from collections.abc import Sequence
from typing import Any

import msgspec

from riskqueue_storage import broker, receipts, replies, views
from riskqueue_storage.database import Database
from riskqueue_worker.intake.requests import Arrival


def answers(database: Database, arrivals: Sequence[Arrival]) -> dict[str, bytes]:
    """By entry id. A file job is answered later, when it ends."""
    asking = [arrival for arrival in arrivals if arrival.wants_reply]
    inline: dict[int, dict[str, Any]] = {}
    if job_ids := {a.job_id for a in asking if a.job_id and not a.names_file}:
        with database.autocommit() as connection:
            inline = replies.of_jobs(connection, job_ids)
    return {
        arrival.entry_id: msgspec.json.encode(inline.get(arrival.job_id or 0) or _refusal(arrival))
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
