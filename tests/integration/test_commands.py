"""The command line: what it prints, and its exit status."""

import csv
import io
import json
import os
import pty
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pandas as pd
import pytest
from openpyxl import load_workbook
from pyarrow import parquet
from typer.testing import CliRunner

from riskqueue_cli import shared
from riskqueue_cli.main import app
from tests.support.commands import call, call_json
from tests.support.docs import blocks
from tests.support.flow import score, start
from tests.support.patients import patients, with_bad_rows, with_column, write_csv
from tests.support.servers import eventually
from tests.support.site import RISKQUEUE, Site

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


def test_the_demo_trains_scores_and_shows_its_sql(tmp_path, heart, monkeypatch):
    monkeypatch.setattr("riskqueue_training.train.train_builtin", {"heart": heart}.get)
    monkeypatch.setattr(os, "environ", Site(tmp_path, broker_url="redis://127.0.0.1:1/0").env)
    monkeypatch.chdir(tmp_path)
    shared.context.cache_clear()
    shown = CliRunner().invoke(app, ["demo"], catch_exceptions=False).stdout
    shared.database().close()
    shared.context.cache_clear()
    assert (
        "303 read, 298 scored, 5 rejected" in shown
        and "FROM rejects" in shown
        and "unknown category" in shown
    )
    assert not (tmp_path / "riskqueue.db").exists()
    with Site(tmp_path / "riskqueue-demo") as demo:
        assert (
            "riskqueue ui" in shown
            and demo.value("SELECT count(*) FROM jobs WHERE schedule = 'nightly'") == 14
        )
        # The page of queries sends its reader here.
        top, facilities, newly, latest, history = map(demo.sql, blocks("docs/sql.md", "sql")[:5])
        assert top[0]["reasons"] and len(facilities) == 3 and newly and latest and history


def test_results_are_csv_that_no_spreadsheet_runs(scored):
    rows = list(csv.DictReader(io.StringIO(call(scored, "results odd").stdout)))
    assert [row["record_id"] for row in rows] == ["007", "'=1+1", "'@SUM(A1)", "'-5", "a,b", "[bold]é"]
    stored = scored.sql("SELECT * FROM results ORDER BY row_no")
    assert list(rows[0]) == list(stored[0])
    assert [float(row["probability"]) for row in rows] == [row["probability"] for row in stored]
    assert "'=bad" in call(scored, "rejects odd").stdout


def test_other_formats_keep_ids_exact(scored):
    for suffix in ("parquet", "xlsx", "jsonl"):
        call(scored, f"results odd --output out.{suffix}")
    cells = [row[2] for row in load_workbook(scored.folder / "out.xlsx").active.iter_rows(min_row=2)]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in IDS]
    assert pd.read_parquet(scored.folder / "out.parquet")["record_id"].tolist() == IDS
    lines = list(map(json.loads, (scored.folder / "out.jsonl").read_text().splitlines()))
    assert lines == call_json(scored, "results odd") and [row["record_id"] for row in lines] == IDS


def test_an_export_of_many_batches_has_every_row_in_order(embedded):
    job = score(embedded, with_bad_rows(patients(60_000), every=100))
    for view in ("results", "rejects"):
        call(embedded, f"{view} {job['job_id']} --output out.parquet")
        exported = parquet.read_table(embedded.folder / "out.parquet").drop_columns(
            TIMES if view == "results" else ["as_of"]
        )
        stored = embedded.sql(f"SELECT {', '.join(exported.column_names)} FROM {view} ORDER BY row_no")
        assert stored and exported.to_pylist() == stored
    embedded.sql("DELETE FROM riskqueue_scores WHERE row_no = 2")
    assert (
        "erased or pruned" in call(embedded, f"results {job['job_id']} --output short.csv", status=1).stderr
    )
    assert not (embedded.folder / "short.csv").exists()


@pytest.mark.timeout(15, func_only=True)
@pytest.mark.parametrize("megabytes", [0, 20_000])
def test_a_job_that_is_refused_stops_its_copy_and_leaves_none(scored, megabytes):
    with (scored.folder / "sparse.csv").open("wb") as file:
        file.truncate(megabytes << 20)
    assert "no model liver" in call(scored, "score sparse.csv --model liver", status=1).stderr
    assert not scored.staged_files()


