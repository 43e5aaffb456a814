import sqlite3
import time
from contextlib import closing

import psycopg
import pytest

from riskqueue_schemas.errors import InputError, SourceError
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.read import read_chunk
from riskqueue_storage.sources import postgresql
from riskqueue_storage.sources.query import open_query
from tests.support.reading import outcome, spec_of
from tests.support.servers import eventually

MANY = "SELECT n AS id, 60 AS age FROM generate_series(1, 300000) n"


def read_chunks(url, query, rows=2):
    with open_query(url, query, spec_of(), ChunkSize(rows)) as table:
        for chunk in table.chunks:
            yield read_chunk(chunk, table.layout, 1)


def read(url, query, **options):
    return [row for rows in read_chunks(url, query, **options) for row in outcome(rows)]


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_query_is_sent_as_written_and_cannot_write(tmp_path, request, kind):
    with closing(sqlite3.connect(tmp_path / "s.db")) as connection:
        connection.execute("CREATE TABLE t (a)")
    url = f"sqlite:///{tmp_path}/s.db" if kind == "sqlite" else request.getfixturevalue("postgres_url")
    query = "SELECT '007' AS id, 60 AS age, 1 AS sex, '%s :a' AS n UNION ALL SELECT 'NA', 2.5, 0, ''"
    for ending in (
        ";",
        "; ;" if kind == "postgresql" else "",
        " -- all; of them",
        "; -- all of them",
        "; /* all */\n",
    ):
        assert read(url, query + ending) == [("007", [60, 1]), ("NA", [2.5, 0])]
    for refused in ("CREATE TABLE made (a int)", f"{query}; {query}", f"{query}) TO STDOUT --"):
        with pytest.raises(InputError, match="refused the query"):
            read(url, refused)


@pytest.mark.parametrize(
    ("ids", "ages", "sexes", "expected"),
    [
        ("text '007', E'\\uFEFFa', E'a,\"b\\r\\nc'", "1, 2, 3", "0, 1, NULL",
         [("007", [1, 0]), ("\ufeffa", [2, 1]), ('a,"b\r\nc', [3, None])]),
        ("text '', NULL, '\\.', 'é '", "text ' 5', NULL, '', '1e1'", "TRUE, NULL, FALSE, FALSE",
         [(None, [5, 1]), (None, None), ("\\.", None), ("é ", [10, 0])]),
        ("9007199254740993, -1", "real '2.3', 'NaN'", "1.0, 0", [("9007199254740993", [2.3, 1]), ("-1", None)]),
        ("float8 '7', 7.5, 1e17, 8", "1, 1, 1, float8 'Infinity'", "1, 1, 1, 1",
         [("7", [1, 1]), (None, None), (None, None), ("8", None)]),
        ("uuid '00000000-0000-0000-0000-00000000000A'", "2.50", "CAST('yes' AS answer)",
         [("00000000-0000-0000-0000-00000000000a", [2.5, 1])]),
        ("""jsonb '"007"', '8'""", "jsonb '60', '[1]'", "1, 1", [("007", [60, 1]), ("8", None)]),
        ("bytea '007'", "1", "1", [("007", [1, 1])]),
    ],
)  # fmt: skip
def test_each_postgresql_type_reads_alike_by_copy_and_by_cursor(
    postgres_url, monkeypatch, ids, ages, sexes, expected
):
    with psycopg.connect(postgres_url) as connection:
        connection.execute("CREATE TYPE answer AS ENUM ('no', 'yes')")
    query = f"SELECT *, ARRAY[1] AS unused FROM unnest(ARRAY[{ids}], ARRAY[{ages}], ARRAY[{sexes}]) t (id, age, sex)"
    assert read(postgres_url, query) == expected
    monkeypatch.setattr(postgresql, "can_copy", lambda *_: False)
    assert read(postgres_url, query) == expected


def test_the_sources_own_settings_change_nothing(postgres_url):
    url = f"{postgres_url}?options=-cDateStyle%3DSQL,DMY"
    assert read(url, "SELECT date '2020-01-02' AS id, 1 AS age") == [("2020-01-02", [1, None])]
    url = f"{postgres_url}?options=-cstatement_timeout%3D1000"
    chunks = read_chunks(url, f"SELECT *, repeat('x', 300) FROM ({MANY}) t", rows=10_000)
    first = next(chunks)
    time.sleep(1.5)
    assert first.count + sum(chunk.count for chunk in chunks) == 300_000
    with pytest.raises(SourceError, match="statement_timeout"):
        read(url, "SELECT 1 AS age FROM pg_sleep(5)")


def test_a_row_of_nulls_is_a_row(postgres_url):
    query = "SELECT unnest(ARRAY[NULL, 1, NULL, NULL, NULL]) AS age"
    assert read(postgres_url, query) == [(None, None), (None, [1, None]), *[(None, None)] * 3]


def test_an_id_of_32_bits_that_may_be_rounded_is_rejected(postgres_url):
    query = "SELECT unnest(ARRAY[real '7', '16777217']) AS id, 1 AS age"
    assert read(postgres_url, query) == [("7", [1, None]), (None, None)]


def test_a_query_that_fails_midway_is_no_shorter_table_and_shows_no_value(postgres_url):
    query = "SELECT CAST(CASE WHEN n < 5000 THEN '1' ELSE 'SECRET' || n END AS int) AS age FROM generate_series(1, 9000) n"
    with pytest.raises(InputError, match="refused the query") as refusal:
        read(postgres_url, query, rows=1000)
    assert "SECRET" not in str(refusal.value)


def test_a_source_that_goes_away_midway_is_tried_again(postgres_url):
    chunks = read_chunks(postgres_url, f"{MANY}, generate_series(1, 20)", rows=1000)
    next(chunks)
    with psycopg.connect(postgres_url) as connection:
        connection.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'COPY%'")
    with pytest.raises(SourceError):
        list(chunks)


def test_a_query_that_is_given_up_leaves_no_query_running(postgres_url):
    chunks = read_chunks(postgres_url, f"{MANY}, generate_series(1, 10000)", rows=1000)
    next(chunks)
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        copying = "SELECT 1 FROM pg_stat_activity WHERE query LIKE 'COPY%' AND datname = current_database()"
        assert connection.execute(copying).rowcount
        chunks.close()
        eventually(lambda: not connection.execute(copying).rowcount, 5)
