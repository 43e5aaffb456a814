"""One process of a worker's pool. Celery's tasks run steps, while threads beside them take requests."""

import logging
import sys
import threading
import time
from contextlib import suppress
from functools import partial

from riskqueue_schemas.settings import Settings
from riskqueue_schemas.states import StepKind
from riskqueue_storage import broker
from riskqueue_worker import interrupts
from riskqueue_worker.context import leased_context
from riskqueue_worker.intake import replies
from riskqueue_worker.intake.consumer import Consumer
from riskqueue_worker.loops import keep_doing, noting_trouble, recent_trouble
from riskqueue_worker.model_cache import ModelCache
from riskqueue_worker.runner import run_step

log = logging.getLogger(__name__)


class PoolProcess:
    def __init__(self, settings: Settings, database_id: str, node: str, queues: str) -> None:
        interrupts.block()
        # A request gives up the interpreter's lock dozens of times, and each time would wait 5 ms for a busy task.
        sys.setswitchinterval(0.0005)
        self._context, self._lease = leased_context(settings, database_id, node)
        self._redis = broker.connect(settings.broker_url)
        self._stop, self._ended = threading.Event(), threading.Event()
        consumer = Consumer(self._context, self._redis, self._lease, self._stop)
        # The cache is made here, since two threads that both found none would each make one.
        threading.Thread(target=self._preload, args=[self._context.models], daemon=True).start()
        renew = partial(self._lease.renew, queues=queues)
        keep_doing("lease", lambda: renew(trouble=recent_trouble()), self._lease.interval, self._ended)
        self._intake = [
            keep_doing("stream", consumer.drain, 0, self._stop),
            keep_doing("files", consumer.admit_file, 0, self._stop),
        ]

    def run(self, step_id: int, task_id: str) -> None:
        """Run a step. With no lease, which means an outage, leave it to be sent again."""
        interrupts.listen()
        for _ in range(40):
            if self._lease.is_fresh:
                step = run_step(self._context, self._lease.worker_id, step_id, task_id)
                if step and step.kind == StepKind.PUBLISH:
                    with noting_trouble("replies"):  # Housekeeping would do it a moment later.
                        replies.answer_file_jobs(self._context.database, self._redis)
                return
            time.sleep(0.05)

    def end(self) -> None:
        self._stop.set()
        for thread in self._intake:
            thread.join(2)
        self._ended.set()
        with suppress(Exception):  # If this fails, the lease lapses.
            self._lease.end()

    def _preload(self, models: ModelCache) -> None:
        try:
            models.preload()
        except Exception:
            log.exception("A live model could not be loaded ahead of its first request")
        log.info("Ready")
