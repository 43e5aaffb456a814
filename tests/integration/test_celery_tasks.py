"""Steps as Celery tasks, on real workers."""

import os
import signal
import sys
import time
from collections import deque
from datetime import datetime
from itertools import pairwise
from statistics import median

import psutil
import psycopg
import pytest

from riskqueue_schemas.job_input import Query
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import dispatch
from riskqueue_worker import runner
from riskqueue_worker.celery_app import SCORE_QUEUE, celery_app
from riskqueue_worker.jobs import chunks
from tests.support.flow import start
from tests.support.load import stalled
from tests.support.oracle import assert_scored_once
from tests.support.patients import REFERENCE, patients, with_bad_rows
from tests.support.servers import Redis, eventually
from tests.support.site import RISKQUEUE, Site

TABLE = with_bad_rows(patients(40), every=20)
ONE_ROW = f"SELECT {', '.join(f'{cell!r} AS {name}' for name, cell in REFERENCE.items())}"


@pytest.fixture(scope="module")
def shared(tmp_path_factory, postgres, heart):
    """One worker of two processes, whose source is its own database."""
    url = postgres.new_database()
    with Redis() as redis, Site(tmp_path_factory.mktemp("site"), url, redis, source_ehr=url) as site:
        site.add_model(heart)
        site.start_worker(concurrency=2)
        yield site


def assert_scores(site, heart, key):
    start(site, TABLE, key=key)
    assert_scored_once(site, site.await_job(key, 30)["job_id"], heart, TABLE)


def test_celery_counts_each_kind_of_step_as_a_task(shared, heart):
    def totals():
        (stats,) = (
            celery_app(shared.settings["broker_url"]).control.inspect(timeout=20, limit=1).stats().values()
        )
        return [stats["total"].get(f"riskqueue.{kind}", 0) for kind in ("plan", "score", "publish")]

    before = totals()
    assert_scores(shared, heart, "counted")
    assert all(now > then for now, then in zip(totals(), before, strict=True))


def test_a_step_follows_the_one_before_it_with_no_polling(site, heart):
    worker = site.start_worker()
    for number in range(3):
        assert_scores(site, heart, f"quick-{number}")
    done = [line for line in worker.lines() if line["message"] == "Step done"]
    gaps = [
        (datetime.fromisoformat(after["time"]) - datetime.fromisoformat(before["time"])).total_seconds()
        - after["seconds"]
        for before, after in pairwise(done)
        if before["job_id"] == after["job_id"]
    ]
    assert len(gaps) >= 5 and median(gaps) < 0.2


def test_lost_repeated_and_senseless_messages_do_no_harm(shared, heart):
    (worker,), app = shared.workers, celery_app(shared.settings["broker_url"])
    with stalled(shared, "chunk") as holder:
        job_id = start(shared, TABLE, key="repeated")
        holder()
        for row in [*shared.sql("SELECT step_id FROM riskqueue_steps") * 2, {"step_id": 10**9}]:
            app.send_task("riskqueue.score", [row["step_id"]])
        shared.redis.lpush(SCORE_QUEUE, "not JSON", "{}", "[]", "7", '{"properties": 1}')
        eventually(lambda: not shared.redis.llen(SCORE_QUEUE))
        # As if Redis had lost the message that is due next.
        shared.sql("UPDATE riskqueue_steps SET sent_at = now() WHERE kind = 'publish'")
    shared.await_job("repeated", 30)
    assert_scored_once(shared, job_id, heart, TABLE)
    assert worker.process.poll() is None
    ours = [line for line in worker.lines() if line["message"] == "Step done" and line["job_id"] == job_id]
    assert {line["attempt"] for line in ours} == {1}


def test_an_interrupt_in_the_wrong_task_or_between_tasks_loses_nothing(shared, heart):
    eventually(shared.workers[0].housekeepers)
    pool = shared.workers[0].pool()
    with stalled(shared, "chunk") as holder:
        job_id = start(shared, TABLE, key="interrupted")
        holder()
        for _ in range(100):
            for process in pool:
                process.send_signal(signal.SIGUSR1)
            time.sleep(0.01)
    shared.await_job("interrupted", 30)
    assert_scored_once(shared, job_id, heart, TABLE)
    assert shared.workers[0].pool() == pool
    assert "Step given up: Interrupted" in shared.workers[0].log.read_text()


