"""The views against a naive model of the rules in docs/reference/views.md, after each of many random actions."""

import os
import random
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.request import Options
from riskqueue_storage import latest, models, outside_files, pruning, results, steps
from riskqueue_storage.erasures import Erasure
from riskqueue_worker.jobs import control
from riskqueue_worker.jobs.submit import new_group, submit
from riskqueue_worker.runner import run_claimed
from tests.support.flow import add_schedule, claim_next, send
from tests.support.patients import REFERENCE, patients, with_column, write_csv

IDS = ["a", "b", "c", "d", "e", "f", None]
# Hours from now. Some are backfills, and one is ahead.
HOURS = [None, None, -72, -48, -24, 10]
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


class Installation:
    """Does each action both to the real thing and to the naive model."""

    def __init__(self, site, bundle, monkeypatch, chance):
        self.site, self.monkeypatch, self.chance, self.seen, self.jobs = site, monkeypatch, chance, set(), {}
        self.models, self.backdated = ["one", "two"], set()
        self.live, self.rolled_back = dict.fromkeys(self.models, 1), set()
        for name in self.models * 2:
            site.add_model(bundle, name)
        # All versions have one network, which is loaded once.
        model = site.context.models.get(1)
        monkeypatch.setattr(site.context.models, "get", lambda _: model)
        add_schedule(site, models=self.models, options=Options(model="one"), gate=False)

    def expect(self, job_id, model, version, hours, ids, shadow=False, **facts):
        sent = datetime.now(UTC)
        rank = (min(START + timedelta(hours=hours), sent) if hours else sent, job_id)
        was_live = version == self.live[model] and not shadow
        self.jobs[job_id] = Expected(model, version, was_live, rank, dict(enumerate(ids, 1)), **facts)

    def named(self):
        model, pinned = self.chance.choice(self.models), self.chance.choice([0, 0, 0, 1, 2])
        version = pinned if pinned and (model, pinned) not in self.rolled_back else self.live[model]
        return model, version

    def request(self):
        hours, ids = self.chance.choice(HOURS), self.chance.choices(IDS, k=self.chance.randint(1, 3))
        model, version = self.named()
        as_of = hours and (START + timedelta(hours=hours)).isoformat()
        records = [REFERENCE | {"patient_id": patient} for patient in ids]
        send(self.site, {"model": f"{model}@{version}", "records": records, "as_of": as_of})
        self.expect(
            self.site.value("SELECT max(job_id) FROM jobs"), model, version, hours, ids, is_published=True
        )

    def start_job(self):
        hours, ids = self.chance.choice(HOURS), self.chance.choices(IDS, k=self.chance.randint(3, 9))
        kind, steps_run = (
            self.chance.choice(["file", "night", "night", "shadow"]),
            self.chance.choice([1, 2, 3, 3, 3, 4]),
        )
        model, version = self.named()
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

    def work(self):
        if unfinished := self.site.sql("SELECT DISTINCT group_id FROM riskqueue_steps ORDER BY 1"):
            self.step(self.chance.choice(unfinished)["group_id"], self.chance.choice([None, None, 1, 2, 3]))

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

    def withdraw(self):
        if not (published := [job_id for job_id, job in self.jobs.items() if job.is_published]):
            return
        job_id = self.chance.choice(published[-4:])
        self.note("withdraw")
        control.withdraw(self.site.context, job_id)
        self.jobs[job_id].is_published = False

    def change_version(self):
        model, back = self.chance.choice(self.models), self.chance.random() < 0.5
        with suppress(ModelError):
            if back:
                models.rollback(self.site.database, model)
                self.rolled_back.add((model, self.live[model]))
                self.note("rollback")
            else:
                models.promote(self.site.database, f"{model}@{3 - self.live[model]}")
            self.live[model] = 3 - self.live[model]
            self.rolled_back.discard((model, self.live[model]))

    def erase(self):
        patient = self.chance.choice("ab")
        if any({*job.rows.values()} <= {"a", "b"} and not job.is_published for job in self.jobs.values()):
            return  # That job would have no rows left, and fail.
        self.note("erase")
        Erasure(self.site.database, [patient]).delete_rows()
        for job in self.jobs.values():
            job.rows = {row: theirs for row, theirs in job.rows.items() if theirs != patient}

    def prune(self):
        last = self.chance.choice([0, *sorted(self.jobs)[:-5]])
        ended = self.site.sql(
            "SELECT job_id FROM jobs WHERE job_id <= :last AND finished_at IS NOT NULL", last=last
        )
        spared = {job_id for _, job_id in self.worklists()} | {
            row["job_id"] for row in self.site.sql("SELECT job_id FROM riskqueue_unmerged")
        }
        old = self.backdated = {row["job_id"] for row in ended} | (self.backdated & self.jobs.keys())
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


def test_the_views_are_right_after_every_action(embedded, heart, monkeypatch):
    """SEED and ACTIONS in the environment make it another, or a longer, run."""
    monkeypatch.setattr(results, "BULK_ROWS", 5)
    monkeypatch.setattr(outside_files, "_SETTLE_SECONDS", 0)
    monkeypatch.setattr(latest, "BATCH_ROWS", 2)
    monkeypatch.setattr(latest, "SAMPLE_EVERY", 1)
    chance = random.Random(int(os.environ.get("SEED", 1)))
    site = Installation(embedded, heart, monkeypatch, chance)
    actions = {
        site.start_job: 5,
        site.work: 4,
        site.request: 3,
        site.withdraw: 2,
        site.change_version: 3,
        site.erase: 1,
        site.prune: 1,
    }
    for action in chance.choices(list(actions), actions.values(), k=int(os.environ.get("ACTIONS", 130))):
        action()
        site.views_follow_the_rules()
    state = "behind" if embedded.is_postgresql else "caught up"
    assert site.seen >= {f"{action} while {state}" for action in ("withdraw", "rollback", "erase", "prune")}
    assert "killed after 2" in site.seen or not embedded.is_postgresql
