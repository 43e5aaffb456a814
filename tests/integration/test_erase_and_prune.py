"""Removing patients and old jobs."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing

import psycopg

from riskqueue_schemas.tables import Now, jobs
from riskqueue_worker.jobs import control
from riskqueue_worker.operations.erase import erase
from riskqueue_worker.operations.prune import prune
from riskqueue_worker.schedules import runs as schedules
from tests.support.flow import finish, run_steps, schedule, score, send, start
from tests.support.patients import REFERENCE, patients, with_bad_rows, write_csv
from tests.support.servers import eventually, postgres_program

LARGE = 21_000
SEVEN = "P000000007"


def everything_stored(site):
    staged = b"".join(path.read_bytes() for path in site.staged_files())
    if not site.is_postgresql:
        return staged + subprocess.check_output(["cat", *site.folder.glob("riskqueue.db*")])
    options = {**os.environ, "PGOPTIONS": "-c bytea_output=escape"}
    return staged + subprocess.check_output(
        [postgres_program("pg_dump"), site.settings["database_url"]], env=options
    )


def assert_counts_agree(site):
    for job in site.sql("SELECT * FROM jobs WHERE status = 'succeeded'"):
        counted = [
            site.value(f"SELECT count(*) FROM {view} WHERE job_id = {job['job_id']}")
            for view in ("results", "rejects")
        ]
        assert [job["rows_scored"], job["rows_rejected"], job["rows_total"]] == [*counted, sum(counted)]


def test_erase_removes_a_patient_from_everywhere_and_nobody_else(embedded):
    site, seven = embedded, {**REFERENCE, "patient_id": SEVEN}
    score(site, patients(LARGE))
    score(site, patients(10))
    cancelled = [start(site, patients(rows)) for rows in (10, 5)]
    for job_id in cancelled:
        control.cancel(site.context, job_id)
    send(
        site,
        {"model": "heart", "records": [seven | {"sex": 5}, REFERENCE]},
        {"model": "liver", "records": [seven, REFERENCE]},
        {"model": "liver", "csv": f"patient_id\n{SEVEN}\n"},
        json.dumps(seven)[:-1],
        {"model": "liver", "records": [REFERENCE]},
    )
    assert SEVEN.encode() in everything_stored(site)

    assert site.json("erase", SEVEN) == {"rows": 3, "dead_letters": 3, "kept_inputs": 1}

    assert SEVEN.encode() not in everything_stored(site)
    assert_counts_agree(site)
    assert site.value("SELECT count(*) FROM results") == LARGE - 1 + 9 + 1
    bodies = site.sql("SELECT body FROM riskqueue_receipts WHERE body IS NOT NULL")
    assert [[record["patient_id"] for record in json.loads(row["body"])["records"]] for row in bodies] == [
        ["007"]
    ] * 2
    assert site.sql("SELECT patients, rows_removed FROM erasures") == [{"patients": 1, "rows_removed": 3}]
    control.retry(site.context, cancelled[1])
    assert finish(site, cancelled[1])["rows_scored"] == 5


def test_a_job_that_is_under_way_does_not_bring_an_erased_patient_back(embedded):
    table = with_bad_rows(patients(LARGE), every=100)
    gone = [table["patient_id"][at].as_py() for at in (0, 1, LARGE - 100, LARGE - 1)]
    job_id = start(embedded, table)
    run_steps(embedded, job_id, 2)
    erase(embedded.context, gone)
    assert finish(embedded, job_id)["rows_total"] == LARGE - 4
    assert_counts_agree(embedded)
    for patient in gone:
        assert not embedded.sql(
            "SELECT 1 FROM results WHERE record_id = :id UNION SELECT 1 FROM rejects WHERE record_id = :id",
            id=patient,
        )
    assert score(embedded, table.slice(1, 1))["rows_scored"] == 1


def test_prune_drops_only_what_is_old_and_keeps_the_worklist(embedded):
    site = embedded
    schedules.add(site.context, schedule(file="a.csv"))
    write_csv(patients(7), site.inbox / "a.csv")
    worklist = finish(site, schedules.run_now(site.context, "nightly"))["job_id"]
    score(site, with_bad_rows(patients(LARGE), every=100))
    control.cancel(site.context, start(site, patients(5)))
    send(site, {"model": "heart", "records": [REFERENCE]}, "rubbish")
    assert prune(site.context, days=1).jobs == 0 and site.staged_files()
    with site.database.transaction() as connection:
        connection.execute(jobs.update().values(finished_at=Now(-3 * 86400)))
    recent = score(site, patients(3))["job_id"]

    assert site.json("prune", "--older-than", 2) == {
        "jobs": 3,
        "dead_letters": 0,
        "staged_files": 1,
    }

    assert {
        row["job_id"]
        for row in site.sql("SELECT job_id FROM riskqueue_scores UNION SELECT job_id FROM riskqueue_rejects")
    } == {worklist, recent}
    assert site.value("SELECT count(*) FROM current_results") == 7
    assert not site.staged_files() and (site.inbox / "a.csv").exists()
    assert prune(site.context, days=0).dead_letters == 1
    assert score(site, patients(3))["job_id"] > recent


def test_prune_neither_waits_for_a_reader_nor_blocks_one(embedded):
    score(embedded, patients(LARGE))
    is_postgresql, url = embedded.is_postgresql, embedded.settings["database_url"]
    with closing(
        psycopg.connect(url) if is_postgresql else sqlite3.connect(embedded.database.url.database)
    ) as reader:
        reader.execute("SELECT 1" if is_postgresql else "BEGIN")
        assert reader.execute("SELECT count(*) FROM results").fetchone() == (LARGE,)
        assert prune(embedded.context, days=0).jobs == 1
        assert (
            embedded.value("SELECT count(*) FROM results")
            == embedded.value("SELECT count(*) FROM riskqueue_scores")
            == 0
        )
        assert score(embedded, patients(LARGE))["status"] == "succeeded"
    assert prune(embedded.context, days=0).jobs == 1
    assert embedded.value("SELECT count(*) FROM riskqueue_scores") == 0


def test_workers_prune_only_when_retention_is_set(site):
    send(site, {"model": "heart", "records": [REFERENCE]})
    with site.database.transaction() as connection:
        connection.execute(jobs.update().values(finished_at=Now(-4000 * 86400)))
    site.start_worker()
    assert site.value("SELECT count(*) FROM results") == 1
    site.start_worker(env={"RISKQUEUE_RETENTION_DAYS": "30"})
    eventually(lambda: not site.sql("SELECT * FROM jobs"))


def test_erasing_a_small_number_spares_patients_who_have_it_as_a_value(embedded):
    send(
        embedded, {"model": "liver", "records": [{**REFERENCE, "patient_id": number} for number in (60, 61)]}
    )
    erase(embedded.context, ["60"])
    (kept,) = json.loads(embedded.value("SELECT body FROM riskqueue_receipts"))["records"]
    assert (kept["patient_id"], kept["age"]) == (61, 60)
