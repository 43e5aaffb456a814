"""What both backends must do alike."""

import threading
import time
from datetime import UTC, datetime

import pyarrow as pa
import pytest
import sqlalchemy as sa

from riskqueue_schemas.tables import JsonObject, UtcTime, scores
from riskqueue_storage.backends import among, as_json, lock
from riskqueue_storage.loading import append
from tests.support.site import Site

THINGS = sa.Table(
    "things",
    sa.MetaData(),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("rank", sa.BigInteger),
    sa.Column("seen", UtcTime),
    sa.Column("kept", JsonObject),
)
NAMES = ["007", "", "a'b\"c\\d", "line\nbreak", "Łódź", "NULL"]


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    with Site(
        tmp_path, request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    ) as site:
        with site.database.transaction() as connection:
            THINGS.create(connection)
        yield site.database


def test_what_is_appended_is_found_and_streamed_back_exactly(database):
    moment, ranks = datetime(2026, 3, 1, 2, 3, 4, 5, UTC), [2**62, None, 0, -1, 7, 8]
    kept = ['{"site": "Łódź"}', None, *["{}"] * 4]
    with database.transaction() as connection:
        append(connection, THINGS, {"name": NAMES, "rank": ranks, "seen": [moment] * 6, "kept": kept})
    with database.autocommit() as connection:
        found = connection.execute(
            THINGS.select().where(among(connection, THINGS.c.name, [*NAMES[:5], "7"]))
        ).all()
        schema = pa.schema({"name": pa.string(), "rank": pa.int64()})
        ((names, numbers),) = database.backend.batches(
            connection, sa.select(*THINGS.c["name", "rank"]), schema
        )
    assert sorted(row.name for row in found) == sorted(NAMES[:5])
    assert (("007", 2**62, moment, {"site": "Łódź"}) in found) and (("", None, moment, None) in found)
    assert (names.to_pylist(), numbers.to_pylist()) == (NAMES, ranks)


def test_an_upsert_keeps_the_highest_rank_of_each_key(database):
    with database.transaction() as connection:
        connection.execute(THINGS.insert(), [{"name": "stays", "rank": 5}, {"name": "goes", "rank": 1}])
        connection.exec_driver_sql(
            "CREATE TABLE offers AS SELECT 'stays' AS name, 4 AS rank UNION ALL SELECT 'goes', 3 "
            "UNION ALL SELECT 'goes', 2 UNION ALL SELECT 'new', 1 UNION ALL SELECT 'new', 9"
        )
        offers = sa.table("offers", sa.column("name"), sa.column("rank"))
        connection.execute(
            database.backend.upsert(THINGS, offers.select().where(offers.c.rank > 0), ["rank"])
        )
        assert dict(connection.execute(sa.select(*THINGS.c["name", "rank"])).all()) == {
            "stays": 5,
            "goes": 3,
            "new": 9,
        }


def test_a_lock_is_waited_for_until_its_holder_commits(database):
    order = []

    def take():
        with database.transaction() as connection:
            lock(connection, "things")
            order.append("second")

    with database.transaction() as connection:
        lock(connection, "things", shared=True)
        (waiter := threading.Thread(target=take)).start()
        time.sleep(0.4)
        order.append("first")
    waiter.join()
    assert order == ["first", "second"]


@pytest.mark.parametrize("stored", [3_000, 20_000])
def test_a_batch_of_requests_is_found_without_reading_all_of_history(tmp_path, postgres_url, stored):
    with Site(tmp_path, postgres_url) as site, site.database.transaction() as connection:
        connection.exec_driver_sql(
            "INSERT INTO riskqueue_scores (job_id, row_no, record_id, probability, label, slot) "
            f"SELECT n, 1, 'P' || n, 0.5, 1, 350 FROM generate_series(1, {stored}) AS n; ANALYZE riskqueue_scores"
        )
        query = site.database.backend.of_each(scores.select(), scores.c.job_id, as_json(range(1, 1001)))
        text = query.compile(connection, compile_kwargs={"literal_binds": True})
        plan = "\n".join(connection.exec_driver_sql(f"EXPLAIN {text}").scalars())
        assert "Index Scan using riskqueue_scores_job" in plan
        assert len(connection.execute(query).all()) == 1000


def test_patients_are_found_by_index_in_a_job_that_the_planner_has_not_seen(tmp_path, postgres_url):
    adding = (
        "INSERT INTO riskqueue_scores (job_id, row_no, record_id, probability, label, slot) "
        "SELECT {0}, n, 'P' || n, 0.5, 1, {0} FROM generate_series(1, 5000) AS n"
    )
    with Site(tmp_path, postgres_url) as site, site.database.transaction() as connection:
        connection.exec_driver_sql(f"{adding.format(1)}; ANALYZE riskqueue_scores; {adding.format(2)}")
        ids = as_json(f"P{number}" for number in range(4001, 6001))
        query = site.database.backend.of_each(
            scores.select().where(scores.c.job_id == 2), scores.c.record_id, ids
        )
        text = query.compile(connection, compile_kwargs={"literal_binds": True})
        plan = "\n".join(connection.exec_driver_sql(f"EXPLAIN ANALYZE {text}").scalars())
        assert "riskqueue_scores_job" in plan and "Rows Removed" not in plan
        assert len(connection.execute(query).all()) == 1000
