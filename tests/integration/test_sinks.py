import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import psycopg
import pytest
import sqlalchemy as sa

from riskqueue_storage.sinks.backend import Backend
from riskqueue_storage.sinks.delivery import deliver, erase, withdraw
from riskqueue_storage.sinks.errors import SinkRefused, SinkUnavailable
from tests.support.deliveries import AS_OF, IDS, results, send
from tests.support.servers import free_port
from tests.support.user_database import UserDatabase, only

LAX_SETTINGS = {
    "postgres": {"TimeZone": "Pacific/Auckland", "default_transaction_isolation": "serializable"},
    "mariadb": {"sql_mode": "ANSI_QUOTES,NO_BACKSLASH_ESCAPES,EMPTY_STRING_IS_NULL", "time_zone": "+13:00"},
}


@pytest.fixture
def sink(user_database):
    return user_database


def stored(sink):
    rows = sink.run(
        "SELECT job_id, record_id FROM scores WHERE installation_id = 'ours' ORDER BY job_id, row_no"
    )
    return [record_id for _, record_id in rows]


def make_table(sink, ending="", **changes):
    """Creates the table as its user might, with some columns changed, added, or dropped by None."""
    text = "varchar(40) CHARACTER SET utf8mb4" if sink.kind == "mariadb" else "varchar(40)"
    time = "datetime(6)" if sink.kind == "mariadb" else "timestamp"
    types = {
        "job_id": "int",
        "row_no": "bigint",
        "label": "smallint",
        "model_version": "int",
        "as_of": time,
        "scored_at": time,
    }
    types |= dict.fromkeys(("probability", "threshold"), "double precision")
    types |= dict.fromkeys(
        ("record_id", "imputed", "reasons", "model", "tier", "schedule", "installation_id"), text
    )
    columns = ", ".join(f"{name} {kind}" for name, kind in (types | changes).items() if kind)
    sink.run("DROP TABLE IF EXISTS scores", f"CREATE TABLE scores ({columns}) {ending}")


def test_every_value_and_name_arrives_as_it_is(sink):
    sink.set_defaults(**LAX_SETTINGS)
    ids, odd_name = ["007", "é🫀 ", "\\N'\"%s\n", "x" * 256, None], "Ward's %s :a); drop table t; --"
    kept = {odd_name: ["1.0", "", None, " ", "y" * 70_000], "select": ["a"] * 5}
    assert send(sink.url, ids, 2**40, table="My scores", **kept) == 5
    with UserDatabase(sink.kind, sink.url).connect() as connection:  # It must learn the new settings.
        table = sa.Table("My scores", sa.MetaData(), autoload_with=connection)
        query = str(sa.select(sa.text("*")).select_from(table).compile(connection))
        rows = sorted(connection.exec_driver_sql(query).mappings(), key=lambda row: row["row_no"])
    at = {"postgres": AS_OF, "mariadb": AS_OF.replace(tzinfo=None), "sqlite": "2024-03-01 22:30:00.123456"}[
        sink.kind
    ]
    same = {"installation_id": "ours", "as_of": at, "scored_at": at}
    assert rows == [row | same for row in results(ids, 2**40, **kept).to_pylist()]
    assert [index.columns.keys() for index in table.indexes] == [["job_id", "record_id"]]


def test_only_the_rows_that_we_wrote_are_ever_changed(sink):
    make_table(sink, reviewed="int", added="int NOT NULL DEFAULT 5")
    sink.run("INSERT INTO scores (job_id, row_no, record_id) VALUES (1, 1, 'a')")
    send(sink.url, installation="theirs")
    others = sink.run("SELECT * FROM scores")
    near_misses = ["A", "a ", "á"]
    for job_id, ids in [(1, IDS), (2, ["a", *near_misses]), (1, IDS)]:
        send(sink.url, ids, job_id)
    assert stored(sink) == [*IDS, "a", *near_misses]
    assert erase(sink.url, "scores", "ours", ["a", *map(str, range(1500)), "c"]) == 3
    assert stored(sink) == ["b", *near_misses]
    assert [withdraw(sink.url, "scores", "ours", job_id) for job_id in (2, 2, 1)] == [3, 0, 1]
    assert sink.run("SELECT * FROM scores") == others


