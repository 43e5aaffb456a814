"""Threads that keep doing one thing, whatever goes wrong."""

import logging
import threading
import time
from collections.abc import Callable

from riskqueue_storage.database import is_outage

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
_QUIET_SECONDS = 30
_logged_at: dict[str, float] = {}


def note_trouble(name: str, error: Exception) -> None:
    """Log it, but not again and again."""
    if time.monotonic() - _logged_at.get(name, float("-inf")) > _QUIET_SECONDS:
        _logged_at[name] = time.monotonic()
        trouble = "is waiting for the database" if is_outage(error) else "failed and will go on"
        log.warning("The %s thread %s", name, trouble, exc_info=error)


def keep_doing(
    name: str, work: Callable[[], object], pause: float, stop: threading.Event
) -> threading.Thread:
    def loop() -> None:
        while not stop.is_set():
            try:
                work()
                stop.wait(pause)
            except Exception as error:
                note_trouble(name, error)
                stop.wait(min(pause, 60) or RETRY_SECONDS)

    thread = threading.Thread(target=loop, name=name, daemon=True)
    thread.start()
    return thread
