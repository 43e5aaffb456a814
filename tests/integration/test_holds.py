"""A bad night is held, and what becomes of it. tests/unit/test_gate.py has the judging itself."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pyarrow as pa
import pyarrow.compute as pc
import pytest

from riskqueue_schemas.bundle import Bundle
from riskqueue_schemas.job_input import Destination
from riskqueue_schemas.request import Options
from riskqueue_schemas.tables import events
from riskqueue_storage import models, nights, results
from riskqueue_worker.operations.erase import erase
from riskqueue_worker.operations.prune import prune
from riskqueue_worker.runner import run_claimed
from riskqueue_worker.schedules.runs import run_now
from tests.support.commands import command
from tests.support.flow import add_schedule, claim_next, finish, run_steps, start_run, stored_rows
from tests.support.patients import patients, with_bad_rows, with_column, write_csv

sqlite_only = pytest.mark.parametrize("embedded", ["sqlite"], indirect=True)
VIEWS = ("results", "latest_results", "current_results")


@pytest.fixture
def site(embedded):
    add_schedule(embedded, file="{date}.csv", settle_seconds=0)
    return embedded


@pytest.fixture
def staged(monkeypatch):
    """Makes every job take the way of a large one."""
    monkeypatch.setattr(results, "BULK_ROWS", 1)


def put(site, day, table):
    as_of = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(days=day)
    write_csv(table, site.inbox / f"{as_of:%F}.csv")
    return as_of


def run(site, day, table, key=None):
    return [
        finish(site, job.job_id) for job in run_now(site.context, "nightly", put(site, day, table), key).jobs
    ]


def night(site, day, table, key=None):
    return run(site, day, table, key)[0]


def shown(site):
    return [{row["job_id"] for row in site.sql(f"SELECT DISTINCT job_id FROM {view}")} for view in VIEWS]


def test_each_bad_extract_is_held_and_the_worklist_stays(site, heart):
    manifest = json.loads(heart.manifest_json)
    manifest["preprocessing"]["fills"]["chol"] = 240
    next(f for f in manifest["preprocessing"]["features"] if f["name"] == "chol")["required"] = False
    site.add_model(Bundle(json.dumps(manifest).encode(), heart.network))
    models.promote(site.database, "heart@2")
    good, table = night(site, 0, patients(300))["job_id"], patients(300, seed=2)
    rejected_twin = pa.concat_tables([table, with_bad_rows(table.slice(299), every=1)])
    for day, (spoiled, words) in enumerate(
        (
            (table.slice(0, 228), "228, which is 76% of the usual 300"),
            (table.slice(0, 3), "row count is 3,"),
            (with_column(table, "chol", pa.nulls(300, pa.int64())), "chol is missing in 100% of rows"),
            (
                with_column(table, "oldpeak", pc.divide(table["oldpeak"], 10).combine_chunks()),
                "check the unit",
            ),
            (rejected_twin, "repeated in 1 of the rows"),
            (with_column(table, "patient_id", pa.nulls(300, pa.string())), "The id is missing in 100%"),
        ),
        1,
    ):
        job = night(site, day, spoiled)
        assert (job["status"], job["error_code"]) == ("failed", "held"), job["error"]
        assert words in job["error"] and "P0000" not in job["error"]
    assert shown(site) == [{good}] * 3
    assert site.value("SELECT last_error_code FROM schedules") == "held"
    assert f"jobs release {job['job_id']}" in command(site, f"jobs wait {job['job_id']}", 1)
    assert night(site, 9, table)["status"] == "succeeded"


@pytest.mark.parametrize("path", ["small", "staged", "merged"])
def test_a_release_publishes_delivers_and_makes_the_change_normal(site, request, path):
    if path != "small":
        request.getfixturevalue("staged")
    sink = site.folder / "sink.db"
    site.settings["sink_dw"] = site.context.settings.sinks["DW"] = f"sqlite:///{sink}"
    add_schedule(site, file="{date}.csv", settle_seconds=0, deliver=Destination("dw", "scores"))
    first, held = night(site, 0, patients(100))["job_id"], start_run(site, put(site, 1, patients(60, seed=2)))
    while not site.value("SELECT error_code FROM jobs WHERE job_id = :job", job=held):
        run_steps(site, held, 1)
    if path == "merged":
        finish(site, held)
    assert site.value("SELECT count(*) FROM riskqueue_unmerged") == (path == "staged" and site.is_postgresql)
    assert shown(site) == [{first}] * 3 and site.value("SELECT count(*) FROM deliveries") == 1
    erase(site.context, ["P000000007"])

    job = command(site, f"jobs release {held} --json")
    assert (job["status"], job["error"], job["rows_scored"]) == ("succeeded", None, 59)
    assert "released by" in job["notes"] and "60% of the usual" in job["notes"]
    counts = [site.value(f"SELECT count(*) FROM {view} WHERE job_id = :job", job=held) for view in VIEWS]
    assert counts == [59] * 3 and site.value("SELECT count(*) FROM latest_results") == 99
    with closing(sqlite3.connect(sink)) as user:
        assert user.execute("SELECT count(*) FROM scores WHERE job_id = ?", [held]).fetchone() == (59,)
    with site.database.autocommit() as connection:
        told = connection.scalars(
            events.select().with_only_columns(events.c.body).order_by(events.c.event_id)
        )
        assert [body["event"] for body in told if body["job_id"] == held] == ["job.failed", "job.succeeded"]
    assert "not held" in command(site, f"jobs release {held}", 1)
    assert night(site, 2, patients(61, seed=3))["status"] == "succeeded"


def test_a_retry_reads_again_and_a_repeated_key_or_pruning_leaves_no_held_rows(site, staged):
    night(site, 0, patients(100))
    held = night(site, 1, patients(30))["job_id"]
    assert "is held" in command(site, f"jobs retry {held}", 1)
    assert stored_rows(site) == 130
    put(site, 1, patients(101))
    assert command(site, f"jobs retry {held} --json")["rows_scored"] == 101
    replaced = night(site, 2, patients(31), key="k")["job_id"]
    assert night(site, 2, patients(32), key="k")["error_code"] == "held"
    assert stored_rows(site) == 100 + 101 + 32
    assert "later run" in command(site, f"jobs release {replaced}", 1)
    prune(site.context, 0)
    assert stored_rows(site) == 101 and not site.staged_files()


def test_a_shadow_follows_its_night_and_ids_are_counted_once_for_all_models(site, heart, monkeypatch):
    counted, count = [], nights._count_repeats
    monkeypatch.setattr(nights, "_count_repeats", lambda *given: counted.append(1) or count(*given))
    site.add_model(heart, "other")
    site.add_model(heart)
    add_schedule(site, file="{date}.csv", settle_seconds=0, models=["heart", "other"], shadows=["heart@2"])
    assert [job["status"] for job in run(site, 0, patients(100))] == ["succeeded"] * 3
    as_of = put(site, 1, pa.concat_tables([patients(50)] * 2))
    first, second, shadow = (job.job_id for job in run_now(site.context, "nightly", as_of).jobs)
    while (step := claim_next(site, first)).kind != "publish":
        run_claimed(site.context, step)
    run_steps(site, first, 2)  # The shadow's turn comes while the first model is still being judged.
    assert site.value("SELECT status FROM jobs WHERE job_id = :job", job=shadow) == "running"
    run_claimed(site.context, step)
    assert [finish(site, job)["error_code"] for job in (first, second, shadow)] == ["held"] * 3
    assert len(counted) == 2
    command(site, f"jobs release {first}")
    assert shadow not in shown(site)[0]
    command(site, f"jobs release {second}")
    assert shadow in shown(site)[0] and shown(site)[2] == {first, second}


@sqlite_only
def test_withdrawn_and_superseded_nights_are_no_measure_and_a_new_model_borrows_one(site, heart):
    night(site, 0, patients(100))
    for undo in ("withdraw", "rerun"):
        bad = night(site, 1, patients(50))
        assert bad["error_code"] == "held"
        command(site, f"jobs release {bad['job_id']}")
        if undo == "withdraw":
            command(site, f"jobs withdraw {bad['job_id']}")
        else:
            assert night(site, 1, patients(99))["status"] == "succeeded"
    site.add_model(heart, "other")
    add_schedule(site, file="{date}.csv", settle_seconds=0, options=Options(model="other"))
    assert night(site, 2, patients(51))["error_code"] == "held"
    command(site, "schedule change nightly --tolerance rows=60%")
    assert night(site, 2, patients(51))["status"] == "succeeded"


@sqlite_only
def test_a_held_run_of_a_rolled_back_version_is_not_released(site, heart):
    night(site, 0, patients(100))
    site.add_model(heart)
    models.promote(site.database, "heart@2")
    held = night(site, 1, patients(50))["job_id"]
    models.rollback(site.database, "heart")
    assert "rolled back" in command(site, f"jobs release {held}", 1)
