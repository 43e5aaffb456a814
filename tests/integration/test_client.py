"""The clients and replies, against Redis, PostgreSQL and a consumer in this process."""

import asyncio
import json
from datetime import datetime

import jsonschema
import pytest
from celery import Celery
from typer.testing import CliRunner

from riskqueue import AsyncClient, Client, JobError, RejectedError
from riskqueue.testing import FakeClient
from riskqueue_cli import main, shared
from riskqueue_storage import roles
from riskqueue_worker.intake import dead_letters, replies
from tests.support.intake import Intake
from tests.support.oracle import expected_scores
from tests.support.patients import REFERENCE, patients, write_csv
from tests.support.servers import Redis
from tests.support.site import Site

BAD = {**REFERENCE, "age": "old"}


@pytest.fixture(scope="module")
def served(tmp_path_factory, postgres, heart):
    with Redis() as redis, Site(tmp_path_factory.mktemp("site"), postgres.new_database(), redis) as site:
        site.add_model(heart)
        with Intake(site).in_background():
            yield site


def code_of(call, *arguments, **options):
    with pytest.raises(JobError) as raised:
        call(*arguments, **options)
    return raised.value.code


def test_score_answers_with_what_is_stored_and_needs_no_database(served):
    client = Client(served.settings["broker_url"], "not a database")
    answer = client.score("heart", [BAD, REFERENCE], key="scored")
    job = served.client.submit("heart", [BAD, REFERENCE], key="scored").wait(10)
    assert (answer.job_id, answer.model, answer.model_version) == (job.job_id, "heart", 1)
    for (replied,), (stored,) in ((answer.results, job.results()), (answer.rejects, job.rejects())):
        assert replied.items() < stored.items() and "kept" in replied
    assert {"probability", "tier"} < answer.results[0].keys()


def test_the_fake_has_the_real_columns(served):
    def columns(client):
        answer, job = (
            client.score("heart", [BAD, REFERENCE]),
            client.submit("heart", [BAD, REFERENCE]).wait(10),
        )
        return [
            set(rows[0])
            for rows in (answer.results, answer.rejects, job.results(), job.rejects(), [job.summary()])
        ]

    assert columns(FakeClient(lambda record: None if record == BAD else 0.5)) == columns(served.client)


def test_each_route_gives_the_same_codes(served):
    client = served.client
    client.score("heart", [REFERENCE], key="taken")
    for model, record, key, code in [
        ("liver", REFERENCE, "no model", "unknown_model"),
        ("heart", {**REFERENCE, "age": 61}, "taken", "key_conflict"),
        ("heart", BAD, "bad", code_of(FakeClient(lambda _: None).score, "heart", [BAD])),
    ]:
        assert code_of(client.score, model, [record], key=key) == code
        assert code_of(client.submit(model, [record], key=key).wait, 10) == code
        assert served.ask({"model": model, "records": [record], "key": key})["code"] == code
        stored = "SELECT code FROM dead_letters WHERE job_key = :key UNION SELECT error_code FROM jobs WHERE job_key = :key"
        assert {"code": code} in served.sql(stored, key=key)
    with pytest.raises(RejectedError) as raised:
        client.score("heart", [BAD])
    assert [row["field"] for row in raised.value.rejects] == ["age"]


def test_score_times_out_and_leaves_its_request_queued(redis_server):
    with pytest.raises(TimeoutError, match="stays in the queue"):
        Client(redis_server.url).score("heart", [REFERENCE], timeout=0)
    with pytest.raises(TimeoutError, match="stays in the queue"):
        asyncio.run(AsyncClient(redis_server.url).score("heart", [REFERENCE], timeout=0.05))
    assert redis_server.client.xlen("riskqueue:requests") == 2


def test_the_async_client_serves_many_calls_at_once_in_any_loop(served, heart):
    table = patients(150)
    client = AsyncClient(*(served.settings[name] for name in ("broker_url", "database_url", "inbox")))

    async def score_each():
        return await asyncio.gather(*(client.score("heart", [record]) for record in table.to_pylist()))

    async def submit():
        async with client:
            await client.score("heart", [REFERENCE])
            await client.submit_file("heart", write_csv(table, served.folder / "async.csv"), key="async file")
            return await (await (await client.submit("heart", table.to_pandas())).wait(10)).results()

    expected = pytest.approx(list(expected_scores(heart, table)), abs=1e-6)
    assert [answer.results[0]["probability"] for answer in asyncio.run(score_each())] == expected
    assert [row["probability"] for row in asyncio.run(submit())] == expected
    served.await_drained()
    assert served.value("SELECT count(*) FROM jobs WHERE job_key = 'async file'") == 1


