"""When schedules fire, and which file they take."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import islice

import pyarrow as pa
import pytest

from riskqueue_schemas.errors import InputError, JobError
from riskqueue_schemas.request import Options
from riskqueue_schemas.tables import events
from riskqueue_schemas.tables import schedules as schedule_table
from riskqueue_worker.jobs import control
from riskqueue_worker.schedules import runs
from tests.support.commands import command
from tests.support.flow import add_schedule, finish, schedule, start_run
from tests.support.patients import patients, write_csv

sqlite_only = pytest.mark.parametrize("embedded", ["sqlite"], indirect=True)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def midnight(days_ago):
    return datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=days_ago)


def make_due(site, slot):
    with site.database.transaction() as connection:
        connection.execute(schedule_table.update().values(next_slot=slot))


def run(site):
    return finish(site, start_run(site))


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ("2027-03-27T00:00", ["2027-03-27T01:30", "2027-03-28T01:00", "2027-03-29T00:30"]),
        ("2027-10-30T00:00", ["2027-10-30T00:30", "2027-10-31T00:30", "2027-11-01T01:30"]),
        ("2027-10-31T01:10", ["2027-11-01T01:30", "2027-11-02T01:30", "2027-11-03T01:30"]),
    ],
    ids=["02:30 is skipped", "02:30 comes twice", "asked during the second round"],
)
def test_each_night_has_one_slot_across_daylight_saving(start, expected):
    slots = schedule(cron="30 2 * * *", timezone="Europe/Berlin").slots(utc(start))
    assert list(islice(slots, 3)) == list(map(utc, expected))


def test_placeholders_take_the_slots_local_date():
    tokyo = schedule(timezone="Asia/Tokyo", file="{date}/{yesterday:%Y%m%d}.csv")
    assert tokyo.pattern(utc("2027-02-28T15:00")) == "2027-03-01/20270228.csv"


@pytest.mark.parametrize(
    ("change", "words"),
    [({"cron": "61 * * * *"}, "cron"), ({"cron": "0 0 30 2 *"}, "cron"), ({"timezone": "Mars/Base"}, "time zone"),
     ({"file": "{tonight}.csv"}, "placeholders"), ({"file": "../*.csv"}, "within the inbox")],
)  # fmt: skip
@sqlite_only
def test_a_schedule_that_could_never_run_is_refused(embedded, change, words):
    with pytest.raises(InputError, match=words):
        add_schedule(embedded, **change)


def test_downtime_gives_one_run_however_many_workers_fire_and_reports_the_rest(embedded):
    add_schedule(embedded)
    make_due(embedded, midnight(3))
    with ThreadPoolExecutor(4) as workers:
        list(workers.map(runs.fire_due, [embedded.context] * 8))
    (job,) = command(embedded, "jobs list --json")
    assert datetime.fromisoformat(job["as_of"]) == midnight(0)
    assert datetime.fromisoformat(command(embedded, "schedule list --json")[0]["next_slot"]) == midnight(-1)
    with embedded.database.autocommit() as connection:
        (event,) = connection.scalars(events.select().with_only_columns(events.c.body))
    assert (event["event"], event["slots"]) == ("schedule.missed", 3)


def test_a_run_waits_for_the_one_before_it(embedded):
    add_schedule(embedded)
    first = start_run(embedded)
    make_due(embedded, midnight(0))
    runs.fire_due(embedded.context)
    with pytest.raises(JobError, match="in progress"):
        start_run(embedded)
    assert embedded.value("SELECT count(*) FROM jobs") == 1
    finish(embedded, first)
    runs.fire_due(embedded.context)
    assert embedded.value("SELECT count(*) FROM jobs") == 2


def test_a_missing_old_repeated_or_doubtful_file_fails_the_run(embedded):
    add_schedule(embedded, gate=False)
    (embedded.inbox / "in").mkdir()
    missing = run(embedded)
    assert "no file matches" in missing["error"]
    path = write_csv(patients(20), embedded.inbox / "in/a.csv")
    os.utime(path, (0, time.time() - 3 * 86400))
    assert "before the previous slot" in run(embedded)["error"]
    path.touch()
    control.retry(embedded.context, missing["job_id"])
    assert finish(embedded, missing["job_id"])["rows_scored"] == 20
    write_csv(patients(20), embedded.inbox / "in/copy.csv")
    assert "that of an earlier run" in run(embedded)["error"]
    write_csv(patients(30), embedded.inbox / "in/b.csv")
    part = write_csv(patients(40), embedded.inbox / "in/c.csv")
    assert "2 new files" in run(embedded)["error"]
    part.unlink()
    assert run(embedded)["rows_scored"] == 30
    write_csv(patients(50).drop_columns("patient_id"), part)
    assert "needs an id column" in run(embedded)["error"]
    assert embedded.value("SELECT count(*) FROM current_results") == 30


@pytest.mark.parametrize("wait_minutes", [1, 0.02])
@sqlite_only
def test_a_growing_file_is_waited_for_and_never_scored_in_part(embedded, wait_minutes):
    lines = write_csv(patients(30), embedded.folder / "whole.csv").read_text().splitlines(keepends=True)

    def grow():
        with (embedded.inbox / "tonight.csv").open("w", buffering=1) as file:
            for line in lines:
                file.write(line)
                time.sleep(0.1)

    add_schedule(embedded, file="tonight.csv", wait_minutes=wait_minutes, settle_seconds=1)
    make_due(embedded, midnight(0))
    (writer := threading.Thread(target=grow)).start()
    runs.fire_due(embedded.context)
    job = finish(embedded, 1)
    writer.join()
    assert job["rows_scored"] == 30 if wait_minutes == 1 else "still being written" in job["error"]


def test_a_backfill_does_not_displace_newer_scores(embedded):
    add_schedule(embedded, file="{date}.csv")
    for seed, days_ago in enumerate((1, 5)):
        write_csv(patients(20, seed), embedded.inbox / f"{midnight(days_ago):%Y-%m-%d}.csv")
        assert finish(embedded, start_run(embedded, midnight(days_ago)))["rows_scored"] == 20
    for view in ("current_results", "latest_results"):
        assert embedded.sql(f"SELECT DISTINCT job_id FROM {view}") == [{"job_id": 1}]


@sqlite_only
def test_last_nights_file_that_came_late_is_not_taken_for_tonights(embedded):
    add_schedule(embedded, file="patients.csv")
    os.utime(
        write_csv(patients(20), embedded.inbox / "patients.csv"), (0, midnight(1).timestamp() + 3 * 3600)
    )
    make_due(embedded, midnight(1))
    runs.fire_due(embedded.context)
    assert "come late" in finish(embedded, 1)["error"]
    with pytest.raises(JobError, match="a later run's file"):
        start_run(embedded, midnight(2))
    control.retry(embedded.context, 1)
    assert finish(embedded, 1)["rows_scored"] == 20


@sqlite_only
def test_a_corrected_schedule_can_score_the_file_that_failed(embedded):
    write_csv(patients(20).rename_columns({"patient_id": "subject"}), embedded.inbox / "a.csv")
    for id_column, status in ((None, "failed"), ("subject", "succeeded")):
        add_schedule(embedded, file="a.csv", options=Options(model="heart", id_column=id_column))
        assert run(embedded)["status"] == status


@sqlite_only
def test_slots_that_pass_behind_a_stuck_run_are_reported(embedded):
    add_schedule(embedded)
    start_run(embedded)
    make_due(embedded, midnight(1))
    for _ in range(2):
        runs.fire_due(embedded.context)
    (event,) = embedded.sql("SELECT CAST(body AS TEXT) AS body FROM riskqueue_events")
    assert "previous run had not ended" in event["body"]


def test_with_no_gate_a_bad_extract_is_only_pointed_out_and_a_rollback_leaves_the_worklist(embedded, heart):
    add_schedule(embedded, file="a.csv", gate=False)
    notes = []
    for table in (patients(100), patients(95), patients(20), pa.concat_tables([patients(10)] * 2)):
        write_csv(table, embedded.inbox / "a.csv")
        notes.append([line for line in (run(embedded)["notes"] or "").splitlines() if "Drift" not in line])
    assert notes == [
        [],
        [],
        ["The row count is 20, which is 21% of the usual 98."],
        [
            "The row count is 20, which is 21% of the usual 95.",
            "The id of an earlier row is repeated in 10 of the rows.",
        ],
    ]
    embedded.add_model(heart)
    command(embedded, "models promote heart@2")
    write_csv(patients(21), embedded.inbox / "a.csv")
    run(embedded)
    command(embedded, "models rollback heart")
    assert embedded.sql("SELECT DISTINCT job_id, model_version FROM current_results") == [
        {"job_id": 4, "model_version": 1}
    ]
    assert run(embedded)["model_version"] == embedded.value("SELECT model_version FROM current_results") == 1


@sqlite_only
def test_an_upload_that_has_stalled_is_not_scored_while_it_is_open(embedded):
    add_schedule(embedded, file="tonight.csv")
    with write_csv(patients(30), embedded.inbox / "tonight.csv").open("a"):
        assert "still being written" in finish(embedded, start_run(embedded))["error"]
    assert finish(embedded, start_run(embedded))["rows_scored"] == 30
