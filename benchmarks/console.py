"""How long the console's pages take with a million jobs stored."""

import statistics

import requests

from benchmarks.rig import report, timed
from riskqueue_storage import roles
from tests.support.console import serving
from tests.support.flow import add_schedule, start
from tests.support.servers import free_port
from tests.support.site import Site

_SCHEDULES = 10


def add_jobs(site, count):
    """A job every 30 s up to now. One in 10 is a scheduled run with drift, and one in 101 failed."""
    if site.is_postgresql:
        numbers, moment = f"generate_series(1, {count}) AS n (i)", f"now() - ({count} - i) * interval '30 s'"
    else:
        numbers = (
            f"(WITH n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count}) SELECT i FROM n)"
        )
        moment = f"datetime('now', ((i - {count}) * 30) || ' seconds') || '.000000'"
    site.sql(f"""
        INSERT INTO riskqueue_jobs (as_of, submitted_at, finished_at, version_id, rows_scored, rows_rejected, rows_flagged,
            was_live, status, error, job_key, schedule)
        SELECT {moment}, {moment}, {moment}, 1, 900 + i % 97, i % 7, 250 + i % 31, TRUE,
            CASE WHEN i % 101 = 0 THEN 'failed' ELSE 'succeeded' END, CASE WHEN i % 101 = 0 THEN 'It went wrong.' END,
            'visit-' || i, CASE WHEN i % 10 = 0 THEN 'ward-' || (i / 10 % {_SCHEDULES}) END
        FROM {numbers}""")
    site.sql("UPDATE riskqueue_jobs SET group_id = job_id WHERE schedule LIKE 'ward-%'")
    site.sql("""
        INSERT INTO riskqueue_drift (job_id, feature, missing_rate, training_missing_rate, psi, counts)
        SELECT job_id, column1, 0, 0, job_id % 13 / 100.0, '[500, 500]'
        FROM riskqueue_jobs, (VALUES ('sex'), ('fbs'), ('exang')) AS features WHERE schedule LIKE 'ward-%'""")


def console(rig):
    for kind in ("PostgreSQL", "SQLite"):
        with rig.site(workers=False, sqlite=kind == "SQLite") as site:
            add_jobs(site, count := rig.rows(1_000_000))
            for number in range(_SCHEDULES):
                add_schedule(site, name=f"ward-{number}")
            job_id = start(site, rig.csv(1000))
            if site.is_postgresql:
                site.sql("ANALYZE")
                roles.add_reader(site.database, "console", "password")
            reader = Site(
                site.folder,
                **site.settings
                | {"database_url": site.settings["database_url"].replace("postgres@", "console@")},
            )
            with serving(reader, ["ui", "--address", port := free_port()], port) as (url, _):
                pages = [
                    "",
                    "jobs",
                    "jobs?status=failed",
                    "jobs?status=cancelled",
                    f"jobs/{count - count % 10}",
                ]
                for page in [*pages, f"jobs/{job_id}", "schedules/ward-0", "models", "models/heart"]:
                    times = [timed(_open, url + page) * 1000 for _ in range(1 + rig.rounds)]
                    report(
                        f"{kind}, /{page}",
                        f"{statistics.median(times[1:]):.0f} ms, and {times[0]:.0f} at first",
                    )


def _open(url):
    requests.get(url).raise_for_status()
