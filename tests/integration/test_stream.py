"""How much of the stream one consumer takes at a time."""

import pytest

from riskqueue_storage.broker import STREAM, new_entry
from riskqueue_worker.intake.stream import MAX_ENTRIES, Stream


@pytest.mark.parametrize(
    ("sizes", "longest", "heaviest"),
    [
        ([100] * 9000, MAX_ENTRIES, 400_000),
        ([1_000_000] * 40, 4, 4_000_000),
        ([100] * 1000 + [100_000] * 200, 1029, 3_100_000),
        ([100] * 36 + [1_000_000] * 40, 39, 4_000_000),
    ],
    ids=["small", "large", "small, then large", "a few small, then huge"],
)
def test_a_batch_is_bounded_in_entries_and_in_bytes(redis_server, sizes, longest, heaviest):
    stream, pipeline = Stream(redis_server.client, "one"), redis_server.client.pipeline()
    stream.create_group()
    for size in sizes:
        pipeline.xadd(STREAM, {"request": b"x" * size})
    entry_ids = pipeline.execute()
    batches = list(iter(lambda: stream.read(milliseconds=1), []))
    assert [arrival.entry_id.encode() for batch in batches for arrival in batch] == entry_ids
    assert max(map(len, batches)) == longest
    assert max(sum(arrival.size for arrival in batch) for batch in batches) <= heaviest


def test_entries_that_did_not_fit_go_to_the_next_reader_as_new(redis_server):
    first, second = (Stream(redis_server.client, name) for name in ("first", "second"))
    first.create_group()
    sizes = [100] * 3 + [1_000_000] * 6
    entry_ids = [redis_server.client.xadd(STREAM, {"request": b"x" * size}).decode() for size in sizes]
    first.read(milliseconds=1)
    assert first.consumers() == {"first": 6}
    assert [arrival.entry_id for arrival in second.read(milliseconds=1)] == entry_ids[6:]
    assert [entry.deliveries for entry in second.pending("second")] == [1, 1, 1]


def test_an_entry_has_one_request_id_wherever_it_stands_in_a_batch(redis_server):
    stream = Stream(redis_server.client, "one")
    stream.create_group()
    request_id, fields = new_entry(b"{}")
    for entry in (fields, fields, dict(reversed(fields.items())), fields | {"other": "field"}):
        redis_server.client.xadd(STREAM, entry)
    assert [(each.request_id, each.body) for each in stream.read(milliseconds=1)] == [(request_id, b"{}")] * 4


def test_a_batch_that_is_taken_over_is_bounded_too(redis_server):
    dead, heir = (Stream(redis_server.client, name) for name in ("dead", "heir"))
    dead.create_group()
    entry_ids = [redis_server.client.xadd(STREAM, {"request": b"x" * 1_000_000}).decode() for _ in range(10)]
    while dead.read(milliseconds=1):
        pass
    tried, batch = heir.claim(dead.pending("dead"))
    assert (tried, [arrival.entry_id for arrival in batch]) == (3, entry_ids[:3])
    assert heir.consumers() == {"dead": 7, "heir": 3}
