"""What format 2 stored must open for ever, with the same scores. The files hold generated patients.

Never write them again: they stand for users' databases, inboxes, bundles and queued requests. Every job in them
reads the first rows of one table, whose scores are in results.json. Each database has a file with its views' rows.
"""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from riskqueue_storage.database import Database
from riskqueue_storage.migrate import upgrade
from tests.support.commands import call, call_json
from tests.support.flow import finish, send
from tests.support.formats import FILE_TIME_NS, FORMATS, migration_checksums, restore, rows_of
from tests.support.site import Site

FROZEN = FORMATS / "2"
RESULTS, REQUEST = (json.loads((FROZEN / f"{name}.json").read_text()) for name in ("results", "request"))
SCORES = "row_no, record_id, probability, label, threshold, imputed, reasons, tier, kept ->> 'facility' AS facility"


def job_id(site, key):
    return site.value("SELECT min(job_id) FROM jobs WHERE job_key LIKE :key AND NOT shadow", key=f"{key}%")


def assert_scored_as_then(site, key, rows, view="results"):
    """The fifth row is a reject."""
    job = job_id(site, key)
    found = site.sql(f"SELECT {SCORES} FROM {view} WHERE job_id = :job ORDER BY row_no", job=job)
    assert found == [pytest.approx(row, abs=1e-6) for row in RESULTS[: rows - 1]], key
    assert site.sql("SELECT row_no FROM rejects WHERE job_id = :job", job=job) == [{"row_no": 5}], key


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request, tmp_path, models_load_once):
    """The frozen database, upgraded, with its inbox and an empty sink."""
    url = request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    for path in shutil.copytree(FROZEN / "inbox", tmp_path / "inbox").glob("*.csv"):
        os.utime(path, ns=(FILE_TIME_NS, FILE_TIME_NS))
    with Site(tmp_path, restore(FROZEN, tmp_path, url), sink_reports=f"sqlite:///{tmp_path}/sink.db") as site:
        site.database = Database(site.settings["database_url"])
        upgrade(site.database)
        yield site


def test_a_database_opens_whole_and_goes_on_working(site):
    views = json.loads((FROZEN / ("postgresql.json" if site.is_postgresql else "sqlite.json")).read_text())
    assert views.keys() > {"jobs", "results", "latest_results", "schedules", "deliveries", "evaluations"}
    for view, (columns, *rows) in views.items():
        assert rows_of(site, view, columns) == rows, view
    assert {schedule["name"] for schedule in call_json(site, "schedule list")} == {"census", "nightly"}

    jobs, letters = (len(views[view]) - 1 for view in ("jobs", "dead_letters"))
    send(site, REQUEST, REQUEST | {"key": "again"})
    # The old key still names its job.
    assert [site.value(f"SELECT count(*) FROM {view}") for view in ("jobs", "dead_letters")] == [
        jobs + 1,
        letters,
    ]
    assert_scored_as_then(site, "again", 6)


def test_jobs_that_were_held_or_under_way_are_scored_once_and_the_schedule_goes_on(site):
    assert site.value("SELECT count(*) FROM riskqueue_unmerged") == site.is_postgresql
    call(site, f"jobs release {job_id(site, 'held')}")
    assert_scored_as_then(site, "held", 12, "current_results")
    for key in ("unmerged", "half file", "half query", "queued"):
        assert finish(site, job_id(site, key))["status"] == "succeeded", key
        assert_scored_as_then(site, key, 40)
        assert_scored_as_then(site, key, 40, "latest_results")

    shutil.copy2(site.inbox / "extract.csv", site.inbox / "2026-01-09.csv")
    call(site, "schedule run nightly --as-of 2026-01-09 --key next")
    assert_scored_as_then(site, "next", 40, "current_results")
    assert not site.sql("SELECT 1 FROM riskqueue_steps UNION SELECT 1 FROM riskqueue_staged")
    with closing(sqlite3.connect(site.folder / "sink.db")) as sink:
        delivered = dict(sink.execute("SELECT job_id, count(*) FROM scores GROUP BY job_id"))
    assert delivered == {job_id(site, "held"): 11, job_id(site, "unmerged"): 39, job_id(site, "next"): 39}


def test_a_bundle_scores_a_request_as_it_did(tmp_path, new_database, models_load_once):
    with Site(tmp_path, new_database("sqlite")) as site:
        call(site, f"models import '{FROZEN / 'bundle'}' --name synthetic")
        send(site, REQUEST)
        assert_scored_as_then(site, "first", 6)


def test_released_migrations_have_not_changed():
    """Users' databases have run them already, so a change belongs in a new migration."""
    assert migration_checksums(last=2) == json.loads((FROZEN / "migrations.json").read_text())
