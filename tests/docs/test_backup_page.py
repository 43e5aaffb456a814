"""The backup and restore commands of docs/backup.md."""

import os
import subprocess
from pathlib import Path

import psycopg

from riskqueue_storage import broker
from tests.support.commands import call
from tests.support.docs import block, commands
from tests.support.flow import score
from tests.support.patients import patients
from tests.support.servers import postgres_program
from tests.support.site import Site

PAGE = "docs/backup.md"


def shell(site, text):
    env = site.env | {"PATH": f"{Path(postgres_program('pg_dump')).parent}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(["sh", "-ec", text], cwd=site.folder, env=env, check=True)


def test_a_private_dump_restores_with_its_scores_and_takes_over_the_broker(site, postgres, redis_server):
    site.settings["broker_url"] = None
    score(site, patients(20))
    broker.claim(broker.connect(redis_server.url), site.database)
    shell(site, block(PAGE, "sh", "pg_dump"))
    assert (site.folder / "riskqueue.dump").stat().st_mode & 0o077 == 0

    with Site(site.folder, url := postgres.new_database(), redis_server) as restored:
        restore = block(PAGE, "sh", "pg_restore")
        shell(restored, restore.splitlines()[0])
        move_broker, add_reader, _ = commands(restore)
        assert "move-broker" in call(restored, "doctor --json", status=1).stdout
        call(restored, move_broker)
        assert "move-broker" not in call(restored, "doctor --json", status=1).stdout
        call(restored, add_reader.replace("analyst", "restored_analyst"), stdin="a-password\n")
    query = "SELECT record_id, probability FROM latest_results ORDER BY 1"
    with psycopg.connect(url.replace("postgres@", "restored_analyst@")) as analyst:
        assert analyst.execute(query).fetchall() == [tuple(row.values()) for row in site.sql(query)] != []
