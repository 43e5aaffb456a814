"""Setting a database up, and the schema that results."""

import json
import stat

import psycopg
import pytest
import sqlalchemy as sa

from riskqueue_schemas import tables
from riskqueue_schemas.request import json_schema
from riskqueue_storage import views
from riskqueue_storage.database import Database
from riskqueue_storage.migrate import set_up_if_empty
from riskqueue_storage.roles import VIEWS
from tests.support.docs import ROOT
from tests.support.site import Site


@pytest.fixture(params=["sqlite", "postgresql"])
def empty(request, tmp_path):
    with Site(
        tmp_path, request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    ) as site:
        yield site


def test_processes_that_start_together_set_it_up_once(empty):
    processes = [empty.spawn("jobs", "list", "--json") for _ in range(6)]
    assert [process.communicate() for process in processes] == [("[]\n", "")] * 6
    assert empty.value("SELECT count(*) FROM riskqueue_installation") == 1


def test_a_strangers_table_is_left_alone(empty):
    database = Database(empty.settings["database_url"])
    with database.transaction() as connection:
        connection.exec_driver_sql("CREATE TABLE results AS SELECT 1 AS theirs")
    assert "already has results" in empty.run("db", "upgrade", status=1).stderr
    with database.autocommit() as connection:
        assert sa.inspect(connection).get_table_names() == ["results"]
        assert connection.exec_driver_sql("SELECT theirs FROM results").scalar() == 1


def test_a_database_from_a_newer_version_is_refused(empty):
    empty.sql("UPDATE riskqueue_revision SET version_num = '0003'")
    for command in (["jobs", "list"], ["db", "upgrade"]):
        assert "from a newer riskqueue" in empty.run(*command, status=1).stderr


def test_the_migration_makes_the_tables_and_views_that_the_code_expects(empty):
    with empty.database.autocommit() as connection:
        inspector = sa.inspect(connection)
        for table in tables.metadata.tables.values():
            made = {column["name"]: column["nullable"] for column in inspector.get_columns(table.name)}
            assert made == {column.name: column.nullable for column in table.c}
        for view in (views.jobs, views.results, views.rejects, views.dead_letters):
            assert [column["name"] for column in inspector.get_columns(view.name)] == view.c.keys()
        for view in VIEWS.split(", "):
            columns = inspector.get_columns(view)
            assert not empty.is_postgresql or all(column["comment"] for column in columns)
            documented = next(
                line
                for line in (ROOT / "docs/reference/views.md").read_text().splitlines()
                if line.startswith(f"| `{view}`")
            )
            assert (
                "as `results`" in documented or ", ".join(column["name"] for column in columns) in documented
            )


@pytest.mark.parametrize("view", ["jobs", "results", "latest_results", "current_results"])
def test_a_view_changes_no_setting_of_its_reader(postgres_url, view):
    set_up_if_empty(Database(postgres_url)).close()
    with psycopg.connect(postgres_url, options="-c jit=on") as reader:
        before = reader.execute("SHOW ALL").fetchall()
        reader.execute(f"SELECT * FROM {view} WHERE model = %s", ["heart"])
        assert reader.execute("SHOW ALL").fetchall() == before


def test_the_default_database_is_private_to_its_owner(tmp_path):
    site = Site(tmp_path)
    del site.settings["database_url"]
    site.run("jobs", "list")
    assert stat.S_IMODE((tmp_path / "riskqueue.db").stat().st_mode) == 0o600


def test_the_published_json_schema_is_current():
    assert json.loads((ROOT / "schemas/request.schema.json").read_text()) == json.loads(json_schema())
