import subprocess
import sys
from datetime import UTC, datetime

import pytest

from riskqueue_schemas.errors import InputError
from riskqueue_storage.sources.statement import prepare, syntax_of, uses_as_of

AS_OF = datetime(2024, 3, 1, 22, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("url", "text"),
    [
        (None, "':as_of', 'it''s :as_of', \":as_of\", a::as_of, :as_of_day -- :as_of"),
        (None, "1 /* :as_of */ # :as_of"),
        ("postgresql://", r"$$ :as_of $$, $a$ $$ :as_of $a$, E'\' :as_of', 'C:\' /* /* */ :as_of */"),
        ("mysql+pymysql://", r"'\' :as_of', `:as_of` # :as_of"),
        ("sqlite://", "[:as_of], `:as_of`"),
        ("mssql+pyodbc://", "[a]] :as_of], N':as_of'"),
    ],
)
def test_as_of_counts_only_as_code(url, text):
    assert not uses_as_of(f"SELECT {text}", url)
    assert uses_as_of(f"SELECT {text}\n, :as_of", url)


def test_only_as_of_and_the_ending_are_changed():
    sent = prepare(
        "select a::int, ':b' % :c, x[1:2] #>> :as_of::date; -- end", syntax_of("postgresql"), AS_OF
    )
    assert (
        sent
        == "select a::int, ':b' % :c, x[1:2] #>> (CAST('2024-03-01 22:30:00+00:00' AS timestamptz))::date"
    )
    assert (
        prepare("select :as_of", syntax_of("mssql"), AS_OF)
        == "select (CAST('2024-03-01T22:30:00' AS datetime2))"
    )


@pytest.mark.parametrize("dialect", ["mssql", "oracle", "db2"])
@pytest.mark.parametrize(
    "sql",
    [
        "",
        "-- SELECT\nDROP TABLE t",
        "EXEC purge",
        "SELECT 1 DROP TABLE t COMMIT",
        "SELECT 1DELETE t",
        "SELECT * INTO made FROM t",
        "WITH x AS (SELECT * FROM t) UPDATE x SET a = 1",
        "SELECT 1 /* never closed",
    ],
)
def test_a_server_with_no_read_only_mode_is_sent_only_a_query(dialect, sql):
    with pytest.raises(InputError, match="refused the query"):
        prepare(sql, syntax_of(dialect), None)


def test_a_word_that_is_quoted_or_part_of_a_name_is_no_statement():
    sql = "/* nightly */ (SELECT [update], \"drop\", last_update, 'delete; me' FROM t)"
    assert prepare(sql, syntax_of("mssql"), None) == sql


def test_checking_a_query_or_a_tables_name_needs_no_arrow():
    modules = "riskqueue_storage.sources.statement, riskqueue_storage.sinks.names"
    code = f"import sys, {modules}; sys.exit(any(name in sys.modules for name in ('pyarrow', 'riskqueue_scoring')))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
