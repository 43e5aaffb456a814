"""Sharing Celery's default queue with another application."""

import json
import random

import pytest
from celery import Celery

from riskqueue_storage.broker import STREAM
from riskqueue_worker.intake import relay


@pytest.fixture
def redis(redis_server):
    return redis_server.client


def message(task, number):
    return json.dumps({"body": "riskqueue.submit", "headers": {"task": task, "id": number}}).encode()


def move_all(redis):
    while relay.move(redis):
        pass
    return [fields[relay.FIELD] for _, fields in redis.xrange(STREAM)]


def test_only_our_task_is_taken_from_either_queue(redis_server, redis):
    with Celery(broker=redis_server.url, set_as_current=False) as app:
        for number, options in enumerate([{}, {"priority": 5}, {"queue": "riskqueue"}]):
            app.send_task("billing.charge", [relay.TASK], priority=options.get("priority"))
            app.send_task(relay.TASK, [number], **options)
    redis.lpush("celery", b"not json, but it names riskqueue.submit")
    assert sorted(relay.unwrap(moved)[0] for moved in move_all(redis)) == [b"0", b"1", b"2"]
    assert [redis.llen(queue) for queue in relay.QUEUES] == [0, 0, 0, 0, 3, 1, 0, 0]


def test_both_applications_keep_their_order_while_the_other_works(redis):
    rng, ours, theirs = random.Random(1), [], []
    for number in range(1500):
        choice = rng.random()
        if choice < 0.6:
            sent = ours if choice < 0.25 else theirs
            sent.append(message(relay.TASK if sent is ours else "other", number))
            redis.lpush("celery", sent[-1])
        elif choice < 0.9 and theirs and redis.lindex("celery", -1) == theirs[0]:
            redis.rpop("celery")
            if rng.random() < 0.2:  # Its worker stops, and gives the message back.
                redis.rpush("celery", theirs[0])
            else:
                del theirs[0]
        elif choice >= 0.9:
            assert move_all(redis) == ours
    assert move_all(redis) == ours
    assert redis.lrange("celery", 0, -1) == theirs[::-1]


def test_a_long_queue_of_anothers_is_read_once(redis):
    redis.lpush("celery", *(message("other", number) for number in range(20_000)))
    assert move_all(redis) == []
    redis.config_resetstat()
    redis.rpop("celery", 100)
    redis.lpush("celery", message(relay.TASK, 1), message("other", "new"))
    assert move_all(redis) == [message(relay.TASK, 1)]
    assert redis.info("commandstats")["cmdstat_lindex"]["calls"] == 3
    assert (redis.llen("celery"), relay.count_waiting(redis)) == (19_901, 0)


def test_a_full_redis_still_moves_requests(redis):
    redis.lpush("celery", message("other", 1), message(relay.TASK, 2))
    redis.config_set("maxmemory", 1)
    assert move_all(redis) == [message(relay.TASK, 2)]
