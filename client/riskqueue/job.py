"""A request that was enqueued, and what came of it."""

import time
from collections.abc import Callable, Iterator
from typing import Any, Protocol, Self

from riskqueue_schemas.errors import JobError
from riskqueue_schemas.states import ACTIVE
from riskqueue_storage import views
from riskqueue_storage.database import is_outage

_MAX_POLL_SECONDS = 0.25


class Outcomes(Protocol):
    """Where a job's outcome is read: the database, or a fake."""

    def job_id(self, request_id: str) -> int | None: ...
    def job(self, job_id: int) -> dict[str, Any]: ...
    def rows(self, view: str, job_id: int) -> list[dict[str, Any]]: ...


class Job:
    """The outcome of one request. It is found by the request's id, since its key may name an older job."""

    def __init__(self, request_id: str, outcomes: Callable[[], Outcomes | None]) -> None:
        self.request_id, self._outcomes = request_id, outcomes
        # Known once a worker has taken the request.
        self.job_id: int | None = None

    def wait(self, timeout: float | None = None) -> Self:
        """Return when the job has succeeded. Raises JobError if it will not, or TimeoutError."""
        pauses = poll_pauses(self, timeout)
        while not self.has_succeeded():
            time.sleep(next(pauses))
        return self

    def has_succeeded(self) -> bool:
        """Look once, without waiting. Raises JobError if the job will not succeed."""
        try:
            job = self._find()
        except Exception as error:
            if not is_outage(error):
                raise
            return False
        if job is None or job["status"] in ACTIVE:
            return False
        views.require_success(job)
        return True

    def summary(self) -> dict[str, Any]:
        """Return the job's row in the `jobs` view."""
        if (job := self._find()) is None:
            raise JobError("No worker has taken the request yet. Call wait() first.", "not_finished")
        return job

    def results(self) -> list[dict[str, Any]]:
        """Return its rows in the `results` view, in order. Raises JobError unless it has succeeded."""
        views.require_success(job := self.summary())
        return self._rows(views.results, job)

    def rejects(self) -> list[dict[str, Any]]:
        """Return its rows in the `rejects` view, in order, also if it failed."""
        views.require_ended(job := self.summary())
        return self._rows(views.rejects, job)

    def _find(self) -> dict[str, Any] | None:
        if (outcomes := self._outcomes()) is None:
            return None
        self.job_id = self.job_id or outcomes.job_id(self.request_id)
        return None if self.job_id is None else outcomes.job(self.job_id)

    def _rows(self, view: Any, job: dict[str, Any]) -> list[dict[str, Any]]:
        outcomes = self._outcomes()
        rows = outcomes.rows(view.name, job["job_id"]) if outcomes else []
        views.require_whole(view, job, len(rows))
        return rows


def poll_pauses(job: Job, timeout: float | None) -> Iterator[float]:
    """Yield the growing pauses between looks at a job, and raise TimeoutError when time is up."""
    start = time.monotonic()
    while timeout is None or time.monotonic() - start < timeout:
        yield min(0.002 + (time.monotonic() - start) / 10, _MAX_POLL_SECONDS)
    state = f"Job {job.job_id} has not ended" if job.job_id else "No worker has taken the request"
    raise TimeoutError(f"{state} after {timeout:g} s. It stays in the queue.")
