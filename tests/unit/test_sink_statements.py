"""Names for a sink, and the statements for SQL Server, which no test can run."""

import pytest
import sqlalchemy as sa
from sqlalchemy.dialects import mssql

from riskqueue_schemas.errors import SetupError
from riskqueue_storage.sinks.errors import SinkRefused, SinkUnavailable, sink_errors
from riskqueue_storage.sinks.names import Kind, check_names, columns_for
from riskqueue_storage.sinks.sql_server import SqlServer
from riskqueue_storage.sinks.table import define, fit
from tests.support.deliveries import AS_OF, results, send

COLUMNS = columns_for(["ward]"])


@pytest.mark.parametrize(
    "table", ["", "a.b.c", "[dbo].[scores]", '"scores"', "t; drop table t", "t\n", "é" * 32]
)
def test_a_name_that_is_no_plain_table_is_refused(table):
    with pytest.raises(SinkRefused, match="cannot name a table"):
        check_names(table)


@pytest.mark.parametrize(
    "kept", [["Label"], ["installation_id"], ["a", "A"], ["x" * 64], ["a\0"], [""], ["a`b"]]
)
def test_a_kept_column_that_no_table_can_hold_is_refused(kept):
    with pytest.raises(SinkRefused, match="cannot be delivered"):
        check_names("dbo.scores", kept)


@pytest.mark.parametrize("url", ["sqlite://", "oracle://user@127.0.0.1/name"])
def test_a_database_that_cannot_be_a_sink_is_refused(url):
    with pytest.raises(SetupError, match="A sink must be"):
        send(url)


@pytest.fixture
def sql_server():
    """A backend that compiles its statements for SQL Server, and records them in `sent`."""

    def record(statement, parameters=None, **_):
        sent.append((" ".join(str(statement.compile(dialect=engine.dialect)).split()), parameters))

    sent, engine = [], sa.create_mock_engine("mssql+pyodbc://", record, paramstyle="qmark")
    engine.dialect.deprecate_large_types = True
    engine.exec_driver_sql = lambda statement, rows=None: sent.append((statement, rows))
    engine.scalar = lambda *arguments: record(*arguments) or backend.lock_outcome
    backend = SqlServer(engine)
    backend.sent, backend.lock_outcome = sent, 0
    return backend


def test_sql_servers_table_holds_unicode_doubles_and_microseconds(sql_server):
    table = define("dbo.scores", COLUMNS, sql_server)
    sql_server.create(table)
    created, index = (statement for statement, _ in sql_server.sent)
    assert created.startswith("CREATE TABLE [dbo].[scores] ( [job_id] BIGINT NULL, [row_no] INTEGER NULL, ")
    for column in (
        "[record_id] NVARCHAR(256)",
        "[probability] DOUBLE PRECISION",
        "[as_of] DATETIME2(6)",
        "[ward]]] NVARCHAR(max)",
    ):
        assert column in created
    assert index.endswith(" ON [dbo].[scores] ([job_id], [record_id])")


def test_sql_server_is_sent_rows_as_parameters_of_one_statement(sql_server):
    table = define("dbo.scores", COLUMNS, sql_server)
    batch = results(["é'"], **{"ward]": ["7"], "installation_id": ["ours"]})
    sql_server.insert(
        table, fit(dict(zip(batch.schema.names, batch.columns, strict=True)), COLUMNS, table, sql_server)
    )
    [(statement, [row])] = sql_server.sent
    assert statement.startswith("INSERT INTO [dbo].[scores] ([job_id], [row_no], [record_id], ")
    assert statement.endswith(f"[ward]]]) VALUES ({', '.join('?' * 16)})")
    at = AS_OF.replace(tzinfo=None)
    assert row == (
        1,
        1,
        "é'",
        0.1 + 0.2,
        1,
        1e-300,
        None,
        None,
        "heart",
        2,
        at,
        at,
        None,
        "nightly",
        "ours",
        "7",
    )


def test_sql_servers_lock_is_one_for_each_table_and_is_checked(sql_server):
    sql_server.begin("scores", 1)
    statement, parameters = sql_server.sent[-1]
    assert "sp_getapplock @Resource = ?, @LockMode = 'Exclusive', @LockOwner = 'Transaction'" in statement
    sql_server.lock_outcome = -1
    with pytest.raises(SinkUnavailable):
        sql_server.begin("Scores", None)
    assert sql_server.sent[-1] == (statement, parameters)


@pytest.mark.parametrize(
    ("kind", "fit", "unfit"),
    [
        (Kind.NAME, [mssql.NVARCHAR(20)], [mssql.VARCHAR(20), mssql.NCHAR(20), mssql.INTEGER()]),
        (
            Kind.FLOAT,
            [mssql.FLOAT(53), mssql.DOUBLE_PRECISION()],
            [mssql.REAL(), mssql.FLOAT(24), mssql.DECIMAL(9, 8)],
        ),
        (Kind.TIME, [mssql.DATETIME2(), mssql.DATETIMEOFFSET()], [mssql.DATETIME(), mssql.SMALLDATETIME()]),
    ],
)
def test_sql_servers_types_that_alter_a_value_do_not_fit(sql_server, kind, fit, unfit):
    assert [found for found in (*fit, *unfit) if sql_server.fits(kind, found)] == fit


@pytest.mark.parametrize(
    ("state", "number", "expected"),
    [
        ("08S01", 10054, SinkUnavailable),
        ("42000", 1222, SinkUnavailable),
        ("40001", 1205, SinkUnavailable),
        ("HYT00", 0, SinkUnavailable),
        ("23000", 2627, SinkRefused),
    ],
)
def test_pyodbcs_errors_are_sorted_and_never_quoted(state, number, expected):
    error = type("Error", (Exception,), {"__module__": "pyodbc"})
    with pytest.raises(expected) as failure, sink_errors():
        raise error(state, f"[{state}] [SQL Server]The value is (SECRET). ({number}) (SQLExecute)")
    assert "SECRET" not in str(failure.value)
