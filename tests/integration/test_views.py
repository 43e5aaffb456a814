"""The views against a naive model of the rules in docs/sql.md, after each of many random actions."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count

import msgspec
import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.request import Options
from riskqueue_storage import erasures, latest, models, pruning, results, schedules, steps
from riskqueue_worker.jobs import control
from riskqueue_worker.jobs.submit import new_group, submit
from riskqueue_worker.runner import run_claimed
from tests.support.flow import claim_next, schedule, send
from tests.support.patients import REFERENCE, patients, with_column, write_csv

IDS = st.sampled_from(["a", "b", "c", "d", "e", "f", None])
# Hours from now. Some are backfills, and one is ahead.
HOURS = st.sampled_from([None, None, -72, -48, -24, 10])
START = datetime.now(UTC).replace(microsecond=0)


class Killed(BaseException):
    pass


@dataclass
class Expected:
    """A job as the documented rules see it."""

    model: str
    version: int
    was_live: bool
    rank: tuple
    rows: dict
    schedule: str | None = None
    is_published: bool = False


class Installation(RuleBasedStateMachine):
    def __init__(self, site, bundle, names, monkeypatch, seen):
        super().__init__()
        self.site, self.monkeypatch, self.seen, self.jobs = site, monkeypatch, seen, {}
        self.models = [f"model{next(names)}" for _ in range(2)]
        self.live, self.rolled_back = dict.fromkeys(self.models, 1), set()
        for name in self.models * 2:
            site.add_model(bundle, name)
            site.context.models._loaded[site.value("SELECT max(version_id) FROM riskqueue_versions")] = (
                site.context.models.get(1)
            )
        with site.database.transaction() as connection:
            definition = schedule(options=Options(model=self.models[0]))
            schedules.save(
                connection, "nightly", msgspec.to_builtins(definition), START + timedelta(9), self.models
            )

    def teardown(self):
        for table in (
            "steps",
            "unmerged",
            "staged",
            "scores",
            "latest",
            "rejects",
            "drift",
            "jobs",
            "erasures",
        ):
            self.site.sql(f"DELETE FROM riskqueue_{table}")

    def expect(self, job_id, model, version, hours, ids, shadow=False, **facts):
        sent = datetime.now(UTC)
        rank = (min(START + timedelta(hours=hours), sent) if hours else sent, job_id)
        was_live = version == self.live[model] and not shadow
        self.jobs[job_id] = Expected(model, version, was_live, rank, dict(enumerate(ids, 1)), **facts)

    def named(self, which, pinned):
        model = self.models[which]
        version = pinned if pinned and (model, pinned) not in self.rolled_back else self.live[model]
        return model, version

    @rule(
        which=st.integers(0, 1),
        pinned=st.integers(0, 2),
        hours=HOURS,
        ids=st.lists(IDS, min_size=1, max_size=3),
    )
    def request(self, which, pinned, hours, ids):
        model, version = self.named(which, pinned)
        as_of = hours and (START + timedelta(hours=hours)).isoformat()
        records = [REFERENCE | {"patient_id": patient} for patient in ids]
        send(self.site, {"model": f"{model}@{version}", "records": records, "as_of": as_of})
        self.expect(
            self.site.value("SELECT max(job_id) FROM jobs"), model, version, hours, ids, is_published=True
        )

    @rule(
        which=st.integers(0, 1),
        pinned=st.sampled_from([0, 0, 0, 2]),
        hours=HOURS,
        ids=st.lists(IDS, min_size=3, max_size=9),
        kind=st.sampled_from(["file", "night", "night", "shadow"]),
        steps_run=st.sampled_from([1, 2, 3, 3, 3, 3, 4]),
    )
    def start_job(self, which, pinned, hours, ids, kind, steps_run):
        model, version = self.named(which, pinned)
        path = write_csv(
            with_column(patients(len(ids)), "patient_id", [i or "" for i in ids]), self.site.folder / "f.csv"
        )
        names = ([], [f"{model}@{version}"]) if kind == "shadow" else ([f"{model}@{version}"], [])
        with self.site.database.autocommit() as connection:
            as_of = hours and START + timedelta(hours=hours)
            (job,) = new_group(connection, self.site.context, Options(model=model), *names, as_of=as_of)
        job.schedule = None if kind == "file" else "nightly"
        submit(self.site.context, [job], str(path))
        listed = "nightly" if kind == "night" else None
        self.expect(job.job_id, model, version, hours, ids, schedule=listed, shadow=kind == "shadow")
        for _ in range(steps_run):
            self.step(job.job_id, None)

    @precondition(lambda self: self.jobs)
    @rule(data=st.data(), killed_after=st.sampled_from([None, 1, 2, 3]))
    def work(self, data, killed_after):
        self.step(data.draw(st.sampled_from(sorted(self.jobs))), killed_after)

    def step(self, job_id, killed_after):
        """Run a step. A merge may be killed after some of its transactions."""
        if (step := claim_next(self.site, job_id)) is None:
            return
        transactions, begin = count(), self.site.database.transaction

        def dying():
            if step.kind == "merge" and next(transactions) == killed_after:
                self.seen.add(f"killed after {killed_after}")
                raise Killed
            return begin()

        with self.monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(self.site.database, "transaction", dying)
            run_claimed(self.site.context, step)
        with self.site.database.autocommit() as connection:
            steps.hand_back(connection, "test")
        if step.kind == "publish":
            self.jobs[step.job_id].is_published = True

    @precondition(lambda self: any(job.is_published for job in self.jobs.values()))
    @rule(data=st.data())
    def withdraw(self, data):
        job_id = data.draw(st.sampled_from([job_id for job_id, job in self.jobs.items() if job.is_published]))
        self.note("withdraw")
        control.withdraw(self.site.context, job_id)
        self.jobs[job_id].is_published = False

    @rule(which=st.integers(0, 1), back=st.booleans())
    def change_version(self, which, back):
        model = self.models[which]
        with suppress(ModelError):
            if back:
                models.rollback(self.site.database, model)
                self.rolled_back.add((model, self.live[model]))
                self.note("rollback")
            else:
                models.promote(self.site.database, f"{model}@{3 - self.live[model]}")
            self.live[model] = 3 - self.live[model]
            self.rolled_back.discard((model, self.live[model]))

    @rule(patient=st.sampled_from("ab"))
    def erase(self, patient):
        if any(set(job.rows.values()) == {patient} for job in self.jobs.values()):
            return  # That job would have no rows left, and fail.
        self.note("erase")
        with self.site.database.transaction() as connection:
            erasures.delete_patients(connection, [patient])
        for job in self.jobs.values():
            job.rows = {row: theirs for row, theirs in job.rows.items() if theirs != patient}

    @precondition(lambda self: len(self.jobs) > 2)
    @rule(data=st.data())
    def prune(self, data):
        last = data.draw(st.sampled_from(sorted(self.jobs)[:3]))
        ended = self.site.sql(
            "SELECT job_id FROM jobs WHERE job_id <= :last AND finished_at IS NOT NULL", last=last
        )
        spared = {job_id for _, job_id in self.worklists()} | {
            row["job_id"] for row in self.site.sql("SELECT job_id FROM riskqueue_unmerged")
        }
        old = {row["job_id"] for row in ended}
        for job_id in old:
            self.site.sql(
                "UPDATE riskqueue_jobs SET finished_at = '2000-01-01 00:00:00.000000' WHERE job_id = :job",
                job=job_id,
            )
        assert pruning.drop_jobs(self.site.database, datetime(2001, 1, 1, tzinfo=UTC)) == len(old - spared)
        for job_id in old - spared:
            self.note("prune")
            del self.jobs[job_id]

    def note(self, action):
        self.seen.add(
            f"{action} while {'behind' if self.site.sql('SELECT 1 FROM riskqueue_unmerged') else 'caught up'}"
        )

    def standing(self):
        published = [(job_id, job) for job_id, job in self.jobs.items() if job.is_published]
        return sorted(
            (one for one in published if (one[1].model, one[1].version) not in self.rolled_back),
            key=lambda one: one[1].rank,
        )

    def worklists(self):
        return {job.model: job_id for job_id, job in self.standing() if job.schedule}.items()

    def rows(self, job_ids):
        return [(job_id, row, patient, self.jobs[job_id].model, self.jobs[job_id].version)
                for job_id in job_ids for row, patient in self.jobs[job_id].rows.items()]  # fmt: skip

    def shown(self, view, condition="TRUE"):
        found = self.site.sql(
            f"SELECT job_id, row_no, record_id, model, model_version FROM {view} WHERE {condition}"
        )
        return sorted(tuple(row.values()) for row in found)

    @invariant()
    def views_follow_the_rules(self):
        newest = {
            (row[2], row[3]): row
            for row in self.rows(job_id for job_id, job in self.standing() if job.was_live)
            if row[2]
        }
        for view, expected in (
            ("results", self.rows(job_id for job_id, job in self.jobs.items() if job.is_published)),
            ("latest_results", newest.values()),
            ("current_results", self.rows(job_id for _, job_id in self.worklists())),
        ):
            assert self.shown(view) == sorted(expected), view
            assert self.shown(view, "record_id = 'c'") == sorted(row for row in expected if row[2] == "c"), (
                view
            )
        columns = "job_id, row_no, probability, label, threshold, as_of"
        for view in ("latest_results", "current_results"):
            assert not self.site.sql(f"SELECT {columns} FROM {view} EXCEPT SELECT {columns} FROM results")


@pytest.mark.timeout(600)
def test_the_views_are_right_after_every_action(embedded, heart, monkeypatch):
    monkeypatch.setattr(results, "BULK_ROWS", 5)
    monkeypatch.setattr(latest, "BATCH_ROWS", 2)
    monkeypatch.setattr(latest, "SAMPLE_EVERY", 1)
    names, seen = count(), set()
    machine = seed(int(os.environ.get("SEED", 1)))(
        lambda: Installation(embedded, heart, names, monkeypatch, seen)
    )
    run_state_machine_as_test(
        machine,
        settings=settings(
            max_examples=int(os.environ.get("EXAMPLES", 8)),
            stateful_step_count=40,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    state = "behind" if embedded.is_postgresql else "caught up"
    assert seen >= {f"{action} while {state}" for action in ("withdraw", "erase", "prune")}
    assert "killed after 2" in seen or not embedded.is_postgresql
