"""An exception at each call that a step makes. The calls are found by watching a job run."""

import gzip
import itertools
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import riskqueue_storage
import riskqueue_worker
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import events, results, steps
from riskqueue_storage.database import Unavailable
from riskqueue_worker import runner
from riskqueue_worker.jobs import chunks, control, publish
from tests.support.flow import start
from tests.support.oracle import assert_scored_once
from tests.support.patients import patients, with_bad_rows, write_csv

OURS = tuple(str(Path(package.__file__).parent) for package in (riskqueue_storage, riskqueue_worker))
TABLE = with_bad_rows(patients(12), every=12)
KINDS = ("plan", "score", "publish", "merge", "clean")


class Saboteur:
    """Notes the calls from our code to our code, and raises at `target`, which is a kind of step and a call."""

    def __init__(self):
        self.seen, self.target, self.times, self.raised, self.kind = {}, None, 0, 0, None

    @contextmanager
    def watching(self):
        if self.target and (self.target[0] != self.kind or self.raised >= self.times):
            yield
            return
        before = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(before)

    def _on_call(self, frame, *_):
        if "riskqueue_" in (code := frame.f_code).co_filename and code.co_name[0] != "<":
            caller = frame.f_back.f_code
            if not (code.co_filename.startswith(OURS) or caller.co_filename.startswith(OURS)):
                return
            module = frame.f_globals["__name__"].rpartition(".")[2]
            call = (self.kind, f"{module}.{code.co_qualname}")
            self.seen[call] = True
            if call == self.target:
                self.raised += 1
                raise RuntimeError("P000000007")


class Bench:
    """A worker's loop in this process, with no pauses."""

    def __init__(self, site, heart):
        self.site, self.heart, self.saboteur, self.watches_runner = site, heart, Saboteur(), False
        self._file = site.folder / "patients.csv.gz"
        self._file.write_bytes(gzip.compress(write_csv(TABLE, site.folder / "patients.csv").read_bytes()))

    def start(self):
        return start(self.site, self._file)

    def step(self, job_id, is_watched=True):
        """Run the job's next step, and return whether it had one."""
        with self.site.database.autocommit() as connection:
            ready = f"FROM riskqueue_steps WHERE group_id = {job_id} AND state = 'waiting'"
            order = "ORDER BY kind = 'publish', kind <> 'plan', step_id LIMIT 1"
            freeing = f"UPDATE riskqueue_steps SET not_before = NULL WHERE step_id = (SELECT step_id {ready} {order})"
            found = connection.exec_driver_sql(f"{freeing} RETURNING step_id, kind").first()
        if found is None:
            return False
        self.saboteur.kind = found.kind if is_watched else None
        if not self.watches_runner:
            return bool(runner.run_step(self.site.context, "test", found.step_id))
        with self.saboteur.watching():
            runner.run_step(self.site.context, "test", found.step_id)
        return True

    def run(self, job_id, limit=20, **options):
        return next((count for count in range(limit) if not self.step(job_id, **options)), None)

    def sabotage(self, target, times):
        """Run a job until it can get no further, cancelling it on the way if that is how the target is reached."""
        self.saboteur.target, self.saboteur.times, self.saboteur.raised = target, times, 0
        job_id = self.start()
        if target[0] == "clean":
            self.run(job_id, 2)
            control.cancel(self.site.context, job_id)
        self.run(job_id, 7 if target[0] in steps.BACKGROUND else 20)
        assert not self.site.sql("SELECT * FROM riskqueue_steps WHERE state = 'running'"), target
        return job_id

    def find_calls(self):
        self.run(self.start())  # Calls that only fill a cache are not made again.
        self.saboteur.seen.clear()
        self.run(self.start())
        self.run(job_id := self.start(), 2)
        control.cancel(self.site.context, job_id)
        self.run(job_id)
        calls = [call for call in self.saboteur.seen if call[1] != "runner.run_step"]
        assert set(KINDS) - {kind for kind, _ in calls} == (set() if self.site.is_postgresql else {"merge"})
        assert len(calls) > 80
        if self.site.is_postgresql:  # It is slower, so it gets only the calls that SQLite does not make.
            return [(kind, name) for kind, name in calls if kind == "merge" or name.startswith("postgresql")]
        return calls

    def job(self, job_id):
        return self.site.sql("SELECT * FROM jobs WHERE job_id = :job", job=job_id)[0]

    def assert_ended_well(self, job_id, kind):
        assert not self.site.sql("SELECT * FROM riskqueue_steps WHERE group_id = :job", job=job_id)
        assert not self.site.sql("SELECT * FROM riskqueue_staged WHERE job_id = :job", job=job_id)
        if kind == "clean":
            assert not self.site.sql("SELECT * FROM riskqueue_rejects WHERE job_id = :job", job=job_id)
        else:
            assert_scored_once(self.site, job_id, self.heart, TABLE)


