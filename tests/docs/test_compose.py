"""The commands in docker-compose.yml, run natively with the passwords that `make .env` writes."""

import re
import subprocess

import psycopg
import pytest
import requests
import yaml
from dotenv import dotenv_values

from riskqueue import Client
from tests.support.console import serving
from tests.support.docs import ROOT
from tests.support.patients import REFERENCE
from tests.support.servers import Redis, eventually, free_port
from tests.support.site import RISKQUEUE, Site


@pytest.fixture
def services(tmp_path):
    subprocess.run(["sh", ROOT / "scripts/write-env.sh"], cwd=tmp_path, check=True)
    variables = dotenv_values(tmp_path / ".env")
    text = re.sub(
        r"\$\{(\w+)[^}]*\}",
        lambda name: variables.get(name[1], ""),
        (ROOT / "docker-compose.yml").read_text(),
    )
    return yaml.safe_load(text)["services"]


def test_nothing_is_open_to_the_network_or_runs_as_root(services):
    ports = [port for service in services.values() for port in service.get("ports", ())]
    assert len(ports) == 3 and all(port.startswith("127.0.0.1:") for port in ports)
    assert int(services["worker"]["user"]) != 0 and "container_name" not in services["worker"]


def test_the_services_start_and_score(services, tmp_path, postgres_url):
    password = services["redis"]["environment"]["REDISCLI_AUTH"]
    with (
        Redis(services["redis"]["command"], password) as redis,
        Site(tmp_path / "site", postgres_url, redis) as site,
    ):
        env = services["setup"]["environment"] | site.shell_env

        def run(command, **options):
            subprocess.run(
                command, env=env | services["redis"]["environment"], cwd=site.folder, check=True, **options
            )

        run(
            services["redis"]["healthcheck"]["test"].replace("redis-cli", f"redis-cli -p {redis.port}"),
            shell=True,
        )
        for _ in range(2):
            run(services["setup"]["command"])
        assert len(site.json("models", "list")) == 1
        program, *arguments = services["worker"]["command"]
        assert program == "riskqueue"
        site.start_worker(2, command=[RISKQUEUE, *arguments], env=services["setup"]["environment"] | site.env)
        run(services["worker"]["healthcheck"]["test"][1:])
        reader_url = postgres_url.replace("postgres@", "riskqueue_reader@")
        assert Client(redis.url, reader_url).submit("heart", [REFERENCE]).wait(30).results()
        assert "007" in Site(site.folder, reader_url, redis).run("results", 1).stdout
        # The container's own address would be every address of this machine, so the test takes loopback.
        _, *command, address = services["ui"]["command"]
        assert services["ui"]["ports"] == [f"127.0.0.1:8080:{address.partition(':')[2]}"]
        assert "//riskqueue_reader:" in services["ui"]["environment"]["RISKQUEUE_DATABASE_URL"]
        with serving(
            Site(site.folder, reader_url, redis), [*command, f"127.0.0.1:{(port := free_port())}"], port
        ) as (url, _):
            assert eventually(lambda: "All is well" in (page := requests.get(url).text) and page).count(
                "0/2 busy"
            )
    with psycopg.connect(reader_url) as reader:
        assert reader.execute("SELECT record_id FROM latest_results").fetchall() == [("007",)]
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            reader.execute("SELECT * FROM riskqueue_versions")
