"""The faults. Each takes the installation, its jobs, the watch and a random generator, and returns when it is over."""

import signal
import subprocess
import threading
import time
from contextlib import suppress
from functools import partial

import psutil
import psycopg
from redis import RedisError

from riskqueue_schemas.errors import JobError
from riskqueue_storage import models
from riskqueue_worker.jobs import control
from riskqueue_worker.operations.erase import erase
from tests.chaos.installation import LEASE_SECONDS, patiently
from tests.support.patients import REFERENCE
from tests.support.servers import eventually, postgres_program

FAULTS = {}
NEED_A_DISK = ("fill_database_disk", "fill_inbox")


def fault(strike):
    FAULTS[strike.__name__] = strike
    return strike


def _last_a_while(rng):
    time.sleep(rng.uniform(0.2, 1.3 * LEASE_SECONDS))


@fault
def kill_child_process(rig, jobs, watch, rng):
    """A pool process, or the one that keeps house."""
    with suppress(psutil.Error, IndexError):
        rng.choice(psutil.Process(rng.choice(rig.workers).process.pid).children()).kill()


@fault
def kill_worker(rig, jobs, watch, rng):
    _replace_worker(rig, rng, lambda worker: worker.kill())


@fault
def terminate_worker(rig, jobs, watch, rng):
    _replace_worker(rig, rng, lambda worker: worker.process.terminate())


def _replace_worker(rig, rng, end):
    index = rng.randrange(2)
    end(rig.workers[index])
    rig.workers[index] = rig.site.start_worker(wait=False)
    rig.workers[1 - index].await_ready()


@fault
def kill_every_worker(rig, jobs, watch, rng):
    for worker in rig.workers:
        worker.kill()
    rig.workers = rig.site.start_workers(2)


@fault
def freeze_worker(rig, jobs, watch, rng):
    worker = rng.choice(rig.workers)
    worker.signal(signal.SIGSTOP)
    threading.Timer(rng.uniform(0.5, 2.5) * LEASE_SECONDS, worker.signal, [signal.SIGCONT]).start()


@fault
def crash_postgresql(rig, jobs, watch, rng):
    _restart(rig.postgres.server, rng, cleanly=False)


@fault
def crash_redis(rig, jobs, watch, rng):
    _restart(rig.redis.server, rng, cleanly=False)


@fault
def restart_redis(rig, jobs, watch, rng):
    _restart(rig.redis.server, rng, cleanly=True)


def _restart(server, rng, cleanly):
    server.stop(cleanly)
    _last_a_while(rng)
    server.start()


@fault
def fail_over_postgresql(rig, jobs, watch, rng):
    """For a moment the address leads to a standby. The old primary has handed it every write."""
    old, new = rig.postgres.server, rig.postgres.server.new_replica()
    jobs.start_one(rng)
    rig.postgres.server = new
    try:
        old.stop(cleanly=True)
        time.sleep(rng.uniform(0, 2))
        assert new.value("SELECT pg_promote()")
    finally:
        old.remove()


@fault
def fail_over_redis(rig, jobs, watch, rng):
    """The old primary stays up as a replica, with the connections that it had."""
    old, new = rig.redis.server, rig.redis.server.new_replica()
    jobs.start_one(rng)
    rig.redis.server = new
    try:
        old.hand_over(new)
        rig.site.redis.connection_pool.disconnect(inuse_connections=False)
        watch.await_recovery()
    finally:
        old.remove()


@fault
def cut_connections(rig, jobs, watch, rng):
    rig.postgres.server.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE 'riskqueue w%'"
    )
    rig.redis.server.client.client_kill_filter(_type="normal")


@fault
def lose_celery_messages(rig, jobs, watch, rng):
    rig.redis.server.client.delete(
        "riskqueue.read", "riskqueue.score", "riskqueue.deliver", "riskqueue:database"
    )


