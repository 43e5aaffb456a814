"""The requests that wait in Redis, for `doctor` and for metrics."""

from dataclasses import dataclass

from riskqueue_storage import broker
from riskqueue_worker.intake import relay


@dataclass(frozen=True)
class Backlog:
    requests: int
    seconds: float


def backlog(redis: broker.Redis) -> Backlog:
    """Entries are deleted once they are in SQL, so the stream is the backlog."""
    # The script sends back an id in place of an entry, which may be large.
    oldest = redis.eval(
        "return (redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', 1)[1] or {})[1]", 1, broker.STREAM
    )
    seconds = max(0, redis.time()[0] - int(oldest.partition(b"-")[0]) / 1000) if oldest else 0
    return Backlog(redis.xlen(broker.STREAM) + relay.count_waiting(redis), seconds)
