"""Moving requests sent with Celery's `send_task`, unopened, from its default queue to the stream.

Celery itself never reads that queue. It can lose a message that it has popped, logs the body of a
malformed one, and may stop on it. Moving each with one script has none of these faults.
"""

import base64

import msgspec
from kombu.utils import json as celery_json

from riskqueue_schemas import limits
from riskqueue_storage import broker

FIELD = b"celery"
TASK = "riskqueue.submit"
# Celery keeps a list for each band of priority.
QUEUES = ("celery", *(f"celery\x06\x16{priority}" for priority in (3, 6, 9)))

# RPOP comes first, so that a full Redis lets the script finish. A table from pcall is an error.
_MOVE = """
local moved = 0
for index = 2, #KEYS do
  while moved < 500 do
    local message = redis.call('RPOP', KEYS[index])
    if not message then break end
    local added = redis.pcall('XADD', KEYS[1], '*', ARGV[1], message)
    if type(added) == 'table' then
      redis.call('RPUSH', KEYS[index], message)
      return added
    end
    moved = moved + 1
  end
end
return moved
"""


def move_waiting(redis: broker.Redis) -> None:
    if not redis.eval(_MOVE, 1 + len(QUEUES), broker.STREAM, *QUEUES, FIELD):
        redis.blmove(QUEUES[0], QUEUES[0], 1, "RIGHT", "RIGHT")  # Waits for a message and leaves it there.


def unwrap(message: bytes) -> tuple[bytes, bytes | None, str | None]:
    """Return a Celery message's request and task id, or else its body and why it is refused."""
    if len(message) > 2 * limits.REQUEST_BYTES:
        return message, None, None
    body = message
    try:
        envelope = msgspec.json.decode(message)
        # Kept decoded if it is refused, so that an erasure can find a patient in it.
        body = base64.b64decode(envelope["body"])
        if envelope["content-type"] != "application/json" or envelope["headers"].get("compression"):
            return body, None, "A Celery message must be serialized as JSON, without compression."
        if envelope["headers"]["task"] != TASK:
            return body, None, f"The only task is {TASK}. Give other applications another Redis database."
        arguments, keywords, _ = celery_json.loads(body)
        (request,) = list(arguments) + list(keywords.values())
        return msgspec.json.encode(request), envelope["headers"]["id"].encode(), None
    except Exception:
        return body, None, f"The message on the Celery queue is not a call of {TASK} with one request."
