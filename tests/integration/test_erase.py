"""After `erase`, nothing of the patient is left, at whatever moment it ran, and nobody else has lost a row."""

import gzip
import json
import os
import signal
import sqlite3
import tempfile
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from celery import Celery
from pyarrow import parquet
from xlsxwriter import Workbook

from riskqueue_schemas.job_input import Destination, Query
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import steps, views
from riskqueue_worker.jobs import control, export
from riskqueue_worker.operations.erase import copies, erase, running_jobs
from riskqueue_worker.runner import run_claimed
from tests.support.flow import claim_next, finish, run_steps, score, send, start, start_group
from tests.support.oracle import assert_scored_once
from tests.support.patients import REFERENCE, patients, with_bad_rows, write_csv
from tests.support.servers import Redis, eventually, free_port
from tests.support.site import Site
from tests.support.traces import places_with

TABLE = with_bad_rows(patients(90), every=30)
REJECTED, SCORED, LAST = (TABLE["patient_id"][index].as_py() for index in (0, 1, 89))
GONE = [REJECTED, SCORED, LAST]
SEVEN = {**REFERENCE, "patient_id": "P000000007"}


@pytest.fixture
def embedded(embedded, small_chunks):
    return embedded


@pytest.fixture
def small_chunks(monkeypatch):
    """Make 90 rows a large job of three chunks."""
    monkeypatch.setattr("riskqueue_worker.jobs.chunks.SIZE", ChunkSize(30))
    monkeypatch.setattr("riskqueue_storage.results.BULK_ROWS", 50)
    monkeypatch.setattr(copies, "SENDING_SECONDS", 0.2)


@pytest.fixture(params=["sqlite", "postgresql"])
def queued(request, tmp_path, new_database, heart, redis_server, small_chunks, models_load_once):
    """A broker and no worker, on each database."""
    redis_server.client.config_set("rdbcompression", "no")
    with Site(tmp_path, new_database(request.param), redis_server) as site:
        site.add_model(heart)
        yield site


def assert_counts_agree(site):
    for job in site.sql("SELECT * FROM jobs WHERE status = 'succeeded'"):
        query = f"SELECT count(*) FROM {{}} WHERE job_id = {job['job_id']}"
        counted = [site.value(query.format(view)) for view in ("results", "rejects")]
        assert [job["rows_scored"], job["rows_rejected"], job["rows_total"]] == [*counted, sum(counted)]


def assert_gone(site, record_ids, redis_server=None):
    assert places_with(site, record_ids, redis_server) == set()


def patient_file(site, form):
    """A CSV file is read in place, and the other forms' chunks are spooled."""
    path = (site.inbox if form.endswith("in the inbox") else site.folder) / "patients"
    if form.startswith("parquet"):
        parquet.write_table(TABLE, path, compression="none")
    else:
        text = write_csv(TABLE, path).read_bytes()
        path.write_bytes(gzip.compress(text) if form == "gzip" else text)
    os.utime(path, (0, 0))
    return path


@pytest.mark.parametrize("form", ["csv", "parquet in the inbox"])
def test_at_every_step_of_a_job(embedded, heart, form):
    site, path = embedded, patient_file(embedded, form)
    life = ["plan", *["score"] * 3, "publish", *["merge"] * site.database.backend.SHOWS_STAGED]
    for done in range(len(life) + 1):
        job_id = start(site, path)
        assert run_steps(site, job_id, done) == life[:done]
        assert erase(site.context, GONE).not_reached == []
        assert_gone(site, GONE)
        assert ("publish" in life[:done]) == bool(site.sql(f"SELECT 1 FROM results WHERE job_id = {job_id}"))
        finish(site, job_id)
        assert_scored_once(site, job_id, heart, TABLE, erased=GONE)
        assert site.value(f"SELECT count(*) FROM latest_results WHERE job_id = {job_id}") == 85
    assert_gone(site, GONE)
    assert not site.staged_files()
    assert score(site, TABLE.slice(1, 1))["rows_scored"] == 1  # What is sent afterwards is scored.


