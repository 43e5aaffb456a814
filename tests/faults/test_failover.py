"""A worker and a Client whose servers restart, or whose addresses lead to a replica for a while."""

import subprocess
import time

import pytest

from riskqueue_storage.database import is_outage
from riskqueue_worker.celery_app import celery_app
from tests.support.flow import start
from tests.support.load import stalled
from tests.support.oracle import assert_scored_once
from tests.support.patients import REFERENCE, patients, with_bad_rows
from tests.support.proxy import Proxy
from tests.support.servers import Postgres, Redis, eventually, free_port
from tests.support.site import Site

TABLE = with_bad_rows(patients(40), every=20)


def test_work_moves_soon_after_a_clean_restart_of_redis_however_long_it_took(site, redis_server, heart):
    worker = site.start_worker()
    with stalled(site, "chunk") as holder:
        job_id = start(site, TABLE, key="night")
        holder()
        redis_server.stop(cleanly=True)
    time.sleep(7)  # Celery by itself would try after 2, 6 and 12 seconds.
    redis_server.start()
    site.await_job("night", seconds=4)
    assert_scored_once(site, job_id, heart, TABLE)
    assert worker.process.poll() is None


def test_celery_leaves_a_redis_that_has_become_a_replica(site, redis_server, heart):
    replica = redis_server.new_replica()
    try:
        with Proxy(redis_server) as address:
            site.settings["broker_url"] = address.url_for(redis_server.url)
            worker = site.start_worker()
            redis_server.hand_over(replica)
            job_id = start(site, TABLE, key="night")
            time.sleep(1)
            address.server = replica
            site.await_job("night", seconds=15)
            assert_scored_once(site, job_id, heart, TABLE)
            assert worker.process.poll() is None
    finally:
        replica.remove()


def test_a_worker_and_a_client_leave_a_standby_once_the_address_has(tmp_path, redis_server, heart):
    def is_accepted():
        try:
            return start(site, TABLE, key="night")
        except Exception as error:
            assert is_outage(error)

    with (
        Postgres() as primary,
        Proxy(primary) as address,
        Site(tmp_path, address.url_for(primary.url()), redis_server, lease_seconds=2) as site,
    ):
        site.add_model(heart)
        site.start_worker()
        standby = address.server = primary.new_replica()
        try:
            ours = "FROM pg_stat_activity WHERE starts_with(application_name, 'riskqueue')"
            primary.execute(f"SELECT pg_terminate_backend(pid) {ours}")
            request = site.client.submit("heart", [REFERENCE])
            assert not is_accepted() and not is_accepted()
            eventually(lambda: "25006" in site.workers[0].log.read_text())
            standby.execute("SELECT pg_wal_replay_pause()")  # So a Client that stayed would wait for ever.
            with pytest.raises(TimeoutError):
                request.wait(timeout=0.3)
            address.server = primary
            job_id = eventually(is_accepted, 5)
            site.await_job("night", seconds=15)
            assert_scored_once(site, job_id, heart, TABLE)
            request.wait(timeout=15)
        finally:
            standby.remove()


def test_celerys_own_connection_checks_the_servers_certificate(tmp_path):
    key, certificate, port = tmp_path / "key", tmp_path / "certificate", free_port()
    openssl = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*openssl.split(), *files], check=True, capture_output=True)
    tls = f"--tls-port {port} --tls-cert-file {certificate} --tls-key-file {key} --tls-auth-clients no"

    def send(query):
        app = celery_app(f"rediss://127.0.0.1:{port}/0{query}")
        with app.connection_for_write() as connection:
            app.send_task("riskqueue.score", [1], connection=connection, retry=False)

    with Redis(("redis-server", *tls.split())) as server:
        for check in ("ssl_cert_reqs=CERT_REQUIRED&", "ssl_cert_reqs=required&", ""):
            send(f"?{check}ssl_ca_certs={certificate}")
        for untrusting in (
            "",
            "?ssl_cert_reqs=CERT_REQUIRED",
            "?ssl_cert_reqs=required",
            "?ssl_check_hostname=false",
        ):
            with pytest.raises(Exception, match="certificate verify failed"):
                send(untrusting)
        assert server.client.llen("riskqueue.score") == 3
