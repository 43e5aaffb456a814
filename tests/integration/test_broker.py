"""Which Redis a worker accepts, and which database a broker accepts."""

import subprocess
from contextlib import closing

import pytest
import redis

from riskqueue import Client, SetupError
from riskqueue_schemas.settings import Settings
from riskqueue_storage import broker
from riskqueue_storage.database import Database
from riskqueue_storage.migrate import set_up_if_empty
from riskqueue_worker.intake.stream import Stream
from riskqueue_worker.startup import await_services
from tests.support.docs import block
from tests.support.flow import score, send
from tests.support.intake import Intake
from tests.support.patients import REFERENCE, patients
from tests.support.servers import Postgres, Redis, free_port, postgres_program
from tests.support.site import Site


def start(site):
    return await_services(Settings(**{name: site.settings[name] for name in ("broker_url", "database_url")}))


def restore(site, url):
    dump = subprocess.check_output([postgres_program("pg_dump"), site.settings["database_url"]])
    subprocess.run([postgres_program("psql"), "-q", url], input=dump, check=True, capture_output=True)
    return url


def test_a_restored_copy_is_refused_until_the_broker_is_moved(tmp_path, postgres, postgres_url, redis_server):
    with Site(tmp_path, postgres_url, redis_server) as original:
        start(original)
        with Site(tmp_path, restore(original, postgres.new_database()), redis_server) as copy:
            with pytest.raises(SetupError, match=r"is a copy.*riskqueue db move-broker"):
                start(copy)
            original.enqueue("a request")
            assert not Intake(copy).drain(turns=3)
            copy.run("db", "move-broker")
            start(copy)
            assert not Intake(original).drain(turns=3)
            assert Intake(copy).drain()
            assert [site.value("SELECT count(*) FROM dead_letters") for site in (original, copy)] == [0, 1]
            assert redis_server.client.get("riskqueue:database").decode() == copy.database.database_id


def test_no_job_gets_the_id_of_one_that_a_restore_lost(embedded, redis_server):
    lost = score(embedded, patients(3))["job_id"] + 50_000
    broker.move(redis_server.client, embedded.database)
    assert score(embedded, patients(3))["job_id"] > lost
    send(embedded, {"model": "heart", "key": "request", "records": [REFERENCE]})
    assert embedded.await_job("request")["job_id"] > lost


def test_a_physical_copy_of_the_server_is_the_same_database(redis_server):
    primary, replica = Postgres(), Postgres.__new__(Postgres)
    with primary, closing(set_up_if_empty(Database(primary.url()))) as database:
        broker.claim(redis_server.client, database)
        vars(replica).update(vars(primary), port=free_port())
        command = [postgres_program("pg_basebackup"), "-d", primary.url(), "-D", "copy", "-c", "fast", "-N"]
        subprocess.run(command, cwd=primary.folder, check=True, **primary.as_user)
        listen = ["-p", str(replica.port), "-h", "127.0.0.1", "-k", ""]
        replica.launch([postgres_program("postgres"), "-D", "copy", *listen], **primary.as_user)
        try:
            with closing(Database(replica.url())) as promoted:
                broker.claim(redis_server.client, promoted)
        finally:
            replica.stop()


def test_a_broker_that_knows_only_the_databases_id_learns_its_place(tmp_path, redis_server):
    with Site(tmp_path, redis=redis_server) as original, Site(tmp_path / "copy", redis=redis_server) as copy:
        redis_server.client.set("riskqueue:database", original.database.database_id)
        start(original)
        original.sql("VACUUM INTO :path", path=str(copy.folder / "riskqueue.db"))
        with pytest.raises(SetupError, match="is a copy"):
            start(copy)
        redis_server.client.delete("riskqueue:database")
        start(copy)


def test_connections_leave_a_replica_once_the_address_has(tmp_path):
    address, sockets = tmp_path / "redis", [tmp_path / name for name in "ab"]
    with (
        Redis(("redis-server", "--unixsocket", sockets[0])) as primary,
        Redis(("redis-server", "--unixsocket", sockets[1], "--replicaof", "127.0.0.1", str(primary.port))),
    ):
        client, worker = Client(f"unix://{address}"), broker.connect(f"unix://{address}")
        stream = Stream(worker, "one")
        address.symlink_to(sockets[1])
        with pytest.raises(SetupError, match="read only replica"):
            client.submit("heart", [REFERENCE])
        with pytest.raises(redis.ReadOnlyError):
            stream.read(milliseconds=1)
        address.unlink()
        address.symlink_to(sockets[0])
        job = client.submit("heart", [REFERENCE])
        stream.create_group()
        assert [arrival.request_id for arrival in stream.read(milliseconds=1)] == [job.request_id]


@pytest.mark.parametrize(
    ("rights", "words"),
    [("resetchannels", "channel /0.celery.pidbox"), ("-@scripting", "eval"), ("", None)],
)
def test_a_worker_names_the_right_that_its_redis_user_lacks(tmp_path, redis_server, rights, words):
    redis_server.client.execute_command(
        *block("docs/deploying.md", "text", "SETUSER worker").split(), *rights.split()
    )
    with Site(tmp_path, broker_url=redis_server.url.replace("//", "//worker:a-long-password@")) as site:
        if words is None:
            assert start(site) == site.database.database_id
        else:
            with pytest.raises(SetupError, match=words):
                start(site)


def test_a_worker_refuses_cluster_mode(tmp_path):
    with Redis(("redis-server", "--cluster-enabled", "yes", "--cluster-port", str(free_port()))) as cluster:
        for url in (cluster.url, cluster.url.replace("/0", "/1")):
            with Site(tmp_path, broker_url=url) as site, pytest.raises(SetupError, match="cluster mode"):
                start(site)


def test_celerys_spelling_of_a_certificate_check(tmp_path):
    key, certificate, port = tmp_path / "key", tmp_path / "certificate", free_port()
    openssl = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*openssl.split(), *files], check=True, capture_output=True)
    tls = [
        "--tls-port",
        str(port),
        "--tls-cert-file",
        certificate,
        "--tls-key-file",
        key,
        "--tls-auth-clients",
        "no",
    ]
    with Redis(("redis-server", *tls)):
        url = f"rediss://127.0.0.1:{port}/0?ssl_cert_reqs=CERT_REQUIRED"
        assert broker.connect(f"{url}&ssl_ca_certs={certificate}").ping()
        with pytest.raises(redis.ConnectionError, match="certificate verify failed"):
            broker.connect(url).ping()
