"""riskqueue does not depend on how its database server, role or session is set, nor on what else goes on there."""

import sqlite3
import subprocess
from datetime import UTC, datetime

import pytest

from riskqueue_schemas.errors import SetupError
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import results
from riskqueue_storage.database import Database
from riskqueue_worker.jobs import chunks, control
from riskqueue_worker.operations.erase import erase
from riskqueue_worker.operations.prune import prune
from tests.support.flow import finish, run_steps, score, send, start
from tests.support.oracle import assert_scored_once
from tests.support.patients import REFERENCE, patients, with_bad_rows, with_column
from tests.support.servers import eventually, postgres_program
from tests.support.site import Site

IDS = [f"Łódź\\{number}" for number in range(40)]
TABLE = with_column(with_bad_rows(patients(40), every=20), "patient_id", IDS)
ODD_SETTINGS = {
    "timezone": "America/New_York",
    "datestyle": "German, DMY",
    "intervalstyle": "sql_standard",
    "client_encoding": "LATIN1",
    "extra_float_digits": "-10",
    "bytea_output": "escape",
    "standard_conforming_strings": "off",
    "default_transaction_isolation": "serializable",
    "statement_timeout": "500ms",
    "lock_timeout": "1ms",
    "idle_in_transaction_session_timeout": "500ms",
    "idle_session_timeout": "500ms",
    "search_path": "risk",
}


@pytest.fixture(autouse=True)
def forty_rows_are_a_large_job(monkeypatch):
    monkeypatch.setattr(chunks, "SIZE", ChunkSize(rows=20))
    monkeypatch.setattr(results, "BULK_ROWS", 30)


def new_database(postgres, name, options=""):
    postgres.execute(f"CREATE DATABASE {name} {options}")
    return postgres.url(name)


def assert_all_works(site, heart):
    """Publish and merge, score a request, withdraw, erase and prune."""
    large = score(site, TABLE, key="Łódź", as_of="2026-03-04T05:06:07Z")
    assert (large["job_key"], large["as_of"]) == ("Łódź", datetime(2026, 3, 4, 5, 6, 7, tzinfo=UTC))
    assert_scored_once(site, large["job_id"], heart, TABLE)
    assert not site.sql("SELECT 1 FROM riskqueue_staged UNION SELECT 1 FROM riskqueue_steps")
    send(site, {"model": "heart", "records": [REFERENCE], "as_of": "1900-01-02T00:00:00", "key": "old"})
    assert site.value("SELECT as_of FROM jobs WHERE job_key = 'old'") == datetime(1900, 1, 2, tzinfo=UTC)
    control.withdraw(site.context, score(site, TABLE)["job_id"])
    assert site.value("SELECT job_id FROM latest_results WHERE record_id = :id", id=IDS[1]) == large["job_id"]
    erased = erase(site.context, [IDS[1]])
    assert erased.rows and not erased.not_reached
    assert not site.sql("SELECT * FROM riskqueue_scores WHERE record_id = :id", id=IDS[1])
    assert prune(site.context, 0).jobs


def test_a_role_with_odd_settings_and_a_schema_of_its_own(tmp_path, postgres, postgres_url, heart):
    postgres.execute("CREATE ROLE odd LOGIN")
    for name, setting in ODD_SETTINGS.items():
        postgres.execute(f"ALTER ROLE odd SET {name} = '{setting}'")
    admin = Database(postgres_url)
    with admin.autocommit() as connection:
        connection.exec_driver_sql("CREATE SCHEMA risk AUTHORIZATION odd; CREATE TABLE jobs (theirs INT)")
    admin.close()
    with Site(tmp_path, postgres_url.replace("postgres@", "odd@")) as site:
        site.add_model(heart)
        assert_all_works(site, heart)
        timeouts = site.sql(
            "SELECT name, setting FROM pg_settings WHERE name LIKE '%timeout' AND reset_val <> '0'"
        )
        assert len(timeouts) >= 4 and {row["setting"] for row in timeouts if row["name"] in ODD_SETTINGS} == {
            "0"
        }
        assert site.value("SHOW transaction_isolation") == "read committed"


def test_a_sql_ascii_database_holds_any_text(tmp_path, postgres, heart):
    with Site(tmp_path, new_database(postgres, "bytes", "ENCODING SQL_ASCII TEMPLATE template0")) as site:
        site.add_model(heart)
        assert_all_works(site, heart)


def test_an_encoding_that_cannot_hold_every_id_is_refused(tmp_path, postgres):
    site = Site(tmp_path, new_database(postgres, "western", "ENCODING LATIN1 TEMPLATE template0"))
    assert "encoding is LATIN1" in site.run("jobs", "list", status=1).stderr


def test_an_old_sqlite_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(SetupError, match=r"SQLite 3\.34\.1.*3\.35 or later"):
        Database(f"sqlite:///{tmp_path}/old.db")


@pytest.mark.parametrize("embedded", ["postgresql"], indirect=True)
def test_a_publication_of_all_tables(embedded, heart):
    embedded.sql("CREATE PUBLICATION everything FOR ALL TABLES")
    assert_all_works(embedded, heart)
    assert not embedded.sql("""
        SELECT relname FROM pg_class WHERE relkind = 'r' AND relname LIKE 'riskqueue%' AND relreplident = 'd'
        AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary)
    """)


@pytest.mark.timeout(60)
@pytest.mark.parametrize("embedded", ["postgresql"], indirect=True)
def test_a_dump_holds_nothing_up(embedded, heart):
    # The dump stops, with all its locks, once the pipe that nobody reads is full.
    embedded.sql("CREATE TABLE filler AS SELECT generate_series(1, 100000)")
    run_steps(embedded, job_id := start(embedded, TABLE), 2)
    command = [postgres_program("pg_dump"), embedded.settings["database_url"]]
    locked = """
        SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE application_name = 'pg_dump' AND relation = 'riskqueue_staged'::REGCLASS
    """
    with subprocess.Popen(command, stdout=subprocess.PIPE) as dump:
        eventually(lambda: embedded.sql(locked))
        assert finish(embedded, job_id)["status"] == "succeeded"
        control.withdraw(embedded.context, job_id)
        assert_all_works(embedded, heart)
        assert dump.poll() is None and embedded.sql(locked)
        dump.kill()
