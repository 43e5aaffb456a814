"""A reader that format 1 made can serve the console after the upgrade, with no new grant by hand."""

import subprocess
from contextlib import closing
from pathlib import Path

import psycopg

from riskqueue_reports.console.app import create_app
from riskqueue_reports.console.watch import Reading
from riskqueue_storage import migrate, roles
from riskqueue_storage.database import Database
from tests.support.servers import postgres_program

# As format 1's `db add-reader` made it.
READER = """
    CREATE ROLE "first reader" LOGIN;
    GRANT SELECT ON jobs, results, latest_results, current_results, rejects, dead_letters, drift, erasures,
        model_versions TO "first reader";
    GRANT SELECT (version_num) ON riskqueue_revision TO "first reader";
    GRANT SELECT (database_id) ON riskqueue_installation TO "first reader";
    GRANT SELECT (request_id, job_id, reason) ON riskqueue_receipts TO "first reader"
"""
COLUMNS = "SELECT table_name, column_name FROM information_schema.column_privileges WHERE grantee = %s"


def test_an_old_reader_gets_all_that_a_new_one_has(postgres_url):
    dump = Path(__file__).with_name("1") / "postgresql.sql"
    subprocess.run([postgres_program("psql"), "-Xqf", dump, postgres_url], check=True, capture_output=True)
    with psycopg.connect(postgres_url, autocommit=True) as owner, closing(Database(postgres_url)) as database:
        owner.execute(READER)
        migrate.upgrade(database)
        roles.add_reader(database, "second reader", "password")
        old, new = (set(owner.execute(COLUMNS, [role])) for role in ("first reader", "second reader"))
    assert ("riskqueue_versions", "manifest") in new and not new - old
    with closing(Database(postgres_url.replace("postgres@", "first%20reader@"))) as database:
        client = create_app(database, Reading).test_client()
        for path in ("/", "/jobs/1", "/schedules/nightly", "/models/synthetic"):
            assert client.get(path).status_code == 200, path
