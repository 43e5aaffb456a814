"""Telling the webhook about finished jobs and missed runs."""

import hashlib
import hmac
import logging
import time

import msgspec

from riskqueue_storage import events
from riskqueue_worker.context import Context

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 10


def secret(context: Context) -> str:
    with context.database.autocommit() as connection:
        stored = events.stored_secret(connection)
    return context.settings.webhook_secret or stored


def deliver_due(context: Context) -> None:
    """Send what is due, until a delivery fails. Each event is sent at least once."""
    while context.settings.webhook_url is not None:
        with context.database.autocommit() as connection:
            event = events.claim(connection, seconds=2.5 * _TIMEOUT_SECONDS)
        if event is None:
            return
        body = msgspec.json.encode({"event_id": event.event_id, **event.body})
        problem = _post(context.settings.webhook_url, body, secret(context))
        with context.database.autocommit() as connection:
            events.settle(connection, event, delivered=problem is None)
        if problem is not None:
            facts = {"event_id": event.event_id, "job_id": event.body.get("job_id"), "tries": event.tries}
            log.warning("The webhook will be tried again: %s", problem, extra=facts)
            return


def _post(url: str, body: bytes, key: str) -> str | None:
    import requests

    sent_at = str(int(time.time()))
    signature = hmac.new(key.encode(), f"{sent_at}.".encode() + body, hashlib.sha256).hexdigest()
    headers = {
        "Content-Type": "application/json",
        "Riskqueue-Timestamp": sent_at,
        "Riskqueue-Signature": f"sha256={signature}",
    }
    try:
        with requests.post(
            url, body, headers=headers, timeout=_TIMEOUT_SECONDS, allow_redirects=False, stream=True
        ) as reply:
            return None if 200 <= reply.status_code < 300 else f"status {reply.status_code}"
    except requests.RequestException as error:
        return type(error).__name__  # Its text holds the URL, which may be a secret.
