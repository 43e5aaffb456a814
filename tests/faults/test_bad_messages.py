"""Messages that are repeated, malformed or deadly."""

import json
import pickle
import sys

import pytest
from celery import Celery

from riskqueue_scoring import score
from riskqueue_worker.intake.consumer import MAX_DELIVERIES
from tests.support.flow import start
from tests.support.intake import Intake
from tests.support.load import Flow
from tests.support.oracle import assert_scored_once
from tests.support.patients import REFERENCE, padded, patients, with_column, write_csv

GOOD = json.dumps({"model": "heart", "records": [REFERENCE]})
RUBBISH = [
    b"", b"not json", b"\xff\xfe\x00", b"[]", b"null", b'{"model": "heart"}', b'{"model": 7, "records": []}',
    b'{"model": "heart", "records": {"age": 1}}', b'{"model": "heart", "records": [1]}',
    b'{"model": "liver", "records": [{}]}', b'{"model": "heart@99999999999", "records": [{}]}',
    b'{"model": "heart", "records": [{}], "key": "a\\u0000b"}', b'{"model": "heart", "file": "absent.csv"}',
    b'{"model": "heart", "file": "/etc/hostname"}', b'{"model": "heart", "records": [{}], "query": "SELECT 1"}',
    GOOD.replace("233", "NaN").encode(), GOOD.replace("fixed", "\\ud800").encode(),
    GOOD.replace('"age": 60', '"age": 60, "age": 30').encode(), GOOD.replace("233", "[" * 50 + "]" * 50).encode(),
    b"[" * 200_000, GOOD.encode() + b" " * 5_000_000,
    json.dumps({"model": "heart", "records": [{}] * 10_001}).encode(),
]  # fmt: skip
# A worker whose process dies on one patient, as it would for want of memory.
MORTAL_WORKER = """
import os
from riskqueue_cli.main import main
from riskqueue_scoring import score as batch

check = batch.check
batch.check = lambda rows, features: os.kill(os.getpid(), 9) if "deadly" in rows.ids.to_pylist() else check(rows, features)
main()
"""


def test_rubbish_on_the_stream_becomes_dead_letters_and_delays_nobody(running, heart):
    with Flow(running, patients(500), per_second=2000) as flow:
        for body in RUBBISH:
            running.enqueue(body)
        running.redis.xadd("riskqueue:requests", {"wrong field": GOOD})
        running.await_drained(10)
    flow.assert_scored_once(heart)
    kept = running.sql("SELECT body FROM riskqueue_receipts WHERE reason IS NOT NULL")
    assert {row["body"] for row in kept} == {*RUBBISH, b"wrong field " + GOOD.encode()}
    assert not running.sql("SELECT reason FROM dead_letters WHERE reason LIKE '%could not be handled%'")


def test_bad_values_reject_their_row_alone(running):
    records = [{**REFERENCE, "patient_id": "a\0b"}, {**REFERENCE, "patient_id": "x" * 257}, {**REFERENCE, "age": {"y": 60}},
               {**REFERENCE, "age": 10**400}, {**REFERENCE, "thal": "fixed\0"}, REFERENCE]  # fmt: skip
    reply = running.ask({"model": "heart", "records": records})
    assert [row["field"] for row in reply["rejects"]] == ["record_id", "record_id", "age", "age", "thal"]
    assert [row["row_no"] for row in reply["results"]] == [6]


def test_rubbish_on_our_celery_queue_stops_nothing(running):
    before = running.value("SELECT count(*) FROM dead_letters")
    producer = Celery(broker=running.settings["broker_url"])
    producer.conf.task_default_queue = "riskqueue"
    running.redis.lpush("riskqueue", b"not json", b"{}", b'{"body": "!", "headers": 1}', pickle.dumps([1]))
    producer.send_task("other.task", [1])
    producer.send_task("riskqueue.submit", [json.loads(GOOD)], serializer="pickle")
    producer.send_task("riskqueue.submit", [1, 2])
    producer.send_task("riskqueue.submit", [json.loads(GOOD) | {"key": "after"}], priority=5)
    start(running, patients(10), key="file after")
    assert [running.await_job(key, 10)["status"] for key in ("after", "file after")] == ["succeeded"] * 2
    running.await_drained()
    assert running.value("SELECT count(*) FROM dead_letters") == before + 7


def test_every_message_delivered_twice_is_acted_on_once(site, heart):
    table = padded(patients(40_000))
    write_csv(table, site.inbox / "night.csv")
    for request in (GOOD, {"model": "heart", "file": "night.csv"}, "rubbish"):
        site.enqueue(request)
    site.client.submit("heart", [REFERENCE])
    Celery(broker=site.settings["broker_url"]).send_task("riskqueue.submit", [json.loads(GOOD)])
    site.redis.lpush("celery", site.redis.lindex("celery", 0))
    entries = site.redis.xrange("riskqueue:requests")
    site.redis.xadd("riskqueue:requests", entries[-1][1])
    site.start_worker(
        command=[sys.executable, "-m", "celery", "-A", "riskqueue_worker", "worker", "-c", "1", "-l", "INFO"]
    )
    site.await_drained()
    # As after a restart of Redis from an older copy.
    site.redis.delete("riskqueue:requests")
    for entry_id, fields in entries:
        site.redis.xadd("riskqueue:requests", fields, id=entry_id)
    for _ in range(10):
        site.context.dispatch()
    site.await_drained()
    assert (site.value("SELECT count(*) FROM jobs"), site.value("SELECT count(*) FROM dead_letters")) == (
        4,
        1,
    )
    job_id = site.value("SELECT job_id FROM riskqueue_jobs WHERE source IS NOT NULL")
    site.run("jobs", "wait", job_id)
    assert_scored_once(site, job_id, heart, table)


def test_a_request_that_kills_its_process_every_time_is_set_aside(site, heart, monkeypatch):
    def check(rows, features, real=score.check):
        return sys.exit() if "deadly" in rows.ids.to_pylist() else real(rows, features)

    monkeypatch.setattr(score, "check", check)
    flow = Flow(site, patients(20))
    flow.send_range(0, 10)
    site.enqueue({"model": "heart", "key": "deadly", "records": [{**REFERENCE, "patient_id": "deadly"}]})
    flow.send_range(10, 20)
    flow.sent = 20
    for process in range(MAX_DELIVERIES):
        with pytest.raises(SystemExit):
            Intake(site, f"process {process}").drain()
    assert Intake(site, "the last").drain()
    flow.assert_scored_once(heart)
    (letter,) = site.sql("SELECT reason, code FROM dead_letters WHERE job_key = 'deadly'")
    assert "ended its worker's process" in letter["reason"] and letter["code"] == "worker_crashed"


def test_a_chunk_that_kills_its_process_every_time_is_set_aside(site, heart):
    site.settings["lease_seconds"] = 1
    flow = Flow(site, patients(20))
    flow.send_range(0, 10)
    start(site, with_column(patients(2), "patient_id", ["a", "deadly"]), key="deadly")
    flow.send_range(10, 20)
    flow.sent = 20
    site.start_worker(
        command=[sys.executable, "-c", MORTAL_WORKER, "worker", "--concurrency", "1"], wait=False
    )
    flow.assert_scored_once(heart)
    assert "rows 1 to 2 failed 5 times. Its process died" in site.await_job("deadly")["error"]
