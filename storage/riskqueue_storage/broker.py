"""The Redis broker: its keys, adding a request, and which database it belongs to."""

import re
import secrets
import time
from contextlib import suppress
from typing import Any

import redis
import xxhash
from redis.backoff import ExponentialBackoff
from redis.retry import Retry

from riskqueue_schemas.errors import SetupError
from riskqueue_storage.database import Database

STREAM = "riskqueue:requests"
GROUP = "riskqueue"
REPLIES = "riskqueue:replies:"
REPLY_SECONDS = 600
OWNER = "riskqueue:database"
_STARTS_WITH_TIME = re.compile(rb"\d{13}-\d+$|\d{16}[0-9a-f]{12}$")

# redis-py types each reply as "awaitable or not", which no caller can use.
Redis = Any


def connect(url: str | None, retries: int = 0) -> Redis:
    if url is None:
        raise SetupError("There is no broker. Set RISKQUEUE_BROKER_URL, such as to redis://localhost:6379/0.")
    try:
        return redis.Redis.from_url(
            url,
            protocol=2,
            socket_timeout=15,
            socket_connect_timeout=5,
            retry=Retry(ExponentialBackoff(cap=1, base=0.1), retries),
        )
    except ValueError:
        raise SetupError("RISKQUEUE_BROKER_URL is not a URL such as redis://:password@host:6379/0.") from None


def add_request(broker: Redis, body: bytes, upload: bytes | None = None) -> str:
    """Enqueue a request, and return the id of its receipt. Sending the command again adds no second job."""
    token = f"{time.time_ns() // 1000}{secrets.token_hex(6)}".encode()
    broker.xadd(STREAM, {"request": body, "id": token} | ({} if upload is None else {"upload": upload}))
    return request_id(token, body)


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
    """Refuse a database other than the broker's own, so that all requests end in one place."""
    owner = broker.get(OWNER)
    if owner is not None and not (database.is_set_up() and owner.decode() == database.database_id):
        raise SetupError(
            f"The broker belongs to another database than {database}. "
            "Set RISKQUEUE_DATABASE_URL to the one that its workers use."
        )


def claim(broker: Redis, database: Database) -> None:
    """Pair the broker with this database, unless it has one already."""
    if broker.get(OWNER) != database.database_id.encode():
        broker.set(OWNER, database.database_id, nx=True)
        check_pairing(broker, database)
