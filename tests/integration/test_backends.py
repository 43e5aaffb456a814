"""What both backends must do alike."""

import threading
import time
from datetime import UTC, datetime

import pyarrow as pa
import pytest
import sqlalchemy as sa

from riskqueue_schemas.tables import JsonObject, UtcTime
from riskqueue_storage.backends import among, lock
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
