"""Living with schedules: changing and pausing them, keys, several models and queries with :as_of."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from riskqueue_schemas.job_input import Query
from riskqueue_schemas.tables import events
from riskqueue_schemas.tables import schedules as schedule_table
from riskqueue_storage import models, schedules
from riskqueue_worker.schedules import runs
from tests.support.commands import command
from tests.support.flow import add_schedule, finish, start_run
from tests.support.patients import patients, write_csv

QUERY = "--source ehr --query 'SELECT * FROM patients'"
TODAY = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
sqlite_only = pytest.mark.parametrize("embedded", ["sqlite"], indirect=True)


@pytest.fixture
def site(embedded):
    """Its source has 20 patients who came ten days ago, and 5 who came just now."""
    frame = patients(25).to_pandas()
    frame["admitted"] = [f"{TODAY - timedelta(days=10):%F %T}"] * 20 + [f"{datetime.now(UTC):%F %T}"] * 5
    with closing(sqlite3.connect(embedded.folder / "ehr.db")) as ehr:
        frame.to_sql("patients", ehr, index=False)
    embedded.settings["source_ehr"] = f"sqlite:///{embedded.folder}/ehr.db"
    return embedded


def fire(site, slot=TODAY):
    with site.database.transaction() as connection:
        connection.execute(schedule_table.update().values(next_slot=slot))
    runs.fire_due(site.context)


def missed(site):
    with site.database.autocommit() as connection:
        bodies = connection.scalars(events.select().with_only_columns(events.c.body))
        return [body for body in bodies if body["event"] == "schedule.missed"]


def test_change_touches_only_what_is_given_and_list_shows_every_option(site, heart):
    site.add_model(heart, "other")
    command(
        site,
        "schedule add nightly --cron '30 2 * * *' --timezone Asia/Tokyo --model heart --model other --shadow heart@1 "
        "--file a.csv --id mrn --map age=years --columns a,b --sheet one --encoding cp1251 --keep ward,bed --explain "
        "--max-rejected 2.5% --deliver dw:risk.scores --wait-minutes 5 --settle-seconds 7 --no-gate --tolerance rows=30%",
    )
    (before,) = command(site, "schedule list --json")
    shown = command(site, "schedule list")
    assert all(
        text in shown for text in ("Asia/Tokyo", "mrn", "age=years", "cp1251", "ward,bed", "2.5%", "dw:risk")
    )
    assert (before["models"], before["gate"], before["settle_seconds"]) == (["heart", "other"], False, 7)
    (row,) = site.sql("SELECT * FROM schedules")
    assert (row["models"], row["shadows"], row["file"]) == ("heart,other", "heart@1", "a.csv")

    said = command(
        site, "schedule change nightly --max-rejected 5% --tolerance gaps=off --unset sheet --no-explain"
    )
    assert "max rejected: 2.5% -> 5%" in said and "sheet: one -> (none)" in said and "cron" not in said
    (after,) = command(site, "schedule list --json")
    assert {name for name in after if after[name] != before[name]} == {
        "max_rejected",
        "tolerances",
        "sheet",
        "explain",
    }
    assert {"rows=30%", "gaps=100%"} <= set(after["tolerances"])

    command(site, f"schedule change nightly {QUERY} --unset cron")
    (row,) = site.sql("SELECT * FROM schedules")
    assert (row["file"], row["source"], row["cron"], row["next_slot"]) == (None, "ehr", None, None)
    assert "SELECT" not in str(row)
    assert "keep: ward,bed -> (none)" in command(site, f"schedule add nightly --model heart {QUERY}")
    assert "Nothing changed" in command(site, f"schedule add nightly --model heart {QUERY}")


@sqlite_only
def test_a_change_that_makes_no_sense_is_refused(site, heart):
    site.add_model(heart)
    command(site, f"schedule add nightly --model heart {QUERY}")
    before = command(site, "schedule list --json")
    for options, status, words in (
        ("", 2, "Give an option"),
        ("--unset colour", 2, "no option colour"),
        ("--unset model", 2, "needs a model"),
        ("--tolerance row=5%", 2, "The checks are"),
        ("--tolerance rows=5", 2, "a share"),
        ("--model heart --model heart@2", 1, "--shadow"),
        ("--shadow nobody", 1, "no model nobody"),
        ("--cron soon", 1, "cron"),
    ):
        assert words in command(site, f"schedule change nightly {options}", status)
    assert "no schedule other" in command(site, "schedule change other --explain", 1)
    assert command(site, "schedule list --json") == before


def test_slots_are_passed_over_while_paused_and_a_change_loses_none(site):
    add = f"schedule add nightly --cron '0 0 * * *' --model heart {QUERY}"
    command(site, add)
    with site.database.transaction() as connection:
        schedules.update(connection, "nightly", next_slot=TODAY - timedelta(days=3))
    for line in ("schedule change nightly --explain", "schedule resume nightly"):
        command(site, line)
    assert command(site, "schedule list --json")[0]["next_slot"] < f"{TODAY:%F}"
    command(site, "schedule pause nightly")
    assert "is paused" in command(site, add)
    runs.fire_due(site.context)
    assert f"{TODAY + timedelta(days=1):%F}" in command(site, "schedule resume nightly")
    runs.fire_due(site.context)
    assert not site.sql("SELECT * FROM jobs") and not missed(site)


def test_a_repeated_key_joins_the_run_and_redoes_only_what_failed(site, heart):
    site.add_model(heart, "other")
    command(site, f"schedule add nightly --model heart --model other --shadow heart@1 {QUERY}")
    started = [job.job_id for job in runs.run_now(site.context, "nightly", key="monday").jobs]
    assert "in progress" in command(site, "schedule run nightly --key tuesday", 1)
    command(site, f"jobs cancel {started[1]}")
    jobs = command(site, "schedule run nightly --key monday --json")
    assert [job["job_key"] for job in jobs] == ["monday/heart", "monday/other", "monday/heart@1"]
    assert [job["job_id"] == first for job, first in zip(jobs, started, strict=True)] == [True, False, True]
    assert command(site, "schedule run nightly --key monday --json") == jobs
    assert site.sql("SELECT model, count(*) AS n FROM current_results GROUP BY model ORDER BY model") == [
        {"model": "heart", "n": 25},
        {"model": "other", "n": 25},
    ]
    assert "another as_of" in command(site, "schedule run nightly --key monday --as-of 2026-01-01", 1)
    command(site, f"schedule add second --model heart --model other {QUERY}")
    assert "no part in schedule second" in command(site, "schedule run second --key monday", 1)


@sqlite_only
def test_a_key_joins_a_run_in_progress_and_a_file_needs_no_cron(site, heart):
    add_schedule(site, cron=None, file="*.csv")
    write_csv(patients(20), site.inbox / "a.csv")
    first = start_run(site, key="monday")
    assert (
        start_run(site, key="monday")
        == command(site, "schedule run nightly --key monday --json")["job_id"]
        == first
    )
    assert "later run's file" in command(site, "schedule run nightly --as-of 2026-01-01", 1)
    site.add_model(heart)
    models.promote(site.database, "heart@2")
    write_csv(patients(21), site.inbox / "b.csv")
    assert command(site, "schedule run nightly --key tuesday --json")["rows_scored"] == 21


def test_only_a_query_with_as_of_can_be_run_for_the_past_and_a_rerun_supersedes(site):
    last_week = f"schedule run nightly --as-of {TODAY - timedelta(days=7):%F} --json"
    command(site, f"schedule add nightly --model heart {QUERY}")
    assert "Use :as_of" in command(site, last_week, 1)
    assert "a day ahead" in command(site, "schedule run nightly --as-of 2072-01-01", 2)
    assert not site.sql("SELECT * FROM jobs")
    command(site, "schedule change nightly --query 'SELECT * FROM patients WHERE admitted <= :as_of'")
    assert [
        command(site, line)["rows_scored"] for line in (last_week, "schedule run nightly --json", last_week)
    ] == [20, 25, 20]
    assert [job["superseded"] for job in site.sql("SELECT * FROM jobs ORDER BY job_id")] == [
        True,
        False,
        False,
    ]
    assert site.value("SELECT count(*) FROM current_results") == 25


@sqlite_only
def test_a_run_that_is_dated_hours_ahead_does_not_freeze_the_worklist(site):
    command(site, f"schedule add nightly --model heart {QUERY}")
    command(site, f"schedule run nightly --as-of {datetime.now(UTC) + timedelta(hours=13):%FT%TZ}")
    later = command(site, "schedule run nightly --json")
    assert site.sql("SELECT DISTINCT job_id FROM current_results") == [{"job_id": later["job_id"]}]


def test_a_rolled_back_version_is_refused_and_leaves_the_other_models(site, heart):
    site.add_model(heart, "other")
    site.add_model(heart)
    models.promote(site.database, "heart@2")
    command(site, f"schedule add both --cron '0 0 * * *' --model heart@2 --model other {QUERY}")
    command(site, f"schedule add pinned --cron '0 0 * * *' --model heart@2 {QUERY}")
    models.rollback(site.database, "heart")
    fire(site)
    assert sorted(event["schedule"] for event in missed(site) if "rolled back" in event["error"]) == [
        "both",
        "pinned",
    ]
    assert finish(site, site.value("SELECT job_id FROM jobs"))["model"] == "other"
    with site.database.autocommit() as connection:
        assert schedules.failing(connection) == ["both", "pinned"]
    assert "rolled back" in command(site, "schedule run pinned", 1)
    (job,) = command(site, "schedule run both --key k --json", 1)
    assert (job["job_key"], job["status"]) == ("k/other", "succeeded")
    assert site.sql("SELECT DISTINCT model FROM results") == [{"model": "other"}]


@sqlite_only
def test_a_schedule_that_cannot_be_fired_leaves_the_others(site):
    for name in ("a", "b", "c"):
        add_schedule(site, name=name, file=None, query=Query("ehr", "SELECT * FROM patients"))
    site.sql("UPDATE riskqueue_schedules SET definition = '{}' WHERE name = 'a'")
    site.sql(
        "UPDATE riskqueue_schedules SET definition = replace(definition, '0 0 *', '0 99 *') WHERE name = 'b'"
    )
    fire(site)
    assert site.sql("SELECT schedule FROM jobs") == [{"schedule": "c"}]


@sqlite_only
def test_a_date_runs_that_days_night_again_and_replaces_its_worklist(site):
    day = TODAY - timedelta(days=2)
    query = "--source ehr --query 'SELECT * FROM patients WHERE admitted <= :as_of'"
    command(site, f"schedule add nightly --cron '30 2 * * *' --model heart {query}")
    early = command(site, f"schedule run nightly --as-of {day:%F} --key early --json")
    finish(site, start_run(site, day + timedelta(hours=2.5)))
    again = command(site, f"schedule run nightly --as-of {day:%F} --key corrected --json")
    assert site.sql("SELECT DISTINCT job_id FROM current_results") == [{"job_id": again["job_id"]}]
    assert command(site, f"schedule run nightly --as-of {day:%F} --key early --json") == early


@sqlite_only
def test_a_query_sees_the_date_in_the_schedules_time_zone(site, user_database):
    census = patients(3).to_pandas().assign(night=[date(2025, 3, day) for day in (1, 2, 3)])
    census.to_sql("census", user_database.engine, index=False)
    site.settings["source_ehr"] = user_database.url
    query = "--source ehr --query 'SELECT * FROM census WHERE night = date(:as_of)'"
    command(site, f"schedule add nightly --timezone Asia/Tokyo --model heart {query}")
    command(site, "schedule run nightly --as-of 2025-03-02T02:30+09:00")
    assert site.sql("SELECT record_id FROM results") == [{"record_id": census.patient_id[1]}]


@sqlite_only
def test_a_date_is_the_schedules_own_west_of_greenwich(site):
    os.utime(write_csv(patients(2), site.inbox / "2025-03-02.csv"), (0, 0))
    command(
        site,
        "schedule add nightly --timezone America/Lima --model heart --file {date}.csv --settle-seconds 1",
    )
    assert command(site, "schedule run nightly --as-of 2025-03-02 --json")["as_of"] == "2025-03-02T05:00:00Z"
