"""The console's pages, on SQLite and as PostgreSQL's reader, and a job's report against the night before."""

import re
import sqlite3
import threading
from contextlib import closing, contextmanager
from functools import partial
from html import unescape

import numpy as np
import psycopg
import pytest
from selenium.webdriver.common.by import By

from riskqueue_cli.console import check
from riskqueue_reports.console.app import create_app
from riskqueue_reports.console.watch import Reading
from riskqueue_reports.job_report import job_report
from riskqueue_reports.render import report_page
from riskqueue_schemas.job_input import Destination
from riskqueue_schemas.settings import Settings
from riskqueue_storage import models, roles
from riskqueue_storage.database import Database
from riskqueue_storage.leases import Lease
from riskqueue_worker.jobs import control
from riskqueue_worker.operations import webhook
from tests.support.commands import command
from tests.support.console import chromium, play_nights, serving
from tests.support.flow import add_schedule, finish, run_steps, score, send, start, stored_rows
from tests.support.oracle import expected_scores
from tests.support.patients import REFERENCE, patients, with_bad_rows
from tests.support.receiver import Receiver
from tests.support.servers import eventually, free_port
from tests.support.site import Site

HOSTILE = "<img src=x onerror=alert(1)>'; $(touch x) `y` {{ 7*7 }}"
FIRST, SECOND = patients(400, seed=1), patients(420, seed=2).slice(10)


def as_reader(site):
    """The URL that the console is given."""
    if site.database.backend.HAS_ROLES:
        roles.add_reader(site.database, "console", "password")
    return site.settings["database_url"].replace("postgres@", "console@")


@contextmanager
def console(site, broker_url=None):
    settings = Settings(database_url=as_reader(site), broker_url=broker_url)
    with closing(Database(settings.database_url)) as database:
        yield create_app(database, partial(check, settings)).test_client()