def test_jobs_that_are_cancelled_before_or_after(embedded):
    job_ids = [start(embedded, patient_file(embedded, "parquet")) for _ in range(4)]
    for job_id, steps_done in zip(job_ids, (0, 2, 0, 2), strict=True):
        run_steps(embedded, job_id, steps_done)
    for job_id in job_ids[:2]:
        control.cancel(embedded.context, job_id)
    erase(embedded.context, GONE)
    for job_id in job_ids[2:]:
        control.cancel(embedded.context, job_id)
    assert_gone(embedded, GONE)


def test_a_job_whose_process_died_in_a_step(embedded, heart):
    job_id = start(embedded, patient_file(embedded, "parquet"))
    run_steps(embedded, job_id, 1)
    frozen = claim_next(embedded, job_id)
    assert erase(embedded.context, GONE).not_reached == []
    with pytest.raises((steps.Stale, AssertionError)):
        run_claimed(embedded.context, frozen)
    assert_gone(embedded, [SCORED])
    assert_scored_once(embedded, finish(embedded, job_id)["job_id"], heart, TABLE, erased=GONE)


def test_a_job_that_was_set_aside_starts_over_without_the_patient(embedded, heart):
    job_id = start(embedded, patient_file(embedded, "parquet in the inbox"))
    run_steps(embedded, job_id, 2)
    embedded.sql("UPDATE riskqueue_steps SET tries = 5 WHERE kind = 'score'")
    assert finish(embedded, job_id)["status"] == "failed"
    erase(embedded.context, GONE)
    assert_gone(embedded, [SCORED, LAST])
    control.retry(embedded.context, job_id)
    assert_scored_once(embedded, finish(embedded, job_id)["job_id"], heart, TABLE, erased=GONE)


def test_a_failed_query_that_names_the_patient(embedded):
    embedded.settings["source_ehr"] = f"sqlite:///{embedded.folder / 'ehr.db'}"
    sqlite3.connect(embedded.folder / "ehr.db").execute("CREATE TABLE t (id)")
    assert score(embedded, Query("ehr", f"SELECT * FROM t WHERE id = '{SCORED}'"))["status"] == "failed"
    erase(embedded.context, [SCORED])
    assert_gone(embedded, [SCORED])


def test_a_query_whose_worker_died_while_reading_and_one_that_is_stuck(embedded, heart, monkeypatch):
    site = embedded
    site.settings["source_ehr"] = f"sqlite:///{site.folder / 'ehr.db'}"
    with closing(sqlite3.connect(site.folder / "ehr.db")) as ehr:
        TABLE.to_pandas().to_sql("patients", ehr, index=False)
    job_id = start(site, Query("ehr", "SELECT * FROM patients"))
    run_steps(site, job_id, 2)
    site.sql(
        "INSERT INTO riskqueue_workers (worker_id, started_at, lease_until) "
        "VALUES ('w', '2020-01-01 00:00:00', '2999-01-01 00:00:00')"
    )
    site.sql("UPDATE riskqueue_steps SET state = 'running', worker_id = 'w' WHERE kind = 'plan'")
    site.sql("UPDATE riskqueue_steps SET not_before = '2999-01-01 00:00:00' WHERE kind = 'score'")
    monkeypatch.setattr(running_jobs, "STUCK_SECONDS", -2 * site.context.settings.lease_seconds + 0.2)
    assert f"Job {job_id} is stuck" in erase(site.context, GONE).not_reached[0]
    site.sql("UPDATE riskqueue_steps SET state = 'waiting', worker_id = NULL WHERE kind = 'plan'")
    assert erase(site.context, GONE).not_reached == []
    assert_gone(site, GONE)
    assert_scored_once(site, finish(site, job_id)["job_id"], heart, TABLE, erased=GONE)


