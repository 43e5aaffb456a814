"""What `score` returns, and how it is read from a worker's reply."""

import time
from collections.abc import Iterator
from typing import Any

import msgspec

from riskqueue_schemas.errors import JobError

# Well within the socket's timeout.
_MAX_BLOCK_SECONDS = 5


class Answer(msgspec.Struct, frozen=True, kw_only=True):
    """A job that has succeeded. Each record is in `results` or in `rejects`, under its `row_no` from 1."""

    job_id: int
    model: str
    model_version: int
    results: list[dict[str, Any]]
    rejects: list[dict[str, Any]]
    notes: str | None = None


class RejectedError(JobError):
    """The job failed because of its records. `rejects` gives the field and the reason for each."""

    rejects: list[dict[str, Any]]


def parse_reply(body: bytes) -> Answer:
    """Return the answer in a reply. Raises JobError unless the job succeeded and the reply is whole."""
    reply = msgspec.json.decode(body)
    status, code = reply["status"], reply.get("code")
    if status == "refused":
        raise JobError(f"The request was refused. {reply['error']}", code)
    if status == "failed" and reply.get("rejects"):
        error = RejectedError(f"Job {reply['job_id']} failed. {reply['error']}", code)
        error.rejects = reply["rejects"]
        raise error
    if status != "succeeded":
        raise JobError(reply["error"] or f"Job {reply['job_id']} was {status}.", code or status)
    if reply.get("truncated"):
        message = f"Job {reply['job_id']} succeeded, but its rows do not fit in a reply. Read them in SQL."
        raise JobError(message, "reply_truncated")
    return msgspec.convert(reply, Answer)


def block_times(timeout: float | None) -> Iterator[float]:
    """Yield how long each BLPOP may block, and raise TimeoutError when time is up."""
    deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
    while True:
        yield max(0.01, min(deadline - time.monotonic(), _MAX_BLOCK_SECONDS))  # 0 would mean for ever.
        if time.monotonic() >= deadline:
            raise TimeoutError(f"No reply came within {timeout:g} s. The request stays in the queue.")