def test_blocked_queries_leave_files_going_and_wait_for_the_lock(shared, heart):
    shared.sql(f"CREATE TABLE ward AS {ONE_ROW}")
    log = shared.workers[0].log.read_text
    with psycopg.connect(shared.settings["database_url"]) as loader:
        loader.execute("LOCK ward")
        for key in "ab":
            start(shared, Query("ehr", "SELECT * FROM ward"), key=key)
        eventually(lambda: "waiting for other queries" in log())
        assert_scores(shared, heart, "small")
        eventually(lambda: "locked by another session" in log())
        assert not shared.value("SELECT max(tries) FROM riskqueue_steps WHERE state = 'waiting'")
    assert [shared.await_job(key)["rows_scored"] for key in "ab"] == [1, 1]


def test_only_the_worker_that_reads_needs_the_sources_password(site):
    def start_worker(queue, **env):
        return site.start_worker(command=[RISKQUEUE, "worker", "--concurrency", "1", "-Q", queue], env=env)

    scorer = start_worker("riskqueue.score")
    start(site, Query("ehr", ONE_ROW), key="split")
    reader = start_worker("riskqueue.read", RISKQUEUE_SOURCE_EHR=site.settings["database_url"])
    assert site.await_job("split")["rows_scored"] == 1
    assert {line["step"] for line in reader.lines() if "step" in line} == {"plan"}
    eventually(lambda: {line["step"] for line in scorer.lines() if "step" in line} == {"score", "publish"})


def test_housekeeping_runs_once_comes_back_and_ends_with_its_worker(site):
    worker = site.start_worker(concurrency=2)
    (first,) = eventually(worker.housekeepers)
    first.kill()
    (second,) = eventually(lambda: [process for process in worker.housekeepers() if process != first])
    family = [second, *worker.pool()]
    assert len(family) == 3
    worker.process.kill()
    eventually(lambda: not any(map(is_alive, family)), 30)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


AS_ON_MACOS = """
import signal, billiard
from celery.__main__ import main
billiard.set_start_method("spawn", force=True)
signal.signal(signal.SIGURG, lambda *_: 1 / 0)
main()
"""


def test_celerys_own_command_with_a_spawned_pool_works_and_an_unasked_exit_is_not_zero(site, heart):
    arguments = ["-A", "riskqueue_worker", "worker", "--concurrency", "1", "--loglevel", "INFO"]
    worker = site.start_worker(command=[sys.executable, "-c", AS_ON_MACOS, *arguments])
    assert any("spawn_main" in " ".join(process.cmdline()) for process in worker.pool())
    assert_scores(site, heart, "spawned")
    os.kill(worker.process.pid, signal.SIGURG)
    assert worker.process.wait(30) == 1


def test_small_and_large_jobs_take_turns(site, monkeypatch):
    """Celery's queue is played by a list here, so that the order is certain."""
    queue, kinds = deque(), []

    def send(group_id=None):
        with site.database.autocommit() as connection:
            queue.extend(step_id for step_id, _ in dispatch.mark_sent(connection, group_id))

    def run_until(is_done, meanwhile=lambda: None):
        del kinds[:]
        while not is_done():
            meanwhile()
            step = runner.run_step(site.context, "test", queue.popleft(), "task")
            kinds.append((step.group_id, step.kind))

    def status(job_id):
        return site.value("SELECT status FROM jobs WHERE job_id = :job", job=job_id)

    def keep_five_waiting():
        while site.value("SELECT count(*) FROM jobs WHERE finished_at IS NULL") < 6:
            start(site, patients(1))

    monkeypatch.setattr(site.context, "dispatch", send)
    monkeypatch.setattr(chunks, "SIZE", ChunkSize(rows=2))
    large = start(site, patients(40))
    run_until(lambda: len(kinds) == 2)
    small = start(site, patients(1))
    run_until(lambda: status(small) == "succeeded")
    assert kinds.count((large, "score")) <= 6
    run_until(lambda: status(large) == "succeeded", keep_five_waiting)
    assert kinds.count((large, "score")) >= len(kinds) / 5
