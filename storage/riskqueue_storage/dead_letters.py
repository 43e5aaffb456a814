"""Requests that could not become a job, kept so that they can be sent again."""

from collections.abc import Collection, Iterator
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.tables import receipts
from riskqueue_storage import views
from riskqueue_storage.backends import among
from riskqueue_storage.database import Database

_IS_DEAD = receipts.c.reason.is_not(None)
_HAS_BODY = _IS_DEAD & receipts.c.body.is_not(None)


def newest(connection: sa.Connection, limit: int | None) -> list[dict[str, Any]]:
    query = views.dead_letters.select().order_by(views.dead_letters.c.received_at.desc()).limit(limit)
    return [dict(row) for row in connection.execute(query).mappings()]


def resendable(connection: sa.Connection) -> list[str]:
    return list(
        connection.scalars(sa.select(receipts.c.request_id).where(_HAS_BODY).order_by(receipts.c.received_at))
    )


def take(connection: sa.Connection, request_id: str) -> Any:
    """Delete a dead letter, and return its body and time."""
    dead = receipts.delete().where(receipts.c.request_id == request_id, _IS_DEAD)
    return connection.execute(dead.returning(receipts.c.body, receipts.c.received_at)).first()


def drop(connection: sa.Connection, request_ids: Collection[str]) -> None:
    connection.execute(
        receipts.delete().where(among(connection, receipts.c.request_id, request_ids), _IS_DEAD)
    )


def bodies(database: Database) -> Iterator[Any]:
    with database.snapshot() as connection:
        yield from connection.execute(
            sa.select(*receipts.c["request_id", "body"]).where(_HAS_BODY).execution_options(yield_per=16)
        )


def set_body(connection: sa.Connection, request_id: str, body: bytes | None) -> None:
    connection.execute(receipts.update().where(receipts.c.request_id == request_id).values(body=body))
