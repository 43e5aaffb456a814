"""Checks that may be slow, such as asking a broker that is down, kept from holding up a page."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from riskqueue_schemas.errors import describe

_PATIENCE_SECONDS = 0.3
# Longer than the checks take when the broker does not answer at all.
_MAX_AGE_SECONDS = 45


@dataclass(frozen=True)
class Reading:
    # What was found, and its fix, for each reason why work is not moving.
    stalls: Sequence[tuple[str, str]] = ()
    # The requests that wait in the broker, and the age of the oldest. None with no broker to ask.
    backlog: tuple[int, float] | None = None


class Watch:
    """Runs `check` on a thread when asked, one run at a time."""

    def __init__(self, check: Callable[[], Reading]) -> None:
        self._check, self._changed = check, threading.Condition()
        self._is_running, self._deadline = False, 0.0
        self._last: tuple[float, Reading | None] = (0, None)

    def start(self) -> None:
        """Begin a run, unless one is under way."""
        with self._changed:
            if not self._is_running:
                self._is_running, self._deadline = True, time.monotonic() + _PATIENCE_SECONDS
                threading.Thread(target=self._run, daemon=True).start()

    def read(self) -> Reading | None:
        """The new reading if it comes quickly, or else the last one, unless that is too old to trust."""
        with self._changed:
            self._changed.wait_for(lambda: not self._is_running, self._deadline - time.monotonic())
            taken_at, reading = self._last
        return reading if time.monotonic() - taken_at < _MAX_AGE_SECONDS else None

    def _run(self) -> None:
        try:
            reading = self._check()
        except Exception as error:
            reading = Reading([(f"The checks failed. {describe(error)}", "Run `riskqueue doctor`.")])
        with self._changed:
            self._is_running, self._last = False, (time.monotonic(), reading)
            self._changed.notify_all()
