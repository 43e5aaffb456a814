"""A real night: 1M patients with 60 features, from a PostgreSQL query, through three default models."""

import statistics
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import cache

import psycopg

from benchmarks.bulk import peaks
from benchmarks.pages import touch_free_memory
from benchmarks.rig import CORES, await_merged, create_table, report, timed
from riskqueue_storage import models
from tests.support.cohort import KEPT, OUTCOMES, cohort
from tests.support.patients import write_csv
from tests.support.servers import Postgres
from tests.support.site import Site

_PUBLISHED = "riskqueue, until published"


def night(rig):
    patients, runs = rig.rows(1_000_000), defaultdict(list)
    table = _table(rig, patients)
    rig.peer("night_peers", "night_script", table)  # A new server has yet to make its log files.
    for _ in range(rig.rounds):
        with _site(rig, _bundles(rig), table) as site:
            runs[_PUBLISHED].append(_score(rig, site, table))
            _check_stored(site, patients)
        for peer in ("night_script", "ray_data"):
            runs[peer].append(patients / rig.peer("night_peers", peer, table))
    _report(runs, patients)


def longer_nights(rig):
    """What merging, reasons and a delivery each add to the night."""
    patients, runs = rig.rows(1_000_000), defaultdict(list)
    table = _table(rig, patients)
    with Postgres() as sink:
        for _ in range(rig.rounds):
            with _site(rig, _bundles(rig), table) as site:
                runs[_PUBLISHED].append(seconds := _score(rig, site, table))
                runs["riskqueue, until merged"].append(seconds + timed(await_merged, site))
                _check_stored(site, patients)
            with _site(rig, _bundles(rig), table) as site:
                runs["riskqueue --explain, until published"].append(_score(rig, site, table, "--explain"))
                _check_stored(site, patients, "reasons")
            url = sink.new_database()
            sink.execute("CHECKPOINT")
            with _site(rig, _bundles(rig), table, sink_ehr=url) as site:
                seconds = _score(rig, site, table, "--deliver", "ehr:risks")
                runs["riskqueue --deliver, until delivered"].append(seconds)
                scored = _check_stored(site, patients)
            with psycopg.connect(url) as connection:
                assert connection.execute("SELECT count(*) FROM risks").fetchone() == (scored,)
            sink.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")
    _report(runs, patients)


def distant_night(rig):
    """With 2 ms added to each round trip. The proxies that add it cost time too, so they are in every run."""
    patients, runs = rig.rows(1_000_000), defaultdict(list)
    table, bundles = _table(rig, patients), _bundles(rig)
    for _ in range(rig.rounds):
        for round_trip, name in ((0, _PUBLISHED), (0.002, "the same with 2 ms added")):
            with rig.distant(round_trip) as far, _site(far, bundles, table) as site:
                runs[name].append(_score(far, site, table))
                _check_stored(site, patients)
        with rig.distant() as far:
            runs["night_script with 2 ms added"].append(
                patients / far.peer("night_peers", "night_script", table)
            )
    _report(runs, patients)


def night_memory(rig):
    """Until the scores are published. The larger night reads the same table five times, with new ids."""
    patients, sizes = rig.rows(1_000_000), []
    table = _table(rig, patients)
    columns = ", ".join(["patient_id || '-' || copy AS patient_id", *cohort(1).schema.names[1:]])
    for copies in (1, 5):
        with _site(rig, _bundles(rig), table) as site:
            with peaks(site) as found:
                _score(
                    rig,
                    site,
                    f"(SELECT {columns} FROM {table}, generate_series(1, {copies}) AS copy) AS many",
                )
            _check_stored(site, copies * patients)
        sizes.append(found)
    for name, small in sizes[0].items():
        large = sizes[1][name]
        report(
            f"peak resident MB, {patients:,} and {5 * patients:,}: {name}",
            f"{small >> 20} and {large >> 20} ({large / small - 1:+.0%})",
        )


@contextmanager
def running(rig):
    """Start a night, and give its site and its command's process."""
    table = _table(rig, rig.rows(1_000_000))
    with _site(rig, _bundles(rig), table) as site:
        rig.settle()
        with site.spawn(*_command(table)) as command:
            yield site, command
        assert command.returncode == 0


@cache
def _table(rig, patients):
    name = f"cohort_{patients}"
    create_table(rig.postgres.url(), name, cohort(patients))
    return name


@cache
def _bundles(rig):
    with Site(rig.folder / "night-training") as site:
        known = cohort(10_000, seed=2)
        for name in OUTCOMES:
            others = [*KEPT, *(other for other in OUTCOMES if other != name)]
            path = write_csv(known.drop_columns(others), site.folder / "known.csv")
            site.run("train", "--data", path, "--target", name, "--name", name)
        with site.database.autocommit() as connection:
            return {name: models.bundle_of(connection, models.resolve(connection, name)) for name in OUTCOMES}


@contextmanager
def _site(rig, bundles, table, **settings):
    """A warm installation for one run, which is quicker to make than the last run's merge is to wait for."""
    with rig.site(workers=False, source_ehr=rig.postgres.url(), **settings) as site:
        for name, bundle in bundles.items():
            site.add_model(bundle, name)
        site.start_worker(CORES)
        site.run(*_command(f"{table} LIMIT 25000"))
        await_merged(site)
        yield site


def _command(table):
    named = [word for name in OUTCOMES for word in ("--model", name)]
    return "score", "--source", "ehr", "--query", f"SELECT * FROM {table}", "--keep", ",".join(KEPT), *named


def _score(rig, site, table, *options):
    """Seconds from the start of the command to its exit."""
    rig.settle()
    touch_free_memory()
    start = time.perf_counter()
    site.run(*_command(table), *options, timeout=1800)
    return time.perf_counter() - start


def _check_stored(site, patients, column="kept"):
    """Count the last three jobs' scores. A model may reject a few unusual patients, but must account for all."""
    total = 0
    for job in site.sql("SELECT job_id FROM jobs ORDER BY job_id DESC LIMIT :count", count=len(OUTCOMES)):
        scored = site.value(f"SELECT count({column}) FROM results WHERE job_id = :job_id", **job)
        rejected = site.value("SELECT count(*) FROM rejects WHERE job_id = :job_id", **job)
        assert scored + rejected == patients and rejected < patients / 100, (scored, rejected)
        total += scored
    return total


def _report(runs, patients):
    ours = statistics.median(runs[_PUBLISHED])
    for name, times in runs.items():
        seconds, spread = statistics.median(times), f"({min(times):.1f} to {max(times):.1f} s)"
        report(name, f"{patients / seconds:>9,.0f} patients/s {spread}; {seconds / ours:.2f} times as long")
