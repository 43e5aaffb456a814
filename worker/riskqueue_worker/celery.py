"""The Celery application: `celery -A riskqueue_worker worker`. Its one task only says "look for a step"."""

import ctypes
import gc
import multiprocessing
import sys
from typing import Any

from celery import signals

from riskqueue_schemas.settings import load_settings
from riskqueue_scoring.model import import_keras
from riskqueue_storage.database import explain_failure
from riskqueue_worker.allocator import reuse_freed_memory
from riskqueue_worker.celery_app import celery_app
from riskqueue_worker.operations import logs, metrics
from riskqueue_worker.pool_process import Process
from riskqueue_worker.startup import await_services
from riskqueue_worker.waking import STEP_TASK

settings = load_settings()
app = celery_app(settings.broker_url)

# Shared with the pool, and with no lock that a killed process could keep.
_stopping = multiprocessing.RawValue(ctypes.c_bool)
_database_id = ""
_process: Process | None = None


def work() -> None:
    assert _process is not None
    _process.work()


def _prepare(sender: Any, **_: Any) -> None:
    global _database_id
    logs.configure(sender.options.get("loglevel") or "INFO", sender.options.get("logfile"))
    if "prefork" not in str(sender.pool_cls):
        sys.exit("riskqueue needs Celery's prefork pool.")
    # Celery logs and ignores any other exception from a signal handler.
    try:
        _database_id = await_services(settings)
        metrics.serve(settings)
    except Exception as error:
        sys.exit(explain_failure(error))
    # The pool shares TensorFlow's memory. A model loaded before the fork would hang it.
    import_keras()
    gc.freeze()
    reuse_freed_memory()


def _configure_logs(loglevel: int, logfile: str | None, **_: Any) -> None:
    logs.configure(loglevel, logfile)


def _start_process(**_: Any) -> None:
    global _process
    _process = Process(settings, _database_id, lambda: _stopping.value)
    _process.start()


def _end_process(**_: Any) -> None:
    if _process is not None:
        _process.end()


def _stop_pool(**_: Any) -> None:
    _stopping.value = True


app.task(name=STEP_TASK)(work)
signals.worker_init.connect(_prepare)
signals.setup_logging.connect(_configure_logs)
signals.worker_process_init.connect(_start_process)
signals.worker_process_shutdown.connect(_end_process)
signals.worker_shutting_down.connect(_stop_pool)
