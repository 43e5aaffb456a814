"""Reading, claiming and acknowledging entries of the request stream."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from redis import ResponseError

from riskqueue_schemas.errors import InputError, describe
from riskqueue_storage import broker
from riskqueue_storage.broker import GROUP, STREAM
from riskqueue_worker.intake import relay, replies
from riskqueue_worker.intake.requests import Arrival

MAX_ENTRIES = 4000
# A batch holds at most this much beside its first and last entries.
MAX_BATCH_BYTES = 3_000_000
_YEAR_9999_MS = 253_402_300_000_000
_TASK_ID = re.compile(r"[ -~]{1,256}")
_NO_GROUP = re.compile("NOGROUP|UNBLOCKED the stream|no such key")

# Redis cannot limit a read in bytes, so these scripts count them. A batch is flat, which halves the cost of sending
# it: each entry's id, request and sender's id. An entry with other fields has a list of them all as its third part.
_BATCH = """
local group, consumer, room, batch = ARGV[1], ARGV[2], tonumber(ARGV[3]), {}
local count = 0
local function add(entry)
  local fields, request, rest = entry[2], '', entry[2]
  if fields[1] == 'request' and (#fields == 2 or #fields == 4 and fields[3] == 'id') then
    request, rest = fields[2], fields[4] or ''
  end
  for index = 1, #fields do room = room - #fields[index] end
  batch[3 * count + 1], batch[3 * count + 2], batch[3 * count + 3] = entry[1], request, rest
  count = count + 1
end
"""
# Small entries are taken eight at a time, at half the cost. Any that then do not fit are put back as unread.
_READ = f"""{_BATCH}
local max_entries, step = tonumber(ARGV[4]), 1
while room > 0 and count < max_entries do
  local wanted, room_before = tostring(math.min(step, max_entries - count)), room
  local found = redis.call('XREADGROUP', 'GROUP', group, consumer, 'COUNT', wanted, 'STREAMS', KEYS[1], '>')
  if not found then break end
  for _, entry in ipairs(found[1][2]) do
    if room > 0 then add(entry) else
      redis.call('XGROUP', 'SETID', KEYS[1], group, batch[#batch - 2])
      redis.call('XACK', KEYS[1], group, entry[1])
    end
  end
  step = room_before - room < 16384 and 8 or 1
end
return batch
"""
_CLAIM = f"""{_BATCH}
local tried = 0
for index = 4, #ARGV, 2 do
  if room <= 0 then break end
  local entry = redis.call('XCLAIM', KEYS[1], group, consumer, ARGV[index + 1], ARGV[index])[1]
  if entry then add(entry) end
  tried = tried + 1
end
return {{tried, batch}}
"""
# XDEL comes first: after one write a script may finish even when Redis is full, which is how a
# full Redis gets emptied. Only the consumer that deletes an entry answers it.
_SETTLE = f"""{replies.PUSH}
local last_id = 2 + tonumber(ARGV[2])
for index = last_id + 1, #ARGV, 3 do
  if redis.call('XDEL', KEYS[1], ARGV[index]) == 1 then push(ARGV[index + 1], ARGV[index + 2]) end
end
redis.call('XDEL', KEYS[1], unpack(ARGV, 3, last_id))
redis.call('XACK', KEYS[1], ARGV[1], unpack(ARGV, 3, last_id))
"""
_PEEK = f"""{_BATCH}
local after = ARGV[4]
while room > 0 and count < {MAX_ENTRIES} do
  local entry = redis.call('XRANGE', KEYS[1], '(' .. after, ARGV[5], 'COUNT', 1)[1]
  if not entry then break end
  add(entry)
  after = entry[1]
end
return batch
"""
# This sends back an id in place of an entry, which may be large.
_FIRST_ID = "return (redis.call(ARGV[1], KEYS[1], ARGV[2], ARGV[3], 'COUNT', 1)[1] or {})[1]"
_FORGET = """
if #redis.call('XPENDING', KEYS[1], ARGV[1], '-', '+', 1, ARGV[2]) == 0 then
  redis.call('XGROUP', 'DELCONSUMER', KEYS[1], ARGV[1], ARGV[2])
end
"""


class Pending(NamedTuple):
    """An entry that a consumer has been given and has not acknowledged."""

    entry_id: str
    idle_milliseconds: int
    deliveries: int


class Stream:
    def __init__(self, redis: broker.Redis, consumer: str) -> None:
        self._redis, self._consumer = redis, consumer
        self._batch_arguments = (1, STREAM, GROUP, consumer, MAX_BATCH_BYTES)

    def create_group(self) -> None:
        try:
            self._redis.xgroup_create(STREAM, GROUP, id="0", mkstream=True)
        except ResponseError as error:
            # A full Redis refuses the command even when the group is there.
            if "BUSYGROUP" not in str(error) and not self._redis.xinfo_groups(STREAM):
                raise

    def read(self, milliseconds: int) -> list[Arrival]:
        """Read one batch in one round trip, waiting for its first entry and not at all for the rest."""
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.xreadgroup(GROUP, self._consumer, {STREAM: ">"}, 1, milliseconds)
        try:
            first, rest = pipeline.eval(_READ, *self._batch_arguments, MAX_ENTRIES - 1).execute()
        except ResponseError as error:
            if not _NO_GROUP.search(str(error)):
                raise
            self.create_group()
            return []
        waited = [
            (entry_id, b"", list(chain(*fields.items())))
            for entry_id, fields in (first[0][1] if first else ())
        ]
        return _arrivals([*chain(*waited), *rest])

    def peek(self, after: str, last: str) -> list[Arrival]:
        """Read one batch of the entries in a range, whoever holds them, and claim none."""
        return _arrivals(self._redis.eval(_PEEK, *self._batch_arguments, after, last))

    def oldest_id(self, up_to: str = "+") -> str | None:
        return (self._redis.eval(_FIRST_ID, 1, STREAM, "XRANGE", "-", up_to) or b"").decode() or None

    def newest_id(self) -> str | None:
        return (self._redis.eval(_FIRST_ID, 1, STREAM, "XREVRANGE", "+", "-") or b"").decode() or None

    def settle(self, arrivals: Sequence[Arrival], answers: Mapping[str, replies.Reply]) -> None:
        """Delete entries whose outcome is stored, and send the replies, which are given by entry id."""
        entry_ids = [arrival.entry_id for arrival in arrivals]
        parts = [part for entry_id, reply in answers.items() for part in (entry_id, *reply)]
        self._redis.eval(_SETTLE, 1, STREAM, GROUP, len(entry_ids), *entry_ids, *parts)

    def consumers(self) -> dict[str, int]:
        """Count the entries that each consumer holds."""
        try:
            found = self._redis.xinfo_consumers(STREAM, GROUP)
        except ResponseError as error:
            if not _NO_GROUP.search(str(error)):
                raise
            return {}
        return {consumer["name"].decode(): consumer["pending"] for consumer in found}

    def pending(self, consumer: str) -> list[Pending]:
        return [
            Pending(entry["message_id"].decode(), entry["time_since_delivered"], entry["times_delivered"])
            for entry in self._redis.xpending_range(STREAM, GROUP, "-", "+", 4 * MAX_ENTRIES, consumer)
        ]

    def forget_if_empty(self, consumer: str) -> None:
        self._redis.eval(_FORGET, 1, STREAM, GROUP, consumer)

    def claim(self, pending: Sequence[Pending]) -> tuple[int, list[Arrival]]:
        """Take over one batch from the front of `pending`. Returns how far it got, and the batch.

        An entry that another consumer has taken since it was listed is passed over.
        """
        wanted = chain.from_iterable((entry.entry_id, entry.idle_milliseconds) for entry in pending)
        tried, entries = self._redis.eval(_CLAIM, *self._batch_arguments, *wanted)
        return tried, _arrivals(entries)

    def set_deliveries(self, entry_ids: Sequence[str], deliveries: int) -> None:
        self._redis.xclaim(STREAM, GROUP, self._consumer, 0, entry_ids, retrycount=deliveries, justid=True)


def _arrivals(batch: Sequence[Any]) -> list[Arrival]:
    return list(map(_arrival, batch[::3], batch[1::3], batch[2::3], strict=True))


def _arrival(entry_id: bytes, body: bytes, rest: bytes | list[bytes]) -> Arrival:
    text = entry_id.decode()
    milliseconds, sequence = map(int, text.split("-"))
    if milliseconds > _YEAR_9999_MS:
        milliseconds = _YEAR_9999_MS
    # The sequence keeps requests of one millisecond in their order.
    enqueued_at = milliseconds * 1000 + (sequence if sequence < 1000 else 999)
    if isinstance(rest, bytes):
        return Arrival(text, broker.request_id(rest or entry_id, body), enqueued_at, body)
    fields = dict(zip(rest[::2], rest[1::2], strict=True))
    arrival = Arrival(text, "", enqueued_at, fields.get(b"request", b""), fields.get(b"upload"))
    token = fields.get(b"id")
    try:
        token = _read_fields(arrival, fields) or token
    except Exception as error:
        arrival.body = arrival.body or b"\n".join(b"%s %s" % field for field in fields.items())
        arrival.refuse(InputError(f"The entry cannot be read. {describe(error)}"))
    arrival.request_id = arrival.request_id or broker.request_id(token or entry_id, arrival.body)
    return arrival


def _read_fields(arrival: Arrival, fields: dict[bytes, bytes]) -> bytes | None:
    """Fill in what a resent dead letter or a Celery message says. Returns the message's task id."""
    if b"request" in fields:
        if broker.RESENT in fields:
            arrival.request_id, arrival.enqueued_at = broker.parse_resent(fields[broker.RESENT])
            arrival.is_resent = True
        return None
    if relay.FIELD not in fields:
        raise InputError("It has no `request` field.")
    arrival.body, task_id, error = relay.unwrap(fields[relay.FIELD])
    if error:
        arrival.refuse(error)
    if task_id and _TASK_ID.fullmatch(task_id):
        arrival.task_id = task_id
    return task_id.encode() if task_id else None