def words(html):
    return " ".join(unescape(re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", html)).split())


def read(client, path="/", status=200):
    """A page's words, once the checks have answered."""
    response = eventually(lambda: "Checking…" not in (page := client.get(path)).text and page)
    assert response.status_code == status, words(response.text)
    return words(response.text)


def fill(site, heart):
    """Two good nights and a bad one (jobs 1 to 3), a file with a hostile key (4) and one record (5)."""
    site.add_model(heart)
    bad = with_bad_rows(patients(400), every=2)
    play_nights(site, {"2026-03-01": FIRST, "2026-03-02": SECOND, "2026-03-03": bad})
    score(site, with_bad_rows(patients(40), every=1), key=HOSTILE)
    send(site, {"model": "heart", "key": "3", "records": [REFERENCE | {"patient_id": "P000000007"}]})
    site.add_model(heart)
    models.promote(site.database, "heart@2", HOSTILE)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def full(request, tmp_path_factory, heart):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    with Site(tmp_path_factory.mktemp("console"), url) as site:
        fill(site, heart)
        with console(site) as site.console:
            yield site


def test_the_first_page_names_what_failed_with_commands_that_mean_that_job(full):
    page = read(full.console)
    assert "Job 3, the last run of nightly 200 of 400 rows were rejected" in page
    assert f"Job 4, {HOSTILE} 40 of 40 rows" in page
    # Another job has the key 3.
    assert "riskqueue jobs retry id:3" in page and "riskqueue rejects 4" in page
    assert "jobs retry 4" not in page and "send it again" in page


def test_no_page_shows_a_patient_or_takes_text_for_markup(full):
    seen, waiting = set(), {"/"}
    while waiting:
        seen.add(path := waiting.pop())
        response = full.console.get(path)
        assert response.status_code == 200, path
        assert not re.search("P00000|unheard|<img src=x|https?://", response.text), path
        waiting |= set(map(unescape, re.findall('<a href="([^"]*)"', response.text))) - seen
    assert seen >= {"/jobs/5", "/jobs?status=failed", "/schedules/nightly", "/models/heart@1"}
    assert f": {HOSTILE}" in read(full.console, "/models/heart")
    assert "flagged" in read(full.console, "/jobs/2")
    assert not re.search("flagged|Scores|Drift", read(full.console, "/jobs/5"))


def test_a_report_compares_a_run_with_the_night_before(full, heart):
    first, second = (
        dict(zip(table["patient_id"].to_pylist(), expected_scores(heart, table) >= 0.5, strict=True))
        for table in (FIRST, SECOND)
    )
    was, now = ({patient for patient in night if night[patient]} for night in (first, second))
    report = job_report(full.database, "id:2")
    assert report.turnover == {
        "joined": len(second.keys() - first.keys()),
        "left": len(first.keys() - second.keys()),
        "newly_flagged": len(now - was),
        "no_longer_flagged": len(was - now),
    }
    for page in (words(report_page(report)), read(full.console, "/jobs/2")):
        assert "rows 400 410 +10" in page and f"flagged {len(was) / 400:.1%} {len(now) / 410:.1%}" in page
        assert f"chol 0.0% 0.0% 0.0% {np.mean(SECOND['chol']):.4g} {np.mean(FIRST['chol']):.4g}" in page
    assert job_report(full.database, "id:3").summary()["previous"]["job_id"] == 2
    assert job_report(full.database, "id:1").previous is None


def test_it_only_reads_and_only_under_its_own_names(full):
    for host in ("localhost:8080", "127.0.0.1:9000", "[::1]:8080"):
        assert full.console.get("/jobs", headers={"Host": host}).status_code == 200
    for host in ("rebound.example:8080", "localhost.example", "127.0.0.1.example"):
        refused = full.console.get("/jobs", headers={"Host": host})
        assert refused.status_code == 421 and "nightly" not in refused.text
    assert full.console.post("/jobs/3").status_code == 405
    for path in (
        "jobs/99",
        f"jobs/{10**30}",
        "jobs?find=%00",
        "schedules/%00",
        "models/heart@9",
        "plots/0.svg",
    ):
        assert "Not found" in read(full.console, f"/{path}", 404)
    assert "There are no such jobs" in read(full.console, f"/jobs?status=odd&before=-{10**30}")
    assert full.console.get("/jobs", query_string={"find": HOSTILE}).location == "/jobs/4"


def test_running_work_shows_its_progress_and_its_worker(embedded):
    with console(embedded) as client:
        assert "All is well" in read(client)
        job_id = start(embedded, patients(10_500), key="large", as_of="2026-03-01")
        assert "0 running 1 waiting" in read(client)
        run_steps(embedded, job_id, 2)
        done = f"{stored_rows(embedded) * 100 // 10_500}% of 10,500 rows"
        url, database_id = embedded.settings["database_url"], embedded.database.database_id
        leases = [
            Lease(url, database_id, seconds, node) for seconds, node in ((60, "a"), (60, "a"), (-5, "dead"))
        ]
        for lease in leases:
            lease.renew()
        assert embedded.sql("SELECT worker, processes, busy FROM workers") == [
            {"worker": "a", "processes": 2, "busy": 0}
        ]
        page = read(client)
        assert "1 running 0 waiting" in page and done in page and "1 worker 0/2 busy" in page
        listed = command(embedded, "jobs list")
        assert re.search(rf"running +{done} +heart@1 +2026-03-01 00:00 +\d+ s", listed)
        for lease in leases:
            lease.end()
        control.cancel(embedded.context, job_id)
        assert "riskqueue jobs retry 1" in read(client, "/jobs/1")


def test_a_held_run_is_shown_until_the_command_beside_it_is_run(tmp_path, heart):
    with Site(tmp_path) as site, console(site) as client:
        site.add_model(heart)
        play_nights(site, {"2026-03-01": FIRST, "2026-03-02": FIRST.slice(0, 100)})
        page = read(client)
        assert "held Job 2, the last run of nightly" in page and "The row count is 100" in page
        assert "rows 400 100 -300" in read(client, "/jobs/2")
        command(site, re.search(r"publish it: riskqueue (jobs release \d+)", page)[1])
        assert "All is well" in read(client)


def test_trouble_outside_a_job_is_shown_with_what_to_do(embedded):
    site = embedded
    site.settings["sink_bi"] = f"sqlite:///{site.folder}/bi.db"
    with Receiver() as receiver:
        site.settings["webhook_url"], receiver.status = receiver.url, 500
        score(site, FIRST, deliver=Destination("bi", "scores"))
        with closing(sqlite3.connect(site.folder / "bi.db")) as sink:
            sink.execute("CREATE TABLE theirs (note text)")
        score(site, FIRST, deliver=Destination("bi", "theirs"))
        site.sql("UPDATE riskqueue_events SET due_at = created_at")
        webhook.deliver_due(site.context)
    send(site, {"model": "liver", "records": [REFERENCE]})
    add_schedule(site)
    site.sql("UPDATE riskqueue_schedules SET next_slot = '2026-03-01 00:00:00.000000'")
    control.cancel(site.context, start(site, FIRST))
    site.sql("UPDATE riskqueue_steps SET error = 'The disk is odd.'")
    with console(site) as client:
        page = read(client)
        assert "5 things need attention" in page
        assert "The clean step of job 3 failed The disk is odd. It is tried again" in page
        assert "Schedule nightly has not started" in page
        assert "The delivery of job 2 to bi:theirs failed" in page and "riskqueue jobs retry 2" in page
        assert "1 request could not become a job See why: riskqueue dead-letters list" in page
        assert "The webhook has not taken 1 event" in page
        assert "delivery delivered bi:scores" in read(client, "/jobs/1")
        assert re.search("delivery failed bi:theirs.*riskqueue jobs retry 2", read(client, "/jobs/2"))


def test_the_backlog_is_shown_and_a_broker_that_is_down_is_a_problem(site, redis_server):
    site.enqueue({"model": "heart", "records": [REFERENCE]})
    with console(site, redis_server.url) as client:
        page = read(client)
        assert "1 requests in the broker" in page and "Run: riskqueue worker" in page
        redis_server.stop()
        assert "- requests in the broker" in eventually(
            lambda: "Redis cannot be used" in (page := read(client)) and page
        )
    with psycopg.connect(as_reader(site), autocommit=True) as reader:
        for private in (
            "source FROM riskqueue_jobs",
            "detail FROM riskqueue_steps",
            "counts FROM riskqueue_drift",
        ):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                reader.execute(f"SELECT {private}")


def test_checks_that_hang_neither_hold_the_page_up_nor_pass_for_well(tmp_path):
    answered = threading.Event()
    with Site(tmp_path) as site:
        client = create_app(site.database, lambda: answered.wait(30) and Reading()).test_client()
        assert "Checking…" in client.get("/").text
        answered.set()
        assert "All is well" in read(client) and "There is no model" in read(client, "/models")


def test_a_person_goes_through_it_in_a_browser(tmp_path, heart):
    with Site(tmp_path) as site, chromium() as browser:
        fill(site, heart)

        def shown():
            return browser.execute_script("return document.body.innerText")

        def follow(link):
            browser.get(
                browser.execute_script(
                    "return [...document.links].find(a => a.text == arguments[0]).href", link
                )
            )
            assert browser.execute_script("return [...document.images].every(image => image.naturalWidth)")
            assert browser.execute_script("return document.documentElement.scrollWidth") <= 390

        with serving(site, ["ui", "--address", port := free_port()], port) as (url, process):
            phone = {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": False}
            browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
            browser.get(url)
            assert browser.title == "2 things need attention" and HOSTILE in shown()
            follow("nightly")
            assert len(browser.find_elements(By.TAG_NAME, "img")) == 3
            follow("Jobs")
            browser.find_element(By.NAME, "find").send_keys("id:5\n")
            eventually(lambda: browser.title == "Job 5 (3) succeeded", 10)
            follow("Overview")
            finish(site, start(site, patients(50), key="just-now"))
            eventually(lambda: "just-now" in shown(), 20)
            assert browser.get_log("browser") == []
            process.kill()
            eventually(lambda: "this page is out of date" in shown(), 20)
