"""Which processes are alive, by the database's clock."""

import os
import secrets
import time
from collections.abc import Sequence

import sqlalchemy as sa

from riskqueue_schemas.tables import Now, workers
from riskqueue_storage import steps
from riskqueue_storage.backends import backend_of
from riskqueue_storage.database import Database

_CONNECTION_NAME = "riskqueue worker "
_LIVE = sa.select(workers.c.worker_id).where(steps.LIVE)


def live_ids(connection: sa.Connection) -> set[str]:
    return set(connection.scalars(_LIVE))


def live_workers(connection: sa.Connection) -> int:
    """Count the pool processes that are alive."""
    return len(connection.execute(_LIVE.where(workers.c.node.is_not(None))).all())


class Lease:
    """One process's sign of life, with connections that others can tell are its own. A pool process has a `node`."""

    def __init__(self, url: str, database_id: str, seconds: float, node: str | None = None) -> None:
        self._prefix, self._seconds, self._node = _CONNECTION_NAME + database_id[:8], seconds, node
        self.worker_id = f"{database_id[:8]}-{os.getpid()}-{secrets.token_hex(4)}"
        self.database = Database(url, _CONNECTION_NAME + self.worker_id)
        self._renewed_at = self._unbroken_since = float("-inf")
        self.interval = seconds / 5

    def renew(self, **facts: str | None) -> None:
        """Extend the lease, and say what the process serves and what troubles it."""
        with self.database.autocommit() as connection:
            ours = workers.update().where(workers.c.worker_id == self.worker_id)
            if not connection.execute(ours.values(lease_until=Now(self._seconds), **facts)).rowcount:
                who = {"worker_id": self.worker_id, "node": self._node, "started_at": Now()}
                connection.execute(workers.insert().values(**who, **facts, lease_until=Now(self._seconds)))
        if not self.is_fresh:
            self._unbroken_since = time.monotonic()
        self._renewed_at = time.monotonic()

    @property
    def is_fresh(self) -> bool:
        return time.monotonic() - self._renewed_at < 0.8 * self._seconds

    @property
    def can_reap(self) -> bool:
        """Whether others have had time to renew. After an outage every lease has lapsed, through nobody's fault."""
        return self.is_fresh and time.monotonic() - self._unbroken_since > 0.6 * self._seconds

    def reap(self, long_dead: bool = False) -> Sequence[int]:
        """Take back what dead and frozen processes held, and return the groups of their steps."""
        if not (self.can_reap or long_dead):
            return []
        with self.database.autocommit() as connection:
            if not long_dead:  # No timeout ends a transaction that is frozen inside a COPY.
                backend_of(connection).end_transactions(connection, self._prefix, self._seconds / 2)
            connection.execute(workers.delete().where(workers.c.lease_until <= Now(-120 if long_dead else 0)))
            return steps.take_back(connection)

    def end(self) -> None:
        with self.database.autocommit() as connection:
            steps.hand_back(connection, self.worker_id)
            connection.execute(workers.delete().where(workers.c.worker_id == self.worker_id))
        self.database.close()
