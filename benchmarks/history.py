"""Reading and writing with a year of three models stored."""

import random
import statistics
import time
from datetime import UTC, datetime, timedelta

import psycopg

from benchmarks.rig import await_merged, median_seconds, report, timed
from riskqueue_storage.results import BULK_ROWS
from tests.support.flow import finish, start, start_group
from tests.support.load import Flow
from tests.support.patients import patients, write_csv

MODELS = ["heart", "second", "third"]
ORDINARY = {
    "a filter": "SELECT record_id FROM {} WHERE model = 'heart' AND probability > 0.99",
    "a count": "SELECT count(*) FROM {} WHERE label = 1",
    "a top 100": "SELECT * FROM {} WHERE model = 'heart' ORDER BY probability DESC LIMIT 100",
    "a join to 100 patients": "SELECT * FROM few LEFT JOIN {} ON record_id = patient_id AND model = 'heart'",
    "a join to 1,000 patients": "SELECT * FROM many LEFT JOIN {} ON record_id = patient_id AND model = 'heart'",
    "a join to all patients": "SELECT ward, avg(probability) FROM everyone JOIN {} ON record_id = patient_id GROUP BY 1",
    "GROUP BY": "SELECT model, label, avg(probability) FROM {} GROUP BY 1, 2",
}
SOME_JOBS = {
    "one job": "SELECT avg(probability) FROM results WHERE job_id = {job_id}",
    "a join to jobs": "SELECT avg(probability) FROM results JOIN jobs USING (job_id) WHERE job_key = 'night 100/heart'",
    "a week of as_of": "SELECT avg(probability) FROM results WHERE as_of BETWEEN current_date - 17 AND current_date - 10",
}
_LOCKS = "SELECT count(*) FROM pg_locks WHERE pid = pg_backend_pid()"
_TABLES = "SELECT count(*) FROM pg_tables WHERE tablename LIKE 'riskqueue%'"


