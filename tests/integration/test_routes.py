"""Every way in, through two real workers on Redis and PostgreSQL."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import numpy as np
import pytest
from celery import Celery
from sklego.datasets import load_hearts

from riskqueue import InputError, JobError
from tests.support.oracle import assert_scored_once, expected_scores
from tests.support.patients import REFERENCE, patients, with_bad_rows, write_csv
from tests.support.servers import eventually


def scores_of(site, key):
    job = site.await_job(key)
    return site.sql("SELECT * FROM results WHERE job_id = :job ORDER BY row_no", job=job["job_id"])


def test_the_real_table_gets_the_same_scores_by_every_route(running):
    frame = load_hearts(as_frame=True)
    text, records = frame.to_csv(index=False), json.loads(frame.to_json(orient="records"))
    (running.inbox / "hearts.csv").write_text(text)
    contents = {"records": records, "csv": text, "file": "hearts.csv"}
    producer = Celery(broker=running.settings["broker_url"])
    for kind, content in contents.items():
        running.enqueue({"model": "heart", "key": f"stream-{kind}", kind: content})
        producer.send_task("riskqueue.submit", [{"model": "heart", "key": f"celery-{kind}", kind: content}])
    running.client.submit("heart", frame, key="client-frame")
    running.client.submit_file("heart", "hearts.csv", key="client-file")
    running.run("score", "-", "--model", "heart", "--key", "command", stdin=text)

    expected = [row["probability"] for row in scores_of(running, "command")]
    assert len(expected) == 298
    for key in [
        "client-frame",
        "client-file",
        *(f"{route}-{kind}" for route in ("stream", "celery") for kind in contents),
    ]:
        assert [row["probability"] for row in scores_of(running, key)] == pytest.approx(expected, abs=1e-6)
        rejects = running.sql(
            "SELECT row_no, field FROM rejects JOIN jobs USING (job_id) WHERE job_key = :key", key=key
        )
        assert sorted(tuple(row.values()) for row in rejects) == [
            (248, "cp"),
            (249, "cp"),
            (251, "cp"),
            (252, "cp"),
            (253, "thal"),
        ]
    assert (running.inbox / "hearts.csv").read_text() == text


def test_a_request_sent_twice_with_redis_cli_gives_one_result(running):
    request = json.dumps({"key": "clinic-42", "model": "heart", "records": [REFERENCE]})
    for _ in range(2):
        command = [
            "redis-cli",
            "-u",
            running.settings["broker_url"],
            "XADD",
            "riskqueue:requests",
            "*",
            "request",
            request,
        ]
        subprocess.run(command, check=True, capture_output=True)
    running.await_drained()
    assert [row["record_id"] for row in scores_of(running, "clinic-42")] == ["007"]
    assert running.value("SELECT count(*) FROM jobs WHERE job_key = 'clinic-42'") == 1


def test_a_large_file_is_spread_over_the_workers_and_published_whole(running, heart):
    table = with_bad_rows(patients(400_000), every=1000)
    job = running.json("score", write_csv(table, running.folder / "large.csv"), "--model", "heart")
    assert_scored_once(running, job["job_id"], heart, table)
    for worker in running.workers:
        assert any(line.get("step") == "score" and line["job_id"] == job["job_id"] for line in worker.lines())
    assert not running.staged_files()


def test_requests_in_one_batch_do_not_affect_each_other(running, heart):
    table = patients(300, seed=5)
    pipeline = running.redis.pipeline()
    for at, record in enumerate(table.to_pylist()):
        records = (
            [record | {"age": "old"}] if at % 10 == 0 else [{**REFERENCE, "sex": 9}] * (at % 3) + [record]
        )
        pipeline.xadd(
            "riskqueue:requests",
            {"request": json.dumps({"model": "heart", "key": f"b{at}", "records": records})},
        )
    pipeline.execute()
    running.await_drained()
    for at, expected in enumerate(expected_scores(heart, table)):
        found = [
            (row["row_no"], row["record_id"], row["probability"]) for row in scores_of(running, f"b{at}")
        ]
        assert found == (
            []
            if at % 10 == 0
            else [(at % 3 + 1, table["patient_id"][at].as_py(), pytest.approx(expected, abs=1e-6))]
        )
    assert "age" in running.await_job("b10")["error"]


def test_a_reply_holds_the_scores_and_rejects_and_expires(running):
    request = {"model": "heart", "key": "asked", "records": [REFERENCE, {**REFERENCE, "chol": None}]}
    first, again = running.ask(request), running.ask(request)
    stored = scores_of(running, "asked")
    assert first == again
    assert first["results"] == [{name: stored[0][name] for name in first["results"][0]}]
    assert [(row["row_no"], row["field"]) for row in first["rejects"]] == [(2, "chol")]
    entry_id = running.enqueue({**request, "reply": True})
    assert 590 < eventually(lambda: max(0, running.redis.ttl(f"riskqueue:replies:{entry_id}"))) <= 600


def test_a_reply_gives_a_file_jobs_summary_or_a_refusal(running):
    write_csv(patients(50), running.inbox / "asked.csv")
    assert running.ask({"model": "heart", "file": "asked.csv"})["rows_scored"] == 50
    for request, words in [
        ({"model": "liver", "records": [REFERENCE]}, "no model liver"),
        ({"model": "heart", "file": "../riskqueue.db"}, "within the inbox"),
        ({"model": "heart", "records": [REFERENCE], "csv": ""}, "exactly one"),
        ({"model": "heart", "records": [REFERENCE], "as_of": "last night"}, "ISO 8601"),
    ]:
        reply = running.ask(request)
        assert reply["status"] == "refused" and words in reply["error"]


def test_a_key_refuses_other_content_and_never_returns_the_older_scores(running):
    first = running.client.submit("heart", [REFERENCE], key="k").wait(30)
    reordered = dict(reversed(REFERENCE.items()))
    assert running.ask({"model": "heart", "key": "k", "records": [reordered]})["job_id"] == first.job_id
    with pytest.raises(JobError, match="other content"):
        running.client.submit("heart", [{**REFERENCE, "age": 61}], key="k").wait(30)
    assert running.value("SELECT count(*) FROM dead_letters WHERE job_key = 'k'") == 1


def test_a_failed_job_gives_up_its_key(running):
    failed = running.client.submit("heart", [{**REFERENCE, "thal": 3}], key="again")
    with pytest.raises(JobError, match="thal"):
        failed.wait(30)
    assert [row["field"] for row in failed.rejects()] == ["thal"]
    assert len(running.client.submit("heart", [REFERENCE], key="again").wait(30).results()) == 1
    assert running.sql("SELECT status FROM jobs WHERE job_key = 'again'") == [{"status": "succeeded"}]


def test_a_files_key_follows_its_bytes_and_leaves_no_copy(running):
    path = write_csv(patients(100), running.folder / "outside.csv")
    jobs = [running.client.submit_file("heart", path, key="night").wait(30).job_id for _ in range(2)]
    assert jobs[0] == jobs[1] == running.json("score", path, "--model", "heart", "--key", "night")["job_id"]
    write_csv(patients(100, seed=2), path)
    assert (
        "other content" in running.run("score", path, "--model", "heart", "--key", "night", status=1).stderr
    )
    eventually(lambda: not running.staged_files(), 5)


def test_one_key_from_many_producers_at_once_is_one_job(running):
    def submit(at):
        return running.client.submit("heart", [REFERENCE], key=f"raced-{at % 5}").wait(30).job_id

    with ThreadPoolExecutor(10) as producers:
        assert len(set(producers.map(submit, range(200)))) == 5
    assert (
        running.value("SELECT count(*) FROM results JOIN jobs USING (job_id) WHERE job_key LIKE 'raced-%'")
        == 5
    )


@pytest.mark.parametrize("form", ["to_pylist", "to_pandas"])
def test_more_records_than_one_request_holds_are_still_one_job(running, heart, form):
    table = with_bad_rows(patients(25_000 if form == "to_pylist" else 10_001), every=4)
    jobs = [running.client.submit("heart", getattr(table, form)(), key=form).wait(60) for _ in range(2)]
    assert jobs[0].job_id == jobs[1].job_id
    assert_scored_once(running, jobs[0].job_id, heart, table)
    eventually(lambda: not running.staged_files(), 5)


def test_the_client_sends_numpy_values_and_gaps_as_what_they_are(running):
    frame = patients(3).to_pandas().assign(patient_id=[7, np.nan, 9], oldpeak=[1.5, 2.0, np.inf])
    job = running.client.submit(
        "heart", frame.set_index("patient_id"), as_of=datetime(2026, 5, 1, tzinfo=UTC)
    ).wait(30)
    assert [(row["record_id"], row["as_of"].month) for row in job.results()] == [("7", 5), (None, 5)]
    assert [(row["record_id"], row["field"]) for row in job.rejects()] == [("9", "oldpeak")]
    assert "1 scored rows have no id" in job.summary()["notes"]
    timed = running.client.submit("heart", [{**REFERENCE, "age": np.timedelta64(60, "ns")}])
    with pytest.raises(JobError, match=r"age.*not a number"):
        timed.wait(30)
    with pytest.raises(InputError, match="exact id"):
        running.client.submit("heart", frame.assign(patient_id=[2**53 + 3, None, 1]))
    with pytest.raises(InputError, match="no option idcolumn"):
        running.client.submit("heart", [REFERENCE], idcolumn="mrn")


def test_promotion_and_rollback_reach_running_workers(running, heart):
    def version(model="moving"):
        return running.client.submit(model, [REFERENCE]).wait(30).results()[0]["model_version"]

    def latest():
        return running.value(
            "SELECT model_version FROM latest_results WHERE model = 'moving' AND record_id = '007'"
        )

    running.add_model(heart, "moving")
    running.add_model(heart, "moving")
    assert (version(), version("moving@2"), latest()) == (1, 2, 1)
    running.run("models", "promote", "moving@2")
    assert (latest(), version(), latest()) == (1, 2, 2)
    running.run("models", "rollback", "moving")
    assert (latest(), version()) == (1, 1)


def test_a_dead_letter_can_be_sent_again_and_keeps_its_time(running, heart):
    running.ask({"model": "late", "key": "waiting", "records": [REFERENCE]})
    (letter,) = [row for row in running.json("dead-letters", "list") if row["job_key"] == "waiting"]
    running.add_model(heart, "late")
    running.run("dead-letters", "resend", letter["request_id"])
    assert running.await_job("waiting")["as_of"] == datetime.fromisoformat(letter["received_at"])
    assert not running.sql("SELECT * FROM dead_letters WHERE job_key = 'waiting'")


def test_a_damaged_bundle_is_refused_by_name(running, heart):
    running.add_model(heart, "broken")
    running.sql("UPDATE riskqueue_versions SET network = network || 'x' WHERE model = 'broken'")
    assert "broken@1 is damaged" in running.ask({"model": "broken", "records": [REFERENCE]})["error"]


def test_the_client_gives_kept_columns_as_dicts(running):
    records = with_bad_rows(patients(2), every=2).to_pylist()
    expected = [{"thal": record["thal"]} for record in records]
    job = running.client.submit("heart", records, keep=["thal"]).wait(30)
    answer = running.client.score("heart", records, keep=["thal"])
    for rows in (job.rejects() + job.results(), answer.rejects + answer.results):
        assert [row["kept"] for row in rows] == expected
