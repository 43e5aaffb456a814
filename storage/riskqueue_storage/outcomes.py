"""Following a request to its job and rows, for the Client.

From format 2 on it needs only public views, and takes whatever columns they have. So it works on later formats
too, and a database can be upgraded under running producers.
"""

from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.errors import JobError
from riskqueue_schemas.tables import UtcTime
from riskqueue_storage.database import Database, is_outage

_TYPES: dict[str, Any] = dict.fromkeys(("as_of", "submitted_at", "finished_at", "scored_at"), UtcTime)
_TYPES |= {"kept": sa.JSON, "superseded": sa.Boolean, "shadow": sa.Boolean}
_VIEW = "request_outcomes"
_OUTCOME = sa.text(f"SELECT job_id, reason, code FROM {_VIEW} WHERE request_id = :id")
# Format 1 has no such view. Its readers were granted these columns.
_FORMAT_1_OUTCOME = sa.text("SELECT job_id, reason, NULL FROM riskqueue_receipts WHERE request_id = :id")


class OutcomeReader:
    def __init__(self, database: Database) -> None:
        self._database, self._has_view = database, False

    def is_set_up(self) -> bool:
        return self._database.backend.exists(self._database.url) and self._has_table("jobs")

    def database_id(self) -> str | None:
        """Return the id that tells this database from others, or None if its table is forbidden or gone."""
        try:
            return self._database.database_id
        except sa.exc.DBAPIError as error:
            if is_outage(error):
                raise
            return None

    def job_id(self, request_id: str) -> int | None:
        """Return a request's job, or None until a worker has taken it. Raises JobError if it was refused."""
        self._has_view = self._has_view or self._has_table(_VIEW)
        with self._database.autocommit() as connection:
            found = connection.execute(_OUTCOME if self._has_view else _FORMAT_1_OUTCOME, {"id": request_id})
            job_id, reason, code = found.first() or (None, None, None)
        if reason:
            raise JobError(f"The request was refused. {reason}", code)
        return job_id

    def job(self, job_id: int) -> dict[str, Any]:
        if not (found := self._select("SELECT * FROM jobs WHERE job_id = :id", job_id)):
            raise JobError(f"Job {job_id} has been pruned.", "unknown_job")
        return found[0]

    def rows(self, view: str, job_id: int) -> list[dict[str, Any]]:
        """Return a job's rows of `results` or `rejects`, in order."""
        return self._select(f"SELECT * FROM {view} WHERE job_id = :id ORDER BY row_no", job_id)

    def _select(self, query: str, job_id: int) -> list[dict[str, Any]]:
        with self._database.autocommit() as connection:
            found = connection.execute(sa.text(query).columns(**_TYPES), {"id": job_id})
            names = list(found.keys())
            return [dict(zip(names, row, strict=True)) for row in found]

    def _has_table(self, name: str) -> bool:
        with self._database.autocommit() as connection:
            return sa.inspect(connection).has_table(name)
