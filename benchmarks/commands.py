"""The commands around a night, each on a small and a large job, from its start to its exit."""

import statistics
from collections import defaultdict

import numpy as np
import pyarrow as pa

from benchmarks.rig import await_merged, report, timed
from tests.support.patients import patients, write_csv


def commands(rig):
    """Once each, since most of them change what is stored."""
    sizes, seconds = (1000, rig.rows(200_000)), defaultdict(list)
    for rows in sizes:
        with rig.site(workers=False) as site:
            site.start_worker(2)
            for name, command in _commands(site, rows):
                await_merged(site)
                seconds[name].append(timed(site.run, *command, timeout=900))
    for name, times in seconds.items():
        report(f"{name}: {sizes[0]:,} rows; {sizes[1]:,}", "; ".join(f"{time:.1f} s" for time in times))


def _commands(site, rows):
    """Yield each command's name and words. Each has run by the time that the next is asked for."""
    site.run("schedule", "add", "nightly", "--model", "heart", "--file", "night.csv", "--settle-seconds", 1)
    for night in range(2):
        write_csv(patients(rows, seed=night), site.inbox / "night.csv")
        site.run("schedule", "run", "nightly")
    table = patients(rows, seed=2)
    path = write_csv(table, site.inbox / "night.csv")
    yield "score", ("score", path, "--model", "heart")
    yield "schedule run, with the gate", ("schedule", "run", "nightly")
    job_id = site.value("SELECT max(job_id) FROM current_results")
    for ending in ("csv", "parquet", "jsonl", "xlsx"):
        yield f"results to {ending}", ("results", job_id, "--output", f"out.{ending}")
    yield "report", ("report", job_id, "--output", "report.html")
    happened = np.random.default_rng(0).integers(0, 2, rows)
    write_csv(pa.table({"patient_id": table["patient_id"], "happened": happened}), site.folder / "later.csv")
    yield "evaluate", ("evaluate", job_id, "--outcomes", "later.csv", "--target", "happened")
    yield "erase one patient", ("erase", "P000000007")
    yield "jobs withdraw", ("jobs", "withdraw", job_id)
    yield "prune three such jobs", ("prune", "--older-than", 0)


def small_files(rig):
    """100 files of 10,000 rows, of different patients, sent at once through the Client."""
    table, rates = patients(rig.rows(1_000_000), seed=7), []
    with rig.site() as site:
        for turn in range(rig.rounds):
            names = [
                write_csv(table.slice(start, 10_000), site.inbox / f"{turn}-{start}.csv")
                for start in range(0, len(table), 10_000)
            ]
            rig.settle()
            rates.append(len(table) / timed(_score_all, site.client, names))
    report("files of 10,000 rows", f"{statistics.median(rates):>9,.0f} rows/s")


def _score_all(client, names):
    for job in [client.submit_file("heart", name) for name in names]:
        job.wait()
