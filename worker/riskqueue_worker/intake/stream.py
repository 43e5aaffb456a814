"""Reading, claiming and acknowledging entries of the request stream."""

from collections.abc import Sequence
from typing import Any

from redis import ResponseError

from riskqueue_storage import broker
from riskqueue_storage.broker import GROUP, STREAM
from riskqueue_worker.intake import relay
from riskqueue_worker.intake.requests import Arrival

MAX_ENTRIES = 4000
_MAX_BATCH_BYTES = 4_000_000
_FIRST_SLICE, _MAX_SLICE = 4, 256
_YEAR_9999_MS = 253_402_300_000_000

# XDEL comes first: after one write a script may finish even when Redis is full, which is how a
# full Redis gets emptied. Only the consumer that deletes an entry answers it.
_SETTLE = """
local count = tonumber(ARGV[3])
for index = 4 + count, #ARGV, 2 do
  if redis.call('XDEL', KEYS[1], ARGV[index]) == 1 then
    local list = ARGV[2] .. ARGV[index]
    redis.call('RPUSH', list, ARGV[index + 1])
    redis.call('EXPIRE', list, %d)
  end
end
redis.call('XDEL', KEYS[1], unpack(ARGV, 4, 3 + count))
redis.call('XACK', KEYS[1], ARGV[1], unpack(ARGV, 4, 3 + count))
"""
_FORGET = """
if #redis.call('XPENDING', KEYS[1], ARGV[1], '-', '+', 1, ARGV[2]) == 0 then
  redis.call('XGROUP', 'DELCONSUMER', KEYS[1], ARGV[1], ARGV[2])
end
"""


class Stream:
    def __init__(self, redis: broker.Redis, consumer: str) -> None:
        self._redis, self._consumer = redis, consumer
        self._settle = redis.register_script(_SETTLE % broker.REPLY_SECONDS)
        self._forget = redis.register_script(_FORGET)

    def create_group(self) -> None:
        try:
            self._redis.xgroup_create(STREAM, GROUP, id="0", mkstream=True)
        except ResponseError as error:
            # A full Redis refuses the command even when the group is there.
            if "BUSYGROUP" not in str(error) and not self._redis.xinfo_groups(STREAM):
                raise

    def read(self, milliseconds: int) -> list[Arrival]:
        """Read one batch, waiting for its first entry and not at all for the rest.

        Redis cannot limit a read in bytes, so a batch is read in slices, each sized by the entries before it.
        """
        batch: list[Arrival] = []
        count, size = _FIRST_SLICE, 0
        while count > 0:
            wait = None if batch else milliseconds
            reply = self._redis.xreadgroup(GROUP, self._consumer, {STREAM: ">"}, count, wait)
            arrivals = [_arrival(*entry) for entry in reply[0][1]] if reply else []
            batch += arrivals
            if len(arrivals) < count:
                break
            size += sum(arrival.size for arrival in arrivals)
            fitting = (_MAX_BATCH_BYTES - size) * len(batch) // max(size, 1)
            count = min(fitting, 8 * len(batch), _MAX_SLICE, MAX_ENTRIES - len(batch))
        return batch

    def settle(self, arrivals: Sequence[Arrival], replies: dict[str, bytes]) -> None:
        answers = [part for reply in replies.items() for part in reply]
        entry_ids = [arrival.entry_id for arrival in arrivals]
        self._settle([STREAM], [GROUP, broker.REPLIES, len(entry_ids), *entry_ids, *answers])

    def consumers(self) -> dict[str, int]:
        """Count the entries that each consumer holds."""
        return {one["name"].decode(): one["pending"] for one in self._redis.xinfo_consumers(STREAM, GROUP)}

    def pending(self, consumer: str) -> list[dict[str, Any]]:
        return self._redis.xpending_range(STREAM, GROUP, "-", "+", 4 * MAX_ENTRIES, consumer)

    def forget_if_empty(self, consumer: str) -> None:
        self._forget([STREAM], [GROUP, consumer])

    def claim(self, pending: Sequence[dict[str, Any]]) -> list[Arrival]:
        """Take over entries, but not those that another consumer has taken since they were listed."""
        idle = min(entry["time_since_delivered"] for entry in pending)
        entry_ids = [entry["message_id"] for entry in pending]
        claimed = self._redis.xclaim(STREAM, GROUP, self._consumer, idle, entry_ids)
        return [_arrival(entry_id, fields) for entry_id, fields in claimed if fields is not None]


def _arrival(entry_id: bytes, fields: dict[bytes, bytes]) -> Arrival:
    text = entry_id.decode()
    milliseconds, _, sequence = text.partition("-")
    # The sequence keeps requests of one millisecond in their order.
    enqueued_at = min(int(milliseconds), _YEAR_9999_MS) * 1000 + min(int(sequence), 999)
    body, token, refusal = fields.get(b"request"), fields.get(b"id"), None
    if body is None and relay.FIELD in fields:
        body, token, refusal = relay.unwrap(fields[relay.FIELD])
    elif body is None:
        body, refusal = (
            b"\n".join(b"%s %s" % field for field in fields.items()),
            "The entry has no `request` field.",
        )
    request_id = broker.request_id(token or entry_id, body)
    return Arrival(text, request_id, enqueued_at, body, fields.get(b"upload"), refusal=refusal)
