"""Sending steps to Celery. A message holds only a step's id."""

from collections.abc import Collection

from riskqueue_schemas.states import StepKind
from riskqueue_storage import broker, dispatch
from riskqueue_storage.database import Database
from riskqueue_worker import interrupts
from riskqueue_worker.celery_app import QUEUES, celery_app, task_name
from riskqueue_worker.loops import noting_trouble


class Dispatcher:
    def __init__(self, database: Database, broker_url: str) -> None:
        self._database, self._app = database, celery_app(broker_url)

    def send_ready(self, group_id: int | None = None) -> None:
        """Send the ready steps of one group of jobs, or of all. If this fails, housekeeping sends them."""
        with noting_trouble("dispatch"):
            with self._database.autocommit() as connection:
                due = dispatch.mark_sent(connection, group_id)
            if not due:
                return
            # Not from Celery's pool, whose connections would stay on a server that has become a replica.
            with self._app.connection_for_write() as broker_connection:
                options = {"connection": broker_connection, "ignore_result": True, "retry": False}
                for step_id, kind in due:
                    self._app.send_task(task_name(kind), [step_id], queue=QUEUES[kind], **options)

    def resend_lost(self, redis: broker.Redis) -> None:
        """Send again what Redis has lost, or a killed worker took with it, and whatever has fallen due."""
        for queue in set(QUEUES.values()):
            length = redis.llen(queue)
            with self._database.autocommit() as connection:
                dispatch.forget_lost(connection, [kind for kind in StepKind if QUEUES[kind] == queue], length)
        self.send_ready()

    def interrupt(self, task_ids: Collection[str]) -> None:
        """Stop tasks that may be deep in a slow query."""
        if task_ids:
            with noting_trouble("dispatch"):
                self._app.control.revoke(list(task_ids), terminate=True, signal=interrupts.SIGNAL.name)
