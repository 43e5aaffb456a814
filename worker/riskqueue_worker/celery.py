"""The Celery worker, `celery -A riskqueue_worker worker`: its tasks, and how it starts and stops."""

import atexit
import gc
import logging
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from celery import signals
from celery.worker import state
from celery.worker.consumer import Consumer

from riskqueue_schemas.settings import load_settings
from riskqueue_schemas.states import StepKind
from riskqueue_scoring.model import import_keras
from riskqueue_storage.database import explain_failure
from riskqueue_worker import interrupts
from riskqueue_worker.allocator import reuse_freed_memory
from riskqueue_worker.celery_app import QUEUES, celery_app, task_name
from riskqueue_worker.loops import keep_doing, note_trouble
from riskqueue_worker.operations import logs, metrics
from riskqueue_worker.pool_process import PoolProcess
from riskqueue_worker.startup import await_services

_GRACE_SECONDS = 5
# The pool learns these through its environment, since macOS spawns its processes and does not fork them.
_DATABASE_ID, _NODE = "_RISKQUEUE_DATABASE_ID", "_RISKQUEUE_NODE"
_QUEUES = "_RISKQUEUE_QUEUES"

settings = load_settings()
app = celery_app(settings.broker_url)
_process: PoolProcess | None = None
_housekeeper: subprocess.Popen[bytes] | None = None
_stopping = threading.Event()


class SteadyConsumer(Consumer):  # type: ignore[misc]
    """Celery's consumer, which outlasts rubbish on its queues and is back within a second of Redis."""

    def start(self) -> None:
        self.channel_errors += (ValueError, TypeError, AttributeError)
        super().start()

    def ensure_connected(self, connection: Any) -> Any:
        """Celery's own pause grows with the outage, to half a minute."""
        pauses = {"interval_start": 0.25, "interval_step": 0.25, "interval_max": 1}
        return connection.ensure_connection(
            lambda error, _: note_trouble("broker", error), callback=state.maybe_shutdown, **pauses
        )


app.conf.worker_consumer = f"{__name__}:{SteadyConsumer.__name__}"


def run_step(task: Any, step_id: int) -> None:
    """Run the step with this id, unless another process has. Each kind of step is a task of its own."""
    assert _process is not None
    _process.run(step_id, task.request.id)


for kind in StepKind:
    app.task(name=task_name(kind), queue=QUEUES[kind], bind=True, shared=False)(run_step)


def _prepare(sender: Any, **_: Any) -> None:
    _configure_logs(sender.options.get("loglevel") or "INFO", sender.options.get("logfile"))
    if "prefork" not in str(sender.pool_cls):
        sys.exit("riskqueue needs Celery's prefork pool.")
    # Celery logs and ignores any other exception from a signal handler.
    try:
        os.environ |= {_DATABASE_ID: await_services(settings), _NODE: f"{sender.hostname} ({os.getpid()})"}
        metrics.serve(settings)
    except Exception as error:
        sys.exit(explain_failure(error))
    # The pool shares TensorFlow's memory. A model loaded before the fork would hang it.
    import_keras()
    gc.freeze()


def _start_housekeeping(sender: Any, **_: Any) -> None:
    """After the pool, since a process forked at the same moment would inherit the pipe that `Popen` waits on."""
    level, file = logging.getLevelName(logging.getLogger().level), sender.controller.logfile or ""
    keep_doing("housekeeping", lambda: _run_housekeeper(level, file), 1, _stopping)


def _note_queues(**_: Any) -> None:
    os.environ[_QUEUES] = ",".join(app.amqp.queues.consume_from)


def _run_housekeeper(level: str, log_file: str) -> None:
    global _housekeeper
    arguments = [os.environ[_DATABASE_ID], str(os.getpid()), level, log_file]
    _housekeeper = subprocess.Popen([sys.executable, "-P", "-m", "riskqueue_worker.housekeeping", *arguments])
    _housekeeper.wait()


def _configure_logs(loglevel: int | str, logfile: str | None, **_: Any) -> None:
    logs.configure(loglevel, logfile)


def _start_process(**_: Any) -> None:
    global _process
    reuse_freed_memory()
    _process = PoolProcess(settings, os.environ[_DATABASE_ID], os.environ[_NODE], os.environ[_QUEUES])


def _end_process(**_: Any) -> None:
    if _process is not None:
        _process.end()


def _stop(**_: Any) -> None:
    """Give running steps a few seconds, since Celery would wait for ever. Then they hand themselves back."""
    _stopping.set()
    for seconds, number in ((_GRACE_SECONDS, interrupts.SIGNAL), (2 * _GRACE_SECONDS, signal.SIGKILL)):
        timer = threading.Timer(seconds, _signal_tasks, [number])
        timer.daemon = True
        timer.start()


def _signal_tasks(number: int) -> None:
    for request in list(state.active_requests):
        with suppress(ProcessLookupError):
            os.kill(request.worker_pid, number)


def _finish(sender: Any, **_: Any) -> None:
    was_asked = _stopping.is_set()
    _stopping.set()
    if _housekeeper is not None:
        _housekeeper.terminate()
        with suppress(subprocess.TimeoutExpired):
            _housekeeper.wait(3)
    if not was_asked and state.should_stop is None:
        # Or whatever restarts failed services would leave this one down.
        atexit.register(os._exit, 1)


signals.worker_init.connect(_prepare)
signals.celeryd_after_setup.connect(_note_queues)
signals.setup_logging.connect(_configure_logs)
signals.worker_process_init.connect(_start_process)
signals.worker_process_shutdown.connect(_end_process)
signals.worker_ready.connect(_start_housekeeping)
signals.worker_shutting_down.connect(_stop)
signals.worker_shutdown.connect(_finish)
