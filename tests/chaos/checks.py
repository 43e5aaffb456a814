"""What must hold during a run and after it."""

import time
from contextlib import suppress
from functools import partial

import numpy as np
import psycopg

from tests.chaos.installation import patiently
from tests.chaos.jobs import MODELS
from tests.support.oracle import assert_scored_once, expected_scores, is_good
from tests.support.patients import REFERENCE

# These change whenever a step is done.
_STEPS = "SELECT count(*), sum(step_id) FROM riskqueue_steps"
_PROGRESS = """
    SELECT status = 'succeeded' AS has_ended,
        (SELECT sum(step_id) FROM riskqueue_steps s WHERE s.group_id = j.group_id AND state = 'done') AS done
    FROM riskqueue_jobs j WHERE job_key = ANY (:keys) ORDER BY job_id
"""


class Watch:
    """Each method waits, fails if a worker has exited or work stands still, and returns the longest pause."""

    def __init__(self, rig, jobs, limit):
        self._rig, self._jobs, self._limit, self._done = rig, jobs, limit, 0

    def await_recovery(self):
        """Send a request and a small job, and wait until they and all that came before them are done."""
        self._jobs.submit("small")
        last = patiently(lambda: self._rig.site.enqueue({"model": "heart", "records": [REFERENCE]}))
        pause = self._await("the requests", lambda: not self._oldest(last), lambda: self._oldest(last))
        keys, self._done = [job.key for job in self._jobs.sent[self._done :]], len(self._jobs.sent)
        return max(pause, self.await_jobs(keys))

    def await_jobs(self, keys):
        """Wait for some jobs. Only their own steps count as movement, so that others cannot hide a stuck one."""
        return self._await(
            f"the jobs {keys}",
            lambda: all(map(self._jobs.has_succeeded, keys)),
            lambda: self._rig.sql(_PROGRESS, keys=keys),
        )

    def await_rest(self):
        """Wait until every job is merged and delivered."""
        steps = partial(self._rig.sql, _STEPS)
        self._await("merging and delivering", lambda: not steps()[0]["count"], steps)

    def _await(self, what, is_done, progress):
        before, moved_at, longest = progress(), time.monotonic(), 0
        while True:
            for worker in self._rig.workers:
                assert worker.process.poll() is None, f"A worker exited unasked: see {worker.log}"
            longest = max(longest, time.monotonic() - moved_at)
            if is_done():
                return longest
            if (now := progress()) != before:
                before, moved_at = now, time.monotonic()
            assert time.monotonic() - moved_at < self._limit, self._describe(what)
            time.sleep(0.1)

    def _describe(self, what):
        steps = self._rig.sql(
            "SELECT step_id, kind, state, tries, sent_at, error FROM riskqueue_steps LIMIT 20"
        )
        return f"For {self._limit} s nothing came of {what}. Steps: {steps}"

    def _oldest(self, up_to):
        return patiently(lambda: self._rig.site.redis.xrange("riskqueue:requests", "-", up_to, 1))


def assert_all_scored_once(rig, jobs):
    """Check each job, `latest_results` and the delivered table against the oracle. Returns the number of rows."""
    site, sent = rig.site, {job.key: job for job in jobs.sent}
    stored = site.sql("SELECT * FROM jobs WHERE model <> 'heart' ORDER BY submitted_at, job_id")
    assert sorted(job["job_key"] for job in stored) == sorted(sent)
    assert not site.sql("SELECT 1 FROM results JOIN jobs USING (job_id) WHERE status <> 'succeeded' LIMIT 1")
    published = [job for job in stored if job["status"] != "withdrawn"]
    # For each model and patient, by the number in their id: the newest job, and its score.
    newest = {model: np.zeros((2, max(map(len, jobs.tables.values())))) for model in MODELS}
    delivered = []
    for job in published:
        ours, bundle = sent[job["job_key"]], rig.bundles[job["model_version"] - 1]
        assert_scored_once(site, job["job_id"], bundle, table := jobs.tables[ours.kind], ours.erased)
        if job["model"] not in MODELS:
            continue
        numbers = _numbers(table["patient_id"].to_pylist())
        stays = is_good(table) & ~np.isin(numbers, _numbers(ours.erased))
        newest[job["model"]][0, numbers[stays]] = job["job_id"]
        newest[job["model"]][1, numbers[stays]] = expected_scores(bundle, table.filter(stays))
        if ours.kind == "group":
            query = "SELECT job_id, row_no, record_id, probability, kept ->> 'chol' AS chol FROM results"
            rows = site.sql(f"{query} WHERE job_id = {job['job_id']} ORDER BY row_no")
            assert [int(row["chol"]) for row in rows] == table["chol"].filter(stays).to_pylist()
            delivered += [tuple(row.values()) for row in rows]
    for model, (job_ids, scores) in newest.items():
        _assert_latest(site, model, job_ids, scores)
    assert not site.sql("SELECT 1 FROM latest_results WHERE model = 'trial' LIMIT 1")
    assert _delivered_rows(rig) == sorted(delivered)
    flow = "(SELECT record_id, job_id, probability FROM {} WHERE model = 'heart' AND record_id LIKE 'R%')"
    results, latest = flow.format("results"), flow.format("latest_results")
    assert not site.sql(f"({results} EXCEPT ALL {latest}) UNION ALL ({latest} EXCEPT ALL {results})")
    return sum(job["rows_total"] for job in published)


def _assert_latest(site, model, job_ids, scores):
    query = (
        "SELECT record_id, job_id, probability FROM latest_results WHERE model = :model ORDER BY record_id"
    )
    latest = site.sql(query, model=model)
    numbers = _numbers([row["record_id"] for row in latest])
    assert np.array_equal(numbers, np.flatnonzero(job_ids))
    assert np.array_equal([row["job_id"] for row in latest], job_ids[numbers])
    assert np.allclose([row["probability"] for row in latest], scores[numbers], rtol=0, atol=1e-6)


def _delivered_rows(rig):
    with psycopg.connect(rig.sink_url) as sink, suppress(psycopg.errors.UndefinedTable):
        return sink.execute(
            "SELECT job_id, row_no, record_id, probability, chol FROM risk ORDER BY 1, 2"
        ).fetchall()
    return []


def _numbers(record_ids):
    return np.array([int(record_id[1:]) for record_id in record_ids], int)