def test_a_long_reply_is_cut_and_says_so(served, monkeypatch):
    header, good, bad = (
        ",".join(map(str, row)) + "\n" for row in (REFERENCE, REFERENCE.values(), BAD.values())
    )
    reply = served.ask({"model": "heart", "csv": header + good + bad * 12_000, "max_rejected": 1})
    assert (reply["truncated"], reply["rows_rejected"], len(reply["results"])) == (True, 12_000, 1)
    assert [row["row_no"] for row in reply["rejects"]] == list(range(2, replies.MAX_REJECTS + 2))
    assert not served.ask({"model": "heart", "csv": header + good + bad})["truncated"]

    monkeypatch.setattr(replies, "MAX_REPLY_BYTES", 5000)
    entry_id = served.enqueue({"model": "heart", "csv": header + good * 100, "reply": True})
    _, body = served.redis.blpop(f"riskqueue:replies:{entry_id}", 4)
    assert 3000 < len(body) <= 5000 and json.loads(body)["truncated"]
    assert code_of(served.client.score, "heart", [REFERENCE] * 100) == "reply_truncated"


def test_replies_of_one_batch_are_built_a_few_at_a_time(site, monkeypatch):
    monkeypatch.setattr(replies, "MAX_REJECTS", 10)
    sizes = [4, 4, 4, 10, 0, 1, 9]
    entry_ids = [site.enqueue({"model": "heart", "records": [BAD] * size, "reply": True}) for size in sizes]
    assert Intake(site).drain()
    found = [json.loads(site.redis.lpop(f"riskqueue:replies:{entry_id}")) for entry_id in entry_ids]
    assert [(len(reply["rejects"]), reply["truncated"]) for reply in found] == [
        (size, False) for size in sizes
    ]


def test_celerys_get_returns_a_refusal_as_a_reply(served):
    url = served.settings["broker_url"]
    with Celery(broker=url, backend=url, set_as_current=False) as app:
        task = app.send_task("riskqueue.submit", [{"model": "liver", "records": [REFERENCE], "reply": True}])
        assert task.get(timeout=5)["code"] == "unknown_model"
        assert 0 < served.redis.ttl(f"celery-task-meta-{task.id}") <= 600


def test_wait_returns_for_a_dead_letter_that_is_sent_again(served, heart):
    jobs = [served.client.submit("late", [REFERENCE], key="late") for _ in range(2)]
    assert [code_of(job.wait, 10) for job in jobs] == ["unknown_model"] * 2
    dead_letters.resend(served.context, jobs[0].request_id)
    assert code_of(jobs[0].wait, 10) == "unknown_model"
    sent_at = served.value(
        "SELECT received_at FROM dead_letters WHERE request_id = :id", id=jobs[0].request_id
    )
    served.add_model(heart, "late")
    for job in jobs:
        dead_letters.resend(served.context, job.request_id)
        assert job.wait(10).summary()["as_of"] == sent_at
    assert jobs[0].job_id == jobs[1].job_id


def test_a_reader_needs_only_the_public_views_and_reads_a_newer_database(site):
    roles.add_reader(site.database, "follower", "password")
    for table in site.sql("SELECT tablename FROM pg_tables WHERE tablename LIKE 'riskqueue%'"):
        site.sql(f"REVOKE ALL ON {table['tablename']} FROM follower")
    site.sql("UPDATE riskqueue_revision SET version_num = '9999'")
    client = Client(
        site.settings["broker_url"], site.settings["database_url"].replace("postgres@", "follower@")
    )
    job = client.submit("heart", [REFERENCE])
    assert Intake(site).drain()
    assert isinstance(job.wait(5).results()[0]["scored_at"], datetime)


def test_a_models_schema_agrees_with_the_worker(served, monkeypatch):
    monkeypatch.setattr(shared, "context", lambda: served.context)
    schema = json.loads(CliRunner().invoke(main.app, ["models", "schema", "heart"]).stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    values = (None, -1, 0, 1, 2.5, 60, 10**4, "fixed")
    records = [REFERENCE | {name: value} for name in REFERENCE if name != "patient_id" for value in values]
    is_valid = jsonschema.Draft202012Validator(schema).is_valid
    scored = [row["row_no"] for row in served.client.score("heart", records).results]
    assert scored == [row_no for row_no, record in enumerate(records, 1) if is_valid(record)]
    assert 10 < len(scored) < len(records)
