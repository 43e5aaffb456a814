"""Moving requests sent with Celery's `send_task` from their queue to the stream.

Celery itself never reads these queues. It can lose a message that it has popped, logs the body of a
malformed one, and may stop on it. Moving each with one script has none of these faults.
"""

import base64
import time

import msgspec
from kombu.utils import json as celery_json

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_storage import broker

FIELD = b"celery"
TASK = "riskqueue.submit"
OWN_QUEUE, SHARED_QUEUE = "riskqueue", "celery"
# Celery keeps a list for each band of priority.
_BANDS = ("", "\x06\x163", "\x06\x166", "\x06\x169")
QUEUES = tuple(queue + band for queue in (OWN_QUEUE, SHARED_QUEUE) for band in _BANDS)
_BOOKMARKS = "riskqueue:relay"
_MIN_PAUSE_SECONDS, _MAX_PAUSE_SECONDS = 0.02, 0.5

# A queue's oldest message is at its right end. Other applications' messages stay there, and a bookmark (their
# count, and the newest of them) lets each be read only once, however long they wait.
_MOVE = """
local stream, bookmarks, field, task, shared = KEYS[1], KEYS[2], ARGV[1], ARGV[2], ARGV[3]
local budget = 500

local function is_ours(queue, message)
  if queue:sub(1, #shared) ~= shared then return true end
  if not message:find(task, 1, true) then return false end
  local _, name = pcall(function() return cjson.decode(message).headers.task end)
  return name == task
end

local function count_passed(queue, length)
  local count, newest = unpack(redis.call('HMGET', bookmarks, queue, queue .. ':newest'))
  if not count then return 0 end
  if redis.call('LINDEX', queue, -count) == newest then return tonumber(count) end
  return length - (redis.call('LPOS', queue, newest) or length)
end

local function move(queue)
  local length = redis.call('LLEN', queue)
  local passed, newest = count_passed(queue, length), nil
  -- After this first write, a full Redis lets the script finish.
  if passed == 0 then redis.call('HDEL', bookmarks, queue, queue .. ':newest') end
  if passed < length then redis.call('XDEL', stream, '0-1') end
  while passed < length and budget > 0 do
    local message = redis.call('LINDEX', queue, -passed - 1)
    budget = budget - 1 - #message / 8000
    if is_ours(queue, message) then
      redis.call('XADD', stream, '*', field, message)
      redis.call('LREM', queue, 2 * passed < length and -1 or 1, message)
      length = length - 1
    else
      passed, newest = passed + 1, message
    end
  end
  if newest then redis.call('HSET', bookmarks, queue, passed, queue .. ':newest', newest) end
end

for index = 3, #KEYS do move(KEYS[index]) end
return budget <= 0
"""


def move(redis: broker.Redis) -> bool:
    """Move the requests among the next 500 messages or 4 MB. Returns whether more may be waiting."""
    keys = (broker.STREAM, _BOOKMARKS, *QUEUES)
    return bool(redis.eval(_MOVE, len(keys), *keys, FIELD, TASK, SHARED_QUEUE))


def move_waiting(redis: broker.Redis) -> None:
    """Move some requests, or else pause. Redis cannot wait for a message in a list that is not empty."""
    start = time.monotonic()
    if not move(redis):
        # A look that was costly, as beside a huge message of another application's, is repeated less often.
        time.sleep(min(_MIN_PAUSE_SECONDS + 10 * (time.monotonic() - start), _MAX_PAUSE_SECONDS))


def count_waiting(redis: broker.Redis) -> int:
    """Count the messages that are not yet moved, leaving out those known to be another application's."""
    passed = redis.hmget(_BOOKMARKS, QUEUES)
    return sum(
        max(0, redis.llen(queue) - int(count or 0)) for queue, count in zip(QUEUES, passed, strict=True)
    )


def unwrap(message: bytes) -> tuple[bytes, str | None, InputError | None]:
    """Return a Celery message's request and task id, or else its body and why it is refused."""
    if len(message) > 2 * limits.REQUEST_BYTES:
        return message, None, None
    body = message
    try:
        envelope = msgspec.json.decode(message)
        # Kept decoded if it is refused, so that an erasure can find a patient in it.
        body = base64.b64decode(envelope["body"])
        headers = envelope["headers"]
        if envelope["content-type"] != "application/json" or headers.get("compression"):
            reason = "A Celery message must be serialized as JSON, without compression."
        elif headers["task"] != TASK:
            reason = f"The only task on the queue {OWN_QUEUE} is {TASK}."
        else:
            arguments, keywords, _ = celery_json.loads(body)
            (request,) = list(arguments) + list(keywords.values())
            return msgspec.json.encode(request), msgspec.convert(headers["id"], str), None
    except Exception:
        reason = f"The message on the Celery queue is not a call of {TASK} with one request."
    return body, None, InputError(reason)
