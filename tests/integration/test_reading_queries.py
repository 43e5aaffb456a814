import os
import signal
import time
from datetime import UTC, datetime, timedelta, timezone

import psycopg
import pytest

from riskqueue_schemas.errors import InputError, SetupError, SourceError
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage.sources import connections
from riskqueue_storage.sources.errors import SourceLocked
from riskqueue_storage.sources.query import open_query
from tests.support.reading import spec_of
from tests.support.servers import eventually
from tests.support.user_database import only, query_chunks, read_query

MANY = "SELECT n AS id, 60 AS age FROM generate_series(1, 300000) n"
ENDLESS = {
    "postgres": f"{MANY}, generate_series(1, 10000)",
    "mariadb": "SELECT seq AS id, 60 AS age FROM seq_1_to_3000000000",
}


@pytest.fixture
def source(user_database):
    user_database.run("CREATE TABLE t (id varchar(9), age int)", "INSERT INTO t VALUES ('a', 1)")
    return user_database


def test_a_query_is_sent_as_written(source):
    query = "SELECT '007' AS id, 60 AS age, 1 AS sex, '%s :a' AS n UNION ALL SELECT 'NA', 2.5, 0, ''"
    for ending in (";", "; ;", "", " -- all; of them", "; -- all of them", "; /* all */\n"):
        assert read_query(source.url, query + ending) == [("007", [60, 1]), ("NA", [2.5, 0])]
    for refused in (f"{query}; {query}", f"{query}) TO STDOUT --"):
        with pytest.raises(InputError, match="refused the query"):
            read_query(source.url, refused)


def test_no_statement_changes_the_source(source, tmp_path):
    statements = [
        "drop table t",
        "TRUNCATE TABLE t",
        "CREATE TABLE made (a int)",
        "DELETE FROM t RETURNING age",
        "WITH x AS (SELECT 1) DELETE FROM t RETURNING age",
        "WITH x AS (DELETE FROM t RETURNING age) SELECT * FROM x",
        "SELECT * INTO made FROM t",
        "SELECT * FROM t; DROP TABLE t",
        "SET STATEMENT tx_read_only = 0 FOR DROP TABLE t",
        f"SELECT age FROM t INTO OUTFILE '{tmp_path}/made'",
        f"VACUUM INTO '{tmp_path}/made'",
    ]
    if source.kind == "mariadb":
        source.run("CREATE SEQUENCE counter NOCACHE")
        statements += [
            "SELECT NEXTVAL(counter) AS age",
            f"SELECT age FROM t /*! INTO OUTFILE '{tmp_path}/made' */",
        ]
    if source.kind == "postgres":
        source.run("CREATE FUNCTION purge_t() RETURNS int AS 'DELETE FROM t RETURNING 1' LANGUAGE sql")
        statements.append("SELECT purge_t() AS age")
    for statement in statements:
        with pytest.raises(InputError, match="refused the query"):
            read_query(source.url, statement)
    assert source.run("SELECT * FROM t") == [("a", 1)]
    assert "made" not in source.tables()
    assert not (tmp_path / "made").exists()


def test_no_word_of_the_query_reaches_an_error(source):
    quote = "`" if source.kind == "sqlite" else '"' if source.kind == "postgres" else ""
    causes = {
        f"SELECT * FROM t WHERE id = {quote}MRN448812{quote}": "a column does not exist",
        "SELECT * FROM t WHERE id = MRN448812": "a column does not exist",
        "SELECT * FROM MRN448812": "a table or schema does not exist",
        "SELECT MRN448812(age) FROM t": "refused the query",
        "SELECT * FROM t WHERE id 'MRN448812' 1 1": "syntax error",
        "SELECT id, age-448812 FROM t": "columns are missing: age",
    }
    for query, cause in causes.items():
        with pytest.raises(InputError, match=cause) as refusal:
            read_query(source.url, query)
        assert "448812" not in str(refusal.value)


def test_an_error_of_the_caller_is_not_blamed_on_the_source(source):
    with (
        pytest.raises(psycopg.OperationalError),
        open_query(source.url, "SELECT * FROM t", spec_of(), ChunkSize()),
    ):
        raise psycopg.OperationalError


def test_a_wait_for_a_lock_ends(source, monkeypatch):
    monkeypatch.setattr(connections, "MAX_LOCK_SECONDS", 0.1)
    lock = {"sqlite": "BEGIN EXCLUSIVE", "postgres": "BEGIN; LOCK t", "mariadb": "LOCK TABLES t WRITE"}
    with source.connect() as other:
        other.exec_driver_sql(lock[source.kind])
        with pytest.raises(SourceLocked, match="table is locked"):
            read_query(source.url, "SELECT * FROM t")
    assert read_query(source.url, "SELECT * FROM t") == [("a", [1, None])]


@only("postgres", "mariadb")
def test_a_source_that_goes_silent_times_out(source):
    sleep = "pg_sleep" if source.kind == "postgres" else "sleep"
    with pytest.raises(SourceError, match="did not answer in time"):
        read_query(f"{source.url}?read_timeout=1", f"SELECT 1 AS age, {sleep}(4) AS id")


