"""No single request stops the others, whatever raises and wherever."""

import errno
import gzip
import json
import logging
import sys
from contextlib import contextmanager
from itertools import count

import psycopg
import pytest
from celery import Celery

from riskqueue_storage import broker, views
from riskqueue_worker.intake import consumer, relay, replies, requests
from riskqueue_worker.intake.requests import Arrival
from tests.support.intake import Intake
from tests.support.patients import REFERENCE

GOOD = {"model": "heart", "records": [REFERENCE], "reply": True}
CSV = "\n".join(",".join(map(str, row)) for row in (REFERENCE, REFERENCE.values()))
KEYS = (f"culprit-{number}" for number in count())


@pytest.fixture
def intake(site, monkeypatch):
    for name in ("RECLAIM_SECONDS", "POSTPONE_SECONDS", "RETRY_SECONDS"):
        monkeypatch.setattr(consumer, name, 0)
    logging.disable()
    site.redis.config_set("hz", 500)  # Or a read of an empty stream takes a tenth of a second.
    intake = Intake(site)
    site.enqueue(GOOD)
    assert intake.drain()
    yield intake
    logging.disable(logging.NOTSET)


def send_records(site, key):
    return site.enqueue(
        GOOD | {"key": key, "records": [REFERENCE, {}], "as_of": "2020-01-01", "explain": True}
    )


def send_csv(site, key):
    return site.enqueue({"model": "heart", "csv": CSV, "key": key, "reply": True})


def send_refused(site, key):
    return site.enqueue({"model": "heart", "key": key, "reply": True})


def send_upload(site, key):
    request = json.dumps({"model": "heart", "file": "upload", "key": key})
    return site.redis.xadd(
        broker.STREAM, {"request": request, "upload": gzip.compress(CSV.encode())}
    ).decode()


def send_task(site, key):
    with Celery(broker=site.settings["broker_url"], set_as_current=False) as app:
        app.send_task(relay.TASK, [GOOD | {"key": key}])
    relay.move(site.redis)
    return site.redis.xrevrange(broker.STREAM, count=1)[0][0].decode()


def outcomes(site):
    return site.value("SELECT count(*) FROM riskqueue_receipts")


def replied(site, entry_id):
    return json.loads(site.redis.lpop(broker.REPLIES + entry_id) or "{}")


def stack(frame):
    while frame is not None:
        yield frame
        frame = frame.f_back


@contextmanager
def calls():
    """Collect our own functions as they are called, each with the names of those that it was called under."""
    found = {}

    def note(frame, event, _):
        is_named = (
            event == "call" and frame.f_code.co_name.isidentifier()
        )  # A comprehension is part of its function.
        if is_named and frame.f_globals.get("__name__", "").startswith("riskqueue"):
            found.setdefault(frame.f_code, set()).update(caller.f_code.co_name for caller in stack(frame))

    sys.setprofile(note)
    try:
        yield found
    finally:
        sys.setprofile(None)


def entries_in_hand(frame):
    """The entries that the nearest call was given, or None if no call was given any."""
    for caller in stack(frame):
        code = caller.f_code
        for name in code.co_varnames[: code.co_argcount]:
            value = caller.f_locals.get(name)
            if name == "entry_id" and isinstance(value, bytes):
                return {value.decode()}
            given = value if isinstance(value, list) else [value]
            if given and isinstance(given[0], Arrival):
                return {arrival.entry_id for arrival in given}
    return None


@contextmanager
def failing(code, culprit):
    """Raise at each call of a function that has the culprit in hand. One that has no request fails once."""
    raised = []

    def trace(frame, *_):
        if frame.f_code is code:
            entries = entries_in_hand(frame)
            if not raised if entries is None else culprit in entries:
                raised.append(code)
                sys.setprofile(trace_again)  # Python drops a trace function that raises.
                raise ZeroDivisionError

    def trace_again(*_):
        sys.setprofile(None)
        sys.settrace(trace)

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield raised
    finally:
        sys.settrace(before)


def test_an_exception_at_any_call_stops_only_the_request_that_causes_it(site, intake, monkeypatch):
    # What stores a dead letter cannot store one about itself: there the culprit must wait in the stream.
    with monkeypatch.context() as patch, calls() as on_failure:
        patch.setattr(requests, "take", None)
        for send in (send_records, send_upload, send_task):
            send(site, next(KEYS))
            assert intake.drain()
    last_resort = {
        code for code, callers in on_failure.items() if callers & {"_give_up", "_arrival", "_arrivals"}
    }
    tried, hit = set(), 0
    for send in (send_records, send_csv, send_refused, send_upload, send_task):
        for _ in range(2):  # The first time fills caches.
            send(site, next(KEYS))
            with calls() as found:
                assert intake.drain()
        for code in [code for code, callers in found.items() if "turn" in callers and code not in tried]:
            tried.add(code)
            before, where = outcomes(site), f"{code.co_qualname} in {code.co_filename}"
            culprit, neighbour = send(site, next(KEYS)), site.enqueue(GOOD)
            with failing(code, culprit) as raised:
                intake.drain(turns=consumer.MAX_DELIVERIES + 3)
            hit += bool(raised)
            assert len(replied(site, neighbour).get("results", ())) == 1, where
            assert code in last_resort or not site.redis.xlen(broker.STREAM), where
            assert intake.drain(), where
            assert outcomes(site) == before + 2, where
    assert hit > 0.95 * len(tried) > 100


