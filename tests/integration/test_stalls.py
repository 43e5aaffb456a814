"""When ready work is not moving, `doctor`, the gauges and the log all say so, and why."""

import gzip
import logging
import threading
from types import SimpleNamespace

import psycopg
import pytest
import requests

from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import roles
from riskqueue_storage.database import Database, explain_failure
from riskqueue_storage.filesystems import InboxUnavailable
from riskqueue_worker.jobs import control
from riskqueue_worker.operations import doctor, metrics, stalls
from riskqueue_worker.runner import run_step
from tests.support.flow import score, start
from tests.support.patients import patients, write_csv
from tests.support.servers import Redis, eventually, free_port
from tests.support.site import RISKQUEUE, Site

LONG_AGO = "now() - INTERVAL '1 minute'"


def add_worker(site, trouble=None):
    site.sql(
        "INSERT INTO riskqueue_workers (worker_id, node, started_at, lease_until, queues, trouble) "
        "VALUES ('idle', 'idle', now(), now() + INTERVAL '1 hour', :queues, :trouble)",
        queues=",".join(stalls.QUEUES.values()),
        trouble=trouble,
    )


def failures(site):
    findings = doctor.examine(site.context.settings)
    return {found.check: f"{found.found} {found.fix}" for found in findings if found.status == "failed"}


@pytest.fixture
def reported(site, caplog, monkeypatch):
    """Check that all three give one reason, with the same words."""
    monkeypatch.setattr(stalls, "BATCH_SECONDS", 0.1)
    add_worker(site)
    assert failures(site) == {}

    def check(reason, words):
        found = failures(site)
        assert list(found) == [reason] and words in found[reason]
        gauges = {metric.name: metric for metric in metrics.Gauges(site.context.settings).collect()}
        assert [one.labels["reason"] for one in gauges["riskqueue_stalled"].samples if one.value] == [reason]
        caplog.clear()
        with caplog.at_level(logging.WARNING):
            stalls.StallLog(site.context.settings).check()
        assert [record.reason for record in caplog.records] == [reason] and words in caplog.text

    return check


def test_requests_that_nobody_takes(site, reported):
    site.redis.xadd("riskqueue:requests", {"request": "{}"}, id=f"{(site.redis.time()[0] - 20) * 1000}-0")
    site.sql("UPDATE riskqueue_workers SET trouble = 'The disk is full.'")
    reported("backlog", "not moving. Workers report: The disk is full.")


def test_a_backlog_that_is_moving_is_no_stall(site):
    add_worker(site)
    start_ms = (site.redis.time()[0] - 20) * 1000
    first, _ = (
        site.redis.xadd("riskqueue:requests", {"request": "{}"}, id=f"{start_ms}-{n}") for n in (1, 2)
    )
    threading.Timer(0.5, site.redis.xdel, ["riskqueue:requests", first]).start()
    assert stalls.find(site.context.settings) == []


def test_steps_that_nobody_takes_or_that_wait_behind_others(site, reported):
    start(site, patients(3))
    assert failures(site) == {}
    site.sql(f"UPDATE riskqueue_jobs SET submitted_at = {LONG_AGO}")
    reported("steps", "the plan step of job 1 has waited 6")
    start(site, patients(3))
    running = (
        "UPDATE riskqueue_steps SET state = 'running', worker_id = 'idle', claimed_at = {} WHERE step_id = 3"
    )
    site.sql(running.format(LONG_AGO))
    reported("steps", "while the plan step of job 2 has run for 6")
    site.sql(running.format("now()"))
    assert failures(site) == {}
    site.sql("UPDATE riskqueue_jobs SET submitted_at = now() - INTERVAL '1 hour'")
    reported("steps", "behind other work")


def test_a_job_whose_command_has_died(site, reported):
    start(site, patients(3))
    site.sql(f"UPDATE riskqueue_jobs SET embedded = TRUE, submitted_at = {LONG_AGO}")
    reported("steps", "riskqueue jobs retry 1")


def test_a_lock_that_a_worker_waits_for(site, reported, monkeypatch):
    monkeypatch.setattr(stalls, "LOCK_SECONDS", 0)
    url = site.settings["database_url"]
    with psycopg.connect(url, application_name="riskqueue worker 1") as worker:
        with psycopg.connect(url, application_name="migrator") as holder:
            holder.execute("LOCK riskqueue_scores")
            (waiting := threading.Thread(target=worker.execute, args=["TABLE riskqueue_scores"])).start()
            eventually(lambda: site.value("SELECT count(*) FROM pg_locks WHERE waitstart IS NOT NULL"))
            reported("locks", f"process {holder.info.backend_pid} (postgres, migrator)")
        waiting.join()


def test_a_full_redis(site, reported):
    site.redis.config_set("maxmemory", 1)
    reported("broker", "maxmemory")


def test_a_full_inbox(site, reported, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=0))
    reported("inbox", "is full")


