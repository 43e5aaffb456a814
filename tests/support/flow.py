"""Running jobs in the test's own process, as an embedded `score` does."""

import json
import os
import time
from contextlib import nullcontext

from riskqueue_schemas.request import Options, parse_time
from riskqueue_worker.follow import follow
from riskqueue_worker.intake import requests as intake
from riskqueue_worker.jobs.submit import submit
from riskqueue_worker.jobs.upload import fetching
from tests.support.patients import write_csv


def start(site, rows, key=None, as_of=None, model="heart", **options):
    """`rows` is a table, a path or a query."""
    if hasattr(rows, "schema"):
        rows = write_csv(rows, site.folder / "patients.csv")
    with nullcontext(rows) if hasattr(rows, "sql") else fetching(site.context.inbox, str(rows)) as given:
        return submit(
            site.context, given, Options(model=model, **options), key, as_of and parse_time(as_of)
        ).job_id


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
