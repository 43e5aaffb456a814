"""Random faults under load, then every row checked: python -m tests.chaos [--seed N] [--faults N]."""

import argparse
import random
import shutil
import signal
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
import sqlalchemy as sa
from redis import RedisError

from riskqueue_storage import models
from riskqueue_training.train import train_builtin
from tests.support.load import Flow
from tests.support.oracle import assert_scored_once
from tests.support.patients import patients, with_bad_rows, write_csv
from tests.support.servers import Postgres, Redis, eventually
from tests.support.site import Site

LEASE_SECONDS = 3
# One for each way to store a job: the shared table, a table of its own, and shards.
FILE_ROWS = (150_000, 400_000, 1_600_000)
DURABLE_REDIS = ("redis-server", "--appendonly", "yes", "--appendfsync", "always")


class Faults:
    """Each public method is one fault."""

    def __init__(self, site, postgres, redis, rng):
        self._site, self._postgres, self._redis, self._rng = site, postgres, redis, rng
        self._workers = site.start_workers(2)

    def kill_pool_process(self):
        with suppress(psutil.Error, IndexError):
            self._rng.choice(self._rng.choice(self._workers).pool()).kill()

    def kill_worker(self):
        at = self._rng.randrange(2)
        self._workers[at].kill()
        self._workers[at] = self._site.start_worker(wait=False)

    def kill_every_worker(self):
        for worker in self._workers:
            worker.kill()
        self._workers = self._site.start_workers(2)

    def terminate_worker(self):
        at = self._rng.randrange(2)
        self._workers[at].process.terminate()
        self._workers[at] = self._site.start_worker(wait=False)

    def freeze_worker(self):
        worker = self._rng.choice(self._workers)
        worker.signal(signal.SIGSTOP)
        threading.Timer(self._rng.uniform(0.5, 2.5) * LEASE_SECONDS, worker.signal, [signal.SIGCONT]).start()

    def crash_postgresql(self):
        self._crash(self._postgres)

    def crash_redis(self):
        self._crash(self._redis)

    def cut_connections(self):
        self._postgres.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE 'riskqueue w%'"
        )
        self._site.redis.client_kill_filter(_type="normal")

    def lose_celery_messages(self):
        self._site.redis.delete("riskqueue:steps", "unacked", "unacked_index", "riskqueue:database")

    def deliver_again(self):
        with suppress(RedisError):
            self._site.redis.xgroup_setid("riskqueue:requests", "riskqueue", "0")

    def promote(self):
        patiently(lambda: models.promote(self._site.database, f"swapped@{self._rng.choice([1, 2])}"))

    def send_rubbish(self):
        self._site.enqueue(self._rng.randbytes(100))
        self._site.redis.lpush("riskqueue", self._rng.randbytes(100))

    def _crash(self, server):
        server.stop()
        time.sleep(self._rng.uniform(0, 1.5 * LEASE_SECONDS))
        server.start()


def patiently(action):
    while True:
        try:
            return action()
        except (RedisError, psycopg.OperationalError, sa.exc.OperationalError):
            time.sleep(0.2)


def keep_submitting(site, jobs, stop, least):
    """One bulk job after another, so that faults meet planning, scoring and publishing."""
    ended = "SELECT 1 FROM riskqueue_jobs WHERE job_key = :key AND finished_at IS NOT NULL"
    while not stop.is_set() or len(jobs) < least:
        key, name = f"bulk-{len(jobs)}", f"{len(jobs) % 3}.csv"
        patiently(lambda: site.enqueue({"model": "swapped", "key": key, "file": name}))  # noqa: B023
        jobs.append(key)
        eventually(lambda: patiently(lambda: site.sql(ended, key=key)), 600, pause=0.2)  # noqa: B023


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (
        ("seed", 1),
        ("faults", 120),
        ("jobs", 20),
        ("requests", 120_000),
    ):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    rng, bundles = random.Random(options.seed), [train_builtin("heart", seed) for seed in (0, 1)]
    tables = [with_bad_rows(patients(rows, options.seed + rows), every=100) for rows in FILE_ROWS]
    folder = Path(tempfile.mkdtemp(prefix="riskqueue-chaos-"))
    print(f"Workers' logs are in {folder} until the run has passed.", flush=True)
    with (
        Postgres() as postgres,
        Redis(DURABLE_REDIS) as redis,
        Site(folder, postgres.new_database(), redis, lease_seconds=LEASE_SECONDS) as site,
    ):
        for name, bundle in (("heart", bundles[0]), ("swapped", bundles[0]), ("swapped", bundles[1])):
            site.add_model(bundle, name)
        for at, table in enumerate(tables):
            write_csv(table, site.inbox / f"{at}.csv")
        faults, struck, jobs, stop = Faults(site, postgres, redis, rng), Counter(), [], threading.Event()
        bulk = threading.Thread(target=keep_submitting, args=(site, jobs, stop, options.jobs), daemon=True)
        bulk.start()
        with Flow(
            site,
            patients(options.requests, options.seed),
            per_second=options.requests // (2 * options.faults),
        ) as flow:
            for _ in range(options.faults):
                time.sleep(rng.uniform(0.2, 3))
                name = rng.choice([name for name in dir(faults) if not name.startswith("_")])
                getattr(faults, name)()
                struck[name] += 1
                print(
                    f"{struck.total():4} {name}: {len(jobs)} jobs and {flow.sent:,} requests so far",
                    flush=True,
                )
            stop.set()
            bulk.join()
            eventually(lambda: flow.sent == options.requests, 600)
        flow.assert_scored_once(bundles[0])
        for at, key in enumerate(jobs):
            job = site.await_job(key)
            assert_scored_once(site, job["job_id"], bundles[job["model_version"] - 1], tables[at % 3])
        assert site.value("SELECT count(*) FROM jobs") == len(jobs) + options.requests
        sharded = site.value("SELECT count(*) FROM pg_class WHERE relkind = 'p' AND relispartition")
        retried = sum(line.get("attempt", 1) > 1 for worker in site.workers for line in worker.lines())
    shutil.rmtree(folder)
    print(f"{struck.total()} faults: {dict(struck.most_common())}; {retried} steps ran more than once.")
    rows = sum(FILE_ROWS[at % 3] for at in range(len(jobs)))
    print(
        f"{rows:,} rows in {len(jobs)} jobs ({sharded} as shards) and {options.requests:,} requests:", end=" "
    )
    print("none lost, doubled or wrong.")


if __name__ == "__main__":
    main()