def test_there_is_nothing_to_remove_from_a_table_that_is_absent(sink):
    assert withdraw(sink.url, "scores", "ours", 1) == erase(sink.url, "scores", "ours", IDS) == 0
    assert sink.tables() == []


def test_a_killed_delivery_leaves_nothing_and_blocks_nobody(sink):
    send(sink.url)
    with subprocess.Popen(
        [sys.executable, "-m", "tests.support.deliveries", sink.url], stdout=subprocess.PIPE
    ) as process:
        line = process.stdout.readline()
        process.kill()
    assert line == b"written\n"
    assert stored(sink) == list(IDS)
    send(sink.url, ["again"])
    assert stored(sink) == ["again"]


def test_deliveries_that_start_together_make_one_table_and_one_copy(sink):
    sink.set_defaults(**LAX_SETTINGS)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda job_id: send(sink.url, job_id=job_id), [1, 1, 2, 2]))
    assert stored(sink) == [*IDS, *IDS]


@pytest.mark.parametrize("rival", ["delivery", "withdrawal", "erasure"])
def test_a_rival_waits_for_the_delivery_under_way_and_then_has_its_effect(sink, rival):
    calls = {
        "delivery": (lambda: send(sink.url, ["later"]), ["later"]),
        "withdrawal": (lambda: withdraw(sink.url, "scores", "ours", 1), []),
        "erasure": (lambda: erase(sink.url, "scores", "ours", ["b"]), ["a", "c"]),
    }
    started = []
    with ThreadPoolExecutor(1) as pool:

        def start_rival():
            started.append(pool.submit(calls[rival][0]))
            assert not wait(started, 0.15).done

        send(sink.url, confirm=start_rival)
    started[0].result()
    assert stored(sink) == calls[rival][1]


def test_rows_are_not_read_until_the_lock_is_held_and_the_wait_ends(sink, monkeypatch):
    monkeypatch.setattr(Backend, "max_wait_seconds", 1 if sink.kind == "mariadb" else 0.1)
    was_read = threading.Event()

    def deliver_meanwhile():
        with pytest.raises(SinkUnavailable, match="cannot be written now"):
            deliver(sink.url, "scores", "ours", 1, [], was_read.set)

    send(sink.url)
    erase(sink.url, "scores", "ours", ["a"], confirm=deliver_meanwhile)
    assert not was_read.is_set()


def test_a_stale_attempt_or_a_failed_reading_changes_nothing(sink):
    def fail():
        raise psycopg.OperationalError("from riskqueue's own database")

    def fail_midway():
        yield results(["stale"])
        fail()

    send(sink.url)
    attempts = [
        lambda: send(sink.url, ["stale"], confirm=fail),
        lambda: deliver(sink.url, "scores", "ours", 1, [], fail_midway),
        lambda: withdraw(sink.url, "scores", "ours", 1, fail),
    ]
    for attempt in attempts:
        with pytest.raises(psycopg.OperationalError, match="own database"):
            attempt()
    assert stored(sink) == list(IDS)


@only("postgres", "mariadb")
def test_an_outage_can_be_retried(sink):
    def lose_connection():
        yield results()
        sink.end_other_sessions()
        yield results()

    with pytest.raises(SinkUnavailable):
        deliver(sink.url, "scores", "ours", 1, [], lose_connection)
    with pytest.raises(SinkUnavailable):
        send(sink.url, confirm=sink.end_other_sessions)
    with pytest.raises(SinkUnavailable, match="cannot be reached"):
        send(sa.make_url(sink.url).set(port=free_port()).render_as_string())
    assert stored(sink) == []