def test_several_models_kept_columns_and_a_delivered_table(embedded, heart):
    site, table = embedded, TABLE.append_column("ward", [[f"ward of {id_}" for id_ in TABLE["patient_id"]]])
    site.settings["sink_ward"] = f"sqlite:///{site.folder / 'ward.db'}"
    site.add_model(heart, "second")
    options = {"keep": ["ward"], "deliver": Destination("ward", "risk")}
    job_ids = start_group(site, table, ["heart", "second"], **options)
    for job_id in job_ids:
        finish(site, job_id)
    job_ids += start_group(site, table, ["heart", "second"], **options)
    erased = erase(site.context, GONE)
    assert (erased.delivered_rows, erased.kept_inputs, erased.not_reached) == (4, 1, [])
    assert_gone(site, GONE)
    for job_id in job_ids:
        assert_scored_once(site, finish(site, job_id)["job_id"], heart, TABLE, erased=GONE)
    with closing(sqlite3.connect(site.folder / "ward.db")) as ward:
        delivered = [record_id for (record_id,) in ward.execute("SELECT record_id FROM risk")]
    assert len(delivered) == 4 * 85 and not set(delivered) & set(GONE)


def test_results_rejects_dead_letters_and_kept_inputs(embedded):
    site = embedded
    score(site, patients(100))
    score(site, patients(10))
    cancelled = [start(site, patients(rows)) for rows in (10, 5)]
    for job_id in cancelled:
        control.cancel(site.context, job_id)
    send(
        site,
        {"model": "heart", "records": [SEVEN | {"sex": 5}, REFERENCE]},
        {"model": "liver", "records": [SEVEN, REFERENCE]},
        {"model": "liver", "csv": "patient_id\nP000000007\n"},
        json.dumps(SEVEN)[:-1],
        {"model": "liver", "records": [REFERENCE]},
    )
    site.sql("ANALYZE")
    assert places_with(site, ["P000000007"]) == {"database", "inbox"}

    assert site.json("erase", "P000000007") == {"rows": 3, "dead_letters": 3, "kept_inputs": 1}

    assert_gone(site, ["P000000007"])
    assert_counts_agree(site)
    assert site.value("SELECT count(*) FROM results") == 99 + 9 + 1
    bodies = [
        json.loads(row["body"])
        for row in site.sql("SELECT body FROM riskqueue_receipts WHERE body IS NOT NULL")
    ]
    assert [[record["patient_id"] for record in body["records"]] for body in bodies] == [["007"]] * 2
    assert site.sql("SELECT patients, rows_removed FROM erasures") == [{"patients": 1, "rows_removed": 3}]
    control.retry(site.context, cancelled[1])
    assert finish(site, cancelled[1])["rows_scored"] == 5


def test_a_small_number_spares_patients_who_have_it_as_a_value(embedded):
    send(
        embedded, {"model": "liver", "records": [{**REFERENCE, "patient_id": number} for number in (60, 61)]}
    )
    erase(embedded.context, ["60"])
    (kept,) = json.loads(embedded.value("SELECT body FROM riskqueue_receipts"))["records"]
    assert (kept["patient_id"], kept["age"]) == (61, 60)


def test_ids_that_were_stored_padded(embedded):
    records = [REFERENCE | {"patient_id": record_id} for record_id in ("P7", "P7 b", "P70")]
    send(embedded, {"model": "heart", "records": [*records, records[0] | {"sex": 5}]})
    for table in ("scores", "latest", "rejects"):
        embedded.sql(f"UPDATE riskqueue_{table} SET record_id = record_id || '    '")
    assert erase(embedded.context, ["P7"]).rows == 2
    for view in ("results", "latest_results"):
        assert sorted(row["record_id"].strip() for row in embedded.sql(f"SELECT * FROM {view}")) == [
            "P7 b",
            "P70",
        ]


@pytest.mark.parametrize("steps_run", [0, 5])
def test_ids_that_were_sent_with_space_around_them(embedded, steps_run):
    ids = TABLE["patient_id"].to_pylist()
    ids[:3] = f" {ids[0]}", f"\t{ids[1]} ", f"{ids[2]}\t"
    job_id = start(embedded, TABLE.drop("patient_id").append_column("patient_id", [ids]))
    run_steps(embedded, job_id, steps_run)
    erase(embedded.context, [ids[0], ids[1].strip(), ids[2].strip()])
    assert not embedded.staged_files() and finish(embedded, job_id)["rows_total"] == 87
    assert_gone(embedded, [record_id.strip() for record_id in ids[:3]])


