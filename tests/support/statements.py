"""Compiling each of riskqueue's SQL statements once in a test process, and not again for each test's database."""

import sqlalchemy as sa

from riskqueue_storage.backends.common import ENGINE_OPTIONS


class _SharedCache(sa.util.LRUCache):
    """SQLAlchemy's keys start with the engine's own dialect object. Here its class stands for it."""

    def get(self, key, default=None):
        return super().get((type(key[0]), *key[1:]), default)

    def __setitem__(self, key, compiled):
        super().__setitem__((type(key[0]), *key[1:]), compiled)


def share_compiled_statements():
    ENGINE_OPTIONS["execution_options"] = {"compiled_cache": _SharedCache(2000)}
