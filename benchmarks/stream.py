"""One-record requests: a backlog of them, and one at a time."""

import json
import signal
import statistics
import subprocess
import sys
import time
from collections import defaultdict

import numpy as np
import psycopg

from benchmarks.rig import median_seconds, report
from tests.support.patients import REFERENCE, patients


def drain_rate(site, records, size=1):
    """Records a second, from letting a warm worker at a backlog of keyed requests until the stream is empty."""
    site.workers[0].signal(signal.SIGSTOP)
    pipeline = site.redis.pipeline(transaction=False)
    for at in range(0, len(records), size):
        request = {
            "model": "heart",
            "key": f"{size}-{records[at]['patient_id']}",
            "records": records[at : at + size],
        }
        pipeline.xadd("riskqueue:requests", {"request": json.dumps(request)})
    pipeline.execute()
    before = site.value("SELECT count(*) FROM results")
    start = time.perf_counter()
    site.workers[0].signal(signal.SIGCONT)
    while site.redis.xlen("riskqueue:requests"):
        time.sleep(0.02)
    seconds = time.perf_counter() - start
    assert site.value("SELECT count(*) FROM results") == before + len(records)
    return len(records) / seconds


def backlog(rig):
    records, rates = patients(rig.rows(200_000)).to_pylist(), defaultdict(list)
    for _ in range(rig.rounds):
        with rig.site() as site:
            rig.settle()
            rates["riskqueue"].append(drain_rate(site, records))
        for peer in ("celery_batches", "task_per_record"):
            rates[peer].append(rig.peer("stream_peers", peer, rig.redis.url))
    for name, runs in rates.items():
        rate, ours = statistics.median(runs), statistics.median(rates["riskqueue"])
        report(
            name,
            f"{rate:>9,.0f} requests/s ({min(runs):,.0f} to {max(runs):,.0f}); riskqueue is {ours / rate:.1f} times this",
        )


def _round_trips(site, goes_on):
    """Milliseconds from XADD until the row can be read from `results`."""
    taken = []
    with psycopg.connect(site.settings["database_url"], autocommit=True) as reader:
        while goes_on(taken):
            patient = str(time.time_ns())
            start = time.perf_counter()
            site.enqueue({"model": "heart", "records": [{**REFERENCE, "patient_id": patient}]})
            while not reader.execute("SELECT 1 FROM results WHERE record_id = %s", [patient]).rowcount:
                time.sleep(0.001)
            taken.append((time.perf_counter() - start) * 1000)
            time.sleep(0.02)
    return taken


def latency(rig):
    def summary(taken):
        return f"median {np.median(taken):.1f} ms, 99th percentile {np.percentile(taken, 99):.0f} ms, of {len(taken)}"

    path, busy = rig.csv(rig.rows(5_000_000)), []
    with rig.site() as site:
        rig.settle()
        report("one record on idle workers", summary(_round_trips(site, lambda taken: len(taken) < 300)))
        for _ in range(2 * rig.rounds):
            with site.spawn("score", path, "--model", "heart") as job:
                busy += _round_trips(site, lambda _, job=job: job.poll() is None)
            assert job.returncode == 0
        report("one record during a bulk job", summary(busy))


def startup(rig):
    with rig.site() as site:
        for command in (["--help"], ["jobs", "list"]):
            report(f"riskqueue {' '.join(command)}", f"{median_seconds(site.run, *command, times=9):.2f} s")
    importing = [sys.executable, "-c", "from riskqueue import Client"]
    report(
        "starting Python and importing the Client",
        f"{median_seconds(subprocess.check_call, importing, times=9):.2f} s",
    )
