"""Taking a published job back."""

import pytest

from riskqueue_storage import results
from riskqueue_worker.jobs import control
from tests.support.commands import call, call_json
from tests.support.flow import finish, run_steps, score, send, start
from tests.support.patients import patients, with_bad_rows

TABLE = with_bad_rows(patients(40), every=10)
VIEWS = ("results", "latest_results", "rejects", "drift")


def shown(site):
    return {view: sorted(map(str, site.sql(f"SELECT * FROM {view}"))) for view in VIEWS}


@pytest.mark.parametrize("route", ["request", "small", "merged", "not yet merged"])
def test_the_views_are_as_if_the_job_had_never_been(embedded, monkeypatch, route):
    monkeypatch.setattr(results, "BULK_ROWS", 20 if "merged" in route else 100)
    score(embedded, TABLE.slice(0, 30))
    before = shown(embedded)
    if route == "request":
        send(embedded, {"model": "heart", "key": "K", "records": TABLE.to_pylist()})
    else:
        run_steps(embedded, start(embedded, TABLE, key="K"), 3)
    if route == "merged":
        finish(embedded, 2)
    assert embedded.value("SELECT count(*) FROM latest_results WHERE job_id = 2") == 36
    control.withdraw(embedded.context, 2, "wrong ward")
    assert shown(embedded) == before
    assert "wrong ward" in finish(embedded, 2)["notes"]
    assert shown(embedded) == before and not embedded.sql("SELECT * FROM riskqueue_steps")


def test_a_withdrawn_job_says_so_and_gives_up_its_key(embedded):
    score(embedded, TABLE, key="K")
    assert call_json(embedded, "jobs withdraw K --reason 'wrong ward'")["status"] == "withdrawn"
    for line in ("results K", "rejects K", "jobs wait K", "jobs retry K"):
        assert "was withdrawn" in call(embedded, line, status=1).stderr
    assert "not published" in call(embedded, "jobs withdraw K", status=1).stderr
    assert (
        embedded.value("SELECT count(*) FROM riskqueue_events WHERE body ->> 'event' = 'job.withdrawn'") == 1
    )
    assert (
        score(embedded, TABLE, key="K")["job_id"] == embedded.value("SELECT job_id FROM latest_results") == 2
    )
