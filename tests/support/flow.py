"""Running jobs in the test's own process, as an embedded `score` does."""

import json
import os
import time

from riskqueue_schemas.request import Options, parse_time
from riskqueue_storage import steps
from riskqueue_worker.follow import follow
from riskqueue_worker.intake import requests as intake
from riskqueue_worker.jobs.submit import new_group, submit
from riskqueue_worker.runner import run_claimed
from riskqueue_worker.schedules import catalog, runs
from riskqueue_worker.schedules.cron import Schedule
from tests.support.patients import write_csv


def start_group(site, rows, models, shadows=(), key=None, as_of=None, deliver=None, **options):
    """`rows` is a table, a path or a query."""
    if hasattr(rows, "schema"):
        rows = write_csv(rows, site.folder / "patients.csv")
        os.utime(
            rows, (0, time.time() - 1)
        )  # Or the copy would wait to see whether it is still being written.
    with site.database.autocommit() as connection:
        given = (
            Options(model=models[0], **options),
            models,
            shadows,
            key,
            as_of and parse_time(as_of),
            deliver,
        )
        group = new_group(connection, site.context, *given)
    return [job.job_id for job in submit(site.context, group, rows if hasattr(rows, "sql") else str(rows))]


def start(site, rows, model="heart", **options):
    return start_group(site, rows, [model], **options)[0]


def claim_next(site, job_id, worker="test"):
    with site.database.autocommit() as connection:
        step_id = steps.next_embedded(connection, job_id)
        return step_id and steps.claim(connection, step_id, worker)


def run_steps(site, job_id, count):
    """Run a job's next steps, and return their kinds."""
    kinds = []
    for _ in range(count):
        run_claimed(site.context, step := claim_next(site, job_id))
        kinds.append(step.kind)
    return kinds


def stored_rows(site):
    """Count scores and rejects, published or not."""
    return sum(
        site.value(f"SELECT count(*) FROM riskqueue_{table}") for table in ("scores", "staged", "rejects")
    )


def finish(site, job_id):
    for _ in follow(site.context, job_id):
        pass
    return site.sql("SELECT * FROM jobs WHERE job_id = :job", job=job_id)[0]


def score(site, rows, **options):
    return finish(site, start(site, rows, **options))


def send(site, *requests):
    """As one batch from the stream."""
    bodies = [(body if isinstance(body, str) else json.dumps(body)).encode() for body in requests]
    arrivals = [intake.Arrival("1-1", os.urandom(8).hex(), time.time_ns() // 1000, body) for body in bodies]
    for arrival in arrivals:
        intake.read(arrival)
    intake.take(site.context, arrivals)


def add_schedule(site, **changes):
    return catalog.add(site.context, schedule(**changes))


def start_run(site, as_of=None, key=None, name="nightly"):
    """Start a run by hand, and return the id of its first job."""
    return runs.run_now(site.context, name, as_of, key).jobs[0].job_id


def schedule(**changes):
    usual = {
        "name": "nightly",
        "cron": "0 0 * * *",
        "timezone": "UTC",
        "options": Options(model="heart"),
        "query": None,
    }
    return Schedule(**usual | {"file": "in/*.csv", "wait_minutes": 0, "settle_seconds": 0.2} | changes)
