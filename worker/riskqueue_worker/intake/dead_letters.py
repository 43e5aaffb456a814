"""Sending dead letters again."""

from riskqueue_schemas.errors import JobError
from riskqueue_storage import broker, dead_letters
from riskqueue_storage.admission import microseconds
from riskqueue_worker.context import Context


def resend(context: Context, request_id: str) -> None:
    """Put a dead letter back on the stream.

    It keeps its id, so that its sender can follow it, and its time,
    so that it does not displace newer scores.
    """
    redis = broker.connect(context.settings.broker_url)
    with context.database.transaction() as connection:
        letter = dead_letters.take(connection, request_id)
        if letter is None:
            raise JobError(f"There is no dead letter {request_id}. `riskqueue dead-letters list` shows them.")
        if letter.body is None:
            raise JobError(
                f"Dead letter {request_id} held a patient who was erased, and cannot be sent again."
            )
        broker.resend(redis, letter.body, request_id, microseconds(letter.received_at))
