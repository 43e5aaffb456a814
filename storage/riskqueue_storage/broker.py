"""The Redis broker: its keys, adding a request, and which database it belongs to."""

import re
import secrets
import time
from contextlib import suppress
from typing import Any

import redis
import redis.asyncio
import xxhash
from redis.asyncio.retry import Retry as AsyncRetry
from redis.backoff import ExponentialBackoff
from redis.exceptions import MasterDownError
from redis.retry import Retry

from riskqueue_schemas.errors import SetupError
from riskqueue_storage.database import Database

STREAM = "riskqueue:requests"
GROUP = "riskqueue"
REPLIES = "riskqueue:replies:"
CELERY_RESULTS = "celery-task-meta-"
REPLY_SECONDS = 600
_SKIPPED_JOB_IDS = 100_000_000
# The database's id, which a restored copy shares, and the id with the place where it is stored.
OWNER, PLACE = "riskqueue:database", "riskqueue:database:place"
# The field of an entry that is a dead letter sent again.
RESENT = b"resent"
# Each of these closes its connection. One to a replica would stay on it after the address had moved on.
OUTAGES = (redis.ConnectionError, redis.TimeoutError, redis.ReadOnlyError, MasterDownError)
_STARTS_WITH_TIME = re.compile(rb"\d{13}-\d+$|\d{16}[0-9a-f]{12}$")
_RESENT_VALUE = re.compile(r"([0-9a-z-]{1,64}) ([0-9]{1,17})")
# It writes nothing once the broker is paired, so a full Redis allows it.
_CLAIM = """
local owner, place = unpack(redis.call('MGET', KEYS[1], KEYS[2]))
if not owner or (owner == ARGV[1] and (place or ''):sub(1, #owner) ~= owner) then
  redis.call('MSET', KEYS[1], ARGV[1], KEYS[2], ARGV[2])
  return true
end
return owner == ARGV[1] and place == ARGV[2]
"""

# redis-py types each reply as "awaitable or not", which no caller can use.
Redis = Any


def connect(url: str | None, retries: int = 0) -> Redis:
    return _from_url(redis.Redis, Retry, url, retries)


def connect_async(url: str | None, retries: int = 0) -> Redis:
    return _from_url(redis.asyncio.Redis, AsyncRetry, url, retries)


def _from_url(client: Any, retry: Any, url: str | None, retries: int) -> Redis:
    if url is None:
        raise SetupError("There is no broker. Set RISKQUEUE_BROKER_URL, such as to redis://localhost:6379/0.")
    try:
        return client.from_url(
            # Celery's documentation writes CERT_REQUIRED, and redis-py knows only `required`.
            re.sub(r"(?<=[?&]ssl_cert_reqs=)CERT_(\w+)", lambda match: match[1].lower(), url),
            protocol=2,
            socket_timeout=15,
            socket_connect_timeout=5,
            # Each call that waits for a reply holds a connection.
            max_connections=10_000,
            retry=retry(ExponentialBackoff(cap=1, base=0.1), retries, OUTAGES),
        )
    except ValueError:
        raise SetupError("RISKQUEUE_BROKER_URL is not a URL such as redis://:password@host:6379/0.") from None


def new_entry(body: bytes, upload: bytes | None = None) -> tuple[str, dict[str, bytes]]:
    """Make a request's id and the fields of its entry. Adding the same entry twice makes one job."""
    token = f"{time.time_ns() // 1000}{secrets.token_hex(6)}".encode()
    fields = {"request": body, "id": token} | ({} if upload is None else {"upload": upload})
    return request_id(token, body), fields


def resend(broker: Redis, body: bytes, request_id: str, enqueued_at: int) -> None:
    """Enqueue a dead letter under its own id and time, in microseconds since 1970."""
    broker.xadd(STREAM, {"request": body, RESENT: f"{request_id} {enqueued_at}"})


def parse_resent(field: bytes) -> tuple[str, int]:
    """Return the id and the time that `resend` wrote."""
    if not (match := _RESENT_VALUE.fullmatch(field.decode())):
        raise ValueError
    return match[1], int(match[2])


def request_id(token: bytes, body: bytes) -> str:
    """Derive a request's id from its body and `token`, which is the entry's id or one from its sender.

    Most start with the time, so that their index grows at one end. The hash keeps ids apart if an
    emptied Redis gives out an entry id again, and keeps a sender's own text out of logs.
    """
    prefix = token[:20].decode() if _STARTS_WITH_TIME.match(token) else "task"
    return f"{prefix}-{xxhash.xxh64_hexdigest(token + body)}"


def check_reader(broker: Redis, database: Database) -> None:
    """Check the pairing if the broker is up. One that is down keeps nobody from reading SQL."""
    with suppress(redis.RedisError):
        check_pairing(broker, database)


def check_pairing(broker: Redis, database: Database) -> None:
    """Refuse a database other than the broker's own, even a copy of it, so that all requests end in one place."""
    if (owner := broker.get(OWNER)) is None:
        return
    check_owner(owner, database, database.database_id if database.is_set_up() else None)
    place = broker.get(PLACE)
    if place is not None and place.startswith(owner) and place.decode() != _place(database):
        raise SetupError(
            f"The broker belongs to another database, of which {database} is a copy. Give the copy a broker of "
            "its own. If it replaces the original, stop the original's workers and run `riskqueue db move-broker`.",
            "wrong_database",
        )


def check_owner(owner: bytes, database: Database, database_id: str | None) -> None:
    if owner.decode() != database_id:
        raise SetupError(
            f"The broker belongs to another database than {database}. "
            "Set RISKQUEUE_DATABASE_URL to the one that its workers use.",
            "wrong_database",
        )


def claim(broker: Redis, database: Database) -> None:
    """Pair the broker with this database unless it has one already, and refuse any other."""
    if not broker.eval(_CLAIM, 2, OWNER, PLACE, database.database_id, _place(database)):
        check_pairing(broker, database)


def move(broker: Redis, database: Database) -> None:
    """Pair the broker with this database, whichever it had before."""
    # Producers and delivered tables may hold the ids of jobs that a restored backup lacks. No new job may get one.
    with database.transaction() as connection:
        database.backend.skip_job_ids(connection, _SKIPPED_JOB_IDS)
    broker.mset({OWNER: database.database_id, PLACE: _place(database)})


def _place(database: Database) -> str:
    with database.autocommit() as connection:
        place = database.backend.place(connection)
    return f"{database.database_id} {place}"