def test_a_job_is_named_by_its_id_or_key_and_never_by_a_guess(scored):
    assert list(call_json(scored, "jobs show odd")) == list(scored.sql("SELECT * FROM jobs")[0])
    assert "id:1 or key:1" in call(scored, "jobs show 1", status=1).stderr
    assert [call_json(scored, f"jobs show {name}")["job_id"] for name in ("id:1", "key:1")] == [1, 2]
    assert [job["job_id"] for job in call_json(scored, "jobs list --status failed")] == [2]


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
        ("score --model heart", 2, "--source and --query"),
        ("score odd.csv --model heart --max-rejected 25", 2, "25%"),
        ("score odd.csv --model heart --as-of yesterday", 2, "ISO 8601"),
        ("score odd.csv --model heart --map age", 2, "FEATURE=COLUMN"),
        ("score '' --model heart", 2, "Give either a file"),
        ("score odd.csv --model heart --as-of 2072-01-01", 2, "at most a day ahead"),
        ("score odd.csv --model heart --as-of 1899-12-31", 2, "after 1900"),
        ("score odd.csv --model heart --id a --id=b", 2, "Give it once"),
        ("score odd.csv --model heart --keep age --keep sex", 2, "Give it once"),
        ("results odd -o a.csv --output b.csv", 2, "Give it once"),
        ("jobs withdraw odd --reason a --reason b", 2, "Give it once"),
        ("score odd.csv --model heart --shadow heart", 1, "named twice"),
        ("score odd.csv --model heart --model heart@1", 1, "same version"),
        ("score odd.csv --model heart --deliver scores", 2, "NAME:TABLE"),
        ("score odd.csv --model heart --deliver bi:scores", 1, "RISKQUEUE_SINK_BI"),
        ("score odd.csv --model heart --deliver bi:scores --keep label", 1, "label cannot be delivered"),
        ("jobs withdraw 2", 1, "is not published"),
        ("jobs retry odd", 1, "nothing to retry"),
    ],
)
def test_a_mistake_gets_one_message_with_its_cause(scored, arguments, status, words):
    assert words in call(scored, arguments, status=status).stderr


def test_a_worker_needs_a_broker(scored):
    assert "RISKQUEUE_BROKER_URL" in scored.run("worker", status=1).stderr


def test_a_time_that_is_hours_ahead_never_outranks_what_is_sent_later(embedded):
    write_csv(patients(3), embedded.folder / "a.csv")
    ahead = datetime.now(UTC) + timedelta(hours=13)
    call(embedded, f"score a.csv --model heart --as-of {ahead:%FT%TZ}")
    call(embedded, "score a.csv --model heart")
    assert embedded.sql("SELECT DISTINCT job_id FROM latest_results") == [{"job_id": 2}]


@pytest.mark.parametrize(
    ("embedded", "rows"),
    [("sqlite", "a.csv"), ("postgresql", "--source ehr --query 'SELECT * FROM patients'")],
    indirect=["embedded"],
)
def test_a_key_names_one_time_and_no_version_that_was_rolled_back(embedded, heart, rows):
    write_csv(patients(3), embedded.folder / "a.csv")
    embedded.settings["source_ehr"] = f"sqlite:///{embedded.folder}/ehr.db"
    patients(3).to_pandas().to_sql("patients", embedded.settings["source_ehr"])
    embedded.add_model(heart)
    call(embedded, "models promote heart@2")
    line = f"score {rows} --model heart --key K"
    first = call_json(embedded, f"{line} --as-of 2024-01-01")
    assert "its as_of is 2024-01-01" in call(embedded, f"{line} --as-of 2024-01-02", status=1).stderr
    assert call_json(embedded, line) == call_json(embedded, f"{line} --as-of 2024-01-01") == first
    call(embedded, "models rollback heart")
    again = call_json(embedded, f"{line} --as-of 2024-01-01")
    assert (first["model_version"], again["model_version"], again["job_key"]) == (2, 1, "K")
    assert embedded.sql("SELECT DISTINCT job_id FROM latest_results") == [{"job_id": again["job_id"]}]
    assert not embedded.staged_files()


def test_a_copy_of_the_sqlite_file_is_whole_once_the_command_has_ended(tmp_path, heart):
    with Site(tmp_path) as site:
        site.add_model(heart)
    site.run("score", write_csv(patients(3), tmp_path / "a.csv"), "--model", "heart")
    with Site(tmp_path / "copy") as copy:
        shutil.copy(tmp_path / "riskqueue.db", copy.folder)
        assert copy.value("SELECT count(*) FROM results") == 3


def test_no_id_kept_text_or_header_steers_the_terminal(tmp_path, heart):
    table = with_column(patients(2), "patient_id", ["a\x1b[2J", "b\x9b2J"])
    with Site(tmp_path) as site:
        site.add_model(heart)
        score(site, table, keep=["patient_id"], key="c\x9b")
        write_csv(table.rename_columns({"chol": "chol\x1b"}), tmp_path / "header.csv")
        said = call(site, "score header.csv --model heart", status=1).output + call(site, "jobs list").output
        assert "a\x1b[2J" in call(site, "results 1").stdout
        screen, terminal = pty.openpty()
        subprocess.run([RISKQUEUE, "results", "1"], stdout=terminal, env=site.env, check=True)
    os.close(terminal)
    with suppress(OSError), os.fdopen(screen, encoding="utf-8") as shown:
        for line in shown:
            said += line
    assert said.count(r"a\u001b[2J") == said.count(r"b\u009b2J") == 2
    assert r"chol\x1b" in said and r"c\x9b" in said and not {"\x1b", "\x9b"} & set(said)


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
    assert call_json(site, "score patients.csv --model heart --no-wait")["status"] == "queued"


def test_doctor_names_each_fault_and_its_fix(site):
    def faults(status):
        return {
            found["check"]: found["fix"]
            for found in call_json(site, "doctor", status=status)
            if found["status"] == "failed"
        }

    call(site, "schedule add late --cron '0 2 * * *' --model heart --file a.csv")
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


def test_erase_refuses_an_empty_database_where_nothing_could_match(tmp_path):
    assert "nothing was erased" in call(Site(tmp_path), "erase P1", status=1).output
