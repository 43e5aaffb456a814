"""Pruning old jobs."""

import sqlite3
from contextlib import closing

import psycopg

from riskqueue_schemas.tables import Now, jobs
from riskqueue_worker.jobs import control
from riskqueue_worker.operations.prune import prune
from tests.support.flow import add_schedule, finish, score, send, start, start_run
from tests.support.patients import REFERENCE, patients, with_bad_rows, write_csv
from tests.support.servers import eventually
from tests.support.site import Site

LARGE = 21_000


def test_prune_drops_only_what_is_old_and_keeps_the_worklist(embedded):
    site = embedded
    add_schedule(site, file="a.csv")
    write_csv(patients(7), site.inbox / "a.csv")
    worklist = finish(site, start_run(site))["job_id"]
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


def test_statistics_that_miss_every_score_are_renewed_before_scores_are_taken_back(
    tmp_path, postgres_url, heart
):
    with Site(tmp_path, postgres_url) as site:
        site.add_model(heart)
        score(site, patients(500))
        site.sql("ALTER TABLE riskqueue_scores SET (autovacuum_enabled = off)")
        site.sql("UPDATE pg_class SET reltuples = 0, relpages = 6 WHERE relname = 'riskqueue_scores'")
        assert prune(site.context, days=0).jobs == 1
        assert site.value("SELECT reltuples FROM pg_class WHERE relname = 'riskqueue_scores'") == 500
