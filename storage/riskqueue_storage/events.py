"""The webhook's outbox. An event is written in the transaction that causes it."""

from typing import Any

import msgspec
import sqlalchemy as sa

from riskqueue_schemas.tables import Now, events, installation

KEPT_SECONDS = 3 * 24 * 3600
_LONGEST_PAUSE_SECONDS = 600


def add(connection: sa.Connection, event: str, facts: dict[str, Any]) -> None:
    body = msgspec.to_builtins({"event": event, **facts})
    connection.execute(events.insert().values(created_at=Now(), due_at=Now(), body=body))


def claim(connection: sa.Connection, seconds: float) -> sa.Row[Any] | None:
    """The next event that is due. If its sender dies, it is due again after `seconds`."""
    due = sa.select(events.c.event_id).where(
        events.c.due_at <= Now(), events.c.created_at > Now(-KEPT_SECONDS)
    )
    first = due.order_by(events.c.event_id).limit(1).with_for_update(skip_locked=True).scalar_subquery()
    claiming = events.update().where(events.c.event_id == first).returning(events)
    return connection.execute(claiming.values(due_at=Now(seconds), tries=events.c.tries + 1)).first()


def settle(connection: sa.Connection, event: sa.Row[Any], delivered: bool) -> None:
    this = events.c.event_id == event.event_id
    pause = min(2 ** min(event.tries, 16), _LONGEST_PAUSE_SECONDS)
    connection.execute(
        events.delete().where(this) if delivered else events.update().where(this).values(due_at=Now(pause))
    )


def drop_expired(connection: sa.Connection) -> None:
    connection.execute(events.delete().where(events.c.created_at <= Now(-KEPT_SECONDS)))


def stored_secret(connection: sa.Connection) -> str:
    return connection.execute(sa.select(installation.c.webhook_secret)).scalar_one()
