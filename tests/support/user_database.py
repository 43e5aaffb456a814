"""A database of the user's own, to read from or deliver to."""

import pytest
import sqlalchemy as sa

from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.read import read_chunk
from riskqueue_storage.database import parse_url
from riskqueue_storage.sources.query import open_query
from tests.support.reading import FEATURES, outcome, spec_of


def only(*kinds):
    """Limits the `user_database` of a test to some kinds."""
    return pytest.mark.parametrize("user_database", kinds, indirect=True)


class UserDatabase:
    def __init__(self, kind, url):
        self.kind, self.url, self.changed = kind, url, []
        options = {"connect_args": {"ssl_disabled": True}} if kind == "mariadb" else {}
        self.engine = sa.create_engine(
            parse_url(url, ""), poolclass=sa.NullPool, isolation_level="AUTOCOMMIT", **options
        )

    def connect(self):
        return self.engine.connect()

    def run(self, *statements):
        """Returns the rows of the last statement."""
        with self.connect() as connection:
            for statement in statements:
                result = connection.exec_driver_sql(statement, execution_options={"no_parameters": True})
            return [tuple(row) for row in result] if result.returns_rows else None

    def tables(self):
        return sa.inspect(self.engine).get_table_names()

    def set_defaults(self, **settings_by_kind):
        """Changes the settings with which new sessions start."""
        for name, value in settings_by_kind.get(self.kind, {}).items():
            if self.kind == "postgres":
                self.run(f"ALTER DATABASE {self.engine.url.database} SET {name} = {value!r}")
            else:
                self.changed.append(name)
                self.run(f"SET GLOBAL {name} = {value!r}")

    def clear(self):
        if self.kind == "postgres":
            name = self.engine.url.database
            self.run("DROP SCHEMA public CASCADE", "CREATE SCHEMA public", f"ALTER DATABASE {name} RESET ALL")
        while self.changed:
            self.run(f"SET GLOBAL {self.changed.pop()} = DEFAULT")

    def other_sessions(self):
        queries = {
            "postgres": "SELECT pid FROM pg_stat_activity WHERE datname = current_database() "
            "AND application_name = 'riskqueue'",
            "mariadb": "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID()",
        }
        return [session for (session,) in self.run(queries[self.kind])]

    def end_other_sessions(self):
        for session in self.other_sessions():
            self.run(
                f"SELECT pg_terminate_backend({session}, 5000)"
                if self.kind == "postgres"
                else f"BEGIN NOT ATOMIC DECLARE CONTINUE HANDLER FOR 1094 BEGIN END; KILL {session}; END"
            )


def query_chunks(url, sql, features=FEATURES, rows=2, as_of=None, **options):
    with open_query(url, sql, spec_of(features, **options), ChunkSize(rows), as_of) as table:
        for chunk in table.chunks:
            yield read_chunk(chunk, table.layout, 1)


def read_query(url, sql, features=FEATURES, **options):
    return [row for rows in query_chunks(url, sql, features, **options) for row in outcome(rows, features)]
