"""How Celery is set up."""

from urllib.parse import parse_qs, urlsplit

from celery import Celery
from kombu import Queue

from riskqueue_schemas.states import StepKind

# Only the workers that read need the sources' passwords, and only those that deliver need the sinks'.
SCORE_QUEUE = "riskqueue.score"
QUEUES = dict.fromkeys(StepKind, SCORE_QUEUE) | {
    StepKind.PLAN: "riskqueue.read",
    StepKind.DELIVER: "riskqueue.deliver",
}


def task_name(kind: str) -> str:
    return f"riskqueue.{kind}"


def celery_app(broker_url: str | None) -> Celery:
    app = Celery("riskqueue", broker=broker_url, set_as_current=False)
    app.conf.update(
        # Another application's CELERY_BROKER_URL would win over `broker`.
        broker_read_url=broker_url,
        broker_write_url=broker_url,
        accept_content=["json"],
        task_default_queue=SCORE_QUEUE,
        task_queues=[Queue(name, routing_key=name) for name in dict.fromkeys(QUEUES.values())],
        task_create_missing_queues=False,
        task_ignore_result=True,
        # With these two, a message goes only to a process that is free to act on it.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_proc_alive_timeout=60,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        broker_transport_options={
            # SQL knows what was not finished. kombu's own record ends the worker if Redis restarts.
            "ack_emulation": False,
            "socket_timeout": 15,
            "socket_connect_timeout": 5,
            "max_retries": 0,
        },
        # Celery's own default is not to verify the server.
        broker_use_ssl={"ssl_cert_reqs": "required"} if _needs_tls_default(broker_url or "") else False,
    )
    return app


def _needs_tls_default(broker_url: str) -> bool:
    return broker_url.startswith("rediss:") and not any(
        key.startswith("ssl_") for key in parse_qs(urlsplit(broker_url).query)
    )