def test_requests_that_wait_in_redis_by_every_route(queued, redis_server, heart):
    site, both = queued, {"model": "heart", "records": [SEVEN, REFERENCE], "reply": True}
    celery = Celery(broker=site.settings["broker_url"])
    site.enqueue({"model": "heart", "key": "before", "records": [REFERENCE]})
    entry_id = site.enqueue(both | {"key": "stream"})
    site.redis.xgroup_create("riskqueue:requests", "riskqueue", "0")
    site.redis.xreadgroup("riskqueue", "a dead worker", {"riskqueue:requests": ">"})
    task = celery.send_task("riskqueue.submit", [both | {"key": "celery"}])
    for method in ("gzip", "bzip2"):
        celery.send_task("riskqueue.submit", [both], compression=method)
    sent = site.client.submit("heart", [SEVEN, REFERENCE], key="client")
    site.client.submit_file("heart", patient_file(site, "csv"), key="copy")
    upload = {"request": json.dumps({"model": "heart", "key": "upload", "file": "upload"})}
    site.redis.xadd("riskqueue:requests", upload | {"upload": patient_file(site, "gzip").read_bytes()})
    site.redis.set(
        "celery-task-meta-theirs", theirs := b'{"result": {"results": [{"record_id": "P000000008"}]}}'
    )
    site.redis.save()
    assert places_with(site, ["P000000007"], redis_server) == {"inbox", "redis", "redis files"}

    assert erase(site.context, ["P000000007", "P000000008"]).not_reached == []

    assert_gone(site, ["P000000007"], redis_server)
    assert site.redis.get("celery-task-meta-theirs") == theirs
    assert site.redis.ttl(f"riskqueue:replies:{entry_id}") > 0
    for reply in (
        json.loads(site.redis.lpop(f"riskqueue:replies:{entry_id}")),
        json.loads(site.redis.get(f"celery-task-meta-{task.id}"))["result"],
    ):
        assert reply["rows_scored"] == 1 and [
            (row["row_no"], row["record_id"]) for row in reply["results"]
        ] == [(2, "007")]
    assert [row["row_no"] for row in sent.wait(5).results()] == [2]
    assert site.value("SELECT count(*) FROM results") == 4
    site.sql("UPDATE riskqueue_jobs SET embedded = TRUE")
    with Site(site.folder, site.settings["database_url"]) as alone:
        for key in ("copy", "upload"):
            job = finish(alone, site.value("SELECT job_id FROM jobs WHERE job_key = :key", key=key))
            assert_scored_once(site, job["job_id"], heart, TABLE, erased=["P000000007", "P000000008"])


def test_with_the_wrong_inbox_it_says_so_and_spoils_no_job(embedded, heart):
    job_id = start(embedded, TABLE)
    run_steps(embedded, job_id, 2)
    with Site(embedded.folder / "elsewhere", embedded.settings["database_url"]) as wrong:
        assert "Set RISKQUEUE_INBOX" in erase(wrong.context, GONE).not_reached[0]
    assert_scored_once(embedded, finish(embedded, job_id)["job_id"], heart, TABLE, erased=GONE)


def test_a_copy_that_a_killed_sender_left_goes_and_one_that_is_being_sent_stays(queued, monkeypatch):
    site, inbox = queued, queued.context.inbox
    inbox.write(f"{inbox.new_folder()}/.partial", f"patient_id,age\n{SCORED},6".encode())
    inbox.write(unrelated := f"{inbox.new_folder()}/input", b"patient_id,age\nQ1,60\n")
    sending = inbox.stage_file(patient_file(site, "gzip"))
    # The request that names the last arrives while `erase` waits.
    clock = SimpleNamespace(
        **vars(time) | {"sleep": lambda _: site.enqueue({"model": "heart", "file": sending})}
    )
    monkeypatch.setattr(copies, "time", clock)
    assert erase(site.context, [SCORED]).kept_inputs == 1
    assert set(site.staged_files()) == {site.inbox / unrelated, site.inbox / sending}


