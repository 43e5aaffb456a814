"""How much of the stream one consumer takes at a time."""

import pytest

from riskqueue_storage.broker import STREAM
from riskqueue_worker.intake.stream import MAX_ENTRIES, Stream


@pytest.mark.parametrize(
    ("sizes", "longest", "heaviest"),
    [
        ([100] * 9000, MAX_ENTRIES, 400_000),
        ([1_000_000] * 40, 4, 4_000_000),
        ([100] * 1000 + [100_000] * 1000, 1060, 6_100_000),
    ],
    ids=["small", "large", "small, then large"],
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
