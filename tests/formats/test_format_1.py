"""What format 1 stored must open for ever, with the same scores. The files hold generated patients.

Never write them again: they stand for users' databases, bundles and queued requests.
"""

import json

import psycopg
import pytest

from riskqueue_schemas.bundle import Bundle
from riskqueue_schemas.errors import ModelError
from riskqueue_storage.database import Database
from riskqueue_storage.migrate import upgrade
from tests.support.flow import finish, send
from tests.support.formats import FORMATS, restore
from tests.support.site import Site

FROZEN = FORMATS / "1"
RESULTS = json.loads((FROZEN / "results.json").read_text())
REQUEST = json.loads((FROZEN / "request.json").read_text())
QUERY = "SELECT job_id, row_no, record_id, probability, label, imputed, reasons FROM results"


def assert_scored_as_then(site, key):
    rows = site.sql(
        f"{QUERY} WHERE job_id = (SELECT job_id FROM jobs WHERE job_key = :key) ORDER BY row_no", key=key
    )
    assert [{**row, "job_id": 1} for row in rows] == [pytest.approx(row, abs=1e-6) for row in RESULTS[:5]]


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request, tmp_path):
    """The frozen database, not yet upgraded."""
    url = request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    with Site(tmp_path, restore(FROZEN, tmp_path, url)) as site:
        site.database = Database(site.settings["database_url"])
        yield site


def test_a_database_opens_whole_and_goes_on_working(site):
    assert "riskqueue db upgrade" in site.run("jobs", "list", status=1).stderr
    site.run("db", "upgrade")
    assert site.sql(f"{QUERY} ORDER BY job_id, row_no") == RESULTS
    counts = [
        site.value(f"SELECT count(*) FROM {view}") for view in ("jobs", "rejects", "dead_letters", "drift")
    ]
    assert counts == [2, 2, 1, 5]
    assert [schedule["file"] for schedule in site.json("schedule", "list")] == ["{date}.csv"]
    send(site, REQUEST, {**REQUEST, "key": "again"})
    # The old key still names its job.
    assert [site.value(f"SELECT count(*) FROM {view}") for view in ("jobs", "dead_letters")] == [3, 1]
    assert_scored_as_then(site, "again")


def test_an_upgrade_that_is_killed_goes_on_and_keeps_rows_grants_and_users_views(site):
    def contents():
        return {
            view: sorted(map(repr, site.sql(f"SELECT {names} FROM {view}")))
            for view, names in columns.items()
        }

    def die(news):
        said.append(news)
        if news.startswith("Moved"):
            raise KeyboardInterrupt

    site.sql("UPDATE riskqueue_jobs SET schedule = (SELECT name FROM riskqueue_schedules) WHERE job_id = 2")
    site.sql(
        "CREATE VIEW mine AS SELECT job_key, record_id, label FROM latest_results JOIN jobs USING (job_id)"
    )
    views = (
        "jobs",
        "results",
        "latest_results",
        "current_results",
        "rejects",
        "dead_letters",
        "drift",
        "mine",
    )
    if site.is_postgresql:
        site.sql(
            f"CREATE ROLE reader_of_format_1 LOGIN; GRANT SELECT ON {', '.join(views)} TO reader_of_format_1"
        )
    columns, said = {view: ", ".join(site.sql(f"SELECT * FROM {view}")[0]) for view in views}, []
    before = contents()

    with pytest.raises(KeyboardInterrupt):
        upgrade(site.database, die)
    assert "free disk" in said[0] and contents() == before
    assert "riskqueue db upgrade" in site.run("jobs", "list", status=1).stderr
    upgrade(site.database)
    assert contents() == before
    assert (
        site.value("SELECT sum(rows_flagged) FROM jobs") == site.value("SELECT sum(label) FROM results") > 0
    )
    if site.is_postgresql:
        with psycopg.connect(
            site.settings["database_url"].replace("postgres@", "reader_of_format_1@")
        ) as reader:
            assert reader.execute("SELECT * FROM current_results").rowcount == len(before["current_results"])
            assert reader.execute("SELECT * FROM deliveries").rowcount == 0


def test_a_job_that_was_half_done_is_scored_once_after_the_upgrade(site):
    (site.inbox / "tonight.jsonl").write_text("\n".join(map(json.dumps, REQUEST["records"])))
    stamp = (site.inbox / "tonight.jsonl").stat()
    source = {"options": {"model": "synthetic"}, "file": "tonight.jsonl", "spool": ".riskqueue/old",
              "stamp": {"size": stamp.st_size, "mtime_ns": stamp.st_mtime_ns}}  # fmt: skip
    site.sql(
        "UPDATE riskqueue_jobs SET status = 'running', finished_at = NULL, rows_scored = NULL, rows_rejected = NULL,"
        " embedded = TRUE, source = :source WHERE job_id = 1",
        source=json.dumps(source),
    )
    site.sql(
        "INSERT INTO riskqueue_steps (job_id, kind, state) VALUES (1, 'score', 'done'), (1, 'publish', 'waiting')"
    )
    upgrade(site.database)
    assert (finish(site, 1)["rows_total"], site.value("SELECT count(*) FROM rejects WHERE job_id = 1")) == (
        6,
        1,
    )
    assert [row["row_no"] for row in site.sql(f"{QUERY} WHERE job_id = 1 ORDER BY row_no")] == [
        row["row_no"] for row in RESULTS[:5]
    ]


def test_a_bundle_scores_a_request_as_it_did(tmp_path):
    with Site(tmp_path) as site:
        site.run("models", "import", FROZEN / "bundle", "--name", "synthetic")
        send(site, REQUEST)
        assert_scored_as_then(site, "first")


def test_a_bundle_from_a_newer_version_is_refused():
    manifest = json.loads((FROZEN / "bundle/manifest.json").read_text()) | {
        "format_version": 99,
        "output": "new",
    }
    with pytest.raises(ModelError, match=r"synthetic@1 has bundle format 99.*Upgrade riskqueue"):
        Bundle(json.dumps(manifest).encode(), b"").manifest("synthetic@1")