@fault
def deliver_requests_again(rig, jobs, watch, rng):
    with suppress(RedisError):
        rig.redis.server.client.xgroup_setid("riskqueue:requests", "riskqueue", "0")


@fault
def send_rubbish(rig, jobs, watch, rng):
    patiently(lambda: rig.site.enqueue(rng.randbytes(100)))
    rig.redis.server.client.lpush("riskqueue", rng.randbytes(100))


@fault
def promote_model(rig, jobs, watch, rng):
    patiently(lambda: models.promote(rig.site.database, f"swapped@{rng.choice([1, 2])}"))


@fault
def withdraw_job(rig, jobs, watch, rng):
    """Any but the newest few, which have yet to be awaited."""
    if keys := [job.key for job in jobs.sent[:-4]]:
        for job in rig.sql("SELECT * FROM jobs WHERE job_key = :key", key=rng.choice(keys)):
            with suppress(JobError):  # It has been withdrawn already.
                patiently(partial(control.withdraw, rig.site.context, job["job_id"]))


@fault
def dump_database(rig, jobs, watch, rng):
    """Nobody reads the dump's output, so it holds its snapshot and its locks while a large job must pass."""
    command = [postgres_program("pg_dump"), rig.site.settings["database_url"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as dump:
        try:
            assert dump.stdout.read(1)
            watch.await_jobs(jobs.submit("large"))
        finally:
            dump.kill()


@fault
def read_for_long(rig, jobs, watch, rng):
    """An analyst's transaction has read every view, and stays open while a large job must pass."""
    with psycopg.connect(rig.site.settings["database_url"]) as reader:
        reader.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        for view in ("jobs", "results", "latest_results", "current_results", "rejects", "drift"):
            reader.execute(f"SELECT * FROM {view} LIMIT 1")
        watch.await_jobs(jobs.submit("large"))


@fault
def block_source(rig, jobs, watch, rng):
    """Two queries wait for a locked table, as many as there are processes. A file must pass them."""
    with psycopg.connect(rig.source_url) as blocker:
        blocker.execute("LOCK patients")
        for _ in range(2):
            jobs.submit("query")
        watch.await_jobs(jobs.submit("small"))


@fault
def fill_database_disk(rig, jobs, watch, rng):
    with rig.database_disk.full():
        _last_a_while(rng)
    # PostgreSQL stops for good if it cannot write its log even to recover.
    server = rig.postgres.server

    def is_up():
        if server.process.poll() is not None:
            server.start()
        with suppress(psycopg.OperationalError):
            return server.execute("CHECKPOINT")

    eventually(is_up)


@fault
def fill_inbox(rig, jobs, watch, rng):
    """A gzip file is unpacked into the inbox, so one is sent just then."""
    with rig.inbox_disk.full():
        jobs.submit("gzip")
        _last_a_while(rng)


@fault
def fill_redis(rig, jobs, watch, rng):
    rig.redis.server.client.config_set("maxmemory", 1)
    _last_a_while(rng)
    rig.redis.server.client.config_set("maxmemory", 0)


@fault
def erase_patient(rig, jobs, watch, rng):
    """The patient is in every file, and in a request that has only just been sent beside another patient."""
    patient, other = rng.choice(jobs.tables["small"]["patient_id"].to_pylist()), f"other-{rng.random()}"
    records = [REFERENCE | {"patient_id": record_id} for record_id in (patient, other)]
    patiently(lambda: rig.site.enqueue({"model": "heart", "key": other, "records": records}))
    assert patiently(lambda: erase(rig.site.context, [patient])).not_reached == []
    for job in jobs.sent:
        job.erased.append(patient)
    for view in ("results", "rejects", "latest_results"):
        assert not rig.sql(f"SELECT * FROM {view} WHERE record_id = :patient", patient=patient)
    assert rig.sql("SELECT row_no FROM results WHERE record_id = :other", other=other) == [{"row_no": 2}]
