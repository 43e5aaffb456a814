"""A large CSV to indexed rows."""

import statistics
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress

import psutil

from benchmarks.history import lookup_seconds
from benchmarks.rig import report
from tests.support.load import Flow
from tests.support.patients import patients

PEERS = ("copy_script", "ray_data", "spark", "pandas_script", "database_only")


def bulk(rig):
    path, rates = rig.csv(rig.rows(5_000_000)), defaultdict(list)
    rig.peer("peers", "database_only", path)  # A new server has yet to make its log files.
    for _ in range(rig.rounds):
        with rig.site() as site:
            rates["riskqueue"].append(rig.score(site, path))
        with rig.site() as site:
            rates["riskqueue, with the file in the inbox already"].append(
                rig.score(site, rig.in_inbox(site, path))
            )
        with rig.site() as site:
            rates["riskqueue, with free memory left untouched"].append(rig.score(site, path, touch=False))
        with rig.site(sqlite=True) as site:
            rates["riskqueue embedded on SQLite"].append(rig.score(site, path))
        for peer in PEERS:
            # It takes minutes on the whole file, at the same rate.
            rates[peer].append(
                rig.peer("peers", peer, rig.csv(rig.rows(1_000_000)) if peer == "pandas_script" else path)
            )
    medians = {name: statistics.median(runs) for name, runs in rates.items()}
    for name, rate in medians.items():
        spread = f"({min(rates[name]):,.0f} to {max(rates[name]):,.0f})"
        report(
            name, f"{rate:>9,.0f} rows/s {spread}; riskqueue is {medians['riskqueue'] / rate:.2f} times this"
        )
    report(
        "embedded against pandas_script",
        f"{medians['riskqueue embedded on SQLite'] / medians['pandas_script']:.1f} times",
    )


def tenth(rig):
    """Also where the processor's time goes, for sizing."""
    rows = rig.rows(5_000_000)
    with rig.site() as site:
        rates = [rig.score(site, rig.csv(rows)) for _ in range(9)]
        rig.settle()
        before = _processor_seconds(site, rig)
        rates.append(rig.score(site, rig.csv(rows)))
        workers, database = (
            after - start for after, start in zip(_processor_seconds(site, rig), before, strict=True)
        )
        seconds = {line.get("step"): line.get("seconds") for line in site.workers[0].lines()}
        lookup = lookup_seconds(site, rows, prepare=False)
    report("ten jobs in a row, thousand rows/s", " ".join(f"{rate / 1000:,.0f}" for rate in rates))
    report("time of the tenth against the first", f"{rates[0] / rates[-1]:.2f}")
    report(
        "processor time for each row",
        f"workers {workers / rows * 1e9:.0f} ns, PostgreSQL {database / rows * 1e9:.0f} ns",
    )
    report("planning, elapsed for each row", f"{seconds['plan'] / rows * 1e9:.0f} ns")
    report("publishing", f"{seconds['publish']:.2f} s")
    report("one patient in latest_results afterwards", f"{1000 * lookup:.1f} ms")


def _processor_seconds(site, rig):
    def spent(pid):
        root = psutil.Process(pid)
        return sum(sum(process.cpu_times()[:4]) for process in (root, *root.children()))

    return spent(site.workers[0].process.pid), spent(rig.postgres.process.pid)


def memory(rig):
    for rows in (rig.rows(2_000_000), rig.rows(20_000_000)):
        with rig.site() as site, _peaks(site) as peaks:
            rig.score(site, rig.csv(rows))
        report(
            f"peak resident MB at {rows:,} rows",
            ", ".join(f"{name} {size >> 20}" for name, size in peaks.items()),
        )
    with rig.site() as site:
        part, sizes = rig.rows(200_000), []
        for at in range(5):
            Flow(site, patients(part, seed=at), prefix=str(at)).send_range(0, part)
            site.await_drained(600)
            sizes.append(max(process.memory_info().rss for process in site.workers[0].pool()) >> 20)
        report(f"resident MB of a pool process after each {part:,} requests", " ".join(map(str, sizes)))


@contextmanager
def _peaks(site):
    peaks, stop = defaultdict(int), threading.Event()

    def watch():
        while not stop.wait(0.05):
            with suppress(psutil.Error):
                commands = [child for child in psutil.Process().children() if "score" in child.cmdline()]
                for name, processes in (
                    ("pool process", site.workers[0].pool()),
                    ("score command", commands),
                ):
                    peaks[name] = max([peaks[name], *(process.memory_info().rss for process in processes)])

    (watcher := threading.Thread(target=watch)).start()
    yield peaks
    stop.set()
    watcher.join()
