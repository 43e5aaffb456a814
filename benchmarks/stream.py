"""Requests that carry their records: backlogs of them, one at a time, and through the Client."""

import json
import signal
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from itertools import cycle

import numpy as np
import psycopg

from benchmarks import night
from benchmarks.rig import await_merged, median_seconds, report, timed
from tests.support.cohort import OUTCOMES, cohort
from tests.support.patients import REFERENCE, patients

_ANY_STEP = "SELECT 1 FROM riskqueue_steps LIMIT 1"
_BY_KEY = "SELECT probability FROM results WHERE job_id = (SELECT job_id FROM jobs WHERE job_key = %s)"


def backlog(rig):
    count, rates = rig.rows(200_000), defaultdict(list)
    for _ in range(rig.rounds):
        rates["riskqueue"].append(_drain_rate(rig, count))
        rates["a loop written by hand"].append(rig.peer("stream_loop", count, rig.redis.url))
    _compare(rates, "requests")


def distant_backlog(rig):
    """With 2 ms added to each round trip. The proxies that add it cost time too, so they are in every run."""
    count, rates = rig.rows(200_000), defaultdict(list)
    for _ in range(rig.rounds):
        with rig.distant() as far:
            rates["riskqueue with 2 ms added"].append(_drain_rate(far, count))
            rates["the loop with 2 ms added"].append(far.peer("stream_loop", count, far.redis.url))
        with rig.distant(0) as near:
            rates["riskqueue with none added"].append(_drain_rate(near, count))
    _compare(rates, "requests")


def celery_backlog(rig):
    rates = defaultdict(list)
    for _ in range(rig.rounds):
        rates["riskqueue"].append(_drain_rate(rig, rig.rows(200_000)))
        for peer in ("celery_batches", "task_per_record"):
            rates[peer].append(rig.peer("stream_peers", peer, rig.redis.url))
    _compare(rates, "requests")


def hundreds(rig):
    rates = [_drain_rate(rig, rig.rows(400_000), size=100) for _ in range(rig.rounds)]
    _compare({"a backlog of requests of 100 records": rates}, "rows")


def client(rig):
    frame, rates = patients(rig.rows(500_000), seed=7).to_pandas(), []
    with rig.site() as site:
        for _ in range(rig.rounds):
            rig.settle()
            rates.append(len(frame) / timed(lambda: site.client.submit("heart", frame).wait()))
            await_merged(site)
        _compare({"one DataFrame, from submit until wait returns": rates}, "rows")
        seconds = timed(lambda: [site.client.submit("heart", [REFERENCE]) for _ in range(2000)])
        report("submit alone, one record each", f"{2000 / seconds:>9,.0f} requests/s")


def latency(rig):
    waits = defaultdict(list)
    with rig.site() as site:
        rig.settle()
        _time_waits(site, waits, lambda count: count < 300, "heart", patients(300).to_pylist())
    _report_waits("on idle workers", waits)


def latency_at_night(rig):
    """The requests are for patients and a model that the night scores too. Only its merge's start is timed."""
    records = cohort(min(500, rig.rows(1_000_000))).to_pylist()
    scoring, merging = defaultdict(list), defaultdict(list)
    for _ in range(rig.rounds):
        with night.running(rig) as (site, command):
            _time_waits(site, scoring, lambda _: command.poll() is None, OUTCOMES[0], records)
            _time_waits(
                site, merging, lambda count: count < 200 and site.sql(_ANY_STEP), OUTCOMES[0], records
            )
    _report_waits("during a night", scoring)
    _report_waits("during its merge", merging)


def _drain_rate(rig, count, size=1):
    """Records a second, from letting a warm worker at a backlog of keyed requests until the stream is empty."""
    records = patients(count).to_pylist()
    with rig.site() as site:
        site.workers[0].signal(signal.SIGSTOP)
        pipeline = site.redis.pipeline(transaction=False)
        for at in range(0, count, size):
            request = {"model": "heart", "key": records[at]["patient_id"], "records": records[at : at + size]}
            pipeline.xadd("riskqueue:requests", {"request": json.dumps(request)})
        pipeline.execute()
        before = site.value("SELECT count(*) FROM results")
        rig.settle()
        start = time.perf_counter()
        site.workers[0].signal(signal.SIGCONT)
        while site.redis.xlen("riskqueue:requests"):
            time.sleep(0.02)
        seconds = time.perf_counter() - start
        assert site.value("SELECT count(*) FROM results") == before + count
    return count / seconds


def _compare(rates, unit):
    """Report each contender's rate, and how the first compares with it."""
    first, *_ = map(statistics.median, rates.values())
    for index, (name, runs) in enumerate(rates.items()):
        rate, spread = statistics.median(runs), f"({min(runs):,.0f} to {max(runs):,.0f})"
        lead = f"; the first is {first / rate:.2f} times this" if index else ""
        report(name, f"{rate:>9,.0f} {unit}/s {spread}{lead}")


def _time_waits(site, waits, goes_on, model, records):
    """Send one record at a time, and time its reply and its row in turn, in milliseconds."""
    reader = psycopg.connect(site.settings["database_url"], autocommit=True)

    def reply(key, record):
        site.client.score(model, [record], key=key)

    def row(key, record):
        site.enqueue({"model": model, "key": key, "records": [record]})
        while not reader.execute(_BY_KEY, [key]).rowcount:
            time.sleep(0.001)

    ways = cycle({"until Client.score returns": reply, "from XADD until results shows it": row}.items())
    with reader:
        for count, (record, (name, wait)) in enumerate(zip(cycle(records), ways, strict=False)):
            if not goes_on(count):
                break
            waits[name].append(1000 * timed(wait, str(time.time_ns()), record))
            time.sleep(0.02)


def _report_waits(when, waits):
    for name, taken in waits.items():
        median, slow = np.percentile(taken, [50, 99])
        report(f"one record {when}, {name}", f"median {median:.1f} ms, p99 {slow:.0f} ms, of {len(taken)}")


def startup(rig):
    with rig.site() as site:
        for command in (["--help"], ["jobs", "list"]):
            report(f"riskqueue {' '.join(command)}", f"{median_seconds(site.run, *command, times=9):.2f} s")
    importing = [sys.executable, "-c", "from riskqueue import Client"]
    report(
        "starting Python and importing the Client",
        f"{median_seconds(subprocess.check_call, importing, times=9):.2f} s",
    )
