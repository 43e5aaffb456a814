"""Servers, a trained model and made-up files for the benchmarks to share."""

import os
import statistics
import subprocess
import time
from collections import defaultdict
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from itertools import count
from pathlib import Path

import psycopg
import pyarrow as pa
import sqlalchemy as sa

from benchmarks.delay import delayed
from benchmarks.pages import touch_free_memory
from riskqueue_storage import models
from riskqueue_storage.loading import append
from tests.support.patients import patients, write_csv
from tests.support.servers import eventually
from tests.support.site import Site

ROOT = Path(__file__).parents[1]
CORES = len(os.sched_getaffinity(0))


def timed(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - start


def median_seconds(action, *arguments, times=5):
    return statistics.median(timed(action, *arguments) for _ in range(times))


def await_merged(site):
    """Wait until no step is left, which includes the merging that follows publishing."""
    eventually(lambda: not site.sql("SELECT 1 FROM riskqueue_steps LIMIT 1"), 1800, pause=0.02)


def create_table(url, name, table):
    """Store an Arrow table in PostgreSQL, vacuumed as one that has stood for a while."""
    with sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT").connect() as connection:
        kinds = {
            pa.string(): sa.Text,
            pa.float64(): sa.Double,
            pa.int64(): sa.BigInteger,
            pa.int8(): sa.SmallInteger,
        }
        created = sa.Table(
            name, sa.MetaData(), *(sa.Column(each.name, kinds[each.type]) for each in table.schema)
        )
        created.create(connection)
        append(connection, created, {column: table[column].combine_chunks() for column in table.schema.names})
        connection.exec_driver_sql(f"VACUUM ANALYZE {name}")


def report(name, figure):
    print(f"{name:<58} {figure}", flush=True)


class Rig:
    def __init__(self, folder, postgres, redis, rounds, scale):
        self.folder, self.postgres, self.redis, self.rounds, self.scale = (
            folder,
            postgres,
            redis,
            rounds,
            scale,
        )
        self._numbers = count()

    def rows(self, full):
        return max(1, int(full * self.scale))

    def csv(self, rows):
        """Outside any inbox, so that `score` pays for a copy."""
        path = self.folder / f"{rows}.csv"
        return path if path.exists() else write_csv(patients(rows), path)

    def in_inbox(self, site, path):
        """Where `score` reads it in place, as the peers do."""
        (site.inbox / path.name).hardlink_to(path)
        return path.name

    @cached_property
    def heart(self):
        with Site(self.folder / "training") as site:
            site.run("train", "heart")
            with site.database.autocommit() as connection:
                return models.bundle_of(connection, models.resolve(connection, "heart"))

    @contextmanager
    def distant(self, round_trip=0.002):
        """This rig, with a network's latency between both servers and all its sites and peers.

        With no latency it shows what the proxies themselves cost. `redis.client` stays direct.
        """
        self.heart  # noqa: B018  Trained once for both rigs.
        far = copy(self)
        far.postgres, far.redis = copy(self.postgres), copy(self.redis)
        with (
            delayed(self.postgres.port, round_trip) as far.postgres.port,
            delayed(self.redis.port, round_trip) as far.redis.port,
        ):
            far.redis.url = self.redis.url.replace(f":{self.redis.port}/", f":{far.redis.port}/")
            yield far

    @contextmanager
    def site(self, workers=True, sqlite=False, **settings):
        """A new installation. Its one worker has a process for each core, and has scored once."""
        self.redis.client.flushall()
        url = None if sqlite else self.postgres.new_database()
        with Site(
            self.folder / f"site-{next(self._numbers)}", url, None if sqlite else self.redis, **settings
        ) as site:
            site.add_model(self.heart)
            if workers and not sqlite:
                site.start_worker(CORES)
                self.score(site, self.csv(400_000))
                await_merged(site)
            yield site
        if url:
            self.postgres.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def score(self, site, *arguments, model="heart"):
        """Rows a second, from the start of the command to its exit."""
        await_merged(site)
        self.settle()
        touch_free_memory()
        start = time.perf_counter()
        job = site.json("score", *arguments, "--model", model, timeout=1800)
        return job["rows_total"] / (time.perf_counter() - start)

    def against_peers(self, site, peers, title):
        """Score a 5M-row file in turn with each peer, and report the rates and the work that follows publishing."""
        rows = self.rows(5_000_000)
        path, runs = self.csv(rows), defaultdict(list)
        for _ in range(self.rounds):
            runs["riskqueue, until published"].append(rate := self.score(site, path))
            runs["riskqueue, until merged"].append(rows / (rows / rate + timed(await_merged, site)))
            for peer in peers:
                runs[peer].append(self.peer("peers", peer, path))
        ours = statistics.median(runs["riskqueue, until published"])
        for name, rates in runs.items():
            rate, spread = statistics.median(rates), f"({min(rates):,.0f} to {max(rates):,.0f})"
            report(
                f"{title}: {name}",
                f"{rate:>9,.0f} rows/s {spread}; publishing is {ours / rate:.2f} times this",
            )

    def peer(self, module, *arguments):
        self.settle()
        command = [
            ROOT / ".venv/peers/bin/python",
            "-m",
            f"benchmarks.{module}",
            *map(str, arguments),
            self.postgres.url(),
        ]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr[-3000:]
        return float(done.stdout.split()[-1])

    def settle(self):
        """Let the last run's vacuum and checkpoint finish, so that they are charged to nobody."""
        with psycopg.connect(self.postgres.url(), autocommit=True) as connection:
            vacuums = "SELECT 1 FROM pg_stat_activity WHERE backend_type = 'autovacuum worker'"
            eventually(lambda: not connection.execute(vacuums).rowcount, 600, pause=0.2)
            connection.execute("CHECKPOINT")
        os.sync()
