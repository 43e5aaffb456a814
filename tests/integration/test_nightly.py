"""A night as a data team runs it: a schedule over their PostgreSQL table, two workers and a webhook."""

import sys
from datetime import UTC, datetime, timedelta

import psycopg
import pytest
import sqlalchemy as sa

from riskqueue_storage.loading import append
from tests.support.docs import block, blocks
from tests.support.oracle import assert_scored_once
from tests.support.patients import patients, with_bad_rows
from tests.support.receiver import Receiver
from tests.support.servers import eventually

_WORKER = """
from riskqueue_cli.main import main
from riskqueue_worker.jobs import chunks

chunks.SIZE = chunks.SIZE._replace(rows=8000)
main()
"""
SMALL_CHUNKS = [sys.executable, "-c", _WORKER, "worker", "--concurrency", "1"]


def test_a_schedule_gives_one_job_and_one_webhook_and_an_analyst_reads_it(site, postgres, heart):
    table, ehr = with_bad_rows(patients(22_000), every=1000), postgres.new_database()
    with sa.create_engine(ehr, poolclass=sa.NullPool).begin() as connection:
        table.slice(0, 0).to_pandas().to_sql("patients", connection, index=False)
        append(
            connection,
            sa.Table("patients", sa.MetaData(), autoload_with=connection),
            {name: table[name].combine_chunks() for name in table.schema.names},
        )
    postgres.execute("CREATE ROLE analyst LOGIN")
    site.sql(block("docs/deploying.md", "sql", "GRANT"))
    with Receiver() as receiver:
        receiver.status = 503
        site.settings |= {"source_ehr": ehr, "webhook_url": receiver.url}
        workers = site.start_workers(2, command=SMALL_CHUNKS)
        slot = datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=8)
        cron = f"{slot.second} {slot.minute} {slot.hour} * * *"
        query = ("--source", "ehr", "--query", "SELECT * FROM patients")
        site.run("schedule", "add", "nightly", "--cron", cron, "--model", "heart", *query, "--explain")
        eventually(lambda: receiver.calls, 120)
        for worker in workers:
            worker.process.terminate()
            worker.process.wait()
        receiver.status = 200
        site.start_worker()
        eventually(lambda: not site.sql("SELECT * FROM riskqueue_events"))

    (job,), (event,) = site.sql("SELECT * FROM jobs"), receiver.accepted()
    assert job["as_of"] == slot
    assert (event["event"], event["schedule"], event["rows_scored"]) == ("job.succeeded", "nightly", 21_978)
    assert {alarm["feature"] for alarm in event["drift"]} >= {"chol", "oldpeak"}
    _, headers, body = receiver.calls[-1]
    secret = site.run("webhook-secret").stdout.strip()
    exec(block("docs/operations.md", "python", "is_genuine"), documented := {})
    assert [documented["is_genuine"](secret, headers, sent) for sent in (body, body + b" ")] == [True, False]
    assert_scored_once(site, job["job_id"], heart, table)
    assert not site.staged_files()

    with psycopg.connect(
        site.settings["database_url"].replace("postgres@", "analyst@"), autocommit=True
    ) as analyst:
        analyst.execute("CREATE TEMP TABLE clinic_list AS SELECT 'P000000007' AS patient_id")
        queries = blocks("docs/sql.md", "sql")
        flagged = site.value("SELECT count(*) FROM results WHERE label = 1")
        assert [analyst.execute(text).rowcount for text in queries] == [100, 1, flagged, 1, 1, 1, 1, 13, 0, 0]
        for forbidden in ("SELECT body FROM riskqueue_receipts", "DELETE FROM erasures"):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                analyst.execute(forbidden)
