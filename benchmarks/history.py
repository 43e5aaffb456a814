"""Reading, erasing and pruning with much already stored."""

import random

import psycopg

from benchmarks.rig import median_seconds, report, timed
from riskqueue_storage.results import BULK_ROWS
from tests.support.docs import block
from tests.support.load import Flow
from tests.support.patients import patients, write_csv


def _nights(site, count, rows):
    """Real runs of a schedule. Each file differs from the last by one row, or it would be refused."""
    site.run(
        "schedule",
        "add",
        "nightly",
        "--cron",
        "0 0 1 1 *",
        "--model",
        "heart",
        "--file",
        "*.csv",
        "--settle-seconds",
        1,
    )
    path = write_csv(patients(rows), site.inbox / "tonight.csv")
    last_row = path.read_bytes()[-200:].splitlines(keepends=True)[-1]
    for night in range(count):
        with path.open("ab") as file:
            file.write(b"%d" % night + last_row)
        # A run first watches its file for a second or two, so all but the last few are plain jobs.
        if night < count - 3:
            site.client.submit_file("heart", path).wait()
        else:
            site.run("schedule", "run", "nightly")


def lookup_seconds(site, rows, prepare):
    lookup = "SELECT * FROM latest_results WHERE record_id = %s"
    with psycopg.connect(site.settings["database_url"], autocommit=True) as reader:

        def look_up():
            assert reader.execute(lookup, [f"P{random.randrange(rows):09}"], prepare=prepare).rowcount == 1

        return median_seconds(look_up, times=200)


def _report_queries(rig, site, rows):
    site.sql("VACUUM ANALYZE")
    rig.settle()
    site.sql(
        f"CREATE TABLE clinic_list AS SELECT record_id AS patient_id FROM current_results LIMIT {min(rows, 1000)}"
    )
    site.sql("ANALYZE clinic_list")
    plain, prepared = (1000 * lookup_seconds(site, rows, prepare) for prepare in (False, True))
    report("  one patient in latest_results", f"{plain:.1f} ms, or {prepared:.1f} ms as a prepared statement")
    with psycopg.connect(site.settings["database_url"], autocommit=True) as reader:
        for name, words in (
            ("tonight's top 100", "LIMIT 100"),
            ("1,000 patients' latest scores", "LATERAL"),
            ("newly flagged", "EXCEPT"),
        ):
            query = block("docs/sql.md", "sql", words)
            report(
                f"  {name}",
                f"{1000 * median_seconds(lambda text: reader.execute(text, prepare=False), query):.0f} ms",
            )
    report("  riskqueue jobs list", f"{median_seconds(site.run, 'jobs', 'list'):.2f} s")


def history(rig):
    rows = max(rig.rows(1_000_000), BULK_ROWS)
    with rig.site() as site:
        site.run("prune", "--older-than", 0)
        flow = Flow(site, patients(rows, seed=2))
        for at in range(0, rows, 100_000):
            flow.send_range(at, min(at + 100_000, rows))
        site.await_drained(600)
        _nights(site, 30, rows)
        print(f"With 30 jobs of {rows:,} rows and {rows:,} small jobs stored:")
        _report_queries(rig, site, rows)
        newest = site.value("SELECT max(job_id) FROM jobs")
        for suffix in ("csv", "parquet"):
            report(
                f"  results to {suffix}",
                f"{rows / timed(site.run, 'results', newest, '--output', f'out.{suffix}'):,.0f} rows/s",
            )
        report("  erase one patient", f"{timed(site.run, 'erase', 'P000000007'):.2f} s")
        report("  prune all but the worklist", f"{timed(site.run, 'prune', '--older-than', 0):.1f} s")


def year(rig):
    nights = rig.rows(365)
    with rig.site() as site:
        _nights(site, nights, BULK_ROWS)
        print(f"With {nights} partitions of {BULK_ROWS:,} rows:")
        _report_queries(rig, site, BULK_ROWS)
