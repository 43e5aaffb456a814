"""Each column type of each source must give the rows that the CSV of the same table gives."""

import json

import psycopg
import pytest

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import Feature
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.read import read_chunk
from riskqueue_storage.sources import postgresql
from riskqueue_storage.sources.query import open_query
from tests.support.reading import AGE, model_of, read, spec_of, stored
from tests.support.user_database import only, query_chunks, read_query

FEATURES = (
    Feature(name="amount", kind="number", required=False),
    Feature(name="code", kind="category", values=("0", "1", "2.5")),
)
UUID = "00ff0000-0000-0000-0000-00000000000a"
EVERYWHERE = {
    "smallint": ["0", "1", "-7"],
    "bigint": ["1", "9007199254740993"],
    "double precision": ["0", "1", "9007199254740"],
    "decimal(38, 10)": ["0", "1", "100", "2.5"],
    "varchar(9)": ["007", "1", "1e1", "NA", " 5 ", "1.0"],
    "char(10)": ["P7", "1", "2.5"],
    "date": ["2020-01-02"],
}
# For each type, values as the database takes them. With a pair, the second is what the CSV holds.
TYPES = {
    "sqlite": EVERYWHERE | {"decimal(38, 10)": ["0", "1", "100"], "": ["1", "é"], "blob": ["007"]},
    "postgres": EVERYWHERE | {
        "integer": ["1", "2147483647"],
        "real": ["1", "16777215"],
        "numeric": ["0", "1", "0.00000001", "123456789012345678901234567890"],
        "money": ["1", "1234.5"],
        "boolean": ["true", "false"],
        "text": ["é", "a,b", "Łódź"],
        "uuid": [UUID],
        "bytea": ["007", "\\x00ff"],
        "bit(3)": ["001"],
        "inet": ["10.0.0.1"],
        "jsonb": ["1", ('"007"', "007")],
        "timestamp": ["2020-01-02 03:04:05.5"],
        "timestamptz": ["2020-01-02 03:04:05+00", "infinity"],
        "interval": ["1 day 02:00:00"],
        "time": ["03:04:05"],
    },
    "mariadb": EVERYWHERE | {
        "bigint unsigned": ["18446744073709551615"],
        "int(5) zerofill": ["00042"],
        "float": ["1", "999999"],
        "boolean": ["0", "1"],
        "bit(1)": [(0, "0"), (1, "1")],
        "bit(12)": [(300, "300")],
        "binary(16)": [(bytes.fromhex(UUID.replace("-", "")), "0x00FF000000000000000000000000000A")],
        "varbinary(9)": ["007", "1"],
        "text character set latin1": ["é"],
        "text character set utf8mb4": ["Łódź", "🫀"],
        "enum('1', '0')": ["0", "1"],
        "uuid": [UUID],
        "datetime(3)": ["2020-01-02 03:04:05.500", "0000-00-00 00:00:00.000"],
        "time": ["26:04:05"],
        "year": ["2020"],
    },
}  # fmt: skip
# Where an export, and so a kept column, writes a number in another way.
EXPORTED = {
    "decimal(38, 10)": {text: f"{float(text):.10f}" for text in EVERYWHERE["decimal(38, 10)"]},
    "real": {"16777215": "1.6777215e+07"},
    "money": {"1": "1.00", "1234.5": "1234.50"},
}
ODD_SETTINGS = {
    "postgres": {
        "TimeZone": "Pacific/Auckland",
        "DateStyle": "SQL, DMY",
        "IntervalStyle": "iso_8601",
        "extra_float_digits": "-12",
        "bytea_output": "escape",
        "default_transaction_isolation": "serializable",
    },
    "mariadb": {"sql_mode": "PAD_CHAR_TO_FULL_LENGTH,ANSI_QUOTES", "sql_select_limit": 1},
}


@pytest.fixture
def read_by_each_path(monkeypatch):
    def read_twice(url, query, *features):
        rows = read_query(url, query, *features)
        if url.startswith("postgresql"):
            with monkeypatch.context() as patch:
                patch.setattr(postgresql, "can_copy", lambda _: False)
                assert read_query(url, query, *features) == rows
        return rows

    return read_twice


