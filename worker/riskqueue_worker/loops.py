"""Threads that keep doing one thing, whatever goes wrong."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from riskqueue_storage.database import explain_failure, is_outage

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
_QUIET_SECONDS = 30
_logged_at: dict[str, float] = {}
_TROUBLE_SECONDS = 10
_last_trouble: tuple[float, str | None] = (0, None)


def recent_trouble() -> str | None:
    """Say what last went wrong in this process, if that was a moment ago."""
    moment, cause = _last_trouble
    return cause if time.monotonic() - moment < _TROUBLE_SECONDS else None


def note_trouble(name: str, error: Exception) -> None:
    """Log a failure, but not again and again."""
    global _last_trouble
    _last_trouble = time.monotonic(), explain_failure(error)
    if time.monotonic() - _logged_at.get(name, float("-inf")) > _QUIET_SECONDS:
        _logged_at[name] = time.monotonic()
        trouble = "is waiting for the database" if is_outage(error) else "failed and will go on"
        log.warning("The %s loop %s", name, trouble, exc_info=error)


@contextmanager
def noting_trouble(name: str) -> Iterator[None]:
    """Log and swallow a failure of work that will be done again anyway."""
    try:
        yield
    except Exception as error:
        note_trouble(name, error)


def keep_doing(
    name: str, work: Callable[[], object], pause: float, stop: threading.Event
) -> threading.Thread:
    """Start a thread that calls `work` again and again until `stop` is set."""

    def loop() -> None:
        while not stop.is_set():
            wait = min(pause, 60) or RETRY_SECONDS
            with noting_trouble(name):
                work()
                wait = pause
            stop.wait(wait)

    thread = threading.Thread(target=loop, name=name, daemon=True)
    thread.start()
    return thread
