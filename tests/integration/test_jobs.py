"""File and query jobs, on SQLite and on PostgreSQL."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pyarrow as pa
import pyarrow.compute as pc
import pytest

from riskqueue_schemas.errors import JobError
from riskqueue_schemas.job_input import Query
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import models, results, steps
from riskqueue_worker import runner
from riskqueue_worker.jobs import chunks, control
from tests.support.flow import claim_next, finish, run_steps, score, start, stored_rows
from tests.support.oracle import assert_scored_once
from tests.support.patients import REFERENCE, patients, with_bad_rows, with_column, write_csv

LARGE = 520


@pytest.fixture
def scaled_down(embedded, monkeypatch):
    """Make LARGE rows a large job of three chunks."""
    monkeypatch.setattr(chunks, "SIZE", ChunkSize(rows=200))
    monkeypatch.setattr(results, "BULK_ROWS", 400)


@pytest.mark.parametrize("rows", [40, 26_000])
def test_every_row_is_scored_or_rejected_once(embedded, heart, rows):
    table = with_bad_rows(patients(rows), every=20)
    assert_scored_once(embedded, score(embedded, table)["job_id"], heart, table)
    assert not embedded.staged_files()
    assert embedded.value("SELECT count(*) FROM riskqueue_steps") == 0


def test_rows_appear_only_when_the_job_is_published(embedded, scaled_down):
    job_id = start(embedded, with_bad_rows(patients(LARGE), every=50))
    while run_steps(embedded, job_id, 1) != ["publish"]:
        assert not embedded.sql("SELECT 1 FROM results UNION ALL SELECT 1 FROM rejects LIMIT 1")
    assert embedded.value("SELECT count(*) FROM latest_results") == LARGE * 49 // 50


@pytest.mark.parametrize(
    ("rows", "every", "max_rejected", "status"),
    [(20, 2, 0.1, "succeeded"), (22, 2, 0.1, "failed"), (200, 10, 0.1, "succeeded"), (200, 9, 0.1, "failed"),
     (200, 2, 0.5, "succeeded"), (200, 200, 0, "failed"), (3, 1, 1, "failed")],
)  # fmt: skip
def test_too_many_rejects_fail_the_job(embedded, rows, every, max_rejected, status):
    job = score(embedded, with_bad_rows(patients(rows), every), max_rejected=max_rejected)
    assert job["status"] == status
    assert embedded.value("SELECT count(*) FROM rejects") == job["rows_rejected"] == -(-rows // every)
    if status == "failed":
        assert "thal" in job["error"] and "unheard" not in job["error"]
        assert embedded.value("SELECT count(*) FROM riskqueue_scores") == 0


def test_a_missing_column_or_an_empty_file_fails_the_job_and_leaves_nothing(embedded):
    assert "chol" in score(embedded, patients(5).drop_columns("chol"))["error"]
    assert "no rows" in score(embedded, patients(5).slice(0, 0))["error"]
    assert not embedded.staged_files()


def test_a_file_with_no_ids_says_so(embedded):
    assert "no id column" in score(embedded, patients(5).drop_columns("patient_id"))["notes"]
    assert embedded.sql("SELECT DISTINCT record_id FROM results") == [{"record_id": None}]
    assert not embedded.sql("SELECT * FROM latest_results")


def test_latest_is_by_as_of_then_job_then_row(embedded):
    twice = with_column(patients(2), "patient_id", ["a", "a"])
    score(embedded, twice, as_of="2026-03-02")
    newest = score(embedded, twice, as_of="2026-03-02T01:00+01:00")
    score(embedded, twice, as_of="2026-03-01")
    assert embedded.sql("SELECT job_id, row_no FROM latest_results") == [
        {"job_id": newest["job_id"], "row_no": 2}
    ]


def test_a_job_keeps_its_version_through_a_promotion(embedded, scaled_down, heart, other_heart):
    table = patients(LARGE)
    job_id = start(embedded, table)
    run_steps(embedded, job_id, 2)
    embedded.add_model(other_heart)
    models.promote(embedded.database, "heart@2")
    assert finish(embedded, job_id)["model_version"] == 1
    assert_scored_once(embedded, job_id, heart, table)


@pytest.mark.parametrize("steps_before", [0, 2, 4])
@pytest.mark.parametrize("change", ["rewrite", "delete"])
def test_a_file_that_changes_during_its_job_fails_it(embedded, scaled_down, change, steps_before):
    path = write_csv(patients(LARGE), embedded.inbox / "moving.csv")
    job_id = start(embedded, path)
    run_steps(embedded, job_id, steps_before)
    path.unlink() if change == "delete" else write_csv(patients(LARGE, seed=2), path)
    job = finish(embedded, job_id)
    assert job["status"] == "failed" and ("changed" in job["error"] or "no such file" in job["error"])
    assert stored_rows(embedded) == 0


def test_cancel_leaves_no_rows_and_retry_scores_them_all(embedded, scaled_down, heart):
    table = with_bad_rows(patients(LARGE), every=100)
    job_id = start(embedded, table, key="night")
    run_steps(embedded, job_id, 2)
    control.cancel(embedded.context, job_id)
    assert finish(embedded, job_id)["status"] == "cancelled"
    assert stored_rows(embedded) == 0
    control.retry(embedded.context, job_id)
    finish(embedded, job_id)
    assert_scored_once(embedded, job_id, heart, table)
    for action in (control.cancel, control.retry):
        with pytest.raises(JobError, match="nothing to"):
            action(embedded.context, job_id)


def test_a_cancelled_job_whose_key_was_taken_cannot_be_retried(embedded):
    first = start(embedded, patients(5), key="night")
    control.cancel(embedded.context, first)
    assert score(embedded, patients(5), key="night")["job_id"] != first
    with pytest.raises(JobError, match="later job"):
        control.retry(embedded.context, first)
    assert not embedded.staged_files()


def test_a_retry_loses_to_a_request_that_takes_its_key_meanwhile(embedded, monkeypatch):
    first = start(embedded, patients(5), key="night")
    control.cancel(embedded.context, first)
    monkeypatch.setattr(control, "_look_at_input_again", lambda *_: score(embedded, patients(5), key="night"))
    with pytest.raises(JobError, match="changed just now"):
        control.retry(embedded.context, first)
    assert embedded.value("SELECT count(*) FROM jobs WHERE status <> 'cancelled'") == 1


def test_retry_redoes_only_the_chunk_that_kept_failing(embedded, scaled_down, heart, monkeypatch):
    score_chunk, first_rows, is_broken = runner.ACTIONS["score"], [], True

    def sometimes(context, job, step):
        first_rows.append(step.detail["first_row"])
        if is_broken and len(set(first_rows)) == 3:
            raise MemoryError("P000000007")
        score_chunk(context, job, step)

    monkeypatch.setitem(runner.ACTIONS, "score", sometimes)
    monkeypatch.setattr(runner, "_MAX_PAUSE_SECONDS", 0)
    table = patients(LARGE)
    job = score(embedded, table)
    assert job["status"] == "failed" and "MemoryError" in job["error"] and "P000000007" not in job["error"]
    assert first_rows.count(first_rows[-1]) == steps.MAX_TRIES
    tried, is_broken = len(first_rows), False
    control.retry(embedded.context, job["job_id"])
    finish(embedded, job["job_id"])
    assert first_rows[tried:] == [first_rows[tried - 1]]
    assert_scored_once(embedded, job["job_id"], heart, table)


@pytest.mark.parametrize("steps_before", [0, 1, 4], ids=["plan", "score", "publish"])
def test_a_stale_attempt_changes_nothing(embedded, scaled_down, heart, steps_before):
    table = with_bad_rows(patients(LARGE), every=100)
    job_id = start(embedded, table)
    run_steps(embedded, job_id, steps_before)
    stale = claim_next(embedded, job_id, "frozen")
    with embedded.database.autocommit() as connection:
        steps.hand_back(connection, "frozen")
    run_steps(embedded, job_id, 1)
    with pytest.raises(steps.Stale):
        runner.run_claimed(embedded.context, stale)
    finish(embedded, job_id)
    assert_scored_once(embedded, job_id, heart, table)


def test_a_query_is_scored_and_its_key_follows_its_as_of(embedded, heart):
    table = patients(500)
    with closing(sqlite3.connect(embedded.folder / "ehr.db")) as ehr:
        table.to_pandas().to_sql("patients", ehr, index=False)
    embedded.settings["source_ehr"] = f"sqlite:///{embedded.folder / 'ehr.db'}"
    query = Query("ehr", "SELECT * FROM patients WHERE patient_id LIKE 'P%'")
    job = score(embedded, query, key="q", as_of="2026-01-01")
    assert_scored_once(embedded, job["job_id"], heart, table)
    assert start(embedded, query, key="q", as_of="2026-01-01") == job["job_id"]
    with pytest.raises(JobError, match="other content"):
        start(embedded, query, key="q", as_of="2026-01-02")
    assert not embedded.staged_files()


def test_drift_names_a_changed_unit_and_keeps_quiet_on_familiar_patients(embedded):
    from sklego.datasets import load_hearts

    familiar = pa.Table.from_pandas(load_hearts(as_frame=True).sample(5000, replace=True, random_state=0))
    for start_at, rows in [(0, 5000), *((at, size) for at in range(0, 500, 100) for size in (3, 30, 80))]:
        assert "Drift" not in (score(embedded, familiar.slice(start_at, rows))["notes"] or "")
    in_millimoles = with_column(familiar, "chol", pc.divide(familiar["chol"], 38.67).combine_chunks())
    job = score(embedded, in_millimoles)
    assert "Drift in chol: the mean is 0.02" in job["notes"]
    alarms = embedded.sql(
        "SELECT feature FROM drift WHERE job_id = :job AND alarm IS NOT NULL", job=job["job_id"]
    )
    assert alarms == [{"feature": "chol"}]
    scores = sorted(
        row["probability"] for row in embedded.sql("SELECT probability FROM results WHERE job_id = 1")
    )
    assert embedded.value("SELECT score_p90 FROM drift WHERE job_id = 1") == pytest.approx(
        scores[len(scores) * 9 // 10], abs=0.01
    )


@pytest.mark.parametrize(
    ("condition", "as_of", "days_late", "is_redated"),
    [
        ("1 = 1", None, (3, 3), True),
        ("1 = 1", None, (2, 3), True),  # An earlier attempt was late too.
        (":as_of IS NOT NULL", None, (3, 3), False),
        ("1 = 1", "2026-01-01", (4, 3), False),
    ],
)
@pytest.mark.parametrize("embedded", ["postgresql"], indirect=True)
def test_a_late_query_is_dated_when_it_ran(embedded, condition, as_of, days_late, is_redated):
    embedded.settings["source_ehr"] = embedded.settings["database_url"]
    columns = ", ".join(f"{cell!r} AS {name}" for name, cell in REFERENCE.items())
    job_id = start(embedded, Query("ehr", f"SELECT {columns} WHERE {condition}"), as_of=as_of)
    began = embedded.database.now()
    then, submitted = (began - timedelta(days) for days in days_late)
    embedded.sql("UPDATE riskqueue_jobs SET as_of = :then, submitted_at = :sent", then=then, sent=submitted)
    job = finish(embedded, job_id)
    assert job["status"] == "succeeded"
    assert job["as_of"] >= began if is_redated else job["as_of"] == then
