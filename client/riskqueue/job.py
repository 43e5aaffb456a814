"""A request that was enqueued, and what came of it."""

import time
from collections.abc import Callable
from typing import Any, Self

from riskqueue_schemas.errors import JobError
from riskqueue_storage import views
from riskqueue_storage.database import Database, is_outage

_MAX_POLL_SECONDS = 0.25


class Job:
    """The outcome of one request. It is found by the request's id, since its key may name an older job."""

    def __init__(self, request_id: str, database: Callable[[], Database | None]) -> None:
        self.request_id, self._database = request_id, database
        # Known once a worker has taken the request.
        self.job_id: int | None = None

    def wait(self, timeout: float | None = None) -> Self:
        """Return when the job has succeeded. Raises JobError if it will not, or TimeoutError."""
        start = time.monotonic()
        while not self._has_ended():
            waited = time.monotonic() - start
            if timeout is not None and waited >= timeout:
                state = (
                    f"Job {self.job_id} has not ended" if self.job_id else "No worker has taken the request"
                )
                raise TimeoutError(f"{state} after {timeout:g} s. It stays in the queue.")
            time.sleep(min(0.002 + waited / 10, _MAX_POLL_SECONDS))
        views.require_success(self.summary())
        return self

    def summary(self) -> dict[str, Any]:
        """The job's row in the `jobs` view."""
        return self._load()[1]

    def results(self) -> list[dict[str, Any]]:
        """Its rows in the `results` view, in order. Raises JobError unless it has succeeded."""
        database, job = self._load()
        views.require_success(job)
        return views.rows_of(database, views.results, job)

    def rejects(self) -> list[dict[str, Any]]:
        """Its rows in the `rejects` view, in order, also if it failed."""
        database, job = self._load()
        views.require_ended(job)
        return views.rows_of(database, views.rejects, job)

    def _load(self) -> tuple[Database, dict[str, Any]]:
        if self.job_id is None:
            self._has_ended()
        database = self._database()
        if self.job_id is None or database is None:
            raise JobError("No worker has taken the request yet. Call wait() first.")
        with database.autocommit() as connection:
            return database, views.find_job(connection, self.job_id)

    def _has_ended(self) -> bool:
        database = self._database()
        if database is None:
            return False
        try:
            with database.autocommit() as connection:
                self.job_id = self.job_id or views.job_of_request(connection, self.request_id)
                return self.job_id is not None and views.is_finished(connection, self.job_id)
        except Exception as error:
            if not is_outage(error):
                raise
            return False
