"""The command line: what it prints, and its exit status."""

import csv
import io
import json
import subprocess
import sys

import pandas as pd
import pytest
from openpyxl import load_workbook
from pyarrow import parquet

from tests.support.flow import score, start
from tests.support.patients import patients, with_bad_rows, with_column
from tests.support.servers import eventually
from tests.support.site import Site

TIMES = ["as_of", "scored_at"]
IDS = ["007", "=1+1", "@SUM(A1)", "-5", "a,b", "[bold]é"]


@pytest.fixture(scope="module")
def scored(tmp_path_factory, postgres, heart):
    with Site(tmp_path_factory.mktemp("site"), postgres.new_database()) as site:
        site.add_model(heart)
        table = with_bad_rows(with_column(patients(7), "patient_id", ["=bad", *IDS]), every=7)
        table.to_pandas().to_csv(site.folder / "odd.csv", index=False)
        score(site, site.folder / "odd.csv", key="odd")
        score(site, with_bad_rows(patients(3), every=1), key="1")
        yield site


def test_the_demo_trains_scores_and_shows_its_sql(tmp_path):
    site = Site(tmp_path, broker_url="redis://127.0.0.1:1/0")
    shown = site.run("demo").stdout
    assert (
        "303 read, 298 scored, 5 rejected" in shown
        and "FROM rejects" in shown
        and "unknown category" in shown
    )
    assert not (tmp_path / "riskqueue.db").exists()


def test_results_are_csv_that_no_spreadsheet_runs(scored):
    rows = list(csv.DictReader(io.StringIO(scored.run("results", "odd").stdout)))
    assert [row["record_id"] for row in rows] == ["007", "'=1+1", "'@SUM(A1)", "'-5", "a,b", "[bold]é"]
    stored = scored.sql("SELECT * FROM results ORDER BY row_no")
    assert list(rows[0]) == list(stored[0])
    assert [float(row["probability"]) for row in rows] == [row["probability"] for row in stored]
    assert "'=bad" in scored.run("rejects", "odd").stdout


def test_other_formats_keep_ids_exact(scored):
    for suffix in ("parquet", "xlsx", "jsonl"):
        scored.run("results", "odd", "--output", f"out.{suffix}")
    cells = [row[2] for row in load_workbook(scored.folder / "out.xlsx").active.iter_rows(min_row=2)]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in IDS]
    assert pd.read_parquet(scored.folder / "out.parquet")["record_id"].tolist() == IDS
    lines = list(map(json.loads, (scored.folder / "out.jsonl").read_text().splitlines()))
    assert lines == scored.json("results", "odd") and [row["record_id"] for row in lines] == IDS


def test_an_export_of_many_batches_has_every_row_in_order(embedded):
    job = score(embedded, with_bad_rows(patients(60_000), every=100))
    for view in ("results", "rejects"):
        embedded.run(view, job["job_id"], "--output", "out.parquet")
        exported = parquet.read_table(embedded.folder / "out.parquet").drop_columns(
            TIMES if view == "results" else ["as_of"]
        )
        stored = embedded.sql(f"SELECT {', '.join(exported.column_names)} FROM {view} ORDER BY row_no")
        assert stored and exported.to_pylist() == stored
    embedded.sql("DELETE FROM riskqueue_scores WHERE row_no = 2")
    assert (
        "erased or pruned" in embedded.run("results", job["job_id"], "--output", "short.csv", status=1).stderr
    )
    assert not (embedded.folder / "short.csv").exists()


@pytest.mark.parametrize("megabytes", [0, 20_000])
def test_a_job_that_is_refused_stops_its_copy_and_leaves_none(scored, megabytes):
    with (scored.folder / "sparse.csv").open("wb") as file:
        file.truncate(megabytes << 20)
    assert (
        "no model liver" in scored.run("score", "sparse.csv", "--model", "liver", status=1, timeout=15).stderr
    )
    assert not scored.staged_files()


def test_a_job_is_named_by_its_id_or_key_and_never_by_a_guess(scored):
    assert list(scored.json("jobs", "show", "odd")) == list(scored.sql("SELECT * FROM jobs")[0])
    assert "id:1 or key:1" in scored.run("jobs", "show", 1, status=1).stderr
    assert [scored.json("jobs", "show", name)["job_id"] for name in ("id:1", "key:1")] == [1, 2]
    assert [job["job_id"] for job in scored.json("jobs", "list", "--status", "failed")] == [2]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("results 2", 1, "thal"),
        ("jobs wait 2", 1, "thal"),
        ("jobs show nothing", 1, "jobs list"),
        ("jobs retry 2", 1, "is gone"),
        ("score absent.csv --model heart", 1, "absent.csv cannot be read"),
        ("score odd.csv --model liver", 1, "heart@1"),
        ("score --source nowhere --query SELECT --model heart", 1, "RISKQUEUE_SOURCE_NOWHERE"),
        ("results odd --output out.pdf", 1, ".parquet"),
        ("results odd --output absent/out.csv", 1, "No such file"),
        ("worker", 1, "RISKQUEUE_BROKER_URL"),
        ("score --model heart", 2, "--source and --query"),
        ("score odd.csv --model heart --max-rejected 25", 2, "25%"),
        ("score odd.csv --model heart --as-of yesterday", 2, "ISO 8601"),
        ("score odd.csv --model heart --map age", 2, "FEATURE=COLUMN"),
    ],
)
def test_a_mistake_gets_one_message_with_its_cause(scored, arguments, status, words):
    assert words in scored.run(*arguments.split(), status=status).stderr


@pytest.mark.parametrize(
    "arguments", ["--help", "jobs list", "results odd", "models list", "models show heart", "doctor"]
)
def test_commands_that_only_read_do_not_import_tensorflow(scored, arguments):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-c",
        "from riskqueue_cli.main import main; main()",
        *arguments.split(),
    ]
    done = subprocess.run(command, env=scored.env, capture_output=True, text=True, check=True)
    assert "typer" in done.stderr and "tensorflow" not in done.stderr and "keras" not in done.stderr


def test_score_says_when_no_worker_is_taking_its_job(site):
    start(site, patients(3), key="queued")
    with site.spawn("score", "patients.csv", "--model", "heart") as waiting:
        assert "No worker is taking job 2" in waiting.stderr.readline()
        waiting.kill()
    assert site.json("score", "patients.csv", "--model", "heart", "--no-wait")["status"] == "queued"


def test_doctor_names_each_fault_and_its_fix(site):
    def faults(status):
        return {
            found["check"]: found["fix"]
            for found in site.json("doctor", status=status)
            if found["status"] == "failed"
        }

    site.run("schedule", "add", "late", "--cron", "0 2 * * *", "--model", "heart", "--file", "a.csv")
    site.sql("UPDATE riskqueue_schedules SET next_slot = '2020-01-01'")
    site.redis.config_set("appendonly", "no", "maxmemory-policy", "allkeys-lru")
    site.redis.xadd("riskqueue:requests", {"request": "old"}, id="1000-0")
    site.inbox.rmdir()
    site.inbox.touch()
    found = faults(status=1)
    assert set(found) == {"workers", "schedules", "persistence", "eviction", "backlog", "inbox"} and all(
        found.values()
    )
    site.inbox.unlink()
    site.redis.config_set("appendonly", "yes", "maxmemory-policy", "noeviction")
    site.start_worker()
    site.await_drained()
    eventually(lambda: site.sql("SELECT * FROM jobs"))
    assert faults(status=0) == {}
