"""A large CSV to indexed rows."""

import threading
from collections import defaultdict
from contextlib import contextmanager, suppress

import psutil
import psycopg

from benchmarks.history import lookup_seconds
from benchmarks.rig import await_merged, report, timed
from tests.support.load import Flow
from tests.support.patients import patients

PEERS = ("polars_script", "copy_script", "ray_data", "spark", "database_only")


def bulk(rig):
    """Also where the processor's time goes, and how reading fares before a job is merged."""
    rows = rig.rows(5_000_000)
    rig.peer("peers", "database_only", rig.csv(rows))  # A new server has yet to make its log files.
    with rig.site() as site, psycopg.connect(site.settings["database_url"], autocommit=True) as reader:
        rig.against_peers(site, PEERS, "5M rows")
        await_merged(site)
        rig.settle()
        start = _processor_seconds(site, rig)
        site.run("score", rig.csv(rows), "--model", "heart")
        published = _processor_seconds(site, rig)
        lookup = lookup_seconds(reader, "latest_results", rows, times=3)
        count = timed(reader.execute, "SELECT count(*) FROM latest_results WHERE label = 1")
    workers, database = (
        1e9 * (after - before) / rows for after, before in zip(published, start, strict=True)
    )
    report(
        "processor time for each row, until published",
        f"workers {workers:.0f} ns, PostgreSQL {database:.0f} ns",
    )
    report("latest_results before the merge: one patient; a count", f"{lookup:.2f} s; {count:.1f} s")


def embedded(rig):
    with rig.site(sqlite=True) as site:
        rate = rig.score(site, rig.csv(rig.rows(2_000_000)))
    script = rig.peer("peers", "pandas_script", rig.csv(rig.rows(500_000)))
    report(
        "no broker, into SQLite, until merged",
        f"{rate:,.0f} rows/s: {rate / script:.1f} times pandas with to_sql",
    )


def _processor_seconds(site, rig):
    def spent(pid):
        root = psutil.Process(pid)
        return sum(sum(process.cpu_times()[:4]) for process in (root, *root.children()))

    return spent(site.workers[0].process.pid), spent(rig.postgres.process.pid)


def memory(rig):
    for rows in (rig.rows(2_000_000), rig.rows(20_000_000)):
        with rig.site() as site, peaks(site) as found:
            rig.score(site, rig.csv(rows))
        report(
            f"peak resident MB at {rows:,} rows",
            ", ".join(f"{name} {size >> 20}" for name, size in found.items()),
        )
    with rig.site() as site:
        part, sizes = rig.rows(200_000), []
        for at in range(5):
            Flow(site, patients(part, seed=at), prefix=str(at)).send_range(0, part)
            site.await_drained(600)
            sizes.append(max(process.memory_info().rss for process in site.workers[0].pool()) >> 20)
        report(f"resident MB of a pool process after each {part:,} requests", " ".join(map(str, sizes)))


@contextmanager
def peaks(site):
    """The most memory that each kind of process holds during the block."""
    found, stop = defaultdict(int), threading.Event()

    def watch():
        while not stop.wait(0.1):
            with suppress(psutil.Error):
                commands = [child for child in psutil.Process().children() if "score" in child.cmdline()]
                for name, processes in (
                    ("pool process", site.workers[0].pool()),
                    ("main process", [psutil.Process(site.workers[0].process.pid)]),
                    ("housekeeping", site.workers[0].housekeepers()),
                    ("score command", commands),
                ):
                    found[name] = max([found[name], *(process.memory_info().rss for process in processes)])

    (watcher := threading.Thread(target=watch)).start()
    try:
        yield found
    finally:
        stop.set()
        watcher.join()