def test_a_gzip_job_that_fills_the_inbox_empties_it_again(site, reported, monkeypatch):
    text = write_csv(patients(30_000), site.folder / "plain").read_bytes()
    (site.inbox / "packed").write_bytes(gzip.compress(text))
    write = site.context.inbox.write

    def write_two(name, data):
        if len(site.staged_files()) == 2:
            raise InboxUnavailable("The inbox cannot be written to: No space left on device.")
        write(name, data)

    monkeypatch.setattr("riskqueue_worker.jobs.chunks.SIZE", ChunkSize(2000, 100_000))
    monkeypatch.setattr(site.context.inbox, "write", write_two)
    start(site, site.inbox / "packed")
    run_step(site.context, "idle", 1, "task")
    assert not site.staged_files()
    reported("steps", "No space left on device")


def test_a_full_database_disk(site, reported):
    start(site, patients(3))
    site.sql("CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'")
    site.sql("CREATE TRIGGER no_room BEFORE INSERT ON riskqueue_scores EXECUTE FUNCTION no_room()")
    for step_id in (1, 3):
        run_step(site.context, "idle", step_id, "task")
    reported("steps", "disk_full")
    site.sql("CREATE TRIGGER no_room BEFORE INSERT ON riskqueue_events EXECUTE FUNCTION no_room()")
    assert "disk_full" in failures(site)["database"]


@pytest.mark.parametrize(
    ("trouble", "words", "least_pause"),
    [("check_violation", "23514", 500), ("disk_full", "disk_full", 10), (None, "process died", 500)],
)
def test_a_clean_that_keeps_failing_backs_off_and_is_reported(site, reported, trouble, words, least_pause):
    control.cancel(site.context, start(site, patients(3)))
    step_id = site.value("UPDATE riskqueue_steps SET tries = 11, attempt = 11 RETURNING step_id")
    if trouble:
        site.sql("UPDATE riskqueue_steps SET error = 'Earlier.'")
        site.sql(f"CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE {trouble}; END'")
        site.sql("CREATE TRIGGER refuse BEFORE DELETE ON riskqueue_rejects EXECUTE FUNCTION refuse()")
    run_step(site.context, "idle", step_id, "task")
    assert site.value("SELECT extract(epoch FROM not_before - now()) FROM riskqueue_steps") > least_pause
    reported("steps", words)
    site.sql(f"UPDATE riskqueue_steps SET state = 'running', worker_id = 'idle', claimed_at = {LONG_AGO}")
    reported("steps", "our copy of its input stay")


def test_a_queue_that_no_worker_serves(site):
    command = [RISKQUEUE, "worker", "--concurrency", "1", "-Q", "riskqueue.score"]
    port = free_port()
    worker = site.start_worker(command=command, env={"RISKQUEUE_METRICS_ADDRESS": str(port)})
    assert "no worker serves riskqueue.read" in eventually(lambda: failures(site).get("queues"))
    gauges = requests.get(f"http://127.0.0.1:{port}/metrics", timeout=30).text
    assert 'riskqueue_stalled{reason="queues"} 1.0' in gauges
    eventually(lambda: any(line.get("reason") == "queues" for line in worker.lines()))


def test_doctor_passes_on_a_managed_redis(tmp_path, postgres_url):
    command = ("redis-server", "--rename-command", "CONFIG", "", "--maxmemory-policy", "volatile-lru")
    with Redis(command) as redis, Site(tmp_path, postgres_url, redis) as site:
        add_worker(site)
        statuses = {found.check: found.status for found in doctor.examine(site.context.settings)}
    assert {check for check, status in statuses.items() if status != "ok"} == {"persistence", "eviction"}
    assert "failed" not in statuses.values()


def test_a_schema_of_its_own_and_a_reader_of_it(tmp_path, postgres_url, heart):
    with psycopg.connect(postgres_url) as admin:
        admin.execute("CREATE ROLE risk LOGIN CREATEROLE; CREATE ROLE stranger LOGIN")
        admin.execute("CREATE SCHEMA AUTHORIZATION risk")
    with Site(tmp_path, postgres_url.replace("postgres@", "risk@")) as site:
        site.add_model(heart)
        score(site, patients(3))
        roles.add_reader(site.database, "own_schema_reader", "password")
    with Site(tmp_path, postgres_url.replace("postgres@", "own_schema_reader@")) as reader:
        assert reader.value("SELECT count(*) FROM latest_results") == 3
        with pytest.raises(Exception, match="denied") as denied:
            start(reader, patients(3))
    assert "GRANT owner TO role" in explain_failure(denied.value)
    stranger = Database(postgres_url.replace("postgres@", "stranger@"))
    with pytest.raises(Exception, match="denied") as denied, stranger.autocommit() as connection:
        connection.exec_driver_sql("CREATE TABLE risk.mine ()")
    stranger.close()
    assert "GRANT USAGE, CREATE ON SCHEMA risk" in explain_failure(denied.value)


def test_events_do_not_pile_up_where_no_worker_runs(embedded):
    score(embedded, patients(3))
    embedded.sql("UPDATE riskqueue_events SET created_at = '2020-01-01 00:00:00'")
    score(embedded, patients(3))
    assert embedded.value("SELECT count(*) FROM riskqueue_events") == 1
