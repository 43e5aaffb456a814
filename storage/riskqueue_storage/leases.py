"""Which processes are alive, by the database's clock."""

import os
import secrets
import time
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.tables import Now, workers
from riskqueue_storage import steps
from riskqueue_storage.database import Database

CONNECTION_NAME = "riskqueue worker "

LIVE: sa.Select[Any] = sa.select(workers.c.worker_id).where(workers.c.lease_until > Now())
_END_LAPSED_TRANSACTIONS = sa.text(f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND starts_with(application_name, :prefix)
        AND xact_start < now() - make_interval(secs => :seconds)
        AND application_name NOT IN (
            SELECT '{CONNECTION_NAME}' || worker_id FROM {workers.name} WHERE lease_until > now()
        )
""")


def new_worker_id(database_id: str) -> str:
    return f"{database_id[:8]}-{os.getpid()}-{secrets.token_hex(4)}"


def live_workers(connection: sa.Connection) -> int:
    """Pool processes, that is: an embedded run takes no work but its own."""
    return len(connection.execute(LIVE.where(~workers.c.embedded)).all())


class Lease:
    def __init__(self, database: Database, worker_id: str, seconds: float, embedded: bool) -> None:
        self._database, self.worker_id, self._seconds, self._embedded = database, worker_id, seconds, embedded
        self._renewed_at = self._unbroken_since = float("-inf")
        self.interval = seconds / 5

    def renew(self) -> None:
        with self._database.autocommit() as connection:
            ours = workers.update().where(workers.c.worker_id == self.worker_id)
            if not connection.execute(ours.values(lease_until=Now(self._seconds))).rowcount:
                who = {"worker_id": self.worker_id, "embedded": self._embedded}
                connection.execute(workers.insert().values(**who, lease_until=Now(self._seconds)))
        if not self.is_fresh:
            self._unbroken_since = time.monotonic()
        self._renewed_at = time.monotonic()

    @property
    def is_fresh(self) -> bool:
        return time.monotonic() - self._renewed_at < 0.8 * self._seconds

    @property
    def can_reap(self) -> bool:
        """After an outage every lease has lapsed. Others get time to renew before their work is taken."""
        return self.is_fresh and time.monotonic() - self._unbroken_since > 0.6 * self._seconds

    def sweep(self) -> list[int]:
        """Take back what dead and frozen workers held. Returns the jobs of their steps."""
        if not self.can_reap:
            return []
        with self._database.autocommit() as connection:
            if self._database.is_postgresql:
                # No timeout ends a transaction that is frozen inside a COPY. The prefix is this installation's.
                prefix = CONNECTION_NAME + self.worker_id.partition("-")[0]
                connection.execute(_END_LAPSED_TRANSACTIONS, {"prefix": prefix, "seconds": self._seconds / 2})
            connection.execute(workers.delete().where(workers.c.lease_until <= Now()))
            return list(steps.take_back(connection, LIVE))

    def end(self) -> None:
        with self._database.autocommit() as connection:
            steps.hand_back(connection, self.worker_id)
            connection.execute(workers.delete().where(workers.c.worker_id == self.worker_id))
