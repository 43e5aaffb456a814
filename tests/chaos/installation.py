"""What the faults strike: two workers, and PostgreSQL and Redis, each behind an address that can fail over."""

import sys
import time
from contextlib import ExitStack
from types import SimpleNamespace

import psycopg
import redis
import sqlalchemy as sa

from riskqueue_schemas.errors import SetupError
from riskqueue_training.train import train_builtin
from tests.support.disks import Disk
from tests.support.proxy import Proxy
from tests.support.servers import Postgres, Redis
from tests.support.site import Site

LEASE_SECONDS = 3
DURABLE_REDIS = ("redis-server", "--appendonly", "yes", "--appendfsync", "always")
_OUTAGES = (redis.RedisError, psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction, SetupError)


def patiently(action):
    """Repeat what a user does until the servers let it through."""
    deadline = time.monotonic() + 120
    while True:
        try:
            return action()
        except Exception as error:
            cause = error.orig if isinstance(error, sa.exc.DBAPIError) else error
            if not isinstance(cause, _OUTAGES) or time.monotonic() > deadline:
                raise
            time.sleep(0.2)


class Installation(ExitStack):
    def __init__(self, folder, own_disks):
        super().__init__()
        self._folder, self._own_disks = folder, own_disks

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    def _start(self):
        self._folder.chmod(0o755)  # PostgreSQL may run as another user.
        if self._own_disks:
            try:
                self.database_disk = self.enter_context(Disk(self._folder / "database"))
                self.inbox_disk = self.enter_context(Disk(self._folder / "inbox"))
            except PermissionError as error:
                sys.exit(f"{error} Run as root, or add: --skip fill_database_disk fill_inbox")
        self.postgres = self._behind_proxy(Postgres(self.database_disk.folder if self._own_disks else None))
        self.redis = self._behind_proxy(Redis(DURABLE_REDIS))
        # A replica copies the log too, so it is kept short.
        for statement in ("ALTER SYSTEM SET max_wal_size = '192MB'", "SELECT pg_reload_conf()"):
            self.postgres.server.execute(statement)
        url, self.source_url, self.sink_url = (
            self.postgres.url_for(self.postgres.server.new_database()) for _ in range(3)
        )
        broker_url = self.redis.url_for(self.redis.server.url)
        broker = SimpleNamespace(
            url=broker_url, client=redis.Redis.from_url(broker_url, protocol=2, retry=None)
        )
        settings = {"lease_seconds": LEASE_SECONDS, "source_ehr": self.source_url, "sink_ward": self.sink_url}
        self.site = self.enter_context(Site(self._folder, url, broker, **settings))
        self.bundles = [train_builtin("heart", seed) for seed in (0, 1)]
        # Each model's first version is the first bundle, and its second the second.
        self.site.add_model(self.bundles[0])
        for name in ("swapped", "second", "trial"):
            for bundle in self.bundles:
                self.site.add_model(bundle, name)
        self.workers = self.site.start_workers(2)

    def _behind_proxy(self, server):
        proxy = self.enter_context(Proxy(server))
        self.callback(lambda: proxy.server.remove())
        server.start()
        return proxy

    def sql(self, query, **parameters):
        return patiently(lambda: self.site.sql(query, **parameters))
