"""Building the flow's context from the settings."""

from contextlib import suppress
from functools import cache, partial
from typing import Any
from urllib.parse import parse_qs, urlsplit

from riskqueue_schemas.database import Database
from riskqueue_schemas.settings import Settings
from riskqueue_worker.flow.context import Context

STEP_QUEUE = "riskqueue:steps"
STEP_TASK = "riskqueue.work"


def open_context(settings: Settings) -> Context:
    database = Database(settings.database_url)
    if settings.broker_url is not None:
        from riskqueue_schemas import broker

        broker.check_reader(broker.connect(settings.broker_url), database)
    return make_context(settings, database.set_up_if_empty())


def make_context(settings: Settings, database: Database) -> Context:
    if settings.broker_url is None:
        return Context(settings, database)
    return Context(settings, database, partial(_wake, settings.broker_url))


@cache
def celery_app(broker_url: str | None) -> Any:
    from celery import Celery

    app = Celery("riskqueue", broker=broker_url)
    app.conf.update(
        # Another application's CELERY_BROKER_URL would win over `broker`.
        broker_read_url=broker_url,
        broker_write_url=broker_url,
        accept_content=["json"],
        task_default_queue=STEP_QUEUE,
        task_ignore_result=True,
        task_publish_retry=False,
        # With these two, a message goes only to a process that is free to act on it.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_proc_alive_timeout=60,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        broker_transport_options={"socket_timeout": 15, "socket_connect_timeout": 5, "max_retries": 0},
        # Celery's own default is not to verify the server.
        broker_use_ssl={"ssl_cert_reqs": "required"} if _needs_tls_default(broker_url or "") else False,
    )
    return app


def _needs_tls_default(broker_url: str) -> bool:
    return broker_url.startswith("rediss:") and not any(
        key.startswith("ssl_") for key in parse_qs(urlsplit(broker_url).query)
    )


def _wake(broker_url: str) -> None:
    from kombu.exceptions import OperationalError
    from redis import RedisError

    # Every idle process looks for ready steps once a second, and sends this message again.
    with suppress(OperationalError, RedisError):
        celery_app(broker_url).send_task(STEP_TASK)
