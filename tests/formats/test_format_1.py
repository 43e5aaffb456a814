"""What format 1 stored must open for ever, with the same scores. The files hold generated patients.

Never write them again: they stand for users' databases, bundles and queued requests.
"""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from riskqueue_schemas.bundle import Bundle
from riskqueue_schemas.errors import ModelError
from tests.support.flow import send
from tests.support.servers import postgres_program
from tests.support.site import Site

FROZEN = Path(__file__).with_name("1")
RESULTS = json.loads((FROZEN / "results.json").read_text())
REQUEST = json.loads((FROZEN / "request.json").read_text())
QUERY = "SELECT job_id, row_no, record_id, probability, label, imputed, reasons FROM results"


def assert_scored_as_then(site, key):
    rows = site.sql(
        f"{QUERY} WHERE job_id = (SELECT job_id FROM jobs WHERE job_key = :key) ORDER BY row_no", key=key
    )
    assert [{**row, "job_id": 1} for row in rows] == [pytest.approx(row, abs=1e-6) for row in RESULTS[:5]]


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_database_opens_whole_and_goes_on_working(kind, tmp_path, request):
    url = request.getfixturevalue("postgres_url") if kind == "postgresql" else None
    if url:
        restore = [
            postgres_program("psql"),
            "-Xq",
            "-v",
            "ON_ERROR_STOP=1",
            "-f",
            FROZEN / "postgresql.sql",
            url,
        ]
        subprocess.run(restore, check=True, stdout=subprocess.DEVNULL)
    else:
        shutil.copyfile(FROZEN / "sqlite.db", tmp_path / "riskqueue.db")
    with Site(tmp_path, url) as site:
        site.run("db", "upgrade")
        assert site.sql(f"{QUERY} ORDER BY job_id, row_no") == RESULTS
        counts = [
            site.value(f"SELECT count(*) FROM {view}")
            for view in ("jobs", "rejects", "dead_letters", "drift")
        ]
        assert counts == [2, 2, 1, 5]
        assert [schedule["file"] for schedule in site.json("schedule", "list")] == ["{date}.csv"]
        send(site, REQUEST, {**REQUEST, "key": "again"})
        # The old key still names its job.
        assert [site.value(f"SELECT count(*) FROM {view}") for view in ("jobs", "dead_letters")] == [3, 1]
        assert_scored_as_then(site, "again")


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
