"""Redis and PostgreSQL going away, filling up and coming back."""

import time
from contextlib import ExitStack, suppress

import psycopg
import pytest
from celery import Celery

from riskqueue import Client, SetupError
from tests.support.flow import start
from tests.support.load import Flow, stalled
from tests.support.oracle import assert_scored_once
from tests.support.patients import REFERENCE, padded, patients, with_bad_rows
from tests.support.servers import Postgres, Redis, eventually
from tests.support.site import Site

# Both are large jobs, and the second has two chunks.
TABLE = with_bad_rows(patients(20_500), every=100)
LONG_TABLE = padded(TABLE)
DISK_FULL = """
    CREATE FUNCTION disk_full() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER disk_full BEFORE INSERT ON riskqueue_rejects EXECUTE FUNCTION disk_full();
    CREATE TRIGGER disk_full BEFORE INSERT ON riskqueue_scores EXECUTE FUNCTION disk_full()
"""


@pytest.fixture(scope="module")
def servers():
    with Postgres() as postgres, Redis() as redis:
        yield postgres, redis


@pytest.fixture(scope="module")
def site(servers, tmp_path_factory, heart):
    postgres, redis = servers
    with Site(tmp_path_factory.mktemp("site"), postgres.new_database(), redis, lease_seconds=2) as site:
        site.add_model(heart)
        site.start_workers(2)
        yield site


def assert_survives(site, heart, key, outage):
    """The outage starts while a chunk is half written and requests are arriving."""
    with Flow(site, patients(10_000), prefix=key) as flow:
        with suppress(psycopg.OperationalError), stalled(site, "chunk") as holder:
            job_id = start(site, TABLE, key=key)
            holder()
            outage()
        site.database.close()
        site.await_job(key)
    assert_scored_once(site, job_id, heart, TABLE)
    flow.assert_scored_once(heart)
    assert all(worker.process.poll() is None for worker in site.workers)
    return job_id


def test_postgresql_down_for_many_leases_uses_up_no_tries(site, servers, heart):
    def outage():
        servers[0].stop()
        time.sleep(5)
        servers[0].start()

    job_id = assert_survives(site, heart, "down", outage)
    assert {
        line["tries"]
        for worker in site.workers
        for line in worker.lines()
        if line.get("job_id") == job_id and "tries" in line
    } == {1}


def test_postgresql_out_of_connections(site, heart):
    def outage():
        with ExitStack() as held:

            def connect():
                return held.enter_context(psycopg.connect(site.settings["database_url"], autocommit=True))

            first = connect()
            for _ in range(15):
                with suppress(psycopg.OperationalError):
                    while connect():
                        pass
                first.execute(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE 'riskqueue w%'"
                )
                time.sleep(0.1)

    assert_survives(site, heart, "crowded", outage)


def test_postgresql_out_of_disk(site, heart):
    site.sql(DISK_FULL)
    with Flow(site, patients(2000), prefix="full") as flow:
        job_id = start(site, TABLE, key="full")
        eventually(lambda: site.value("SELECT max(attempt) FROM riskqueue_steps") > 1)
        assert site.value("SELECT max(tries) FROM riskqueue_steps") == 1
        site.sql("DROP FUNCTION disk_full CASCADE")
        site.await_job("full")
    assert_scored_once(site, job_id, heart, TABLE)
    flow.assert_scored_once(heart)


def test_redis_restarted(site, servers, heart):
    site.redis.config_set("appendfsync", "always")

    def outage():
        servers[1].stop()
        time.sleep(1)
        servers[1].start()

    assert_survives(site, heart, "restart", outage)
    start(site, patients(10), key="after restart")
    assert site.await_job("after restart")["status"] == "succeeded"


def test_redis_emptied(site, heart):
    with stalled(site, "plan") as holder:
        job_id = start(site, TABLE, key="emptied")
        holder()
        site.redis.flushall()
    assert site.ask({"model": "heart", "records": [REFERENCE]})["status"] == "succeeded"
    site.await_job("emptied")
    assert_scored_once(site, job_id, heart, TABLE)
    eventually(lambda: site.redis.get("riskqueue:database"))


def test_a_full_redis_gives_producers_an_error_and_still_drains(site, heart):
    flow = Flow(site, patients(3000), prefix="backlog")
    try:
        with stalled(site, "intake") as holder:
            flow.send_range(0, 3000)
            flow.sent = 3000
            asked = site.enqueue({"model": "heart", "records": [REFERENCE], "reply": True})
            holder()
            Celery(broker=site.settings["broker_url"]).send_task(
                "riskqueue.submit", [{"model": "heart"}], queue="aside"
            )
            site.redis.config_set("maxmemory", 1)
            site.redis.rename("aside", "celery")
            with pytest.raises(SetupError, match="did not take the request"):
                site.client.submit("heart", [REFERENCE])
        flow.assert_scored_once(heart)
        assert site.redis.llen(f"riskqueue:replies:{asked}") == 1
    finally:
        site.redis.config_set("maxmemory", 0)


def test_a_reader_with_an_open_transaction_stalls_nothing_and_never_sees_half_a_job(site):
    both = "SELECT status, (SELECT count(*) FROM results r WHERE r.job_id = j.job_id) FROM jobs j WHERE job_key = 'read'"
    with psycopg.connect(site.settings["database_url"], prepare_threshold=0) as reader:
        reader.execute("SET statement_timeout = '5s'")
        reader.execute(both)
        start(site, LONG_TABLE, key="read")
        site.await_job("read")
        seen = [reader.execute(both).fetchone() for _ in range(2)]
    assert seen[0] in [("running", 0), ("succeeded", 20_295)]
    assert seen[1] == ("succeeded", 20_295)


def test_a_worker_or_reader_with_the_wrong_database_refuses_to_start(site, servers, tmp_path):
    eventually(lambda: site.redis.get("riskqueue:database"))
    wrong = Site(tmp_path, redis=servers[1])
    for command in (["worker"], ["jobs", "list"]):
        assert "belongs to another database" in wrong.run(*command, status=1).stderr
    job = Client(servers[1].url, wrong.settings["database_url"]).submit("heart", [REFERENCE])
    with pytest.raises(SetupError, match="another database"):
        job.wait(5)
    assert not (tmp_path / "riskqueue.db").exists()
