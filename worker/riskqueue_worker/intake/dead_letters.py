"""Sending dead letters again."""

from typing import Any

import msgspec

from riskqueue_schemas.errors import JobError
from riskqueue_storage import broker, dead_letters
from riskqueue_worker.context import Context


def resend(context: Context, request_id: str) -> None:
    """Put a dead letter back on the stream. It keeps its time, so it does not displace newer scores."""
    redis = broker.connect(context.settings.broker_url)
    with context.database.transaction() as connection:
        letter = dead_letters.take(connection, request_id)
        if letter is None:
            raise JobError(f"There is no dead letter {request_id}. `riskqueue dead-letters list` shows them.")
        if letter.body is None:
            raise JobError(
                f"Dead letter {request_id} held a patient who was erased, and cannot be sent again."
            )
        # The token comes from the letter, so a resend that dies before its commit is safe to repeat.
        redis.xadd(broker.STREAM, {"request": _dated(letter), "id": f"again {request_id}"})


def _dated(letter: Any) -> bytes:
    try:
        fields = msgspec.json.decode(letter.body, type=dict[str, msgspec.Raw])
    except (ValueError, RecursionError):
        return letter.body
    if bytes(fields.get("as_of", b"null")) != b"null":
        return letter.body
    return msgspec.json.encode({**fields, "as_of": letter.received_at})
