"""Taking patients out of the requests and replies in Redis."""

import time
from collections.abc import Sequence
from typing import Any

import msgspec
from redis import RedisError

from riskqueue_schemas.errors import SetupError, describe
from riskqueue_storage import broker, erasures, leases
from riskqueue_worker.context import Context
from riskqueue_worker.intake import relay, requests
from riskqueue_worker.intake.consumer import take_and_settle
from riskqueue_worker.intake.requests import Arrival
from riskqueue_worker.intake.stream import Stream
from riskqueue_worker.operations.erase.patients import Patients

# How long live workers may leave something undone before `erase` does it.
HELP_AFTER_SECONDS = 2

# Replaces a reply unless it has been taken meanwhile. The first write lets a full Redis finish the script.
_REPLACE = """
redis.call('DEL', KEYS[1] .. ':absent')
if ARGV[1] == 'string' then return redis.call('SET', KEYS[1], ARGV[3], 'XX', 'KEEPTTL') end
local index = redis.call('LPOS', KEYS[1], ARGV[2])
if index then redis.call('LSET', KEYS[1], index, ARGV[3]) end
"""


def store_waiting_requests(context: Context, patients: Patients) -> bool:
    """Turn the requests that wait into jobs or dead letters. Returns whether none can be left.

    Other patients' requests go too, since Redis keeps a deleted entry's bytes until its neighbours have gone.
    """
    with context.database.autocommit() as connection:
        has_workers, has_had_requests = leases.live_workers(connection), erasures.has_receipts(connection)
    if context.embedded:
        if has_workers:
            raise SetupError("Redis was not searched. Set RISKQUEUE_BROKER_URL as the workers have it.")
        return not has_had_requests
    with broker.connect(context.settings.broker_url) as redis:
        while relay.move(redis):
            pass
        stream, is_whole = Stream(redis, "erase"), True
        last, after = stream.newest_id(), "0-0"
        oldest, moved_at = None, time.monotonic()
        while last and has_workers and time.monotonic() - moved_at < HELP_AFTER_SECONDS:
            if (now_oldest := stream.oldest_id(last)) is None:
                return True
            if now_oldest != oldest:
                oldest, moved_at = now_oldest, time.monotonic()
            time.sleep(0.05)
        while last and (arrivals := stream.peek(after, last)):
            after = arrivals[-1].entry_id
            for arrival in arrivals:
                requests.read(arrival)
            ours = [arrival for arrival in arrivals if not _names_absent_file(context, arrival)]
            is_whole &= len(ours) == len(arrivals)
            # Jobs that are admitted together share one input, so each file goes alone.
            inline = [arrival for arrival in ours if not arrival.names_file]
            for batch in (inline, *([arrival] for arrival in ours if arrival.names_file)):
                is_whole &= _store(context, stream, batch, patients)
        return is_whole


def _names_absent_file(context: Context, arrival: Arrival) -> bool:
    """Whether it names a file that is not in our inbox, which may not be the workers'."""
    name = arrival.request and arrival.request.file
    return bool(name) and arrival.upload is None and context.inbox.name_of(name or "") is None


def _store(context: Context, stream: Stream, arrivals: Sequence[Arrival], patients: Patients) -> bool:
    try:
        if arrivals:
            take_and_settle(context, stream, arrivals)
    except RedisError:
        raise
    except Exception as error:
        if len(arrivals) > 1:
            halves = arrivals[: len(arrivals) // 2], arrivals[len(arrivals) // 2 :]
            return all([_store(context, stream, half, patients) for half in halves])  # noqa: C419
        if arrivals[0].names_file or patients.may_be_in(arrivals[0].body):
            raise SetupError(
                f"Request {arrivals[0].request_id} is still in Redis, since it could not be stored. "
                f"{describe(error)} Let a worker take it."
            ) from None
        return False
    return True


def scrub_replies(redis: broker.Redis, patients: Patients) -> None:
    """Take the patients' rows out of the replies that nobody has fetched yet."""
    for kind, prefix in (("list", broker.REPLIES), ("string", broker.CELERY_RESULTS)):
        for key in redis.scan_iter(f"{prefix}*", count=1000, _type=kind):
            for old in redis.lrange(key, 0, -1) if kind == "list" else [redis.get(key) or b""]:
                if patients.may_be_in(old) and (new := _without(old, kind == "string", patients)):
                    redis.eval(_REPLACE, 1, key, kind, old, new)


def _without(stored: bytes, is_wrapped: bool, patients: Patients) -> bytes | None:
    """Return a reply without the patients, or None if it has none of them or is another application's."""
    try:
        document = msgspec.json.decode(stored, type=dict[str, Any])
    except ValueError:
        return None
    reply = document if not is_wrapped else document["result"] if document.get("riskqueue") else {}
    has_changed = False
    for name, count in (("results", "rows_scored"), ("rejects", "rows_rejected")):
        theirs = [row for row in reply.get(name, ()) if row["record_id"] and patients.has(row["record_id"])]
        if theirs:
            has_changed, numbers = True, {row["row_no"] for row in theirs}
            reply[name] = [row for row in reply[name] if row["row_no"] not in numbers]
            flagged = sum(row.get("label", 0) for row in theirs)
            for total, fewer in (
                (count, len(theirs)),
                ("rows_total", len(theirs)),
                ("rows_flagged", flagged),
            ):
                if reply.get(total):
                    reply[total] -= fewer
    return msgspec.json.encode(document) if has_changed else None