def test_a_command_that_is_told_to_stop_leaves_no_copy(tmp_path, heart):
    with Site(tmp_path) as site:
        site.add_model(heart)
        with site.spawn("score", "-", "--model", "heart") as command:
            eventually(site.staged_files)
            command.terminate()
            assert command.wait() == 128 + signal.SIGTERM
        assert not site.staged_files()


def test_a_workbook_is_never_put_together_in_the_temp_folder(tmp_path, heart, monkeypatch):
    with Site(tmp_path) as site:
        site.add_model(heart)
        job, seen = score(site, TABLE), []
        (temp := tmp_path / "temp").mkdir()
        monkeypatch.setattr(tempfile, "tempdir", str(temp))
        monkeypatch.setattr(
            Workbook,
            "close",
            lambda *given, close=Workbook.close: (seen.append(list(temp.iterdir())), close(*given)),
        )
        with site.database.autocommit() as connection:
            job = views.find_job(connection, job["job_id"])
        export.export_to(site.database, views.results, job, tmp_path / "scores.xlsx")
    assert seen == [[]]


def test_an_open_sqlite_reader_is_named_and_holds_up_no_writer(tmp_path, heart):
    with Site(tmp_path) as site:
        site.add_model(heart)
        send(site, {"model": "heart", "records": [SEVEN]})
        with closing(sqlite3.connect(tmp_path / "riskqueue.db")) as reader:
            reader.execute("BEGIN").execute("SELECT count(*) FROM results").fetchall()
            erased = []
            (
                erasing := threading.Thread(target=lambda: erased.append(erase(site.context, ["P000000007"])))
            ).start()
            with closing(
                sqlite3.connect(tmp_path / "riskqueue.db", timeout=1.5, isolation_level=None)
            ) as writer:
                while erasing.is_alive():
                    writer.execute("BEGIN IMMEDIATE").execute("COMMIT")
                    time.sleep(0.05)
        assert erased[0].rows == 1 and "Close that program" in erased[0].not_reached[0]
        assert erase(site.context, ["P000000007"]).not_reached == []
        assert_gone(site, ["P000000007"])


def test_what_it_may_not_reach_is_named_with_the_step_to_take(tmp_path, heart):
    with Redis() as redis, Site(tmp_path, redis=redis) as site:
        site.add_model(heart)
        redis.client.execute_command(
            *["ACL", "SETUSER", "worker", "on", "nopass", "~*", "&*", "+@all", "-@dangerous", "+info"]
        )
        site.settings["broker_url"] = redis.url.replace("//", "//worker:x@")
        send(site, {"model": "heart", "records": [SEVEN]})
        done = site.run("erase", "P000000007", status=1)
        assert "As an administrator, run BGREWRITEAOF" in done.stderr and not site.sql(
            "SELECT * FROM results"
        )
    with Site(tmp_path, broker_url=f"redis://127.0.0.1:{free_port()}/0") as site:
        assert "Redis may still hold" in erase(site.context, ["007"]).not_reached[0]


def test_the_planners_samples_forget_patients_also_when_no_row_is_left(embedded):
    site, table = embedded, TABLE.append_column("name", [[f"name {number}" for number in range(len(TABLE))]])
    score(site, table, keep=["name"])
    site.sql("ANALYZE")
    everyone = TABLE["patient_id"].to_pylist()
    if site.is_postgresql:
        assert site.value("SELECT count(*) FROM pg_stats WHERE histogram_bounds::TEXT LIKE '%P0000000%'") == 4
    assert erase(site.context, everyone).not_reached == []
    assert_gone(site, [*everyone, "name 1"])
    for name in ("scores", "latest", "staged", "rejects"):
        assert not site.sql(f"SELECT * FROM riskqueue_{name}")
