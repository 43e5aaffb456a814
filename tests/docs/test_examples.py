"""The producers in examples/, and the code in the docs, against real workers."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import redis

from riskqueue import Client
from tests.support.commands import call
from tests.support.docs import ROOT, block, blocks, commands
from tests.support.patients import REFERENCE, patients, write_csv

EXAMPLES = ROOT / "examples"


def output_of(site, *command):
    return subprocess.run(
        command, cwd=site.folder, env=site.shell_env, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


@pytest.fixture(scope="module")
def probability(running):
    return pytest.approx(
        running.ask({"model": "heart", "records": [REFERENCE]})["results"][0]["probability"], abs=1e-6
    )


def test_the_python_shell_and_celery_producers(running, probability):
    assert (
        float(output_of(running, sys.executable, EXAMPLES / "produce.py").removeprefix("007 ")) == probability
    )
    assert json.loads(output_of(running, EXAMPLES / "produce.sh"))["results"][0]["probability"] == probability
    assert (
        float(output_of(running, sys.executable, EXAMPLES / "produce_with_celery.py").removeprefix("007 "))
        == probability
    )
    assert running.await_job("example-celery")["rows_scored"] == 1


def test_the_node_producer(running, probability):
    for name in ("produce.mjs", "package.json", "request.json"):
        shutil.copy(EXAMPLES / name, running.folder)
    output_of(running, "npm", "install", "--prefix", ".", "--no-audit", "--no-fund", "--silent")
    assert float(output_of(running, "node", "produce.mjs").removeprefix("007 ")) == probability


def test_the_code_in_the_producers_page(running, monkeypatch, probability):
    monkeypatch.chdir(running.folder)
    monkeypatch.setattr(os, "environ", running.env)
    write_csv(patients(10), running.folder / "tonight.csv")
    names = {}
    for code in [*blocks("README.md", "python"), *blocks("docs/producing.md", "python")]:
        exec(code, names)
    names["test_a_high_risk_is_flagged"]()
    assert (
        names["answer"].results[0]["probability"]
        == probability
        == names["reply"]["results"][0]["probability"]
    )
    line = block("docs/producing.md", "sh", "XADD").replace(
        "redis-cli", f"redis-cli -u {running.settings['broker_url']}"
    )
    output_of(running, "sh", "-c", line)
    assert [running.await_job(key)["rows_scored"] for key in ("clinic-42", "clinic-43", "clinic-44")] == [
        1,
        1,
        1,
    ]
    assert [row["probability"] for row in running.sql(block("README.md", "sql", "SELECT"))] == [probability]
    assert all(row["reasons"] for row in names["job"].results())


def test_the_commands_in_the_schedules_page(running):
    write_csv(patients(10), running.folder / "tonight.csv")
    *_, listed = (call(running, line) for line in commands(block("docs/schedules.md", "sh", "schedule list")))
    assert "extracts/patients-{date}.csv" in listed.stdout
    for words in ("--no-gate", "schedule pause"):
        for line in commands(block("docs/schedules.md", "sh", words)):
            call(running, line)
    for name in ("nightly", "extract"):
        call(running, f"schedule remove {name}")
    first, again = (
        json.loads(output_of(running, "sh", "-ec", block("docs/schedules.md", "sh", "riskqueue score")))
        for _ in range(2)
    )
    assert first == again and first["status"] == "succeeded"


def test_the_producers_redis_user_can_ask_and_nothing_else(running):
    running.redis.execute_command(
        *re.findall(r"\(.*?\)|\S+", block("docs/deploying.md", "text", "SETUSER producer"))
    )
    url = running.settings["broker_url"].replace("//", "//producer:a-long-password@")
    assert Client(url, running.settings["database_url"]).submit("heart", [REFERENCE]).wait(30).results()
    assert Client(url, "postgresql:///unused").score("heart", [REFERENCE]).results
    producer = redis.Redis.from_url(url, protocol=2)
    entry_id = producer.xadd(
        "riskqueue:requests", {"request": (EXAMPLES / "request.json").read_text()}
    ).decode()
    assert b"succeeded" in producer.blpop(f"riskqueue:replies:{entry_id}", 4)[1]
    for command in ("XRANGE riskqueue:requests - +", "XDEL riskqueue:requests 1-1", "DEL riskqueue:requests", "KEYS *",
                    "XADD other * a b", "LPUSH riskqueue:steps x", "LPOP celery", "RPUSH riskqueue:replies:1 x",
                    "SET riskqueue:database x", "FLUSHALL"):  # fmt: skip
        with pytest.raises(redis.exceptions.NoPermissionError):
            producer.execute_command(*command.split())
