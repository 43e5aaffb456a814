"""Several models and shadows, scored from one reading."""

import pytest

from riskqueue_schemas.bundle import Bundle
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import results
from riskqueue_worker import runner
from riskqueue_worker.jobs import chunks, control, plan, score
from tests.support.bundles import changed, renamed
from tests.support.commands import call, call_json
from tests.support.flow import finish, run_steps, start_group, stored_rows
from tests.support.oracle import assert_scored_once
from tests.support.patients import patients, with_bad_rows, write_csv
from tests.support.user_database import UserDatabase

TABLE = with_bad_rows(patients(30), every=10)
BOTH = "score a.csv --model heart --model twin"
on_sqlite = pytest.mark.parametrize("embedded", ["sqlite"], indirect=True)


@pytest.fixture
def site(embedded, heart, monkeypatch):
    """TABLE makes three chunks and a large job."""
    monkeypatch.setattr(chunks, "SIZE", ChunkSize(rows=10))
    monkeypatch.setattr(results, "BULK_ROWS", 20)
    monkeypatch.setattr(runner, "_pause", lambda *_: 0)
    embedded.add_model(heart, "twin")
    write_csv(TABLE, embedded.folder / "a.csv")
    return embedded


def statuses(jobs):
    return [job["status"] for job in jobs]


def assert_nothing_is_left(site):
    published = sum(site.value(f"SELECT count(*) FROM {view}") for view in ("results", "rejects"))
    assert stored_rows(site) == published
    assert not site.staged_files() and not site.sql("SELECT * FROM riskqueue_steps")


def break_scoring(monkeypatch, job_ids, from_row=1):
    """Returns the first rows of the chunks at which it broke."""
    real, broken_at = score._score, []

    def broken(context, job, rows, first_row):
        if job.job_id in job_ids and first_row >= from_row:
            broken_at.append(first_row)
            raise ZeroDivisionError
        return real(context, job, rows, first_row)

    monkeypatch.setattr(score, "_score", broken)
    return broken_at


def test_a_query_is_read_once_for_all_and_a_shadow_stays_out_of_sight(site, heart, monkeypatch):
    source = UserDatabase("sqlite", f"sqlite:///{site.folder}/ehr.db")
    TABLE.to_pandas().to_sql("patients", source.engine, index=False)
    site.settings |= {"source_ehr": source.url, "sink_bi": source.url}
    site.add_model(changed(heart, tiers=[{"name": "low", "lower": 0}, {"name": "high", "lower": 0.4}]))
    calls = []
    for module, name in ((plan, "_open"), (chunks, "read_chunk")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, real=real, name=name: calls.append(name) or real(*a))
    command = "score --source ehr --query 'SELECT * FROM patients' --key K --deliver bi:scores"
    command += " --model heart --model twin --shadow heart@2 --shadow twin@1"
    jobs = call_json(site, command)
    assert calls == ["_open", *["read_chunk"] * 3]
    assert [job["job_key"] for job in jobs] == ["K/heart", "K/twin", "K/heart@2", "K/twin@1"]
    assert len({job["as_of"] for job in jobs}) == 1
    for job in jobs:
        assert_scored_once(site, job["job_id"], heart, TABLE)
    for row in site.sql("SELECT * FROM results"):
        assert row["tier"] == (
            ("high" if row["probability"] >= 0.4 else "low") if row["job_id"] == 3 else None
        )
    assert call_json(site, command) == jobs and len(calls) == 4
    call(site, "models promote heart@2")
    for view in ("latest_results", "deliveries"):
        assert {row["job_id"] for row in site.sql(f"SELECT job_id FROM {view}")} == {1, 2}
    assert source.run("SELECT job_id, count(*) FROM scores GROUP BY 1 ORDER BY 1") == [(1, 27), (2, 27)]
    assert "other content or options" in call(site, command.replace("bi:scores", "bi:other"), 1).stderr
    assert_nothing_is_left(site)


