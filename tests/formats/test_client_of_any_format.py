"""A deployed Client reads format 1, and goes on reading through upgrades with the grants that it had."""

import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
import sqlalchemy as sa

from riskqueue import Client, Job, JobError
from riskqueue_storage import migrate
from riskqueue_storage.database import Database
from tests.support.servers import postgres_program

FROZEN = Path(__file__).with_name("1")
# As format 1's `db add-reader` made it.
READER = """
    CREATE ROLE "old reader" LOGIN;
    GRANT SELECT ON jobs, results, rejects TO "old reader";
    GRANT SELECT (database_id) ON riskqueue_installation TO "old reader";
    GRANT SELECT (request_id, job_id, reason) ON riskqueue_receipts TO "old reader"
"""


@pytest.fixture(params=["sqlite", "postgresql"])
def urls(request, tmp_path):
    """The owner's and a reader's."""
    if request.param == "sqlite":
        return [f"sqlite:///{shutil.copy(FROZEN / 'sqlite.db', tmp_path)}"] * 2
    url = request.getfixturevalue("postgres_url")
    subprocess.run(
        [postgres_program("psql"), "-Xqf", FROZEN / "postgresql.sql", url], check=True, capture_output=True
    )
    with psycopg.connect(url) as connection:
        connection.execute(READER)
    return url, url.replace("postgres@", "old%20reader@")


def test_a_client_follows_its_requests_before_and_after_the_upgrade(urls, redis_server):
    client = Client(redis_server.url, urls[1])
    with closing(Database(urls[0])) as database:
        with database.autocommit() as connection:
            ids = "SELECT request_id FROM riskqueue_receipts ORDER BY reason IS NULL, job_id"
            refused, taken = connection.exec_driver_sql(ids).scalars().all()[:2]

        def read():
            with pytest.raises(JobError, match="was refused"):
                Job(refused, client._outcomes).wait(1)
            job = Job(taken, client._outcomes).wait(1)
            return [job.summary(), *job.results(), *job.rejects()]

        before = read()
        migrate.upgrade(database)
        after = read()
        # As a later format might: the views stay, and no table keeps its name.
        with database.transaction() as connection:
            for table in sa.inspect(connection).get_table_names():
                connection.exec_driver_sql(f"ALTER TABLE {table} RENAME TO later_{table}")
        assert read() == after
        client = Client(redis_server.url, urls[1])
        assert read() == after
    assert len(before) > 2 and "error_code" in after[0]
    assert [{name: new[name] for name in old} for old, new in zip(before, after, strict=True)] == before