@pytest.fixture
def bench(embedded, heart, monkeypatch):
    """Twelve rows make a large job of two chunks here."""
    monkeypatch.setattr(chunks, "SIZE", ChunkSize(rows=6))
    monkeypatch.setattr(results, "BULK_ROWS", 10)
    monkeypatch.setattr(runner.log, "disabled", True)
    return Bench(embedded, heart)


def test_an_exception_once_at_any_call_changes_no_result(bench):
    bench.watches_runner = True
    for call in bench.find_calls():
        try:
            job_id = bench.sabotage(call, times=1)
        except RuntimeError:  # Sending what has become ready comes after the step has ended.
            assert call[1].startswith("context.Context."), call
            job_id = bench.site.value("SELECT max(job_id) FROM jobs")
        bench.run(job_id)
        assert bench.saboteur.raised == 1, call
        bench.assert_ended_well(job_id, call[0])


def test_an_exception_every_time_at_any_call_fails_only_its_own_job(bench, monkeypatch):
    def watched(action):
        def run(*arguments):
            with bench.saboteur.watching():
                action(*arguments)

        return run

    monkeypatch.setattr(steps, "MAX_TRIES", 2)
    for kind in KINDS:
        monkeypatch.setitem(runner.ACTIONS, kind, watched(runner.ACTIONS[kind]))
    monkeypatch.setattr(publish, "set_aside", watched(publish.set_aside))
    for kind, calls in itertools.groupby(sorted(bench.find_calls()), lambda call: call[0]):
        # The neighbour runs while their steps are still in place.
        neighbour, culprits = bench.start(), {call: bench.sabotage(call, times=99) for call in calls}
        bench.run(neighbour, is_watched=False)
        bench.assert_ended_well(neighbour, "merge")
        for call, job_id in culprits.items():
            job = bench.job(job_id)
            if kind in steps.BACKGROUND:
                assert job["status"] == ("succeeded" if kind == "merge" else "cancelled"), call
            else:
                assert (job["status"], job["error_code"]) == ("failed", "step_failed"), call
                assert "P000000007" not in job["error"]
                assert not bench.site.sql("SELECT * FROM results WHERE job_id = :job", job=job_id)
                control.retry(bench.site.context, job_id)
            bench.run(job_id, is_watched=False)
            bench.assert_ended_well(job_id, kind)


def test_a_job_fails_even_if_its_error_cannot_be_stored(bench, monkeypatch):
    def refuse(*_):
        raise InputError("A bad header.")

    monkeypatch.setitem(runner.ACTIONS, "plan", refuse)
    for module in (runner, publish):
        monkeypatch.setattr(module, "describe", lambda _: "\0\ud800")
    monkeypatch.setattr(publish, "set_aside", lambda *_: 1 / 0)
    assert bench.run(job_id := bench.start()) == steps.MAX_TRIES + 2
    assert bench.job(job_id)["status"] == "failed" and "so did recording why" in bench.job(job_id)["error"]


@pytest.mark.parametrize("embedded", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("sqlstate", "tries"), [("57P01", 0), ("53100", 0), ("22021", 3), ("54000", 3)])
def test_only_an_outage_costs_no_try(bench, monkeypatch, sqlstate, tries):
    def fail(*_):
        raise Unavailable("", {}, type("Error", (Exception,), {"sqlstate": sqlstate})())

    monkeypatch.setitem(runner.ACTIONS, "plan", fail)
    bench.run(bench.start(), 3)
    assert bench.site.value("SELECT tries FROM riskqueue_steps WHERE kind = 'plan'") == tries


@pytest.mark.parametrize("embedded", ["sqlite"], indirect=True)
def test_a_plan_whose_last_commit_loses_its_reply_keeps_its_spool(bench, monkeypatch):
    finish = steps.finish

    def commit_and_fail(connection, step):
        monkeypatch.setattr(steps, "finish", finish)
        finish(connection, step)
        connection.connection.commit()
        raise Unavailable("", {}, type("Error", (Exception,), {"sqlstate": "08006"})())

    monkeypatch.setattr(steps, "finish", commit_and_fail)
    bench.run(job_id := bench.start())
    bench.assert_ended_well(job_id, "plan")


@pytest.mark.parametrize("can_announce", [True, False])
def test_the_last_resort_tells_the_webhook_if_it_can(bench, monkeypatch, can_announce):
    monkeypatch.setitem(runner.ACTIONS, "plan", lambda *_: 1 / 0)
    monkeypatch.setattr(publish, "set_aside", lambda *_: 1 / 0)
    if not can_announce:
        monkeypatch.setattr(events, "add", lambda connection, *_: connection.exec_driver_sql("SELECT odd"))
    bench.run(job_id := bench.start())
    sent = bench.site.sql("SELECT body ->> 'event' AS event, body ->> 'error' AS error FROM riskqueue_events")
    assert bench.job(job_id)["status"] == "failed"
    assert sent == [{"event": "job.failed", "error": bench.job(job_id)["error"]}] * can_announce
