"""Marker values go down every error path at DEBUG level, and must come out nowhere."""

import json
import sys

import psycopg
import requests
from celery import Celery

from tests.support.patients import REFERENCE
from tests.support.receiver import Receiver
from tests.support.servers import Redis, eventually, free_port
from tests.support.site import Site

MARK, NUMBER, PASSWORD = "MARKER", 98765.4321, "hunter2secret"
PATIENT = {**REFERENCE, "patient_id": f"{MARK}-1", "note": MARK}
BAD = [
    PATIENT | change
    for change in (
        {"thal": MARK},
        {"age": MARK},
        {"chol": NUMBER},
        {"age": [MARK]},
        {"patient_id": MARK * 99},
    )
]
HEADER, ROW = ",".join(PATIENT), ",".join(map(str, PATIENT.values()))
TEXTS = [
    f"{HEADER}\n{ROW}\n{ROW},{MARK},{MARK}\n{ROW.replace('233', MARK)}\n",
    f"{ROW}\n{ROW}\n",
    f'{HEADER}\n{ROW}\n"{ROW}\n{ROW}\n',
    f"{HEADER}\n" + f"{ROW.replace('233', str(NUMBER))}\n" * 20,
    f'{json.dumps(PATIENT)}\n{{"{MARK}": {MARK}\n',
    f"[{json.dumps(PATIENT)}, {MARK}]",
    f"PAR1{MARK}",
    f"PK\x03\x04{MARK}",
]
# The database quotes the row that it refuses.
REFUSE = "ALTER TABLE riskqueue_scores ADD CHECK (record_id <> 'MARKER-refused')"


def test_no_patient_value_or_password_comes_out(tmp_path, postgres, heart):
    url, port = postgres.new_database().replace("postgres@", f"postgres:{PASSWORD}@"), free_port()
    with Redis(password=PASSWORD) as redis, Receiver() as receiver:
        site = Site(
            tmp_path,
            url,
            redis,
            metrics_address=port,
            source_ehr=url,
            webhook_url=f"{receiver.url}?token={PASSWORD}",
        )
        with site:
            site.add_model(heart)
            site.sql(REFUSE)
            command = [
                sys.executable,
                "-m",
                "celery",
                "-A",
                "riskqueue_worker",
                "worker",
                "-c",
                "1",
                "-l",
                "DEBUG",
                "-E",
            ]
            worker = site.start_worker(command=command)
            said = drive_error_paths(site, receiver)
            eventually(
                lambda: not site.sql("SELECT 1 FROM riskqueue_events UNION SELECT 1 FROM riskqueue_steps")
            )
            metrics = requests.get(f"http://127.0.0.1:{port}/metrics", timeout=30).text
            assert "riskqueue_live_processes 1.0" in metrics and "riskqueue_backlog_requests 0.0" in metrics
            assert "CheckViolation" in worker.log.read_text() and len(receiver.accepted()) >= len(TEXTS)
            places = {
                "log": worker.log.read_text(),
                "commands": said + site.run("doctor").stdout,
                "metrics": metrics,
                "webhook": str(receiver.calls),
                "errors": str(
                    site.sql("SELECT error, notes FROM jobs UNION SELECT reason, '' FROM dead_letters")
                ),
                "reasons": str(site.sql("SELECT field, reason FROM rejects")),
                "redis": dump_of(site.redis),
                "inbox": str([path.read_bytes() for path in site.staged_files()]),
            }
    for place, text in places.items():
        for secret in (MARK.lower(), str(int(NUMBER)) + ".4", PASSWORD):
            assert secret not in text.lower(), place


def drive_error_paths(site, receiver):
    producer, refused = (
        Celery(broker=site.settings["broker_url"]),
        {**PATIENT, "patient_id": f"{MARK}-refused"},
    )
    receiver.status = 500
    for request in (
        {"model": "heart", "records": [PATIENT, *BAD]},
        {"model": "heart", "records": BAD},
        {"model": "heart", "records": [refused]},
        {"model": "heart", "records": {MARK: PATIENT}},
        {"model": "heart", "records": [PATIENT], MARK: 1},
        {"model": "heart", "records": [PATIENT], "as_of": MARK},
        {"model": "heart", "file": f"{MARK}.csv"},
        {"model": "liver", "records": [PATIENT]},
        *({"model": "heart", "csv": text} for text in TEXTS),
    ):
        site.enqueue(request)
        producer.send_task("riskqueue.submit", [request])
    site.enqueue(f"{MARK} {{")
    site.redis.lpush("riskqueue", MARK)
    for at, text in enumerate(TEXTS):
        (path := site.folder / f"{at}.txt").write_text(text)
        site.client.submit_file("heart", path)
    with psycopg.connect(site.settings["database_url"]) as ehr:
        ehr.execute(f"CREATE TABLE notes AS SELECT '{MARK}' AS text")
    query = ("--source", "ehr", "--query", "SELECT CAST(text AS INTEGER) AS age FROM notes")
    said = [
        site.run("score", *source, "--model", "heart", status=1)
        for source in (query, [site.folder / "1.txt"])
    ]
    eventually(lambda: receiver.calls)
    receiver.status = 200
    site.await_drained()
    return "".join(done.stdout + done.stderr for done in said)


def dump_of(redis):
    redis.config_set("rdbcompression", "no")
    return str([redis.dump(key) for key in redis.scan_iter()])


def test_a_server_that_cannot_be_reached_is_named_without_its_password(tmp_path):
    closed = f"127.0.0.1:{free_port()}"
    site = Site(
        tmp_path, f"postgresql://user:{PASSWORD}@{closed}/x", broker_url=f"redis://:{PASSWORD}@{closed}/0"
    )
    for command in (["jobs", "list"], ["doctor"]):
        done = site.run(*command, status=1)
        assert "127.0.0.1" in done.stdout + done.stderr and PASSWORD not in done.stdout + done.stderr
