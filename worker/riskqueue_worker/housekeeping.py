"""What each worker does once, beside its pool: everything that happens by the clock and needs no model.

It is a process of its own because Celery forks the main one, which therefore must hold no connection.
"""

import logging
import os
import signal
import sys
import threading
from contextlib import suppress

from riskqueue_schemas.settings import load_settings
from riskqueue_storage import broker, latest, merging
from riskqueue_worker.context import Context, leased_context
from riskqueue_worker.intake import relay, replies
from riskqueue_worker.loops import keep_doing, recent_trouble
from riskqueue_worker.operations import logs, prune, stalls, webhook
from riskqueue_worker.schedules import runs

log = logging.getLogger("riskqueue_worker.housekeeping")


def keep_house(database_id: str, parent: int) -> None:
    """Run until SIGTERM, or until the worker's main process has gone."""
    settings, stop = load_settings(), threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    (context, lease), redis = leased_context(settings, database_id), broker.connect(settings.broker_url)

    def reap() -> None:
        for job_id in lease.reap():
            log.warning("A step was taken back from a process whose lease lapsed", extra={"job_id": job_id})

    for name, work, pause in (
        ("lease", lambda: lease.renew(trouble=recent_trouble()), lease.interval),
        ("reaper", reap, lease.interval / 2),
        ("dispatch", lambda: context.dispatcher.resend_lost(redis), 0.5),
        ("relay", lambda: relay.move_waiting(redis), 0),
        ("schedules", lambda: runs.fire_due(context), 1),
        ("replies", lambda: replies.answer_file_jobs(context.database, redis), 1),
        ("webhook", lambda: webhook.deliver_due(context), 1),
        ("stalls", stalls.StallLog(settings).check, 5),
        ("vacuum", lambda: merging.vacuum_if_idle(context.database), 3),
        ("retention", lambda: _tidy(context), 3600),
    ):
        keep_doing(name, work, pause, stop)
    while os.getppid() == parent and not stop.wait(0.2):
        pass
    stop.set()
    with suppress(Exception):  # If this fails, the lease lapses.
        lease.end()


def _tidy(context: Context) -> None:
    with context.database.autocommit() as connection:
        latest.analyze_worklists(connection)  # A restored database has no statistics.
    prune.expire(context)
    if context.settings.retention_days is not None:
        log.info("%s", prune.prune(context, context.settings.retention_days))


if __name__ == "__main__":
    database_id, parent, level, log_file = sys.argv[1:]
    logs.configure(level, log_file)
    keep_house(database_id, int(parent))
