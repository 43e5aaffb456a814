"""Jobs that are loaded as shards. Here a shard may be small, so that a modest file makes three."""

import numpy as np
import pyarrow.compute as pc
import pytest

from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import results, shards, steps
from riskqueue_worker.jobs import control, plans, sharding
from riskqueue_worker.jobs import score as chunks
from riskqueue_worker.operations.erase import erase
from riskqueue_worker.operations.prune import prune
from riskqueue_worker.runner import Runner
from tests.integration.test_erase_and_prune import assert_counts_agree
from tests.integration.test_jobs import run_steps
from tests.support.flow import finish, score, start
from tests.support.oracle import assert_scored_once
from tests.support.patients import patients, with_bad_rows, with_column
from tests.support.site import Site

TABLE = with_bad_rows(patients(26_000), every=100)


@pytest.fixture
def site(tmp_path, postgres_url, heart, monkeypatch):
    monkeypatch.setattr(sharding, "FEWEST_ROWS", 5000)
    monkeypatch.setattr(results, "BULK_ROWS", 2000)
    monkeypatch.setattr(plans.plan_file, "__defaults__", (ChunkSize(rows=1000),))
    with Site(tmp_path, postgres_url) as site:
        site.add_model(heart)
        yield site


def shard_tables(site):
    return site.value("SELECT count(*) FROM pg_tables WHERE tablename LIKE 'riskqueue_shard%'")


@pytest.mark.parametrize("held_bytes", [1, 100_000, chunks._HELD_BYTES])
def test_every_row_stands_once_and_is_found_by_its_index(site, heart, monkeypatch, held_bytes):
    monkeypatch.setattr(chunks, "_HELD_BYTES", held_bytes)
    job_id = start(site, TABLE)
    assert run_steps(site, job_id, 4) == ["plan", "score", "score", "score"]
    assert shard_tables(site) == 3 and not site.sql("SELECT * FROM results")
    finish(site, job_id)
    assert_scored_once(site, job_id, heart, TABLE)
    plan = str(site.sql("EXPLAIN SELECT * FROM latest_results WHERE record_id = 'P000000007'"))
    assert plan.count("Index Scan using riskqueue_shard") == 3


def test_shards_hold_what_one_table_would(site, monkeypatch):
    sample = patients(300).to_pandas().assign(outcome=lambda rows: rows.age > 55)
    sample.assign(chol=sample.chol.mask(sample.index % 9 == 0)).to_csv(
        site.folder / "sample.csv", index=False
    )
    site.run("train", "--data", "sample.csv", "--target", "outcome", "--name", "gaps")
    # Only some pieces have anything imputed, and one shard has nothing but rejects.
    rows = np.arange(len(TABLE))
    table = with_column(TABLE, "chol", pc.if_else(rows % 3001 == 7, None, TABLE["chol"]))
    table = with_column(table, "thal", pc.if_else(rows > 16_000, "absurd", table["thal"]))
    options = {"model": "gaps", "explain": True, "max_rejected": 1}
    sharded = score(site, table, **options)
    monkeypatch.setattr(shards, "MAX_SHARDS", 5)
    whole = score(site, table, **options)
    assert shard_tables(site) == 3 and sharded["notes"] == whole["notes"]
    for query in (
        "SELECT row_no, record_id, probability, imputed, reasons FROM results WHERE job_id = :job ORDER BY 1",
        "SELECT row_no, record_id, field, reason FROM rejects WHERE job_id = :job ORDER BY 1",
        "SELECT feature, missing_rate, psi, score_p50 FROM drift WHERE job_id = :job ORDER BY 1",
    ):
        assert site.sql(query, job=sharded["job_id"]) == site.sql(query, job=whole["job_id"]) != []
    assert site.value("SELECT count(imputed) FROM results") == 12


def test_shards_that_are_only_planned_count_against_the_limit(site, heart, monkeypatch):
    monkeypatch.setattr(shards, "MAX_SHARDS", 7)
    job_ids = [start(site, TABLE) for _ in range(3)]
    for job_id in job_ids:
        run_steps(site, job_id, 1)
    for job_id in job_ids:
        assert_scored_once(site, finish(site, job_id)["job_id"], heart, TABLE)
    assert shard_tables(site) == 6


@pytest.mark.parametrize("successors", [0, 1], ids=["first", "late"])
def test_a_stale_attempt_leaves_no_shard_of_its_own(site, heart, monkeypatch, successors):
    job_id = start(site, TABLE)
    run_steps(site, job_id, 1)
    stale = steps.claim(site.database, "frozen", job_id)
    with site.database.autocommit() as connection:
        steps.hand_back(connection, "frozen")
    run_steps(site, job_id, successors)
    with monkeypatch.context() as patch, pytest.raises(steps.LeaseLost):
        # As if its lease lapsed only after its last piece.
        hold = steps.hold
        patch.setattr(steps, "hold", lambda *held, **facts: "state" in facts and hold(*held, **facts))
        Runner(site.context, "frozen")._run(stale)
    assert shard_tables(site) == successors
    assert_scored_once(site, finish(site, job_id)["job_id"], heart, TABLE)


def test_cancelling_failing_and_pruning_leave_no_shard(site, heart):
    job_id = start(site, TABLE)
    run_steps(site, job_id, 2)
    control.cancel(site.context, job_id)
    assert shard_tables(site) == 1 and finish(site, job_id)["status"] == "cancelled"
    assert score(site, TABLE, max_rejected=0)["status"] == "failed" and shard_tables(site) == 0
    control.retry(site.context, job_id)
    assert_scored_once(site, finish(site, job_id)["job_id"], heart, TABLE)
    assert shard_tables(site) == 3 and prune(site.context, days=0).jobs == 2 and shard_tables(site) == 0


def test_erasing_reaches_shards_that_are_built_unbuilt_and_published(site):
    ids = TABLE["patient_id"].to_pylist()
    job_id = start(site, TABLE)
    run_steps(site, job_id, 2)
    erase(site.context, [ids[1], ids[-1]])
    assert not site.sql("SELECT * FROM riskqueue_bulk_1 WHERE record_id = :id", id=ids[1])
    finish(site, job_id)
    assert erase(site.context, [ids[2], ids[-2]]).rows == 2
    assert_counts_agree(site)
    kept = site.sql("SELECT record_id FROM results UNION ALL SELECT record_id FROM rejects")
    assert sorted(row["record_id"] for row in kept) == sorted([ids[0], *ids[3:-2]])
