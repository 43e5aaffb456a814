"""A job's way to the user's own table, and out of it again. test_sinks.py tests the writing itself."""

from unittest.mock import Mock

import pytest

from riskqueue_schemas.job_input import Destination
from riskqueue_schemas.states import StepKind
from riskqueue_storage import dispatch, published, results, steps
from riskqueue_storage.sinks import delivery
from riskqueue_storage.sinks.errors import SinkUnavailable
from riskqueue_storage.steps import Stale
from riskqueue_worker import runner
from riskqueue_worker.jobs import control
from riskqueue_worker.jobs import deliver as delivering
from riskqueue_worker.operations.erase import erase
from tests.support.commands import call, call_json
from tests.support.flow import claim_next, finish, run_steps, start
from tests.support.patients import patients, with_bad_rows, write_csv
from tests.support.servers import eventually, free_port
from tests.support.user_database import only

TABLE = with_bad_rows(patients(20), every=10)
PATIENT = TABLE["patient_id"][1].as_py()
SCORE = "score a.csv --model heart --keep thal --deliver bi:scores"
COLUMNS = "job_id, row_no, record_id, probability, label, threshold, model, model_version, tier"
PAIRS = [("sqlite", "postgres"), ("postgresql", "mariadb"), ("sqlite", "sqlite")]
each_sink = pytest.mark.parametrize(("embedded", "user_database"), PAIRS, indirect=True)
on_sqlite = pytest.mark.parametrize(("embedded", "user_database"), [("sqlite", "sqlite")], indirect=True)
on_postgresql = pytest.mark.parametrize(
    ("embedded", "user_database"), [("postgresql", "sqlite")], indirect=True
)


@pytest.fixture
def sink(user_database):
    return user_database


@pytest.fixture
def home(embedded, sink, monkeypatch):
    monkeypatch.setattr(runner, "_pause", lambda *_: 0)
    embedded.settings["sink_bi"] = sink.url
    write_csv(TABLE, embedded.folder / "a.csv")
    return embedded


def assert_in_line(site, sink, rows):
    shown = site.sql(f"SELECT {COLUMNS}, kept ->> 'thal' AS thal FROM results ORDER BY 1, 2")
    assert sink.run(f"SELECT {COLUMNS}, thal FROM scores ORDER BY 1, 2") == [tuple(r.values()) for r in shown]
    assert len(shown) == rows


def states(site):
    return [row["status"] for row in site.sql("SELECT status FROM deliveries ORDER BY job_id")]


def unreachable():
    return f"postgresql://127.0.0.1:{free_port()}/none"


def publish(site):
    """Run a job up to its delivery."""
    job_id = start(site, TABLE, keep=["thal"], deliver=Destination("bi", "scores"))
    run_steps(site, job_id, 3)
    return job_id


@each_sink
def test_the_table_follows_scoring_erasing_and_withdrawing(home, sink):
    assert "bi:scores, delivered" in call(home, SCORE).stdout
    call(home, SCORE)
    assert_in_line(home, sink, 36)
    shown = home.sql(
        "SELECT job_id, model, sink, table_name, rows_delivered, error FROM deliveries ORDER BY 1"
    )
    assert [tuple(row.values()) for row in shown] == [(n, "heart", "bi", "scores", 18, None) for n in (1, 2)]
    call(home, f"erase {PATIENT}")
    assert_in_line(home, sink, 34)
    call(home, "jobs withdraw 2")
    assert_in_line(home, sink, 17)
    assert states(home) == ["delivered", "withdrawn"]
    sink.run("DROP TABLE scores")
    call(home, "jobs retry 1")
    assert_in_line(home, sink, 17)


@each_sink
def test_a_table_that_does_not_fit_fails_clearly_and_a_retry_mends_it(home, sink):
    call(home, SCORE.replace("--keep thal", ""))
    said = call(home, SCORE, status=1).stderr
    assert "Job 2 has not reached bi:scores" in said and "thal is missing" in said and "jobs retry 2" in said
    assert states(home) == ["delivered", "failed"] and call_json(home, "jobs show 2")["status"] == "succeeded"
    assert home.value("SELECT count(*) FROM riskqueue_events WHERE body ->> 'event' = 'delivery.failed'") == 1
    sink.run(f"ALTER TABLE scores ADD thal text{' CHARACTER SET utf8mb4' * (sink.kind == 'mariadb')}")
    call(home, "jobs retry 2")
    assert_in_line(home, sink, 36)


@on_postgresql
def test_an_outage_delays_a_delivery_a_withdrawal_and_an_erasure(home, sink):
    call(home, SCORE)
    call(home, SCORE)
    home.settings["sink_bi"] = unreachable()
    assert "Job 3 has not reached" in call(home, SCORE, status=1).stderr
    assert "Job 2 may still be in" in call(home, "jobs withdraw 2", status=1).stderr
    assert "bi:scores may still hold" in call(home, f"erase {PATIENT}", status=1).output
    assert states(home) == ["waiting"] * 3
    home.settings["sink_bi"] = sink.url
    call(home, "jobs retry 2")
    assert states(home) == ["delivered", "withdrawn", "delivered"]
    assert_in_line(home, sink, 34)