def test_a_table_that_would_lose_something_is_refused_by_name(sink):
    sink.set_defaults(**LAX_SETTINGS)
    text = "varchar(40) CHARACTER SET utf8mb4" if sink.kind == "mariadb" else "varchar(40)"
    misfits = [
        ({"tier": None, "installation_id": None}, "tier is missing.*installation_id is missing"),
        ({"record_id": "bigint"}, "record_id has a type"),
        ({"reviewer": "int NOT NULL"}, "reviewer is NOT NULL"),
        ({"tier": f"{text} NOT NULL"}, "tier of scores is NOT NULL"),
        ({"record_id": text.replace("40", "6")}, "record_id of scores holds 6 characters"),
        ({"record_id": f"{text} UNIQUE"}, "key or constraint"),
    ]
    if sink.kind == "sqlite":
        misfits += [
            ({"record_id": "text UNIQUE ON CONFLICT REPLACE"}, "key or constraint"),
            ({"record_id": "string"}, "record_id has a type"),
        ]
    else:
        misfits += [
            (
                {"probability": "float(24)", "threshold": "decimal(5, 4)"},
                "probability has a type.*threshold has a type",
            ),
            ({"record_id": "char(20)", "as_of": "timestamp(0)"}, "record_id has a type.*as_of has a type"),
            ({"job_id": "smallint"}, "job_id of scores is too small|does not fit its type"),
        ]
    if sink.kind == "mariadb":
        misfits += [
            ({"ending": "ENGINE=MyISAM"}, "no transactions"),
            ({"record_id": "text"}, "record_id CHARACTER SET utf8mb4"),
        ]
    for changes, cause in misfits:
        make_table(sink, **changes)
        with pytest.raises(SinkRefused, match=cause) as refusal:
            send(sink.url, ["SECRET ", "SECRET "], job_id=70_000)
        assert "SECRET" not in str(refusal.value)
        assert sink.run("SELECT * FROM scores") == []


@only("sqlite")
def test_rows_that_a_trigger_drops_are_noticed(sink):
    make_table(sink)
    sink.run(
        "CREATE TRIGGER drop_b BEFORE INSERT ON scores WHEN NEW.record_id = 'b' BEGIN SELECT RAISE(IGNORE); END"
    )
    with pytest.raises(SinkRefused, match="triggers"):
        send(sink.url)


@only("sqlite")
@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_a_sqlite_file_is_private_and_keeps_nothing_of_an_erased_patient(sink, journal):
    path = Path(sink.engine.url.database)
    send(sink.url, ["other"], job_id=2)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    with sink.connect() as dashboard:
        dashboard.exec_driver_sql(f"PRAGMA journal_mode = {journal}")
        dashboard.exec_driver_sql("SELECT * FROM scores").all()
        send(sink.url, ["SECRET", "b"])
        sink.run("ANALYZE")
        erase(sink.url, "scores", "ours", ["SECRET"])
        assert not any(b"SECRET" in file.read_bytes() for file in path.parent.iterdir())


@only("postgres", "mariadb")
def test_a_table_may_have_a_schema_and_a_kept_column_another_case(sink):
    with pytest.raises(SinkRefused, match="schema does not exist"):
        send(sink.url, table="ward_7.scores")
    sink.run("CREATE SCHEMA ward_7")
    send(sink.url, table="ward_7.scores", facility=["x"] * 3)
    send(sink.url, table="ward_7.scores", Facility=["y"] * 3)
    with pytest.raises(SinkRefused, match="unit is missing"):
        send(sink.url, table="ward_7.scores", unit=["z"] * 3)
    assert erase(sink.url, "ward_7.scores", "ours", ["a", "b"]) == 2
    assert sink.run("SELECT facility FROM ward_7.scores") == [("y",)]


def test_a_table_in_a_publication_can_be_withdrawn_from(postgres_url):
    with psycopg.connect(postgres_url) as connection:
        connection.execute("CREATE PUBLICATION everything FOR ALL TABLES")
    send(postgres_url)
    assert withdraw(postgres_url, "scores", "ours", 1) == 3