def test_a_model_that_is_damaged_or_does_not_fit_fails_alone(site, heart):
    site.add_model(renamed(heart, "chol", "ldl"), "lipid")
    site.add_model(Bundle(heart.manifest_json, b"no network"), "hollow")
    site.add_model(heart, "altered")
    site.sql("UPDATE riskqueue_versions SET checksum = 'other' WHERE model = 'altered'")
    jobs = call_json(site, "score a.csv --model lipid --model hollow --model altered --model heart", status=1)
    assert statuses(jobs) == ["failed"] * 3 + ["succeeded"]
    assert "ldl" in jobs[0]["error"] and all("damaged" in job["error"] for job in jobs[1:3])
    assert_scored_once(site, 4, heart, TABLE)
    done = call(site, "score a.csv --model heart --shadow lipid --shadow hollow")
    assert "Job 6 failed" in done.stderr and "lipid@1 (shadow)" in done.stdout
    assert statuses(call_json(site, "score a.csv --model altered --model lipid", status=1)) == ["failed"] * 2
    assert_nothing_is_left(site)


def test_a_fault_midway_leaves_the_others_and_a_repeated_key_scores_only_the_rest(site, heart, monkeypatch):
    broken_at = break_scoring(monkeypatch, {1, 3}, from_row=21)
    jobs = call_json(site, f"{BOTH} --shadow heart@1 --key K", status=1)
    assert statuses(jobs) == ["failed", "succeeded", "failed"] and set(broken_at) == {21}
    assert_nothing_is_left(site)
    again = call_json(site, f"{BOTH} --shadow heart@1 --key K")
    assert again[1] == jobs[1] and site.value("SELECT count(*) FROM results") == 3 * 27
    for job in again:
        assert_scored_once(site, job["job_id"], heart, TABLE)
    assert_nothing_is_left(site)


@on_sqlite
def test_a_failing_shadow_keeps_nobody_waiting_for_its_retries(site, monkeypatch):
    broken_at = break_scoring(monkeypatch, {2})
    assert statuses(call_json(site, "score a.csv --model heart --shadow twin")) == ["succeeded", "failed"]
    assert broken_at == [1]


@pytest.mark.parametrize("steps_before", [0, 2])
def test_a_cancelled_job_leaves_the_others_and_can_be_retried_with_its_own_map(site, heart, steps_before):
    site.add_model(renamed(heart, "chol", "ldl"), "lipid")
    first, second = start_group(site, TABLE, ["heart", "lipid"], key="K", map={"ldl": "chol"})
    run_steps(site, first, steps_before)
    control.cancel(site.context, first)
    assert f"shares its input with job {second}" in call(site, f"jobs retry {first}", 1).stderr
    finish(site, second)
    assert stored_rows(site) == len(TABLE)
    call(site, "jobs retry K/heart")
    for job_id in (first, second):
        assert_scored_once(site, job_id, heart, TABLE)
    assert_nothing_is_left(site)


@on_sqlite
def test_each_model_is_read_with_its_part_of_the_map(site, heart):
    site.add_model(renamed(heart, "chol", "ldl"), "lipid")
    table = TABLE.rename_columns({"chol": "fat", "age": "years"})
    table.to_pandas().to_json(site.folder / "a.jsonl", orient="records", lines=True)
    command = "score a.jsonl --model heart --model lipid --map age=years --map chol=fat --map ldl=fat"
    for job in call_json(site, command):
        assert_scored_once(site, job["job_id"], heart, TABLE)
    assert site.value("SELECT count(DISTINCT group_id) FROM riskqueue_jobs") == 1
    assert "does not have" in call(site, f"{command} --map liver=fat", 1).stderr


@on_sqlite
def test_a_schedule_goes_on_without_a_rolled_back_model_and_its_part_of_the_map(site, heart):
    site.add_model(renamed(heart, "chol", "ldl"), "twin")
    write_csv(TABLE, site.inbox / "a.csv")
    call(site, "models promote twin@2")
    call(
        site, "schedule add ward --file a.csv --settle-seconds 1 --model twin@2 --model heart --map ldl=chol"
    )
    call(site, "models rollback twin")
    (job,) = call_json(site, "schedule run ward --key K", status=1)
    assert job["job_key"] == "K/heart"
    assert_scored_once(site, job["job_id"], heart, TABLE)


def test_jobs_that_were_set_aside_together_are_retried_together(site, heart, monkeypatch):
    with monkeypatch.context() as broken:
        real = score.read_at
        broken.setattr(score, "read_at", lambda inbox, at: 1 / 0 if at.first_row == 21 else real(inbox, at))
        assert statuses(call_json(site, BOTH, status=1)) == ["failed"] * 2
    call(site, "jobs retry 2")
    for job_id in (1, 2):
        assert_scored_once(site, job_id, heart, TABLE)
    assert_nothing_is_left(site)