def year(rig):
    """367 nights of three models at the size where a job counts as large, then three nights of a full cohort."""
    nights, cohort = rig.rows(367), rig.rows(200_000)
    with (
        rig.site() as site,
        psycopg.connect(site.settings["database_url"], autocommit=True, prepare_threshold=None) as reader,
    ):
        for name in MODELS[1:]:
            site.add_model(rig.heart, name)
        site.run("prune", "--older-than", 0)
        footprint = _footprint(reader)
        seconds = _nights(site, nights)
        Flow(site, patients(cohort // 2, seed=2)).send_range(0, cohort // 2)
        site.await_drained(600)
        _scheduled_nights(site, cohort)
        rig.settle()
        stored = site.sql(
            "SELECT count(*) FILTER (WHERE bulk) AS large, count(*), sum(rows_scored) FROM riskqueue_jobs"
        )[0]
        print(
            f"With {stored['large']:,} large jobs, {stored['count']:,} jobs in all and {stored['sum']:,} scores stored:"
        )
        first, last = (1000 * statistics.median(part) for part in (seconds[1:21], seconds[-20:]))
        report("  a night, until merged: the first 20; the last 20", f"{first:.0f} ms; {last:.0f} ms")
        report("  tables, and a reader's locks: at first; now", f"{footprint}; {_footprint(reader)}")
        report(
            "  bytes for each score",
            f"{site.value('SELECT pg_total_relation_size(:t)', t='riskqueue_scores') / stored['sum']:.0f}",
        )
        _report_lookups(reader, cohort)
        _report_ordinary(reader)
        for name, query in SOME_JOBS.items():
            _report_rows_read(
                reader,
                name,
                query.format(
                    job_id=site.value("SELECT job_id FROM jobs WHERE job_key = 'night 100/heart'") or 0
                ),
            )
        rig.against_peers(site, ["polars_script"], "  5M rows")
        newest = site.value("SELECT max(job_id) FROM current_results")
        for name, command in (
            ("results to CSV", ("results", newest, "--output", "out.csv")),
            ("jobs list", ("jobs", "list")),
            ("erase one patient", ("erase", "P000000007")),
            ("withdraw a job", ("jobs", "withdraw", newest)),
            ("prune the oldest month", ("prune", "--older-than", _backdate(site))),
        ):
            report(f"  {name}", f"{timed(site.run, *command):.2f} s")


def year_on_sqlite(rig):
    """The same queries after a few nights and after many."""
    with rig.site(sqlite=True) as site:
        path, nights = write_csv(patients(BULK_ROWS), site.inbox / "night.csv"), 0
        site.run(
            "schedule", "add", "nightly", "--model", "heart", "--file", "night.csv", "--settle-seconds", 1
        )
        site.run("schedule", "run", "nightly")
        for target in (2, rig.rows(100)):
            while nights < target:
                nights += finish(site, start(site, path))["status"] == "succeeded"
            for view in ("latest_results", "current_results"):
                queries = [ORDINARY[name].format(view) for name in ("a count", "a top 100", "GROUP BY")]
                queries.append(f"SELECT * FROM {view} WHERE record_id = 'P000000007'")
                times = ", ".join(f"{1000 * median_seconds(site.sql, query):.1f}" for query in queries)
                report(f"{view} after {nights} nights: count, top 100, GROUP BY, one patient", f"{times} ms")


def _nights(site, count):
    """Score one file night after night. Returns each night's seconds until it was merged."""
    path, seconds = write_csv(patients(BULK_ROWS), site.inbox / "night.csv"), []
    for night in range(count):
        as_of, started = datetime.now(UTC) - timedelta(days=count - night + 3), time.perf_counter()
        start_group(site, path, MODELS, key=f"night {night}", as_of=as_of.isoformat())
        await_merged(site)
        seconds.append(time.perf_counter() - started)
    return seconds


def _scheduled_nights(site, cohort):
    models = [word for name in MODELS for word in ("--model", name)]
    site.run("schedule", "add", "nightly", *models, "--file", "cohort.csv", "--settle-seconds", 1)
    for night in range(3):
        write_csv(patients(cohort, seed=night), site.inbox / "cohort.csv")
        site.run("schedule", "run", "nightly")
        await_merged(site)
    while site.value("SELECT pg_relation_size('riskqueue_staged')"):
        time.sleep(0.2)
    site.sql("ANALYZE")  # As autovacuum does within a minute.


def _footprint(reader):
    with reader.transaction():
        for view in ("results", "latest_results", "current_results"):
            reader.execute(f"SELECT * FROM {view} WHERE record_id = 'P000000007'")
        return reader.execute(_TABLES).fetchone()[0], reader.execute(_LOCKS).fetchone()[0]


def lookup_seconds(reader, view, patients, times=200):
    """The median time to fetch a patient's rows. The patients are random, and the same in each call."""
    query, draw = f"SELECT * FROM {view} WHERE record_id = %s", random.Random(1).randrange
    return median_seconds(lambda: reader.execute(query, [f"P{draw(patients):09}"]).fetchall()[0], times=times)


def _report_lookups(reader, cohort):
    for view, among in (("latest_results", cohort), ("current_results", cohort), ("results", BULK_ROWS)):
        # The first pass may wait for the disk. The second finds its pages in the system's cache.
        first, again = (1000 * lookup_seconds(reader, view, among) for _ in range(2))
        report(f"  one patient in {view}: first; again", f"{first:.2f} ms; {again:.2f} ms")


def _report_ordinary(reader):
    reader.execute("""
        CREATE TABLE plain AS SELECT * FROM latest_results; ALTER TABLE plain ADD PRIMARY KEY (record_id, model);
        CREATE TABLE everyone AS SELECT record_id AS patient_id, row_no % 20 AS ward FROM plain WHERE model = 'heart';
        CREATE TABLE many AS SELECT * FROM everyone ORDER BY random() LIMIT 1000;
        CREATE TABLE few AS SELECT * FROM many LIMIT 100
    """)
    reader.execute("VACUUM ANALYZE plain, everyone, many, few")
    print("  In ms: a plain table; the limit of 10 plus 3 times that; latest_results; current_results")
    for name, query in ORDINARY.items():
        plain, *ours = (
            1000 * median_seconds(reader.execute, query.format(view))
            for view in ("plain", "latest_results", "current_results")
        )
        report(f"    {name}", "; ".join(f"{figure:.1f}" for figure in (plain, 10 + 3 * plain, *ours)))


def _report_rows_read(reader, name, query):
    def rows_read(node):
        own = (
            node["Actual Rows"] + node.get("Rows Removed by Filter", 0)
            if node.get("Relation Name") == "riskqueue_scores"
            else 0
        )
        return own * node["Actual Loops"] + sum(map(rows_read, node.get("Plans", ())))

    plan = reader.execute(f"EXPLAIN (ANALYZE, FORMAT json) {query}").fetchone()[0][0]["Plan"]
    report(
        f"  results by {name}",
        f"{1000 * median_seconds(reader.execute, query):.0f} ms, {rows_read(plan):,} scores read",
    )


def _backdate(site):
    """Make the nights look as old as they are, and return the age in days from which a month of them is older."""
    site.sql("UPDATE riskqueue_jobs SET finished_at = as_of WHERE job_key LIKE 'night %'")
    return max(0, (datetime.now(UTC) - site.value("SELECT min(finished_at) FROM jobs")).days - 30)