def test_a_server_that_freezes_midway_times_out(reused_postgres_url):
    query = f"SELECT pg_backend_pid() AS id, age FROM ({ENDLESS['postgres']}) t"
    chunks = query_chunks(f"{reused_postgres_url}?read_timeout=1", query, rows=1000)
    backend = int(next(chunks).ids[0].as_py())
    os.kill(backend, signal.SIGSTOP)
    try:
        with pytest.raises(SourceError, match="did not answer in time"):
            list(chunks)
    finally:
        os.kill(backend, signal.SIGCONT)


@only("postgres", "mariadb")
def test_a_source_that_goes_away_midway_is_tried_again(source):
    chunks = query_chunks(source.url, ENDLESS[source.kind], rows=1000)
    next(chunks)
    source.end_other_sessions()
    with pytest.raises(SourceError):
        list(chunks)


@only("postgres", "mariadb")
@pytest.mark.filterwarnings("error")
def test_a_query_that_is_given_up_leaves_nothing_running(source):
    chunks = query_chunks(source.url, ENDLESS[source.kind], rows=1000)
    next(chunks)
    assert source.other_sessions()
    chunks.close()
    eventually(lambda: not source.other_sessions(), 5)


@only("postgres", "mariadb")
def test_a_query_that_fails_midway_is_no_shorter_table_and_shows_no_value(source):
    queries = {
        "postgres": "SELECT CAST(CASE WHEN n < 5000 THEN '1' ELSE 'SECRET' || n END AS int) AS age "
        "FROM generate_series(1, 9000) n",
        "mariadb": "SELECT 5000 - seq + LENGTH('SECRET') AS age FROM seq_1_to_9000",
    }
    with pytest.raises(InputError, match="refused the query: a value does not fit") as refusal:
        read_query(source.url, queries[source.kind], rows=1000)
    assert "SECRET" not in str(refusal.value)


def test_as_of_is_a_time_and_only_where_it_is_code(source):
    kind = {"postgres": "timestamp", "mariadb": "datetime", "sqlite": "text"}[source.kind]
    source.run(
        f"CREATE TABLE visits (id text, at {kind})",
        "INSERT INTO visits VALUES ('before', '2024-03-01 22:29:59'), ('then', '2024-03-01 22:30:00'), "
        "('after', '2024-03-01 22:30:01'), (':as_of 5%', '2030-01-01 00:00:00')",
    )
    source.set_defaults(postgres={"TimeZone": "Pacific/Auckland"}, mariadb={"time_zone": "+13:00"})
    query = "SELECT id, 1 AS age /* :as_of */ FROM visits WHERE at <= :as_of OR id = ':as_of 5%' ORDER BY at -- :as_of"
    as_of = datetime(2024, 3, 2, 0, 30, tzinfo=timezone(timedelta(hours=2)))
    assert [row[0] for row in read_query(source.url, query, as_of=as_of)] == ["before", "then", ":as_of 5%"]
    day = ":as_of::date" if source.kind == "postgres" else "date(:as_of)"
    assert read_query(source.url, f"SELECT {day} AS id, 1 AS age", as_of=as_of)[0][0] == "2024-03-01"
    with pytest.raises(InputError, match="uses :as_of"):
        read_query(source.url, query)


@only("postgres", "mariadb")
def test_the_clock_of_a_query_without_as_of_stays_the_sources_own(source):
    source.set_defaults(postgres={"TimeZone": "Etc/GMT-13"}, mariadb={"time_zone": "+13:00"})
    [(shown, _)] = read_query(source.url, "SELECT LOCALTIMESTAMP AS id, 1 AS age")
    ahead = datetime.fromisoformat(f"{shown}Z") - datetime.now(UTC)
    assert abs(ahead - timedelta(hours=13)) < timedelta(minutes=1)


def test_a_statement_timeout_limits_each_fetch_and_not_the_whole_reading(reused_postgres_url):
    url = f"{reused_postgres_url}?options=-cstatement_timeout%3D500"
    chunks = query_chunks(
        url, "SELECT repeat('x', 3000) AS id, 1 AS age FROM generate_series(1, 9000)", rows=1000
    )
    first = next(chunks)
    time.sleep(0.7)
    assert first.count + sum(chunk.count for chunk in chunks) == 9000
    with pytest.raises(SourceError, match="statement_timeout"):
        read_query(url, "SELECT 1 AS age FROM pg_sleep(5)")


def test_a_row_of_nulls_is_a_row(reused_postgres_url):
    query = "SELECT unnest(ARRAY[NULL, 1, NULL, NULL, NULL]) AS age"
    assert read_query(reused_postgres_url, query) == [(None, None), (None, [1, None]), *[(None, None)] * 3]


def test_a_url_that_cannot_be_used_says_why(mariadb):
    with pytest.raises(SetupError, match="option that its driver does not take"):
        read_query(f"{mariadb.url()}?nonsense=1", "SELECT 1 AS age")
    with pytest.raises(SourceError, match="cannot be reached, or refused"):
        read_query(mariadb.url("absent"), "SELECT 1 AS age")
    assert read_query(mariadb.url().replace("mysql+pymysql", "mariadb"), "SELECT 1 AS age") == [
        (None, [1, None])
    ]