@contextmanager
def take_fails(monkeypatch, key, error):
    take = requests.take

    def failing_take(context, arrivals):
        if any(arrival.key == key for arrival in arrivals):
            raise error
        take(context, arrivals)

    with monkeypatch.context() as patch:
        patch.setattr(requests, "take", failing_take)
        yield


def test_the_culprit_is_a_dead_letter_with_a_code_and_a_reply(site, intake, monkeypatch):
    culprit = send_records(site, "culprit")
    with take_fails(monkeypatch, "culprit", ValueError("patient 007")):
        assert intake.drain()
    error = "The request could not be handled. It raised ValueError."
    assert replied(site, culprit) == {
        "status": "refused",
        "job_key": "culprit",
        "error": error,
        "code": "internal_error",
    }
    assert site.sql("SELECT job_key, reason, code FROM dead_letters") == [
        {"job_key": "culprit", "reason": error, "code": "internal_error"}
    ]


def test_a_request_that_fails_like_an_outage_waits_while_the_others_go_on(site, intake, monkeypatch):
    first, culprit, last = site.enqueue(GOOD), send_records(site, "culprit"), site.enqueue(GOOD)
    with take_fails(monkeypatch, "culprit", psycopg.errors.OutOfMemory()):
        assert not intake.drain(turns=3 * consumer.MAX_DELIVERIES)
    assert [replied(site, entry).get("status") for entry in (first, culprit, last)] == [
        "succeeded",
        None,
        "succeeded",
    ]
    assert intake.drain() and replied(site, culprit)["status"] == "succeeded"


def test_an_upload_waits_for_a_full_inbox_while_other_files_go_on(site, intake, monkeypatch):
    def stage(_):
        raise OSError(errno.ENOSPC, "")

    (site.inbox / "other.csv").write_text(CSV)
    send_upload(site, "upload")
    site.enqueue({"model": "heart", "file": "other.csv", "key": "other"})
    keys = "SELECT job_key FROM jobs WHERE job_key IS NOT NULL ORDER BY job_id"
    with monkeypatch.context() as patch:
        patch.setattr(site.context.inbox, "stage", stage)
        assert not intake.drain(turns=3 * consumer.MAX_DELIVERIES)
    assert site.sql(keys) == [{"job_key": "other"}]
    assert intake.drain() and site.sql(keys) == [{"job_key": "other"}, {"job_key": "upload"}]


def test_a_reply_whose_name_is_taken_stops_nothing(site, intake):
    first, last = site.enqueue(GOOD), site.enqueue(GOOD)
    site.redis.set(broker.REPLIES + first, "not a list")
    intake.turn()
    assert [replied(site, entry)["status"] for entry in (first, last)] == ["succeeded"] * 2


def test_file_jobs_are_sent_to_celery_again_after_redis_has_refused_one(site, intake):
    site.redis.execute_command("ACL SETUSER default -lpush")
    send_upload(site, "refused")
    assert intake.drain() and not site.redis.llen("riskqueue.read")
    site.redis.execute_command("ACL SETUSER default +lpush")
    send_upload(site, "sent")
    assert intake.drain() and site.redis.llen("riskqueue.read") == 1


def test_a_file_jobs_reply_that_cannot_be_built_stops_no_other(site, intake, monkeypatch):
    (site.inbox / "night.csv").write_text(CSV)
    url, request = site.settings["broker_url"], {"model": "heart", "file": "night.csv", "reply": True}
    culprit = site.enqueue(request | {"key": "culprit"})
    with Celery(broker=url, backend=url, set_as_current=False) as app:
        task = app.send_task(relay.TASK, [request], queue=relay.OWN_QUEUE)
        assert intake.drain()
        site.sql("UPDATE riskqueue_jobs SET status = 'cancelled', finished_at = now()")
        find_job, broken = views.find_job, site.value("SELECT job_id FROM jobs WHERE job_key = 'culprit'")
        monkeypatch.setattr(
            views, "find_job", lambda connection, job: 1 / (job - broken) and find_job(connection, job)
        )
        replies.answer_file_jobs(site.database, site.redis)
        assert task.get(timeout=5)["status"] == "cancelled"
    assert replied(site, culprit)["code"] == "reply_failed"
