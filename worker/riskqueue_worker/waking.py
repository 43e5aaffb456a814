"""The one Celery message, which says "look for a step".

It is written here, in Celery's message protocol 2, so that a command's job does not wait for Celery's import.
"""

import base64
import uuid
from contextlib import suppress

import msgspec
from redis import RedisError

from riskqueue_storage.broker import Redis

STEP_QUEUE = "riskqueue:steps"
STEP_TASK = "riskqueue.work"
_NO_ARGUMENTS = base64.b64encode(b"[[], {}, {}]").decode()


def wake(redis: Redis) -> None:
    task_id = str(uuid.uuid4())
    message = {
        "body": _NO_ARGUMENTS,
        "content-type": "application/json",
        "content-encoding": "utf-8",
        "headers": {"lang": "py", "task": STEP_TASK, "id": task_id},
        "properties": {
            "body_encoding": "base64",
            "delivery_tag": task_id,
            "delivery_info": {"exchange": "", "routing_key": STEP_QUEUE},
        },
    }
    # Every idle process looks for ready steps once a second, and sends this message again.
    with suppress(RedisError):
        redis.lpush(STEP_QUEUE, msgspec.json.encode(message))
