"""The console as a process, a browser to drive it, and an installation with some nights behind it."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver

from riskqueue_schemas.request import parse_time
from tests.support.flow import add_schedule, finish, start_run
from tests.support.patients import write_csv

_QUIET = "disable-background-networking disable-component-update disable-sync no-first-run disable-quic"


@contextmanager
def serving(site, command, port):
    """Run `riskqueue ui`, and give its address and its process."""
    with site.spawn(*command) as process:
        try:
            url, said = f"http://127.0.0.1:{port}/", process.stderr.readline()
            assert url in said, said
            yield url, process
        finally:
            process.kill()


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed: run `make test`, which installs it"
    return found


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium", "chromium-browser", "google-chrome")
    for flag in ("headless", *_QUIET.split(), *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    # Given the driver's path, Selenium downloads nothing.
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def play_nights(site, nights):
    """Add the schedule `nightly`, and run it on a table for each date. Returns the jobs."""
    add_schedule(site, file="{date}.csv", settle_seconds=0.01)
    jobs = []
    for night, table in nights.items():
        write_csv(table, site.inbox / f"{night}.csv")
        jobs.append(finish(site, start_run(site, parse_time(night))))
    return jobs
