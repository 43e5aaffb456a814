"""Stopping a step from outside, when its job is cancelled or its worker is stopping."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SIGNAL = signal.SIGUSR1
_thread = threading.local()


class Interrupted(KeyboardInterrupt):
    """No `except Exception` swallows this, and database drivers cancel their query when they see it."""


def block() -> None:
    """Keep the signal from this thread and those it starts, since Celery sets its handler after a process's start."""
    signal.pthread_sigmask(signal.SIG_BLOCK, [SIGNAL])


def listen() -> None:
    """Take the signal over from Celery, whose handler raises anywhere, even while a step is being handed back."""
    signal.signal(SIGNAL, _interrupt)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [SIGNAL])


@contextmanager
def allowed() -> Iterator[None]:
    """Let the signal interrupt this block, once. At any other time it is ignored."""
    _thread.is_allowed = True
    try:
        yield
    finally:
        _thread.is_allowed = False


def _interrupt(*_: object) -> None:
    if getattr(_thread, "is_allowed", False):
        _thread.is_allowed = False
        raise Interrupted