def test_each_type_reads_like_the_csv_whatever_the_sources_settings(user_database, read_by_each_path):
    types = {
        kind: [value if isinstance(value, tuple) else (value, value) for value in values] + [(None, "")]
        for kind, values in TYPES[user_database.kind].items()
    }
    with user_database.connect() as connection:
        mark = "?" if user_database.kind == "sqlite" else "%s"
        for index, (kind, values) in enumerate(types.items()):
            connection.exec_driver_sql(f"CREATE TABLE t{index} (n int, v {kind})")
            for number, (value, _) in enumerate(values):
                cast = "" if user_database.kind != "postgres" else f"::text::{kind}"
                connection.exec_driver_sql(f"INSERT INTO t{index} VALUES ({number}, {mark}{cast})", (value,))
    user_database.set_defaults(**ODD_SETTINGS)
    url = (
        user_database.url
        + {"postgres": "?client_encoding=latin1", "mariadb": "?charset=latin1", "sqlite": ""}[
            user_database.kind
        ]
    )
    for index, (kind, values) in enumerate(types.items()):
        for feature in FEATURES:
            text = f"id,{feature.name},age\n" + "".join(f'"{shown}","{shown}",1\n' for _, shown in values)
            query = f"SELECT v AS id, v AS {feature.name}, 1 AS age FROM t{index} ORDER BY n"
            assert read_by_each_path(url, query, (feature, AGE)) == read(text, (feature, AGE)), kind
        query = f"SELECT v AS note, 1 AS age FROM t{index} ORDER BY n"
        kept = stored(query_chunks(url, query, keep=["note"]), model_of())
        expected = [EXPORTED.get(kind, {}).get(shown, shown) or None for _, shown in values]
        if user_database.kind == "sqlite":
            expected = [
                value and str(value)
                for (value,) in user_database.run(f"SELECT CAST(v AS text) FROM t{index} ORDER BY n")
            ]
        assert [json.loads(row["kept"])["note"] for row in kept] == expected, kind


def test_a_column_can_be_a_feature_and_kept_and_only_one_models_id(user_database):
    user_database.run(
        "CREATE TABLE t (a decimal(9, 2), b decimal(9, 2), age double precision)",
        "INSERT INTO t VALUES (7, 8, 2.5)",
    )
    specs = [spec_of(trained_id=name, keep=["age"]) for name in "ab"]
    with open_query(user_database.url, "SELECT * FROM t", ColumnSpec.combine(specs), ChunkSize()) as table:
        parts = [read_chunk(chunk, table.layout, 1) for chunk in table.chunks]
    rows = [row for name in "ab" for row in stored(parts, model_of(trained_id=name))]
    assert [(row["record_id"], row["kept"]) for row in rows] == [
        ("7", '{"age":"2.5"}'),
        ("8", '{"age":"2.5"}'),
    ]
    assert all("probability" in row for row in rows)


def test_a_float_is_the_number_that_it_is_shown_as(user_database, read_by_each_path):
    narrow = "float" if user_database.kind == "mariadb" else "real"
    user_database.run(
        f"CREATE TABLE t (age {narrow}, amount double precision)",
        "INSERT INTO t VALUES (2.3, 0.30000000000000004)",
    )
    user_database.set_defaults(**ODD_SETTINGS)
    assert read_by_each_path(user_database.url, "SELECT * FROM t", (AGE, FEATURES[0])) == [
        (None, [2.3, 0.1 + 0.2])
    ]


def test_an_id_that_a_float_may_have_rounded_is_rejected(user_database, read_by_each_path):
    narrow = {"mariadb": ("float", 1234567), "postgres": ("real", 16777217), "sqlite": ("real", 7.5)}
    for index, (kind, value) in enumerate([narrow[user_database.kind], ("double precision", 2**53 + 1)]):
        user_database.run(f"CREATE TABLE t{index} (id {kind})", f"INSERT INTO t{index} VALUES (7), ({value})")
        rows = read_by_each_path(user_database.url, f"SELECT id, 1 AS age FROM t{index}")
        assert rows == [("7", [1, None]), (None, None)]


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
def test_awkward_postgresql_values_read_alike_by_copy_and_by_cursor(
    reused_postgres_url, read_by_each_path, ids, ages, sexes, expected
):
    with psycopg.connect(reused_postgres_url) as connection:
        connection.execute("DROP TYPE IF EXISTS answer; CREATE TYPE answer AS ENUM ('no', 'yes')")
    query = f"SELECT *, ARRAY[1] AS unused FROM unnest(ARRAY[{ids}], ARRAY[{ages}], ARRAY[{sexes}]) t (id, age, sex)"
    assert read_by_each_path(reused_postgres_url, query) == expected


def test_a_database_with_no_encoding_is_read_in_the_one_that_its_url_names(postgres):
    postgres.execute("CREATE DATABASE no_encoding ENCODING 'SQL_ASCII' TEMPLATE template0")
    url, query = postgres.url("no_encoding"), r"SELECT E'\xe9' AS id, 1 AS age"
    assert read_query(f"{url}?client_encoding=latin1", query) == [("é", [1, None])]
    with pytest.raises(InputError, match="encoding"):
        read_query(url, query)


@only("sqlite")
def test_sqlite_may_mix_types_in_a_column(user_database):
    user_database.run(
        "CREATE TABLE t (id, age)", "INSERT INTO t VALUES (7, 1), (8.0, 2.5), ('09 ', '3'), (x'00ff', 4)"
    )
    expected = [("7", [1, None]), ("8", [2.5, None]), ("09 ", [3, None]), ("0x00FF", [4, None])]
    assert read_query(user_database.url, "SELECT * FROM t") == expected
