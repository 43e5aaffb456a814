"""Time a loop written by hand on one-record messages: python -m benchmarks.stream_loop COUNT REDIS_URL POSTGRES_URL.

A process for each core reads a batch from a Redis stream, scores it, copies it into an indexed table and
acknowledges it. It checks no row, and keeps no jobs, keys or latest scores. Start-up and enqueueing are not
timed. It empties the Redis database that it is given. The last line printed is records per second.
"""

import json
import multiprocessing
import os
import sys
import tempfile
import time

import pandas as pd
import pgpq
import psycopg
import pyarrow as pa
import redis

from benchmarks.peers import CORES, TABLE, Scorer
from tests.support.patients import patients, write_csv

BATCH = 2000
STREAM = GROUP = "loop"


def consume(broker_url, database_url, sample, gate):
    score, broker = Scorer(sample), redis.Redis.from_url(broker_url, protocol=2)
    score(pd.read_csv(sample))
    with psycopg.connect(database_url, autocommit=True) as database:
        gate.wait()
        while found := broker.xreadgroup(GROUP, str(os.getpid()), {STREAM: ">"}, BATCH):
            entries = found[0][1]
            records = json.loads(b"[%s]" % b",".join(fields[b"record"] for _, fields in entries))
            scored = pa.RecordBatch.from_pandas(score(pd.DataFrame(records)))
            encoder = pgpq.ArrowToPostgresBinaryEncoder(scored.schema)
            with database.cursor().copy(f"COPY {TABLE} FROM STDIN (FORMAT binary)") as copy:
                copy.write(encoder.write_header() + encoder.write_batch(scored) + encoder.finish())
            broker.xack(STREAM, GROUP, *(entry_id for entry_id, _ in entries))
        gate.wait()


def records_per_second(count, broker_url, database_url):
    table, broker = patients(count), redis.Redis.from_url(broker_url)
    broker.flushdb()
    broker.xgroup_create(STREAM, GROUP, mkstream=True)
    pipeline = broker.pipeline(transaction=False)
    for record in table.to_pylist():
        pipeline.xadd(STREAM, {"record": json.dumps(record)})
    pipeline.execute()
    processes = multiprocessing.get_context("spawn")
    gate = processes.Barrier(CORES + 1, timeout=300)
    with psycopg.connect(database_url, autocommit=True) as database, tempfile.TemporaryDirectory() as folder:
        database.execute(f"DROP TABLE IF EXISTS {TABLE}")
        database.execute(
            f'CREATE TABLE {TABLE} (record_id text COLLATE "C", probability real, label smallint)'
        )
        database.execute(f"CREATE INDEX ON {TABLE} (record_id)")
        sample = write_csv(table.slice(0, BATCH), f"{folder}/sample.csv")
        for _ in range(CORES):
            processes.Process(target=consume, args=(broker_url, database_url, sample, gate)).start()
        gate.wait()
        start = time.perf_counter()
        gate.wait()
        seconds = time.perf_counter() - start
        assert database.execute(f"SELECT count(*) FROM {TABLE}").fetchone() == (count,)
        database.execute(f"DROP TABLE {TABLE}")
    broker.flushdb()
    return count / seconds


if __name__ == "__main__":
    print(round(records_per_second(int(sys.argv[1]), *sys.argv[2:])))
