"""Listing dead letters and sending them again."""

from typing import Any

import msgspec
import sqlalchemy as sa

from riskqueue_schemas.errors import JobError
from riskqueue_schemas.tables import receipts
from riskqueue_storage import broker, views
from riskqueue_worker.context import Context


def newest(context: Context, limit: int | None) -> list[dict[str, Any]]:
    query = views.dead_letters.select().order_by(views.dead_letters.c.received_at.desc()).limit(limit)
    with context.database.autocommit() as connection:
        return [dict(row) for row in connection.execute(query).mappings()]


def resend(context: Context, request_id: str) -> None:
    """Put a dead letter back on the stream. It keeps its time, so it does not displace newer scores."""
    redis = broker.connect(context.settings.broker_url)
    dead = receipts.delete().where(receipts.c.request_id == request_id, receipts.c.reason.is_not(None))
    with context.database.transaction() as connection:
        letter = connection.execute(dead.returning(receipts.c.body, receipts.c.received_at)).first()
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


def resendable(context: Context) -> list[str]:
    kept = sa.select(receipts.c.request_id).where(
        receipts.c.reason.is_not(None), receipts.c.body.is_not(None)
    )
    with context.database.autocommit() as connection:
        return list(connection.scalars(kept.order_by(receipts.c.received_at)))