@on_sqlite
def test_an_erasure_that_the_table_refuses_says_so(home, sink):
    call(home, SCORE)
    sink.run("CREATE TRIGGER keep BEFORE DELETE ON scores BEGIN SELECT RAISE(ABORT, 'no'); END")
    assert "bi:scores may still hold" in call(home, f"erase {PATIENT}", status=1).output
    sink.run("DROP TRIGGER keep")
    call(home, f"erase {PATIENT}")
    assert_in_line(home, sink, 17)


@on_sqlite
def test_a_table_that_was_never_written_holds_up_no_erasure_or_withdrawal(home, sink):
    sink.run("CREATE TABLE scores (theirs text)")
    call(home, SCORE, status=1)
    home.settings["sink_bi"] = unreachable()
    call(home, SCORE, status=1)
    for command in (f"erase {PATIENT}", "jobs withdraw 1", "jobs withdraw 2"):
        call(home, command)
    assert states(home) == ["withdrawn"] * 2 and not home.sql("SELECT * FROM riskqueue_steps")


@on_sqlite
def test_our_own_sqlite_file_is_no_sink(home):
    home.settings["sink_bi"] = "sqlite:///riskqueue.db"
    assert "own SQLite file" in call(home, SCORE, status=1).stderr


@each_sink
def test_a_worker_that_dies_after_the_tables_commit_doubles_nothing(home, sink):
    step = claim_next(home, job_id := publish(home))
    delivering._write(home.context, step, job_id)
    assert states(home) == ["waiting"]
    call(home, f"jobs retry {job_id}")
    with pytest.raises(Stale):
        runner.run_claimed(home.context, step)
    assert_in_line(home, sink, 18)
    assert states(home) == ["delivered"]


@on_postgresql
@pytest.mark.parametrize("moment", ["before reading", "before the commit", "after the commit"])
@pytest.mark.parametrize("rival", ["erase", "withdraw"])
def test_a_rival_that_cannot_reach_the_table_wins_over_a_delivery(home, sink, monkeypatch, rival, moment):
    job_id, real = publish(home), delivery.deliver

    def at(now):
        if now == moment and rival == "erase":
            erase(home.context, [PATIENT])
        elif now == moment:
            control.withdraw(home.context, job_id)

    def busy(*_):
        raise SinkUnavailable("It is busy.")

    def deliver_once_with_rival(*arguments):
        monkeypatch.setattr(delivery, "deliver", real)
        *where, batches, confirm = arguments
        rows = real(
            *where, lambda: at("before reading") or batches(), lambda: at("before the commit") or confirm()
        )
        at("after the commit")
        return rows

    monkeypatch.setattr(delivery, "erase", busy)
    monkeypatch.setattr(delivery, "deliver", deliver_once_with_rival)
    finish(home, job_id)
    assert_in_line(home, sink, 17 if rival == "erase" else 0)


@on_sqlite
def test_a_command_ends_although_its_slow_deliveries_take_turns_at_failing(home, heart):
    home.add_model(heart, "twin")
    home.settings["sink_bi"] = unreachable()
    said = call(home, f"{SCORE} --model twin", status=1).stderr
    assert "Job 1 has not reached" in said and "Job 2 has not reached" in said


@on_sqlite
def test_a_delivery_that_keeps_killing_its_process_is_no_success(home):
    job_id = publish(home)
    home.sql(f"UPDATE riskqueue_steps SET tries = {steps.MAX_TRIES}, not_before = '2999-01-01 00:00:00'")
    assert claim_next(home, job_id) is None
    assert "interrupted" in call(home, f"jobs wait {job_id}", status=1).stderr


@only("mariadb")
def test_a_worker_delivers_through_an_outage_and_its_own_death(site, sink, mariadb):
    site.settings["sink_bi"] = sink.url
    write_csv(TABLE, site.folder / "a.csv")
    worker = site.start_worker()
    call(site, SCORE)
    with sink.connect() as blocker:
        blocker.exec_driver_sql("LOCK TABLES scores WRITE")
        call(site, f"{SCORE} --no-wait")
        running = f"SELECT worker_id FROM riskqueue_steps WHERE kind = '{StepKind.DELIVER}'"
        eventually(lambda: site.value(running) and len(sink.other_sessions()) == 2)
        worker.pool()[0].kill()
        mariadb.process.terminate()
        mariadb.process.wait()
        blocker.invalidate()
    eventually(lambda: site.value("SELECT error FROM deliveries WHERE job_id = 2"))
    assert "may still hold" in call(site, f"erase {PATIENT}", status=1).output
    mariadb.start()
    eventually(lambda: states(site) == ["delivered"] * 2)
    assert_in_line(site, sink, 34)
    call(site, "jobs withdraw 1")
    assert_in_line(site, sink, 17)


@on_postgresql
def test_a_large_job_is_delivered_before_it_is_merged_unless_that_fails(home, sink, monkeypatch):
    monkeypatch.setattr(results, "BULK_ROWS", 5)
    monkeypatch.setattr(published, "_MAX_SORTED_BYTES", 1)
    monkeypatch.setattr(published, "_BATCH_ROWS", 7)

    def ready():
        with home.database.autocommit() as connection:
            return {step.kind for step in dispatch.mark_sent(connection, None)}

    job_id = publish(home)
    assert ready() == {"deliver"}
    with monkeypatch.context() as patch:
        patch.setattr(delivery, "deliver", Mock(side_effect=SinkUnavailable("It is down.")))
        run_steps(home, job_id, 1)
    assert ready() == {"deliver", "merge"}
    assert run_steps(home, job_id, 2) == ["deliver", "merge"]
    assert_in_line(home, sink, 18)
