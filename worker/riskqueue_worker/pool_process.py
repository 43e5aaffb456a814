"""All that one pool process does. Celery's task runs steps; threads do the rest."""

import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from riskqueue_schemas.settings import Settings
from riskqueue_storage import broker, events, steps
from riskqueue_worker.intake import relay, replies
from riskqueue_worker.intake.consumer import Consumer
from riskqueue_worker.loops import RETRY_SECONDS, keep_doing, note_trouble
from riskqueue_worker.operations import prune as retention
from riskqueue_worker.operations import webhook
from riskqueue_worker.runner import Runner
from riskqueue_worker.schedules import runs as schedules
from riskqueue_worker.waking import STEP_QUEUE
from riskqueue_worker.wiring import enlist

log = logging.getLogger(__name__)

_GRACE_SECONDS = 5
_HOUR = 3600


class Process:
    def __init__(self, settings: Settings, database_id: str, is_stopping: Callable[[], bool]) -> None:
        self._context, self._lease = enlist(settings, database_id)
        self._runner = Runner(self._context, self._lease.worker_id)
        self._redis, self._is_stopping = broker.connect(settings.broker_url), is_stopping
        self._stop, self._ended = threading.Event(), threading.Event()
        self._is_working = False
        self._intake: list[threading.Thread] = []

    def start(self) -> None:
        context, stop = self._context, self._stop
        consumer = Consumer(context, self._redis, self._lease, stop)
        # Made here, since two threads that both found no cache would each make one.
        threading.Thread(target=self._preload, args=[context.models.preload], daemon=True).start()
        keep_doing("lease", self._lease.renew, self._lease.interval, self._ended)
        self._intake = [
            keep_doing("stream", consumer.drain, 0, stop),
            keep_doing("files", consumer.admit_file, 0, stop),
        ]
        keep_doing("relay", lambda: relay.move_waiting(self._redis), 0, stop)
        keep_doing("sweep", self._sweep, 1, stop)
        keep_doing("schedules", lambda: schedules.fire_due(context), 1, stop)
        keep_doing("replies", self._answer, 1, stop)
        keep_doing("webhook", lambda: webhook.deliver_due(context), 1, stop)
        keep_doing("retention", self._tidy, _HOUR, stop)
        keep_doing("watch", self._watch_for_lost_step, 1, stop)
        keep_doing("shutdown", self._watch_for_shutdown, 0.1, self._ended)

    def work(self) -> None:
        """Run steps until none is ready."""
        self._is_working = True
        try:
            while not self._stop.is_set() and self._run_one():
                pass
        finally:
            self._is_working = False

    def end(self) -> None:
        self._stop.set()
        for thread in self._intake:
            thread.join(2)
        self._ended.set()
        with suppress(Exception):
            self._lease.end()

    def _run_one(self) -> bool:
        if not self._lease.is_fresh:
            return not self._stop.wait(0.05)
        try:
            step = self._runner.run_one()
        except Exception as error:
            note_trouble("steps", error)
            return not self._stop.wait(RETRY_SECONDS)
        if step is not None and step.kind == "publish":
            with suppress(Exception):  # The replies thread tries again.
                self._answer()
        return step is not None

    def _sweep(self) -> None:
        for job_id in self._lease.sweep():
            log.warning("A step was taken back from a worker whose lease lapsed", extra={"job_id": job_id})
        if not self._is_working:
            with self._context.database.autocommit() as connection:
                if steps.any_ready(connection) and not self._redis.llen(STEP_QUEUE):
                    self._context.wake()

    def _answer(self) -> None:
        replies.answer_file_jobs(self._context.database, self._redis)

    def _tidy(self) -> None:
        with self._context.database.autocommit() as connection:
            events.drop_expired(connection)
        if self._context.settings.retention_days is not None:
            log.info("%s", retention.prune(self._context, self._context.settings.retention_days))

    def _preload(self, preload: Callable[[], None]) -> None:
        try:
            preload()
        except Exception:
            log.exception("A live model could not be loaded ahead of its first request")
        log.info("Ready")

    def _watch_for_shutdown(self) -> None:
        """Celery would wait for the running task for ever."""
        if self._is_stopping():
            self._stop.set()
            self._leave_if_still(lambda: self._is_working)

    def _watch_for_lost_step(self) -> None:
        """A step may be deep in a slow query when its job is cancelled."""
        step = self._runner.step_in_hand
        if step is not None:
            with self._context.database.autocommit() as connection:
                is_lost = not steps.is_held(connection, step)
            if is_lost:
                self._leave_if_still(lambda: self._runner.step_in_hand is step)

    def _leave_if_still(self, is_busy: Callable[[], bool]) -> None:
        """No call can be interrupted but by ending the process. Unless it is stopping, Celery starts another."""
        deadline = time.monotonic() + _GRACE_SECONDS
        while is_busy() and time.monotonic() < deadline:
            time.sleep(0.05)
        if is_busy():
            log.warning("Ending this process to stop its step")
            handing_back = threading.Thread(target=self.end, daemon=True)
            handing_back.start()
            handing_back.join(3)
            os._exit(0)
