"""Processes that are killed, frozen or told to stop, at known points of their work."""

import os
import signal
import time

import pytest

from riskqueue_schemas.job_input import Query
from tests.support.flow import start
from tests.support.load import Flow, stalled
from tests.support.oracle import assert_scored_once
from tests.support.patients import REFERENCE, padded, patients, with_bad_rows, write_csv
from tests.support.servers import eventually
from tests.support.site import Site

PHASES = ["plan", "chunk", "publish", "merge", "intake"]


TABLE = padded(with_bad_rows(patients(21_000), every=100))


def strike(site, heart, phase, fault, name=""):
    """Bring a job, or a few requests, to `phase`; apply the fault to the process that holds it; check all rows."""
    flow, key = Flow(site, patients(50), per_second=1000, prefix=f"{name}{phase}"), name + phase
    with stalled(site, phase) as holder:
        if phase == "intake":
            with flow:
                eventually(lambda: flow.sent)
        else:
            start(site, TABLE, key=key)
        afterwards = fault(holder())
    if phase == "intake":
        flow.assert_scored_once(heart)
    else:
        site.await_job(key)
    if afterwards:
        afterwards()
    if phase == "intake":
        flow.assert_scored_once(heart)
    else:
        assert_scored_once(site, site.await_job(key)["job_id"], heart, TABLE)
    assert not site.staged_files()
    eventually(lambda: not site.sql("SELECT 1 FROM riskqueue_steps UNION SELECT 1 FROM riskqueue_staged"))
    if phase != "intake":
        assert (
            site.value(
                "SELECT count(*) FROM latest_results JOIN jobs USING (job_id) WHERE job_key = :key", key=key
            )
            == 20_790
        )


def test_a_killed_pool_process_loses_and_doubles_nothing(site, heart):
    site.start_worker(concurrency=2)
    for phase in PHASES:
        strike(site, heart, phase, lambda pid: os.kill(pid, signal.SIGKILL))


def test_a_frozen_process_blocks_nobody_and_its_late_commit_changes_nothing(site, heart):
    site.start_workers(2)

    def freeze(pid):
        def thaw():
            os.kill(pid, signal.SIGCONT)
            eventually(
                lambda: site.value("SELECT count(*) FROM riskqueue_workers WHERE node IS NOT NULL") == 2
            )
            time.sleep(1)

        os.kill(pid, signal.SIGSTOP)
        return thaw

    for phase in PHASES:
        strike(site, heart, phase, freeze)


def test_a_killed_workers_share_goes_to_the_other(site, heart):
    workers = site.start_workers(2)
    strike(site, heart, "chunk", lambda pid: next(w for w in workers if w.pool()[0].pid == pid).kill())


def test_work_moves_within_30_seconds_of_every_worker_being_killed_with_default_settings(site, heart):
    del site.settings["lease_seconds"]
    worker = site.start_worker(concurrency=2)
    with Flow(site, patients(1500), per_second=40) as flow:
        with stalled(site, "chunk") as holder:
            start(site, TABLE, key="night")
            holder()
            worker.kill()
        site.start_worker(wait=False)
        job = site.await_job("night", seconds=30)
    assert_scored_once(site, job["job_id"], heart, TABLE)
    flow.assert_scored_once(heart)


def test_slow_honest_work_keeps_its_lease(site, heart):
    workers = site.start_workers(2)
    strike(site, heart, "publish", lambda _: time.sleep(3 * site.settings["lease_seconds"]))
    assert {line["attempt"] for worker in workers for line in worker.lines() if "attempt" in line} == {1}


def test_sigterm_hands_back_what_cannot_be_finished_and_exits_promptly(site, heart):
    busy = site.start_worker()
    with stalled(site, "chunk") as holder:
        start(site, TABLE, key="night")
        holder()
        busy.process.terminate()
        assert busy.process.wait(15) == 0
        assert site.sql("SELECT DISTINCT state, tries FROM riskqueue_steps WHERE kind = 'score'") == [
            {"state": "waiting", "tries": 0}
        ]
    idle = site.start_worker()
    assert_scored_once(site, site.await_job("night")["job_id"], heart, TABLE)
    idle.process.terminate()
    assert idle.process.wait(10) == 0
    assert not site.sql("SELECT * FROM riskqueue_workers")


def test_cancel_stops_a_running_job_and_leaves_no_rows(site):
    site.start_worker()
    with stalled(site, "chunk") as holder:
        start(site, TABLE, key="night")
        holder()
        assert site.json("jobs", "cancel", "night", timeout=10)["status"] == "cancelled"
    eventually(lambda: not site.sql("SELECT * FROM riskqueue_steps"), 10)
    assert not site.sql("SELECT 1 FROM riskqueue_rejects UNION SELECT 1 FROM riskqueue_staged")


def test_cancel_frees_a_worker_from_a_slow_query(site):
    site.settings["source_ehr"] = site.settings["database_url"]
    site.start_worker()
    slow = f"SELECT {', '.join(f'1 AS {name}' for name in REFERENCE)} FROM pg_sleep(600)"
    start(site, Query("ehr", slow), key="slow")
    sleeping = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()"
    eventually(lambda: site.sql(sleeping))
    site.run("jobs", "cancel", "slow")
    start(site, patients(3), key="next")
    assert site.await_job("next", seconds=25)["status"] == "succeeded"
    eventually(lambda: not site.sql(sleeping), 10)


@pytest.mark.parametrize("way", ["retry", "key"])
def test_a_killed_embedded_score_is_resumed(tmp_path, heart, way):
    table = padded(patients(100_000))
    with Site(tmp_path, lease_seconds=2) as site:
        site.add_model(heart)
        command = ("score", write_csv(table, tmp_path / "night.csv"), "--model", "heart", "--key", "night")
        with site.spawn(*command) as first:
            eventually(lambda: site.value("SELECT count(*) FROM riskqueue_staged"), pause=0.01)
            first.kill()
        assert site.value("SELECT status FROM jobs") == "running"
        job = site.json(*(command if way == "key" else ("jobs", "retry", "night")))
        assert_scored_once(site, job["job_id"], heart, table)
        assert job["job_id"] == 1 and not site.staged_files()


def test_several_processes_share_one_sqlite_file(tmp_path, redis_server, heart):
    with Site(tmp_path, redis=redis_server) as site:
        site.add_model(heart)
        site.start_worker(concurrency=2)
        alone = Site(tmp_path)
        path = write_csv(TABLE, tmp_path / "night.csv")
        with (
            Flow(site, patients(600)) as flow,
            alone.spawn("score", path, "--model", "heart", "--key", "alone") as other,
        ):
            site.run("score", path, "--model", "heart", "--key", "shared")
            assert other.wait(120) == 0
        for key in ("alone", "shared"):
            assert_scored_once(site, site.await_job(key)["job_id"], heart, TABLE)
        flow.assert_scored_once(heart)
